"""The tuned peer: CTranslate2 in int8 on the CPU. It reads the last turn alone, and reranks five snippets."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from itertools import batched
from pathlib import Path
from typing import Any, Self

import ctranslate2
import numpy as np
import torch
from ctranslate2.converters import TransformersConverter
from torch import Tensor
from transformers import AutoTokenizer

from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.generation.sampling import NUCLEUS_SIZE
from track1.store.config import ModelConfig
from track1_baselines.benchmark.peer import Peer

RERANKED = 5
TOKENS = 160
READ_TOGETHER = 12  # texts; faster than 32, since their activations fit the cache


class _Classifier(TransformersConverter):
    """A causal model whose output layer has two rows, so that it pays nothing for a vocabulary."""

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        model = super().load_model(*arguments, **options)
        model.lm_head = torch.nn.Linear(model.config.hidden_size, 2)
        return model


class TunedStack(Peer):
    """`folder` receives the converted models. For a whole file, each thread works on a batch of its own."""

    def __init__(self, config: ModelConfig, knowledge: KnowledgeBase, folder: Path, index: Tensor) -> None:
        super().__init__(config, knowledge)
        self.folder, self.index = folder, index.cpu()
        for name in ("detector", "generator", "encoder", "ranker"):
            converter = _Classifier if name == "detector" else TransformersConverter
            converter(getattr(config, name).base).convert(str(folder / name), quantization="int8")
        self.tokenizers: dict[str, Any] = {
            name: AutoTokenizer.from_pretrained(getattr(config, name).base) for name in ("encoder", "ranker")
        }
        self._load(workers=torch.get_num_threads(), threads=1)

    def for_single_turns(self) -> Self:
        """All threads work on the one turn."""
        other = copy(self)
        other._load(workers=1, threads=torch.get_num_threads())
        return other

    def _load(self, workers: int, threads: int) -> None:
        usual = torch.get_num_threads()
        options = {"compute_type": "int8", "inter_threads": workers, "intra_threads": threads}
        self.workers = ThreadPoolExecutor(workers)
        self.models = {name: ctranslate2.Encoder(str(self.folder / name), **options) for name in self.tokenizers} | {
            name: ctranslate2.Generator(str(self.folder / name), **options) for name in ("detector", "generator")
        }
        torch.set_num_threads(usual)  # CTranslate2 sets that of the OpenMP which both share

    def detect(self, dialogues: Sequence[Dialogue]) -> None:
        turns = [f"{dialogue[-1].text}\n" for dialogue in dialogues]
        ids = sorted(self.tokenizer(turns, truncation=True, max_length=TOKENS).input_ids, key=len)
        list(
            self.workers.map(
                self.models["detector"].forward_batch, map(list, batched(ids, READ_TOGETHER, strict=False))
            )
        )

    def retrieve(self, questions: list[str]) -> list[list[int]]:
        vectors = self._read("encoder", questions)
        return (vectors @ self.index.T).topk(min(RERANKED, len(self.index))).indices.tolist()

    def rerank(self, pairs: list[tuple[str, str]]) -> Tensor:
        return self._read("ranker", pairs).sum(1)

    def _read(self, name: str, texts: Sequence[Any]) -> Tensor:
        """The mean of each text's states."""

        def read(batch: Sequence[int]) -> dict[int, Tensor]:
            states = np.asarray(self.models[name].forward_batch([ids[n] for n in batch]).last_hidden_state)
            return {n: torch.from_numpy(each[: len(ids[n])].mean(0)) for n, each in zip(batch, states, strict=True)}

        ids = self.tokenizers[name](texts, truncation=True, max_length=TOKENS).input_ids
        batches = batched(sorted(range(len(ids)), key=lambda n: len(ids[n])), READ_TOGETHER, strict=False)
        vectors = {**each for each in self.workers.map(read, batches)}
        return torch.stack([vectors[n] for n in range(len(ids))])

    def generate(self, batches: Sequence[tuple[list[list[int]], int]]) -> list[list[int]]:
        started = [*self._start(prompts, length) for prompts, length in batches]
        return [each.result().sequences_ids[0] for each in started]

    def _start(self, prompts: list[list[int]], length: int) -> list[Any]:
        return self.models["generator"].generate_batch(
            [self.tokenizer.convert_ids_to_tokens(ids) for ids in prompts],
            sampling_topk=NUCLEUS_SIZE,
            sampling_topp=0.9,
            min_length=length,
            max_length=length,
            include_prompt_in_result=False,
            asynchronous=True,
        )
