import pytest

from tests.support import cudarig, run, statuses

pytestmark = pytest.mark.real


def test_conda_forges_nvcc_builds_the_cuda_extension(room):
    request = ["--cuda", "12.6", "--tensorrt", "none", "--os", "linux"]
    places = ["--out", room / "bundle", "--prefix", room / "env"]
    done = cudarig("provision", *request, *places, "--install", "--json")
    assert done.returncode == 0, done.stdout
    found = statuses(done)
    assert [found[key] for key in ("cudnn", "cpp-extension", "cuda-extension")] == ["pass"] * 3
    shown = run("sh", "-c", '. "$0/activate.sh"; nvcc --version', room / "env")
    assert "release 12.6" in shown.stdout
