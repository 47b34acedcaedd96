"""The downloader against servers that misbehave, and the same faults while locking."""

import socket
import threading

import pytest

from cudarig import api
from cudarig.engine import network
from cudarig.engine.console import Console
from cudarig.engine.failure import Failure
from cudarig.engine.jobs import run_all
from cudarig.engine.network import Network
from cudarig.errors import OperationError
from cudarig.lock import source_checks
from tests.support import cudarig, run, sha256, snapshot
from tests.support.mirror import publish
from tests.support.server import Server


@pytest.fixture
def download(server, tmp_path, monkeypatch):
    monkeypatch.setattr(network, "PAUSE_S", 0)
    server.files["/a"] = b"content"

    def attempt(url=f"{server.url}/a"):
        Network(attempt.said.append).download(url, str(tmp_path / "a"), sha256(b"content"), 7)

    attempt.said = []
    return attempt


@pytest.fixture
def silent(monkeypatch):
    monkeypatch.setattr(network, "SILENCE_S", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield f"http://127.0.0.1:{listening.getsockname()[1]}"


def test_retry_after_is_honoured_aloud_up_to_its_limit(server, download, tmp_path):
    server.refusals = [(429, "3600")]
    with pytest.raises(Failure, match=r"429 .* asks for 3600 s, and cudarig waits 120 s at most"):
        download()
    server.refusals = [(503, "1")]
    download()
    assert download.said == ["      127.0.0.1 is busy; waiting 1 s, as it asks"]
    assert snapshot(tmp_path) == {"a": b"content"}


@pytest.mark.parametrize(
    ("status", "words", "tries"), [(401, "login", 1), (403, "forbidden", 1), (500, "its own", 3)]
)
def test_a_refusal_is_named(server, download, status, words, tries):
    server.refusals = [(status, "")] * 5
    with pytest.raises(Failure, match=rf"answered {status} \(.*{words}"):
        download()
    assert len(server.requests) == tries


def test_silence_is_told_of_and_named(download, silent):
    with pytest.raises(Failure, match="timed out"):
        download(silent)
    assert "trying again" in download.said[0]


def test_a_transfer_stops_at_the_locked_size(server, download, tmp_path):
    server.files["/a"] = bytes(10**7)
    with pytest.raises(Failure, match="past its locked size"):
        download()
    assert snapshot(tmp_path) == {}


def test_a_login_follows_a_redirect_only_on_its_own_server(server, download):
    other = Server()
    other.files["/blob"], other.login, server.login = b"content", "me:p/ss", "me:p/ss"
    server.redirects |= {"/here": "/a", "/away": f"{other.url}/blob"}
    url = server.url.replace("//", "//me:p%2Fss@")
    download(f"{url}/here")
    with pytest.raises(Failure, match="401"):
        download(f"{url}/away")
    other.close()


def test_a_terminal_gets_a_bar_that_is_gone_afterwards(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    drawn = threading.Event()
    run_all([drawn.wait], threading.Event(), lambda: (drawn.set(), (0.5, "half"))[1], Console())
    *_, bar, blank, end = capsys.readouterr().err.split("\r")
    assert (bar.strip(), blank.strip(), end) == ("[############............] half", "", "")


def lock(tmp_path, channel, index, **more):
    return api.provision(
        cuda="11.3", os="linux", out=tmp_path, channel=channel, index_url=index, **more
    )


@pytest.mark.parametrize("source", ["channel", "index"])
@pytest.mark.parametrize("status", [401, 403, pytest.param(500, marks=pytest.mark.thorough)])
def test_a_source_that_refuses_the_solver_is_named(mirror, tmp_path, source, status):
    other = Server()
    other.refusals = [(status, "")] * 500
    with pytest.raises(OperationError, match=f"Cannot read the .*{source}.*{status}"):
        lock(tmp_path, **mirror | {source: f"{other.url}/x"})
    other.close()


@pytest.mark.parametrize("source", ["channel", "index"])
def test_a_silent_source_ends_the_solve_aloud(mirror, silent, tmp_path, monkeypatch, source):
    monkeypatch.setattr(source_checks, "PATIENCE_S", 0.5)
    monkeypatch.setattr(network, "SILENCE_S", 1.5)
    said = []
    with pytest.raises(OperationError, match=f"Cannot read the .*{source}.*timed out"):
        lock(tmp_path, **mirror | {source: silent}, progress=said.append)
    assert said[1].startswith("Still locking")


def test_no_secret_is_written_or_quoted(server, tmp_path):
    publish(server)
    server.files, server.login = (
        {f"/t/t0ken{path}": text for path, text in server.files.items()} | server.files,
        "me:s3cret",
    )
    del server.files["/conda-forge/linux-64/repodata.json"]
    url = server.url.replace("//", "//me:s3cret@") + "/t/t0ken"
    places = {
        name: tmp_path / name
        for name in ("HOME", "XDG_CACHE_HOME", "RATTLER_CACHE_DIR", "UV_CACHE_DIR")
    }
    flags = ["--os", "linux", "--channel", f"{url}/conda-forge", "--index-url", f"{url}/simple"]
    done = cudarig("provision", "--cuda", "11.3", *flags, "--out", tmp_path / "out", env=places)
    assert done.returncode == 0, done.stderr
    facts = run(
        "python3", tmp_path / "out/probe.py", "--quick", env={"CUDARIG_CHANNEL": url}
    ).stdout
    log = f"ERROR: Could not install packages due to an OSError: 401 for url: {url}/simple/x"
    found = api.diagnose(text=log)
    assert "CUDARIG_CHANNEL" in facts and "127.0.0.1" in str(found)
    written = {name: name.encode() + text for name, text in snapshot(tmp_path).items()}
    written |= {
        "output": (done.stdout + done.stderr).encode(),
        "facts": facts.encode(),
        "log": str(found).encode(),
    }
    assert [name for name, text in written.items() if b"s3cret" in text or b"t0ken" in text] == []
