"""The generator's rows and loss."""

from collections import Counter
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from track1.backbones.packing import Grid, pack
from track1.generation.pointer import MAX_PROMPT_TOKENS, GeneratorModel, Prompt
from track1.generation.sampling import MAX_ANSWER_TOKENS
from track1.text.english import as_sentence, split_lead
from track1.training.loop import Row
from track1.training.objectives.generator_examples import ExampleBuilder, GeneratorExample
from track1.training.objectives.objective import Objective
from track1.training.responses import learn_closings, learn_offer
from track1.training.reweighting import response_weights

COPY_LOSS = 0.2  # of the pointer alone, so that it learns before the gate trusts it
VOCABULARY_LOSS = 0.1


class GeneratorObjective(Objective[GeneratorModel]):
    def training_rows(self) -> list[Row]:
        notes, builder = self.part.notes, ExampleBuilder(self)
        notes.setdefault("brief", "common" not in notes)  # trained weights keep their kind of prompt
        examples = [*builder.answered(self.corpus.examples), *builder.answered(self.corpus.written)]
        examples += builder.restated(examples, self.recipe.generator.restated)
        weights = response_weights([each.answer for each in examples], self.recipe.generator.reweighting)
        rows: list[Row] = [
            row | {"weight": weight}
            for example, weight in zip(examples, weights, strict=True)
            for variant in [example, *(builder.swapped(example) for _ in range(self.recipe.generator.swaps))]
            if (row := self._row(variant))
        ]
        # A token that one answer alone adds is a piece of a name that its prompt lacks.
        added = Counter(token for row in rows for token in _unprompted(row))
        rows = [row for row in rows if all(added[token] > 1 for token in _unprompted(row) - {self.part.end})]
        notes["common"] = sorted({self.part.end, *notes.get("common", ()), *(t for t in added if added[t] > 1)})
        notes["closings"] = learn_closings(self.corpus.examples) or notes.get("closings", [])
        notes["offer"] = learn_offer(self.corpus.examples) or notes.get("offer")
        return rows

    def validation_rows(self) -> Iterator[Row]:
        for example in ExampleBuilder(self).answered(self.corpus.validation):
            if (row := self._row(example)) and set(row["answer"]) <= {*self.part.common, *row["prompt"]["sayable"]}:
                yield row

    def _row(self, example: GeneratorExample) -> Row | None:
        lead, rest = split_lead(example.answer)
        prompt = self.part.prompt(example.question, example.title, example.body, lead)
        answer = self.part.answer_ids(as_sentence(rest) if self.part.notes["brief"] else example.answer)
        if len(prompt["ids"]) > MAX_PROMPT_TOKENS or len(answer) > MAX_ANSWER_TOKENS:
            return None
        return {"prompt": prompt, "answer": answer, "length": len(prompt["ids"]) + len(answer)}

    def losses(self, rows: list[Row]) -> Tensor:
        return answer_losses(self.part, [row["prompt"] for row in rows], [row["answer"] for row in rows])


def _unprompted(row: Row) -> set[int]:
    return set(row["answer"]) - set(row["prompt"]["sayable"])


def answer_losses(model: GeneratorModel, prompts: Sequence[Prompt], answers: Sequence[list[int]]) -> Tensor:
    """Each answer's mean loss a token."""
    pairs = list(zip(prompts, answers, strict=True))
    tokens, layout = pack([prompt["ids"] + answer[:-1] for prompt, answer in pairs], model.device)
    states = model.backbone(tokens, layout).float()
    source = model.source(prompts, layout.grid.spread(states))
    lengths = torch.tensor([len(answer) for answer in answers], device=model.device)
    grid = Grid.of(torch.arange(max(map(len, answers)), device=model.device) < lengths[:, None])
    predicting = layout.positions >= source.key_mask.sum(1)[layout.grid.rows] - 1
    distribution = model.distribution(states[predicting], grid, source, model.common_vectors())
    columns = torch.tensor([*model.columns(*pair) for pair in pairs], device=model.device)[:, None]
    mixed, copied, vocabulary = (
        -(each.gather(1, columns).squeeze(1) + 1e-9).log()
        for each in (distribution.mixed, distribution.copied, distribution.vocabulary)
    )
    copyable = ((source.key_columns[grid.rows] == columns) & source.key_mask[grid.rows]).any(1)
    return grid.spread(mixed + COPY_LOSS * copied * copyable + VOCABULARY_LOSS * vocabulary).sum(1) / lengths
