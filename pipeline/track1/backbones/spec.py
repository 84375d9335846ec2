"""How a config names a base model, a number format and a device. Importing it does not import torch."""

from typing import Literal

from pydantic import NonNegativeInt

from track1.formats.config import Section

type Precision = Literal["auto", "fp32", "bf16", "int8"]
type Device = Literal["auto", "cpu", "cuda", "mps"]

# Taken where a config names no revision. Folders of format 1 name none, so these must never change.
DEFAULT_REVISIONS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "distilbert/distilgpt2": "2290a62682d06624634c1f46a6ad5be0f47f38aa",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
}


class Backbone(Section):
    base: str  # a hub name or a folder
    revision: str | None = None  # on the hub
    rank: NonNegativeInt | None = 16  # of the adapters; None trains every weight, and 0 none
    plain: bool = False  # mean pooling and the architecture's default options, whatever the base's own files say
