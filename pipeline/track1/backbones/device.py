"""Where models run."""

import ctypes
import os
import platform
from contextlib import suppress
from functools import cache
from importlib.metadata import version

import torch
lazy import joblib

from track1.backbones.spec import Device
from track1.errors import Track1Error


def pick_device(wanted: Device = "auto") -> torch.device:
    """`auto` leaves MPS out, which no test has run on."""
    _fit_threads_to_quota()
    present = {"cpu": True, "cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    kind = wanted if wanted != "auto" else "cuda" if present["cuda"] else "cpu"
    if not present[kind]:
        raise Track1Error(f"the device {kind} is set, but PyTorch finds none; use auto or cpu")
    if kind == "cuda":  # `accelerate launch` gives each process its own GPU through LOCAL_RANK
        return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)) % torch.cuda.device_count())
    return torch.device(kind)


@cache
def _fit_threads_to_quota() -> None:
    """PyTorch counts the host's cores, of which a container may get only a share."""
    if "OMP_NUM_THREADS" not in os.environ and (allowed := joblib.cpu_count()) < torch.get_num_threads():
        torch.set_num_threads(allowed)


def has_fast_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    if device.type != "cpu" or not torch.cpu.get_capabilities().get("avx512_bf16"):
        return False
    with suppress(AttributeError):  # private; false where ONEDNN_MAX_CPU_ISA hides what the CPU has
        return torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return torch.backends.mkldnn.is_available()


def has_matrix_unit(device: torch.device) -> bool:
    """Intel's AMX, with which bf16 is faster than int8 on the vector units."""
    return has_fast_bf16(device) and bool(torch.cpu.get_capabilities().get("amx_bf16"))


def has_fast_int8(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


def release_memory() -> None:
    """glibc seldom reuses PyTorch's aligned blocks, and would hold some 200 MB of freed ones."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def device_name(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return f"{os.cpu_count()} CPU cores" if device.type == "cpu" else device.type


def versions(*libraries: str) -> dict[str, str]:
    """For a record of what ran. Only torch itself names its build, such as +cpu."""
    return {name: version(name) for name in libraries} | {
        "torch": torch.__version__,
        "python": platform.python_version(),
    }
