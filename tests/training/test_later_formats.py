"""The weights files of formats 2 and 3 are read as format 1's are, so their configs are all that needs keeping."""

import shutil
from pathlib import Path

from track1 import Pipeline
from track1.store import SHIPPED_MODEL
from track1.store.config import read_model_config

KEPT = Path(__file__).parent.parent / "format_2"


def test_a_folder_keeps_its_own_selector(sample_root, tmp_path):
    folder = shutil.copytree(SHIPPED_MODEL, tmp_path / "model", ignore=shutil.ignore_patterns("reviews.*"))
    shutil.copy(KEPT / "config.json", folder)
    selection = read_model_config(folder).settings.selection
    assert (selection.domain_weight, selection.lone_domain_weight, selection.calibration.bias) == (2.5, 2.5, 1.067)
    assert selection.named_domain_bonus == selection.bm25_weight_spoken == selection.bm25_min_information == 0
    pipeline = Pipeline.load(sample_root / "knowledge.json", folder)
    entry = pipeline.knowledge.snippets[0]
    assert pipeline.respond(f"{entry.entity.name}: {entry.title}").response == entry.body


def test_format_3_keeps_its_threshold_calibration_and_rounds():
    settings = read_model_config(KEPT.with_name("format_3")).settings
    assert (settings.detection.threshold, settings.detection.spoken_allowance) == (0.8, 0)
    assert (settings.selection.calibration.bias, settings.selection.ranked_margin) == (1.148, 5)
    assert (settings.generation.samples, settings.generation.most_samples) == (8, 8 + 16)
