import pytest

from track1.evaluation.check import check_output
from track1.evaluation.scores import score
from track1.formats.split import Split
from track1.selection.ranker import Ranker
from track1_baselines.floors import Bm25Ranker
from track1_baselines.tasks.snippets import FixedCandidates

from .conftest import command, dump


@pytest.fixture(scope="module")
def demo(sample_root):
    return Split(sample_root, "demo")


def test_select_takes_its_ranker_from_a_config(dataroot, tmp_path):
    split, outfile, work = Split(dataroot, "train"), tmp_path / "out.json", tmp_path / "work"
    config = dump(tmp_path / "config.json", {"model": "dual-gru", "steps": 40, "min_count": 1, "embedding_size": 24})
    flags = "--dataroot", dataroot, "--dataset", "train", "--labels-file", split.labels_path, "--work", work
    command("select", *flags, "--config", config, "--outfile", outfile)
    assert score(split.labels, split.read_aligned(outfile), "selection")["selection"]["r@1"] == 1
    assert list(work.glob("dual-gru-*.safetensors"))


def test_copy_answers_with_the_first_snippets_body(dataroot, tmp_path):
    split, outfile = Split(dataroot, "train"), tmp_path / "out.json"
    command("run", "--model", "copy", "--dataroot", dataroot, "--dataset", "train", "--outfile", outfile)
    answered = [output for output in check_output(split, outfile) if output.target]
    assert answered and all(output.response == split.knowledge[output.knowledge[0]].body for output in answered)


def test_every_ranker_gets_the_shipped_rankers_candidates(shipped, demo):
    class Watched:
        def __init__(self, ranker):
            self.ranker = ranker

        def rank(self, choices):
            self.choices = choices
            return self.ranker.rank(choices)

    fixed, rival = FixedCandidates(shipped, demo), Watched(Bm25Ranker())
    shipped.selector(fixed.index, own := Watched(shipped.part(Ranker))).select(fixed.queries[-1:])
    fixed.recall_with(rival)
    assert rival.choices[-1:] == own.choices
