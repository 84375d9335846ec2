"""Finding a base model's folder: a local one, in the hub's cache, or on the hub."""

import textwrap
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

import huggingface_hub
lazy from httpx2 import TimeoutException
lazy from huggingface_hub import errors

from track1.backbones.spec import DEFAULT_REVISIONS, Backbone
from track1.backbones.weights import weight_files
from track1.errors import Track1Error
from track1.formats.files import read_json

TIMEOUT_SECONDS = 20  # of silence; the hub's client would wait for ever

_TOKENIZER = ("tokenizer.json", "vocab.*", "merges.txt", "*.model")
# In the order of fetching: modules.json vouches for the pooling's files, and the weights for all.
_FILES = (
    *("sentence_*config.json", "config_sentence_transformers.json", "[0-9]_*/*.json", "[0-9]_*/*.safetensors"),
    *("modules.json", *_TOKENIZER, "tokenizer_config.json", "special_tokens_map.json"),
    *("model.safetensors.index.json", "model*-of-*.safetensors", "model.safetensors"),
)


def base_folder(spec: Backbone, with_pooling: bool = False) -> Path:
    """A cached model costs no request, so that everything works offline."""
    if Path(spec.base, "config.json").is_file():
        return Path(spec.base)
    revision = spec.revision or DEFAULT_REVISIONS.get(spec.base)
    try:
        return _cached(spec.base, revision, with_pooling) or _fetched(spec.base, revision)
    except Track1Error:
        raise
    except Exception as error:  # the hub's client raises many unrelated kinds
        raise Track1Error(f"the base model {spec.base} {_cause(error, revision)}") from error


def pinned(spec: Backbone) -> Backbone:
    """With the commit that its revision stands for now. A local folder has none."""
    folder = base_folder(spec)
    return spec if folder == Path(spec.base) else spec.model_copy(update={"revision": folder.name})


def fingerprint(folder: Path) -> str:
    """Changes when the base model's files do."""
    files = sorted({*folder.glob(pattern) for pattern in ("config.json", *_FILES)})
    return repr([(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files])


def _cached(name: str, revision: str | None, with_pooling: bool) -> Path | None:
    config, modules = (
        huggingface_hub.try_to_load_from_cache(name, file, revision=revision)
        for file in ("config.json", "modules.json")
    )
    if not isinstance(config, str) or (with_pooling and modules is None):  # None: it is not known to lack one
        return None
    folder = Path(config).parent
    needed = weight_files(folder)
    if with_pooling and isinstance(modules, str):
        needed += [folder / each["path"] for each in read_json(Path(modules)) if "Normalize" not in each["type"]]
    has_tokenizer = any(any(folder.glob(pattern)) for pattern in _TOKENIZER)
    return folder if has_tokenizer and all(path.exists() for path in needed) else None


def _fetched(name: str, revision: str | None) -> Path:
    if huggingface_hub.constants.HF_HUB_CACHE.startswith("~"):  # the hub's client would make a folder of that name
        raise Track1Error(f"the base model {name} has no place, since there is no home folder; set HF_HOME to a folder")
    listed = huggingface_hub.model_info(name, revision=revision, timeout=TIMEOUT_SECONDS).siblings or []
    files = [each.rfilename for each in listed]
    if "config.json" not in files or not any(fnmatch(file, "model*.safetensors") for file in files):
        raise Track1Error(f"the base model {name} needs a config.json and safetensors weights; no pickle is loaded")
    folder = Path(huggingface_hub.hf_hub_download(name, "config.json", revision=revision)).parent
    for pattern in _FILES:
        for file in files:
            if fnmatch(file, pattern) and file.count("/") == pattern.count("/"):
                huggingface_hub.hf_hub_download(name, file, revision=folder.name)
    if "modules.json" not in files:
        with suppress(errors.HfHubHTTPError, errors.EntryNotFoundError):  # asking makes the cache note its absence
            huggingface_hub.hf_hub_download(name, "modules.json", revision=folder.name)
    return folder


def _cause(error: BaseException, revision: str | None) -> str:
    if isinstance(error, errors.LocalEntryNotFoundError):
        error = error.__cause__ or error
    status = error.response.status_code if isinstance(error, errors.HfHubHTTPError) else None
    match error:
        case errors.HFValidationError():
            return "is neither a folder with a config.json nor a hub name"
        case OSError(filename=str(path)):
            return f"cannot be stored: {path}: {error.strerror}; set HF_HOME to a folder that can take it"
        case errors.GatedRepoError():
            return "is gated: accept its terms on its hub page, then run `hf auth login`"
        case errors.RevisionNotFoundError():
            return f"has no revision {revision} on the hub"
        case _ if status in (401, 404):
            return "is not on the hub: check its name, and for a private one run `hf auth login`"
        case _ if status == 403:
            return "is refused by the hub, or by a proxy before it (HTTP 403)"
        case _ if status == 429:
            return "cannot be fetched: the hub limits the rate of requests; wait, or run `hf auth login`"
        case _ if status:
            return f"cannot be fetched: the hub failed (HTTP {status}); try again later"
    cause = "the hub does not reply" if isinstance(error, TimeoutException) else textwrap.shorten(str(error), 200)
    return f"is not cached and cannot be fetched ({cause}). Run this once online, or copy the hub cache of such a run"
