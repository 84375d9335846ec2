"""Every request goes to a server that the test starts on the loopback interface."""

import gzip
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from track1.cli.main import main
from track1.formats import download

FILES = {"data/knowledge.json": b"hello\n", "data_eval/test/logs.json": b""}
BLOB_IDS = {  # by `git hash-object`
    "data/knowledge.json": "ce013625030ba8dba906f756967f9e9ca394464a",
    "data_eval/test/logs.json": "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
}


class Mirror(BaseHTTPRequestHandler):
    """The first part of the path says how to behave."""

    def do_GET(self):
        behaviour, name = self.path.lstrip("/").split("/", 1)
        self.server.asked.append(name)
        content = FILES[name]
        if behaviour == "silent":
            self.rfile.read()  # until the client gives up
            return
        status, headers, body = {
            "plain": (200, {}, content),
            "gzip": (200, {"Content-Encoding": "gzip"}, gzip.compress(content)),
            "moved": (302, {"Location": f"/plain/{name}"}, b""),
            "missing": (404, {}, b""),
            "altered": (200, {}, content.upper()),
            "cut": (200, {"Content-Length": len(content)}, content[:2]),
            "huge": (200, {}, b"x" * 2000),
        }[behaviour]
        self.send_response(status)
        for header in ({"Content-Length": len(body)} | headers).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        """Keeps stderr for the command's own messages."""


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def run(server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("track1.cli.download.DSTC9_URL", f"{server.url}/plain")
    monkeypatch.setattr("track1.cli.download.DSTC9_FILES", BLOB_IDS)

    def run(*flags):
        monkeypatch.setattr("sys.argv", ["track1", "download", "dstc9", "--output", str(tmp_path), *flags])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code

    return run


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("behaviour", ["plain/", "gzip", "moved"])
def test_a_mirror_gives_every_file(run, server, tmp_path, behaviour):
    assert run("--mirror", f"{server.url}/{behaviour}") == 0
    assert contents(tmp_path) == FILES


def test_only_missing_or_wrong_files_are_fetched(run, server, tmp_path, capsys):
    assert run() == 0
    (tmp_path / "data/knowledge.json").write_bytes(b"hel")
    server.asked.clear()
    assert run() == 0
    assert server.asked == ["data/knowledge.json"]
    assert contents(tmp_path) == FILES
    assert "logs.json: already there" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("missing", "HTTP 404"),
        ("altered", "not the official file"),
        ("cut", "cannot be fetched"),
        ("silent", "timed out"),
        ("huge", "larger than the limit"),
    ],
)
def test_a_failure_is_one_error_and_changes_no_file(run, server, tmp_path, monkeypatch, behaviour, cause):
    monkeypatch.setattr(download, "MAX_FILE_BYTES", 1000)
    if behaviour == "silent":
        monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.2)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/knowledge.json").write_bytes(b"earlier")
    error = run("--mirror", f"{server.url}/{behaviour}")
    assert error.startswith(f"error: {server.url}/{behaviour}/data/knowledge.json: ")
    assert cause in error
    assert "\n" not in error
    assert contents(tmp_path) == {"data/knowledge.json": b"earlier"}


def test_a_mirror_that_is_down(run, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        assert "cannot be fetched" in run("--mirror", f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("mirror", ["", "a/folder", "http://127.0.0.1:port"])
def test_a_mirror_that_is_no_url(run, mirror):
    assert "cannot be fetched" in run("--mirror", mirror)


def test_an_unwritable_folder_fails_before_any_request(run, server, tmp_path):
    (tmp_path / "data").write_text("a file")
    assert "cannot be written" in run()
    assert server.asked == []


@pytest.mark.parametrize("name", ["knowledge.json", "output_schema.json"])
def test_the_listed_ids_are_those_of_the_official_files(shared_data, name):
    for ours, official in [("dstc9", "data"), ("dstc9_eval", "data_eval")]:
        assert download.blob_id((shared_data / ours / name).read_bytes()) == download.DSTC9_FILES[f"{official}/{name}"]


def test_dstc11_has_one_data_root(track1, server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(FILES, "data/test/logs.json", b"")
    monkeypatch.setattr(
        "track1.cli.download.DSTC11_FILES", {"data/test/logs.json": BLOB_IDS["data_eval/test/logs.json"]}
    )
    assert track1("download", "dstc11", "--mirror", f"{server.url}/plain").out.endswith(
        "Data root: dstc11/data (test)\n"
    )
    assert (tmp_path / "dstc11/data/test/logs.json").is_file()
