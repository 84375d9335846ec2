"""Where models run, and in which number format."""

import os

import torch


def pick_device() -> torch.device:
    if torch.cuda.is_available():
        # `accelerate launch` gives each process its own GPU through LOCAL_RANK.
        return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)) % torch.cuda.device_count())
    return torch.device("cpu")


def has_fast_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    # The second is false where ONEDNN_MAX_CPU_ISA hides what the CPU has.
    return bool(torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported())


def has_fast_int8(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


def inference_dtype(device: torch.device) -> torch.dtype:
    return torch.bfloat16 if has_fast_bf16(device) else torch.float32
