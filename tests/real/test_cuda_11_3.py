import shutil
import sys
import tarfile

import pytest

from tests.support import cudarig, run, snapshot, statuses
from tests.support.debian_nvcc import build_toolkit

pytestmark = pytest.mark.real
PROVEN = ("lock", "torch-import", "onnx-import", "tensorrt-import", "onnx2trt", "cpp-extension")


@pytest.fixture(scope="module")
def box(room):
    bundle, prefix = room / "bundle", room / "env"
    done = cudarig("provision", "--cuda", "11.3", "--nvcc", "none", "--out", bundle)
    assert done.returncode == 0, done.stderr
    done = run("sh", bundle / "linux/install.sh", "--prefix", prefix)
    assert done.returncode == 0, done.stderr
    return bundle, prefix


def verify(bundle, prefix):
    return cudarig("verify", "--bundle", bundle, "--prefix", prefix, "--json")


def test_the_stack_passes_verify(box):
    done = verify(*box)
    found = statuses(done)
    assert [found[key] for key in PROVEN] == ["pass"] * len(PROVEN), done.stdout
    assert (done.returncode, found["cuda-extension"]) == (0, "skipped")
    assert found["engine"] == ("pass" if found["gpu"] == "pass" else "skipped")


def test_tensorrt_imports_without_activation(box):
    done = run("env", "-i", box[1] / "bin/python", "-c", "import tensorrt, torch, onnx")
    assert done.returncode == 0, done.stderr


def test_a_second_provision_has_no_use_for_the_network(box):
    before = snapshot(box[0])
    dead = {"https_proxy": "http://127.0.0.1:9", "HTTPS_PROXY": "http://127.0.0.1:9"}
    done = cudarig("provision", "--cuda", "11.3", "--nvcc", "none", "--out", box[0], env=dead)
    assert (done.returncode, snapshot(box[0])) == (0, before)


def test_with_libnvinfer_hidden_onnx2trt_fails(box):
    (library,) = box[1].glob("lib/python3.9/site-packages/tensorrt/libnvinfer.so.8")
    hidden = library.rename(box[1] / "hidden")
    try:
        done = verify(*box)
    finally:
        hidden.rename(library)
    found = statuses(done)
    assert (done.returncode, found["onnx2trt"], found["tensorrt-import"]) == (4, "fail", "fail")


@pytest.mark.parametrize("tool", ["micromamba", "conda-lock"])
def test_other_tools_install_the_conda_lock(box, room, tool):
    with tarfile.open(next(room.glob("cache/cudarig/files/*/micromamba-*.tar.bz2"))) as archive:
        (room / "micromamba").write_bytes(archive.extractfile("bin/micromamba").read())
    (room / "micromamba").chmod(0o755)
    lock, prefix = box[0] / "conda-lock.yml", room / "other"
    command = {
        "micromamba": [room / "micromamba", "create", "-y", "-p", prefix, "-f", lock],
        "conda-lock": [
            sys.executable, "-m", "conda_lock", "install", "--conda", room / "micromamba",
            "-p", prefix, lock,
        ],
    }[tool]  # fmt: skip
    done = run(*command, env={"MAMBA_ROOT_PREFIX": room / "mamba"})
    assert done.returncode == 0, done.stderr
    shown = run(prefix / "bin/python", "-c", "import onnx, torch; print(torch.version.cuda)")
    shutil.rmtree(prefix)
    assert shown.stdout == "11.2\n", shown.stderr


def test_a_real_nvcc_11_8_builds_the_cuda_extension(box, room):
    prefix = room / "env-with-nvcc"
    options = ["--nvcc", build_toolkit(room / "debian"), "--install", "--prefix", prefix, "--json"]
    done = cudarig("provision", "--cuda", "11.3", "--out", room / "with-nvcc", *options)
    assert (done.returncode, statuses(done)["cuda-extension"]) == (0, "pass"), done.stdout
