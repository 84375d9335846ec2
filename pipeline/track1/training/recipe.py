"""What to train, on which base models, and for how long."""

from pathlib import Path
from typing import Literal

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveInt, TypeAdapter

from track1.backbones.spec import Backbone, Device
from track1.errors import Track1Error
from track1.formats.config import Section, Share, merged, read_yaml
from track1.formats.files import validate
from track1.store.config import PART_NAMES, ModelConfig
from track1.store.settings import Settings
from track1.training.schedule import Schedule

RECIPES = Path(__file__).parent / "recipes"


class PartRecipe(Section):
    backbone: Backbone
    schedule: Schedule


class EncoderRecipe(PartRecipe):
    repeats: PositiveInt  # how often a labelled question is drawn, each time among other snippets


class DetectorRecipe(PartRecipe):
    max_turns: PositiveInt  # drawn or made from the labelled splits
    focal_gamma: NonNegativeFloat  # 0 is plain cross-entropy


class DomainsRecipe(PartRecipe):
    synthesised: NonNegativeInt  # dialogues


class RankerRecipe(PartRecipe):
    negatives: Literal["all", "mix", "oracle"]
    negative_count: PositiveInt
    repeats: PositiveInt  # how often a labelled question is drawn, each time with other negatives
    pseudo_labels: NonNegativeInt
    spoken_share: Share = 0.5  # more than the other parts', since it alone sees a garbled word beside the right one


class GeneratorRecipe(PartRecipe):
    restated: NonNegativeInt  # snippets that are answered in the words of another with the same fact
    swaps: NonNegativeInt  # copies of each example with other names and numbers
    reweighting: Literal["none", "frequency", "length", "both"]


class ReviewsRecipe(PartRecipe):
    repeats: PositiveInt  # how often an entity is drawn, each time with other questions
    teacher: Backbone  # an instruction-tuned encoder-decoder, which gives clauses their stances
    taught: NonNegativeInt  # clauses


class Recipe(Section):
    written: bool  # train on the package's model-written text too
    spoken_share: Share  # of the questions, made to look like a recogniser's output
    bf16: bool  # where the hardware is fast at it
    device: Device = "auto"
    trackers: tuple[str, ...]  # accelerate's
    encoder: EncoderRecipe
    detector: DetectorRecipe
    domains: DomainsRecipe
    ranker: RankerRecipe
    generator: GeneratorRecipe
    reviews: ReviewsRecipe
    settings: Settings = Settings()

    def model(self) -> ModelConfig:
        return ModelConfig(settings=self.settings, **{name: getattr(self, name).backbone for name in PART_NAMES})


def read_recipe(name: str) -> Recipe:
    """A named recipe, or a file. Each gives only what differs from the shipped one."""
    named = {path.stem: path for path in sorted(RECIPES.glob("*.yaml"))}
    path = named.get(name, Path(name))
    if not path.exists():
        raise Track1Error(f"{name}: is neither a file nor a named config ({', '.join(named)})")
    return validate(TypeAdapter(Recipe), merged(read_yaml(named["shipped"]), read_yaml(path) or {}), path)
