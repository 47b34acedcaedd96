"""pack from the real channel and index, and what other tools make of the bundle."""

import sys
from pathlib import Path

import pytest

from tests.support import cudarig, run
from tests.support.featherweight import need_namespaces

pytestmark = [pytest.mark.real, pytest.mark.slow]
IMPORT = "import numpy, onnx; print(onnx.__version__)"


@pytest.fixture(scope="module")
def bundle(room):
    request = ["--cuda", "none", "--torch", "none", "--gcc", "none", "--onnx", "1.17.0"]
    assert cudarig("provision", *request, "--out", room / "bundle").returncode == 0
    return room / "bundle"


@pytest.fixture(scope="module")
def prefix(bundle, room):
    need_namespaces()
    done = cudarig("pack", "--bundle", bundle)
    assert done.returncode == 0, done.stderr
    options = ["--offline", "--prefix", room / "env", "--cache", room / "empty"]
    done = run("unshare", "-n", "sh", bundle / "linux/install.sh", *options)
    assert done.returncode == 0, done.stderr
    return room / "env"


def test_a_packed_bundle_installs_with_the_network_cut(prefix):
    assert run(prefix / "bin/python", "-c", IMPORT).stdout == "1.17.0\n"


def test_uv_installs_the_pylock(bundle, prefix, room):
    uv = Path(sys.executable).with_name("uv")
    run(uv, "venv", "--python", prefix / "bin/python", room / "venv", check=True)
    done = run(uv, "pip", "install", "--python", room / "venv", "-r", bundle / "pylock.toml")
    assert done.returncode == 0, done.stderr
    assert run(room / "venv/bin/python", "-c", IMPORT).stdout == "1.17.0\n"
