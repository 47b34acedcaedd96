import json

import pytest

from cudarig.lock.lockfile import read_lock
from tests.support import cudarig

pytestmark = pytest.mark.real


def test_the_cuda_11_3_box_is_locked_again_with_the_same_versions(cuda113_box, tmp_path):
    bundle, prefix = cuda113_box
    done = cudarig("capture", "--prefix", prefix, "--out", tmp_path / "box.yaml", "--json")
    assert json.loads(done.stdout)["resolves"], done.stderr
    done = cudarig("provision", "--spec", tmp_path / "box.yaml", "--out", tmp_path / "again")
    assert done.returncode == 0, done.stderr
    first, again = (
        read_lock(folder / "cudarig.lock").platforms["linux"]
        for folder in (bundle, tmp_path / "again")
    )
    assert again.stack == first.stack
    assert again.parts == first.parts
    has_nvcc = (prefix / "opt/cuda/bin/nvcc").exists()
    assert again.toolkit.choice == ("auto" if has_nvcc else "none")
