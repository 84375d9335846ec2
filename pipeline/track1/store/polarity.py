"""The shipped polarity model, which serves every model folder."""

from pathlib import Path

from track1.backbones.spec import Backbone

SHIPPED_POLARITY = Path(__file__).parent / "shipped_polarity"
POLARITY = Backbone(
    base="cross-encoder/nli-deberta-v3-xsmall", revision="a150876415327c80daeff35ca6f68f5ed8cf5c24", rank=8
)
