import shutil

import pytest

NEEDED_GB = 25


@pytest.fixture(scope="module")
def room(tmp_path_factory, request):
    """A folder for one module's environments and caches, removed whatever happens."""
    folder = tmp_path_factory.mktemp("real")
    free = shutil.disk_usage(folder).free // 10**9
    if free < NEEDED_GB:
        message = f"REAL INSTALL NOT RUN: {free} GB free in {folder}, {NEEDED_GB} GB needed"
        plugins = request.config.pluginmanager
        with plugins.get_plugin("capturemanager").global_and_fixture_disabled():
            plugins.get_plugin("terminalreporter").write_sep("!", message, red=True, bold=True)
        pytest.skip(message)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        patch.setenv("CONDA_PKGS_DIRS", str(folder / "cache/conda"))
        patch.setenv("MAMBA_REGISTER_ENVS", "false")
        yield folder
    shutil.rmtree(folder)
