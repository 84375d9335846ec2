"""Finding a base model's files: in a local folder, in the hub's cache, or on the hub."""

from pathlib import Path

import huggingface_hub

from track1.errors import Track1Error

_NEEDED = ("config.json", "model.safetensors", "tokenizer.json")
_FETCHED = ["config.json", "model*.safetensors*", "tokenizer*", "special_tokens_map.json", "vocab.*", "merges.txt"]


def base_folder(name: str) -> Path:
    """A cached model costs no request, so that everything works offline."""
    if Path(name, "config.json").is_file():
        return Path(name)
    try:
        cached = [huggingface_hub.try_to_load_from_cache(name, file) for file in _NEEDED]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        return Path(huggingface_hub.snapshot_download(name, allow_patterns=_FETCHED))
    except Exception as error:  # the hub's client raises many unrelated kinds
        raise Track1Error(
            f"the base model {name} is not cached and cannot be fetched ({str(error).splitlines()[0]}). On a machine "
            f"that is online, run `hf download {name} {' '.join(_NEEDED)} tokenizer_config.json`, and copy its cache"
        ) from error


def base_fingerprint(name: str) -> str:
    """Changes when the base model's files do."""
    files = sorted(path for pattern in _FETCHED for path in base_folder(name).glob(pattern))
    return repr([(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
