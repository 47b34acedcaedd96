"""A project's activation comes from the cache, and is still what its bundle would hold."""

import shutil

import pytest
from msgspec import structs

from cudarig.bundle import activation, render
from cudarig.bundle.activation import activation_files
from cudarig.lock.lockfile import read_lock
from tests.support import DATA

LOCK = read_lock(DATA / "format1.lock")
SCRIPT = "linux/activate.sh"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "cudarig/activation"


def with_linux(**changes):
    linux = structs.replace(LOCK.platforms["linux"], **changes)
    return structs.replace(LOCK, platforms={"linux": linux})


@pytest.mark.parametrize("system", LOCK.platforms)
def test_it_is_the_bundles_whether_rendered_kept_or_damaged(system, cache):
    bundle = render.render_bundle(LOCK)
    first = activation_files(LOCK, system)
    assert len(first) == 5 and first == {name: bundle[name] for name in first}
    assert activation_files(LOCK, system) == first
    [entry] = cache.iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert activation_files(LOCK, system) == first


def test_other_files_need_no_rendering_but_get_their_lock(monkeypatch):
    before = activation_files(LOCK, "linux")
    monkeypatch.delattr(render, "render_activation")
    after = activation_files(with_linux(files=LOCK.platforms["linux"].files[:-1]), "linux")
    assert [name for name in before if before[name] != after[name]] == ["cudarig.lock"]


def test_another_variable_is_rendered():
    activation_files(LOCK, "linux")
    layout = structs.replace(LOCK.platforms["linux"].layout, own_variables={"HF_HOME": "/data"})
    assert b"HF_HOME" in activation_files(with_linux(layout=layout), "linux")[SCRIPT]


def test_another_template_is_rendered(tmp_path, monkeypatch):
    templates = shutil.copytree(render.TEMPLATES, tmp_path / "templates")
    for module in (activation, render):
        monkeypatch.setattr(module, "TEMPLATES", templates)
    activation_files(LOCK, "linux")
    (templates / f"{SCRIPT}.j2").write_text("# mended\n")
    assert activation_files(LOCK, "linux")[SCRIPT] == b"# mended\n"
