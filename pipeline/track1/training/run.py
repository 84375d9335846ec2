"""One run of `track1 train`: what it trains, from what, and whether an interrupted run is the same one."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from track1.backbones.hub import pinned
from track1.errors import Track1Error
from track1.formats.config import merged
from track1.formats.files import read_bytes, validate
from track1.selection.domains import has_names
from track1.store.config import ALL_PARTS, PART_NAMES, ModelConfig, PartName, read_model_config
from track1.store.settings import Settings
from track1.training.corpus import Corpus
from track1.training.recipe import Recipe

type Plan = dict[str, Any]


@dataclass(frozen=True)
class TrainingRun:
    """The parts that are not trained are those of `source`. With `continues`, the others start from its weights."""

    parts: Sequence[PartName]
    corpus: Corpus
    recipe: Recipe
    seed: int
    source: Path | None = None
    continues: bool = False

    @property
    def fitted(self) -> list[PartName]:
        """A detector that is kept has its knowledge head fitted to a new encoder, given turns of both kinds."""
        kinds = {example.target for example in (*self.corpus.examples, *self.corpus.written)}
        refits = "encoder" in self.parts and len(kinds) == 2
        return [name for name in ALL_PARTS if name in self.parts or (refits and name == "detector")]

    @property
    def inherited(self) -> list[PartName]:
        """The parts whose weights come from `source`, to be kept or trained on."""
        held = [name for name in ALL_PARTS if self.source and getattr(read_model_config(self.source), name)]
        return [name for name in held if self.continues or name not in self.parts]

    def config(self, earlier: Plan | None = None) -> ModelConfig:
        """A resumed run keeps the base models that it started on."""
        reviews = self.recipe.reviews.backbone if "reviews" in self.parts else None
        config = self.recipe.model().model_copy(update={"reviews": reviews})
        domains = has_names(self.corpus.own_knowledge.entities) if {"encoder", "ranker"} & {*self.parts} else {}
        if earlier and "backbones" not in earlier:  # format 1
            plain = {str(name): getattr(config, name).model_copy(update={"plain": True}) for name in PART_NAMES}
            config = config.model_copy(update=plain)
        if self.source:
            source = read_model_config(self.source)
            kept = {name: getattr(source, name) for name in self.inherited}
            domains = source.trained_on | domains
            settings = merged(source.settings.model_dump(), self.recipe.settings.model_dump(exclude_unset=True))
            config = config.model_copy(update=kept | {"settings": Settings.model_validate(settings)})
        backbones = (earlier or {}).get("backbones") or {name: pinned(getattr(config, name)) for name in self.fitted}
        return ModelConfig.model_validate(dict(config) | backbones | {"trained_on": domains})

    def plan(self) -> Plan:
        """All that the weights depend on. Files go by their last two names, since a path may be private."""
        weights = sorted(self.source.glob("*.safetensors")) if self.source else []
        return {
            "stage": list(self.parts),
            "config": self.recipe.model_dump(mode="json"),
            "seed": self.seed,
            "data": {"/".join(path.absolute().parts[-2:]): _sha256(path) for path in self.corpus.files},
            "start": {path.name: _sha256(path) for path in weights} if self.continues else None,
        }


def check_same_run(earlier: Plan, plan: Plan, folder: Path) -> None:
    def bearing_on_weights(each: Plan) -> Plan:
        # Read as a recipe, so that an option which an earlier release lacked has its default.
        mentions = each["config"]["settings"].get("mentions", {})
        recipe = (
            {"reviews": plan["config"]["reviews"]}
            | each["config"]
            | {"device": "auto", "settings": {"mentions": mentions}}
        )
        return each | {"config": validate(TypeAdapter(Recipe), recipe, folder)}

    before, now = bearing_on_weights(earlier), bearing_on_weights(plan)
    if changed := [key for key in now if before.get(key) != now[key]]:
        raise Track1Error(
            f"{folder}: holds an unfinished run with another {changed[0]}; "
            "repeat that command to resume it, or delete the folder"
        )


def _sha256(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest()
