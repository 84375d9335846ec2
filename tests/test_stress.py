"""Crowded names, shared files, bare containers and signals."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from collections import Counter

import httpx2
import pytest
import torch
from filelock import FileLock

from track1 import Entity, Track1Error
from track1.backbones import device, hub
from track1.backbones.spec import Backbone
from track1.cli.main import main
from track1.formats.paraphrases import read_paraphrases
from track1.knowledge import cache, mentions


def counting(monkeypatch, owner, name):
    calls, function = Counter(), getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: calls.update([name]) or function(*given, **named))
    return calls


def test_an_alias_of_many_branches_is_matched_once(shipped, monkeypatch):
    branches = [Entity("shop", n, f"Tidewrack {n} Street", ("Tidewrack",)) for n in range(200)]
    finder = mentions.MentionFinder(branches, shipped.lexicon, shipped.settings.mentions)
    calls = counting(monkeypatch, mentions, "_outdoes")
    found = finder.find("Tidewrack " * 200)
    assert {each.entity for each in found} == {*branches}
    assert len(found) <= 400 and calls.total() < 2_000


def test_a_row_is_searched_only_for_the_aliases_that_it_may_hold(shipped, monkeypatch):
    entity = Entity("shop", 0, "Tidewrack", (*(f"zq{n}x" for n in range(500)), "Gorsebank"))
    finder = mentions.MentionFinder([entity], shipped.lexicon, shipped.settings.mentions)
    calls, text = counting(monkeypatch, mentions.MentionFinder, "_mentions"), "Is Gorsebank open?"
    assert [text[each.start : each.end] for each in finder.find_own(entity, text)] == ["Gorsebank"]
    assert calls.total() == 1


def test_a_second_run_with_the_same_outfile_is_told_so(track1, sample_root, tmp_path):
    with FileLock(tmp_path / ".out.json.lock"), pytest.raises(Track1Error, match="another run is writing it"):
        track1("run", "--dataroot", sample_root, "--dataset", "demo", "--outfile", tmp_path / "out.json")


@pytest.mark.parametrize("command", ["check", "score"])
def test_a_labels_file_cannot_drive_the_terminal(command, sample_root, tmp_path, monkeypatch):
    labels = json.loads((sample_root / "demo/labels.json").read_text())
    next(each for each in labels if each["target"])["knowledge"] = [{"\x1b[2J": 1, "domain": "\x1b[2J", "doc_id": 0}]
    (outfile := tmp_path / "\x1b[2J.json").write_text(json.dumps(labels))
    flags = ["--dataroot", str(sample_root), "--dataset", "demo", "--outfile", str(outfile)]
    monkeypatch.setattr("sys.argv", ["track1", command, *flags])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert stopped.value.code.isprintable() and r"\u001b[2J" in stopped.value.code


@pytest.mark.parametrize("line", ["A,B = C", "A;B = C", "A = C #comment", "A = C#comment", "A = C # why"])
def test_a_list_or_comment_among_paraphrases_is_refused(tmp_path, line):
    (path := tmp_path / "terms.txt").write_text(f"C sharp = C#\n1k = 1,000\ngate two = gate #2\n{line}")
    with pytest.raises(Track1Error, match="line 4: may be a list or a comment"):
        read_paraphrases(path)


def test_without_a_home_nothing_is_cached_and_the_cure_is_named(monkeypatch, tmp_path):
    for name in ("HOME", "XDG_CACHE_HOME", "TRACK1_CACHE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", "~/.cache/huggingface/hub")
    monkeypatch.chdir(tmp_path)
    cache.write_cached("key", ["text"], torch.ones(1, 2))
    assert (cache.read_cached("key"), cache.recent_keys("k")) == (None, [])
    with pytest.raises(Track1Error, match="no home folder; set HF_HOME"):
        hub.base_folder(Backbone(base="some/model"))
    assert not [*tmp_path.iterdir()]


def test_scoring_needs_no_home(sample_root):
    homeless = "import pwd; pwd.getpwuid = {}.__getitem__; from track1.cli.main import main; main()"
    flags = ["--dataroot", sample_root, "--dataset", "demo", "--outfile", sample_root / "demo/labels.json"]
    scores = json.loads(subprocess.check_output([sys.executable, "-c", homeless, "score", *flags], env={}))
    assert scores["generation"]["bleu-1"] == pytest.approx(1)


def test_threads_keep_to_the_quota_and_do_not_spin(monkeypatch):
    chosen = []
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr("joblib.cpu_count", lambda: 3)
    monkeypatch.setattr(torch, "get_num_threads", lambda: 64)
    monkeypatch.setattr(torch, "set_num_threads", chosen.append)
    device._fit_threads_to_quota.cache_clear()
    device.pick_device("cpu")
    assert chosen == [3]

    clean = {name: value for name, value in os.environ.items() if "OMP_" not in name} | {"OMP_DISPLAY_ENV": "VERBOSE"}
    shown = subprocess.run([sys.executable, "-c", "import track1, torch"], env=clean, capture_output=True, text=True)
    assert max(map(int, re.findall(r"GOMP_SPINCOUNT = '(\d+)'", shown.stderr)), default=0) <= 10_000


def test_a_real_server_logs_its_gaps_and_ends_on_sigterm_beside_a_stalled_client(track1, tmp_path):
    faq = tmp_path / "faq.csv"
    faq.write_text("question,answer\nHow do I get a loan?,Apply online.\nWhere are you?,Leeds.")
    command = [sys.executable, "-m", "track1", "serve", "--knowledge", faq, "--port", "0", "--log", tmp_path / "log"]
    asked = ["Do you sell pet insurance?", "What is the price of gold?", "Can I insure my pet with you?", "hello"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"http://127\S+", line)))
            with socket.create_connection(("127.0.0.1", httpx2.URL(url).port)) as stalled:
                for text in [*asked, asked[0], "Where are you?"]:
                    httpx2.post(f"{url}/v1/respond", json={"turns": text}, trust_env=False, timeout=60)
                stalled.sendall(b"POST /v1/respond HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
                server.terminate()
                assert server.wait(30) in (0, -signal.SIGTERM)
            assert server.stderr.read() == ""
        finally:
            server.kill()
    groups = json.loads(track1("gaps", tmp_path / "log", "--json").out)
    assert [(each["count"], each["questions"]) for each in groups] == [(3, asked[::2]), (1, asked[1:2])]
    assert groups[0]["nearest"] == "How do I get a loan?"
