"""Any causal model from the hub, by our GPT-2 where that equals transformers."""

from functools import cache

from tokenizers import Tokenizer

from track1.backbones.gpt2 import Gpt2, is_gpt2, load_gpt2
from track1.backbones.hub import base_folder
from track1.backbones.spec import Backbone
from track1.backbones.stock import StockCausal
from track1.backbones.weights import base_config, base_tokenizer

type Causal = Gpt2 | StockCausal

_shared_tokenizer = cache(base_tokenizer)  # between the detector and the generator


def load_causal(spec: Backbone) -> tuple[Causal, Tokenizer]:
    folder = base_folder(spec)
    model = load_gpt2(folder) if is_gpt2(base_config(folder), spec.plain) else StockCausal(folder)
    return model, _shared_tokenizer(folder)
