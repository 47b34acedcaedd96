import os
import shutil
import signal
from pathlib import Path

import pytest

from cudarig.bundle.folder import write_bundle
from cudarig.bundle.provision import provision
from cudarig.errors import InputError
from cudarig.process.signals import handling
from tests.support import request, snapshot

ASKED = request("cuda=11.3")
NOWHERE = {"channel": "http://127.0.0.1:9/c", "index": "http://127.0.0.1:9/i"}


@pytest.fixture
def out(bundle113, tmp_path):
    return shutil.copytree(bundle113, tmp_path / "out")


def test_a_second_run_asks_no_server_and_writes_the_same_bytes(server, mirror, tmp_path):
    provision(ASKED, tmp_path, **mirror)
    first, asked = snapshot(tmp_path), len(server.requests)
    provision(ASKED, tmp_path, **mirror)
    assert (snapshot(tmp_path), len(server.requests)) == (first, asked)
    provision(ASKED, tmp_path, update=True, **mirror)
    assert snapshot(tmp_path) == first
    assert len(server.requests) > asked


def test_the_lock_alone_brings_back_the_bundle(out, bundle113):
    shutil.rmtree(out / "linux")
    with (out / "conda-lock.yml").open("a") as file:
        file.write("edited: true\n")
    provision(ASKED, out, **NOWHERE)
    assert snapshot(out) == snapshot(bundle113)


def test_other_files_are_kept_and_a_dropped_system_is_removed(out, mirror):
    (out / "windows/notes.txt").write_text("mine")
    provision(request("cuda=11.3 os=linux"), out, **mirror)
    assert snapshot(out / "windows") == {"notes.txt": b"mine"}


def test_someone_elses_file_is_never_replaced(tmp_path, mirror):
    (tmp_path / "README.md").write_text("my project")
    with pytest.raises(InputError, match=r"README\.md was not written by cudarig"):
        provision(ASKED, tmp_path, **mirror)
    assert snapshot(tmp_path) == {"README.md": b"my project"}


def test_the_users_own_spec_keeps_its_comments(tmp_path, mirror):
    (tmp_path / "cudarig.yaml").write_text("cuda: 11.3  # for the lab\n")
    provision(ASKED, tmp_path, **mirror)
    assert (tmp_path / "cudarig.yaml").read_text() == "cuda: 11.3  # for the lab\n"


def newer(out):
    return {name: content + b"\n" for name, content in snapshot(out).items()}


def at_rename(monkeypatch, number, action):
    real, calls = Path.replace, []

    def replace(source, target):
        calls.append(target)
        if len(calls) == number:
            action()
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)


@pytest.mark.parametrize("number", [1, 7, 20])
def test_a_failed_write_leaves_the_previous_bundle_whole(out, monkeypatch, number):
    def fail():
        raise OSError(28, "No space left on device")

    before = snapshot(out)
    at_rename(monkeypatch, number, fail)
    with pytest.raises(InputError, match="No space left"):
        write_bundle(out, newer(out))
    assert snapshot(out) == before


def test_an_interrupt_never_leaves_half_a_bundle(out, monkeypatch):
    files = newer(out)
    at_rename(monkeypatch, 5, lambda: os.kill(os.getpid(), signal.SIGINT))
    # A background job inherits SIGINT as ignored.
    with handling(signal.default_int_handler, signal.SIGINT), pytest.raises(KeyboardInterrupt):
        write_bundle(out, files)
    assert snapshot(out) == files
