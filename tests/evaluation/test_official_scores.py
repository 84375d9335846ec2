import json
import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("dataset", ["test", "test_cut"])
def test_scores_equal_the_official_scorers(shared_data, track1, monkeypatch, dataset):
    monkeypatch.setattr("track1.evaluation.metrics.meteor.has_wordnet", lambda: False)
    root = shared_data / "dstc9_eval"
    score_files = sorted((root / dataset).rglob("*.score.json"))
    assert score_files
    for score_file in score_files:
        outfile = score_file.with_name(score_file.name.replace(".score", ""))
        ours = track1("score", "--dataroot", root, "--dataset", dataset, "--outfile", outfile).json
        for stage, official in json.loads(score_file.read_text()).items():
            assert ours[stage].keys() == official.keys()
            official.pop("meteor", None)
            assert {name: ours[stage][name] for name in official} == pytest.approx(official, abs=1e-6), outfile


def test_meteor_matches_synonyms(shared_data):
    program = (
        "from track1.evaluation.metrics.meteor import *; assert has_wordnet();"
        "print(meteor_scores('park your car here'.split(), 'park your auto'.split())['meteor'])"
    )
    environment = os.environ | {"NLTK_DATA": str(shared_data / "nltk_data")}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=True)
    precision, recall, chunks_per_match = 1, 3 / 4, 1 / 3
    mean = precision * recall / (0.9 * precision + 0.1 * recall)
    assert float(run.stdout) == pytest.approx(mean * (1 - 0.5 * chunks_per_match**3))
    assert run.stderr == ""
