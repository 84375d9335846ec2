import gzip
import json
import subprocess
import sys

import pytest

from track1.errors import Track1Error
from track1_baselines.catalog import PIPELINES, RANKERS
from track1_baselines.table.jobs import Figure, Job, Result, write_result
from track1_baselines.table.page import write_page
from track1_baselines.tasks import car_manual
from track1_baselines.tasks.eval_set import EvalSet, wilson
from track1_baselines.tasks.next_turn import as_choice, read_training_set

from .conftest import command, dump


def test_list_names_every_system_without_loading_torch():
    script = (
        "import sys, track1_baselines.cli as c; c.app(['list'], standalone_mode=False); exit('torch' in sys.modules)"
    )
    listed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [line.split()[0] for line in listed.splitlines()] == [*PIPELINES, *RANKERS]


def test_next_turn_takes_several_files_and_a_config(next_turn_files, tmp_path, capsys):
    train, test = next_turn_files
    (lines := tmp_path / "lines.txt.gz").write_bytes(gzip.compress("你好\n再見\n謝謝\n".encode()))
    config = dump(tmp_path / "config.json", {"model": "dnn", "min_count": 1, "embedding_size": 16})
    command("next-turn", "--train", lines, train, "--test", test, "--config", config, "--steps", 40)
    printed = json.loads(capsys.readouterr().out)
    assert printed["model"] == "dnn" and printed["accuracy"] > 0.9 and printed["questions"] == 24


@pytest.mark.parametrize(
    ("flag", "name", "content", "message"),
    [
        ("--test", "t.json", b"[]", "at least 1 item"),
        ("--test", "t.json", b'[{"context": ["a"], "options": ["b", "c"], "answer": 2}]', "count from 0 to 1"),
        ("--train", "t.txt", b"one line", "nothing to learn"),
        ("--train", "t.txt", b"a\nb\nc", "lower `min_count`"),
        ("--train", "t.txt", b"\xff\xfe\xff", "not UTF-8"),
        ("--train", "t.txt.gz", b"plain", "cannot be unpacked"),
        ("--train", "t.json", b'[["hello"]]', r"at \[0\]\[0\]"),
        ("--config", "c.yaml", b"step: 3", "at step"),
        ("--paraphrases", "p.txt", b"alone", "line 1"),
        ("--work", "file", b"", "not a writable folder"),
        ("--model", "nonesuch", b"", "one of: bm25"),
    ],
)
def test_bad_input(flag, name, content, message, next_turn_files, tmp_path):
    (tmp_path / name).write_bytes(content)
    flags = {"--model": "sif", "--train": next_turn_files[0], "--test": next_turn_files[1], flag: tmp_path / name}
    with pytest.raises(Track1Error, match=message):
        command("next-turn", *(word for pair in flags.items() for word in pair))


def test_run_refuses_an_untrained_folder_and_the_splits_own_files(dataroot, tmp_path):
    flags = "run", "--model", tmp_path, "--dataroot", dataroot, "--dataset", "train", "--outfile"
    with pytest.raises(Track1Error, match="holds no trained pipeline"):
        command(*flags, tmp_path / "out.json")
    with pytest.raises(Track1Error, match="not overwritten"):
        command(*flags, dataroot / "train" / "labels.json")


def test_an_example_never_crosses_an_empty_line(tmp_path):
    (path := tmp_path / "lines.txt").write_text("a\nb\n\nc\nd\n")
    assert read_training_set([path], 0).examples == [as_choice(["a"], ["b"]), as_choice(["c"], ["d"])]


def test_a_tie_earns_a_share():
    class Undecided:
        def rank(self, choices):
            return [[0.0, 0.0, 0.0, 0.0, -1.0]] * len(choices)

    assert EvalSet([as_choice(["q"], "abcde")] * 2, [{0}, {4}]).evaluate(Undecided()).accuracy == 0.125
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_passage_is_five_lines_of_a_chapter_with_half_the_keywords(tmp_path):
    (manual := tmp_path / "manual.txt").write_text("".join(f"lights|line{n}\n" for n in range(6)) + "doors|lock\n")
    keywords = [["line5", "lock"], ["line1", "x", "y"], []]
    eval_set = car_manual.read_eval_set(
        manual, dump(tmp_path / "q.json", [{"question": "?", "keywords": k} for k in keywords])
    )
    assert eval_set.answers == [{1, 2}]


def test_the_page_keeps_its_prose_and_the_tables_that_have_no_results(tmp_path):
    kept = "<!-- multiwoz -->\nold\n<!-- end -->\nProse.\n"
    (page := tmp_path / "page.md").write_text(f"{kept}<!-- tv -->\nold\n<!-- end -->\n")
    figures = {"Accuracy": Figure(value=0.331, interval=(0.3, 0.36))}
    write_result(tmp_path, Job.TV, Result(name="sif", figures=figures, training_seconds=52.3, ms_per_turn=0.07))
    write_page(page, tmp_path)
    assert page.read_text().startswith(kept)
    assert "| sif | .331 [.30, .36] | 52 | 0.07 |" in " ".join(page.read_text().split())
    assert ">sif<" in page.with_suffix(".svg").read_text()
