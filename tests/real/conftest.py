import os
import shutil
from contextlib import contextmanager

import pytest

from tests.support import cudarig, run

NEEDED_GB = 25


@contextmanager
def big_folder(tmp_path_factory, request):
    """Removed whatever happens."""
    folder = tmp_path_factory.mktemp("real")
    free = shutil.disk_usage(folder).free // 10**9
    if free < NEEDED_GB:
        message = f"REAL INSTALL NOT RUN: {free} GB free in {folder}, {NEEDED_GB} GB needed"
        plugins = request.config.pluginmanager
        with plugins.get_plugin("capturemanager").global_and_fixture_disabled():
            plugins.get_plugin("terminalreporter").write_sep("!", message, red=True, bold=True)
        pytest.skip(message)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def room(tmp_path_factory, request):
    """A folder for one module's environments and caches."""
    with big_folder(tmp_path_factory, request) as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        patch.setenv("CONDA_PKGS_DIRS", str(folder / "cache/conda"))
        patch.setenv("MAMBA_REGISTER_ENVS", "false")
        yield folder


@pytest.fixture(scope="session")
def common_room(tmp_path_factory, request):
    with big_folder(tmp_path_factory, request) as folder:
        yield folder


@pytest.fixture(scope="session")
def common_cache(common_room):
    """For `env=`. CUDARIG_TEST_CACHE names a cache that outlasts the run."""
    folder = os.environ.get("CUDARIG_TEST_CACHE", common_room / "cache")
    return {"XDG_CACHE_HOME": folder, "CONDA_PKGS_DIRS": ""}


@pytest.fixture(scope="session")
def install(common_room, common_cache):
    """install(NAME, *flags) provisions and installs a stack, and gives its bundle and prefix."""

    def installed(name, *flags):
        bundle, prefix = common_room / name / "bundle", common_room / name / "env"
        done = cudarig("provision", *flags, "--out", bundle)
        assert done.returncode == 0, done.stderr
        done = run("sh", bundle / "linux/install.sh", "--prefix", prefix, env=common_cache)
        assert done.returncode == 0, done.stderr
        return bundle, prefix

    return installed


@pytest.fixture(scope="session")
def cuda113_box(common_room, common_cache):
    """As the README's first command makes it: with nvcc only where NVIDIA's host answers."""
    bundle, prefix = common_room / "cuda113/bundle", common_room / "cuda113/env"
    flags = ["--cuda", "11.3", "--out", bundle, "--install", "--quick", "--prefix", prefix]
    done = cudarig("provision", *flags, env=common_cache)
    assert done.returncode == 0, done.stderr
    return bundle, prefix


@pytest.fixture(scope="session")
def cuda126_box(install):
    return install("cuda126", "--cuda", "12.6", "--tensorrt", "none", "--os", "linux")[1]


@pytest.fixture(scope="session")
def cpu_box(install):
    return install("cpu", "--cuda", "none", "--os", "linux")[1]
