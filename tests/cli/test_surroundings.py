"""A home folder or an output stream that cannot be used. `cudarig()` refuses any traceback."""

import json
import os
import shlex
import shutil
import sys

import pytest

from tests.support import cudarig, run

CUDARIG = shlex.join([sys.executable, "-m", "cudarig"])
CACHES = ("XDG_CACHE_HOME", "RATTLER_CACHE_DIR", "UV_CACHE_DIR")


def without_roots_powers():
    if os.geteuid():
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root can read any folder, and there is no setpriv to give that up")
    return ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--"]


@pytest.mark.parametrize("kind", ["unreadable", "/dev/null"])
def test_a_bundle_is_made_with_no_usable_home(kind, mirror, tmp_path):
    home = tmp_path / "home"
    home.mkdir(mode=0)
    words = [*without_roots_powers(), "env", *(f"-u{name}" for name in CACHES)]
    words += [f"HOME={home if kind == 'unreadable' else kind}", sys.executable, "-m", "cudarig"]
    words += ["provision", "--cuda", "11.3", "--os", "linux", "--out", tmp_path / "out"]
    words += ["--channel", mirror["channel"], "--index-url", mirror["index"]]
    done = run(*words)
    assert done.returncode == 0, done.stderr
    done = run(*words, "--install")
    home.chmod(0o700)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert "--prefix" in done.stderr


def test_invokes_own_settings_are_not_read(tmp_path):
    (tmp_path / ".invoke.yaml").write_text("run: [unclosed")
    assert cudarig("check", "--cuda", "11.3", env={"HOME": tmp_path}).returncode == 0


@pytest.mark.parametrize("words", ["check --cuda 11.3", "resolve --json", "--version", "--list"])
def test_a_full_stdout_is_an_error_and_a_closed_one_is_none(words):
    full = run("sh", "-c", f"{CUDARIG} {words} >/dev/full")
    assert (full.returncode, full.stderr.splitlines()[0], len(full.stderr.splitlines())) == (
        5, "error: Cannot write to standard output: No space left on device.", 2,
    )  # fmt: skip
    closed = run("sh", "-c", f"{CUDARIG} {words} >&-")
    assert (closed.returncode, closed.stderr) == (0, "")


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_an_unusable_stderr_changes_neither_the_json_nor_the_exit_code(redirection):
    done = run("sh", "-c", f"{CUDARIG} check --cuda nonsense --json {redirection}")
    assert (done.returncode, list(json.loads(done.stdout))) == (2, ["error"])
