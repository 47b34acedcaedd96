import pytest

from tests.support import cudarig, run, statuses

pytestmark = [pytest.mark.real, pytest.mark.slow]


def test_conda_forges_nvcc_builds_the_cuda_extension(cuda126_box):
    bundle = cuda126_box.parent / "bundle"
    done = cudarig("verify", "--bundle", bundle, "--prefix", cuda126_box, "--json")
    assert done.returncode == 0, done.stdout
    found = statuses(done)
    assert [found[key] for key in ("cudnn", "cpp-extension", "cuda-extension")] == ["pass"] * 3
    shown = run("sh", "-c", '. "$0/activate.sh"; nvcc --version', cuda126_box)
    assert "release 12.6" in shown.stdout
