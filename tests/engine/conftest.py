import pytest

from cudarig.lock.lockfile import read_lock
from tests.support.featherweight import Box, small_toolset


@pytest.fixture
def system():
    return "linux"


@pytest.fixture
def box(system, tmp_path, tmp_path_factory, server, monkeypatch, bundle113):
    for name in ("CONDA_PKGS_DIRS", "CUDARIG_CHANNEL", "CUDARIG_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    small_toolset(server, tmp_path_factory.mktemp("toolset"), monkeypatch)
    yield Box(tmp_path, server, read_lock(bundle113 / "cudarig.lock"), system)
    for gate in server.gates.values():
        gate.set()
