import pytest

from cudarig.lock.sources import Sources, find_sources, without_credentials

MIRROR = "https://mirror.example"


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    for name in ("CONDA", "MAMBA"):
        monkeypatch.delenv(f"{name}_CHANNEL_ALIAS", raising=False)
    for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))


@pytest.mark.parametrize(
    "condarc",
    [
        f"channel_alias: {MIRROR}/",
        f"custom_channels: {{conda-forge: '{MIRROR}'}}",
        f"mirrored_channels: {{conda-forge: ['{MIRROR}/conda-forge']}}",
    ],
)
def test_the_users_own_settings_are_followed(tmp_path, condarc):
    (tmp_path / "condarc").write_text(condarc)
    (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {MIRROR}/simple%20\n")
    assert find_sources("conda-forge") == Sources(f"{MIRROR}/conda-forge", f"{MIRROR}/simple%20")


def test_a_flag_beats_a_variable_and_a_variable_beats_a_file(tmp_path, monkeypatch):
    (tmp_path / "condarc").write_text("channel_alias: https://file.example")
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", MIRROR)
    assert find_sources("conda-forge").channel == f"{MIRROR}/conda-forge"
    assert find_sources("conda-forge", "https://flag.example/c").channel == "https://flag.example/c"


@pytest.mark.parametrize("url", ["https://u:p@ss@mirror.example/c", f"{MIRROR}/t/tk-123/c"])
def test_credentials_are_removed(url):
    assert without_credentials(f"at {url} now") == f"at {MIRROR}/c now"
