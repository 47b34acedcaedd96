"""A change takes uv's cached answer only where the index would give the same one."""

import shutil

import pytest

from cudarig import api
from cudarig.errors import InputError
from tests.support import sha256


@pytest.fixture
def once_had_gamma(shop, server):
    shop.wheel("gamma", "1.0", "base")
    shop.start("alpha", "beta")
    api.add("gamma")
    api.remove("gamma")
    server.requests.clear()
    return shop


def test_the_index_is_asked_only_about_what_is_new(once_had_gamma, server):
    api.add("gamma")
    assert once_had_gamma.installed("gamma") == "1.0"
    assert server.requests[0] == ("GET", "/simple/gamma/")
    assert all("gamma" in path for _, path in server.requests)

    server.requests.clear()
    api.remove("beta")
    assert once_had_gamma.installed("beta") is None and not server.requests


def test_a_release_that_the_cache_has_not_seen_is_taken(once_had_gamma):
    once_had_gamma.wheel("gamma", "2.0", "base")
    api.add("gamma")
    assert once_had_gamma.installed("gamma") == "2.0"


def test_so_is_one_of_what_the_new_package_needs(shop):
    shop.start("beta")
    api.add("alpha")
    api.remove("alpha")
    shop.wheel("base", "2.0")
    api.add("alpha")
    assert shop.installed("base") == "2.0"


def test_a_release_that_has_left_the_index_is_not_locked(once_had_gamma, server):
    del server.files["/simple/gamma/"]
    with pytest.raises(InputError, match="gamma"):
        api.add("gamma", no_sync=True)


def test_a_file_that_was_uploaded_again_is_locked_as_it_now_is(once_had_gamma, server):
    del server.files["/simple/gamma/"]
    once_had_gamma.wheel("gamma", "1.0", "base", files={"gamma.py": "value = 'mended'"})
    api.add("gamma")
    assert once_had_gamma.installed("gamma") == "mended"


def test_a_cache_that_is_older_than_the_lock_moves_none_of_its_files(shop, server, monkeypatch):
    cache, earlier = shop.folder / "uv", shop.folder / "earlier"
    monkeypatch.setenv("UV_CACHE_DIR", str(cache))
    shop.start("alpha", "beta")
    shutil.copytree(cache, earlier, symlinks=True)
    del server.files["/simple/beta/"]
    shop.wheel("beta", "1.0", files={"beta.py": "value = 'mended'"})
    api.upgrade(no_sync=True)  # As a colleague would, with another cache.
    shutil.rmtree(cache)
    earlier.rename(cache)

    api.remove("alpha", no_sync=True)
    assert sha256(server.files["/files/beta-1.0-py3-none-any.whl"]) in shop.lock.read_text()
