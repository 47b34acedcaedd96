"""A relock reads past rattler's cache only where that is of no use, and locks the same."""

import json
import os

import pytest

from cudarig import api
from cudarig.engine.zstandard import zstd
from cudarig.lock import gateway, uncached_index
from tests.support.workshop import PYTHON

PLAIN = "/conda-forge/linux-64/repodata.json"
PACKED = f"{PLAIN}.zst"


def publish(server):
    for path in [path for path in server.files if path.endswith("/repodata.json")]:
        server.files[f"{path}.zst"] = zstd.compress(server.files[path])


def start(shop, server):
    """A project locked with tool 1, and a channel that has had tool 2 since."""
    shop.conda("tool", "1")
    publish(server)
    api.init(with_=["conda:tool"], python=PYTHON)
    shop.conda("tool", "2")
    publish(server)
    server.requests.clear()


def cached(shop, pattern):
    return list(shop.home.glob(f"xdg_cache_home/rattler/cache/{pattern}"))


def rattler_has_read_again(shop):
    return any(b"tool-2-0" in path.read_bytes() for path in cached(shop, "*.json"))


def test_it_locks_what_rattler_would_with_one_request(shop, server, tmp_path, monkeypatch):
    start(shop, server)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    shop.cli("upgrade", "--no-sync")
    assert shop.locked()["tool"] == "2" and not rattler_has_read_again(shop)
    assert [one for one in server.requests if "linux-64/repo" in one[1]] == [("GET", PACKED)]
    assert not list(scratch.glob("cudarig-*"))
    quickly = shop.lock.read_bytes()
    api.upgrade(no_sync=True)  # The functions read nothing ahead.
    assert rattler_has_read_again(shop) and shop.lock.read_bytes() == quickly


def test_an_index_of_many_chunks_is_read_whole(shop, server, monkeypatch):
    start(shop, server)
    monkeypatch.setattr(uncached_index, "_CHUNK", 100)
    gateway.read_ahead(shop.lock)
    api.upgrade(no_sync=True)
    assert shop.locked()["tool"] == "2" and not rattler_has_read_again(shop)


def test_the_channels_login_goes_with_it(shop, server, monkeypatch):
    server.login = "ann:hunter2"
    url = server.url.replace("://", f"://{server.login}@")
    (shop.home / ".condarc").write_text(f"channel_alias: {url}\n")
    monkeypatch.setenv("PIP_INDEX_URL", f"{url}/simple")
    start(shop, server)
    shop.cli("upgrade", "--no-sync")
    assert shop.locked()["tool"] == "2" and not rattler_has_read_again(shop)


@pytest.mark.parametrize(
    "header",
    ['ETag: "1"', "Last-Modified: Mon, 01 Jan 2024 00:00:00 GMT", "Cache-Control: no-cache"],
)
def test_a_channel_that_can_be_cached_is_left_to_rattler(shop, server, header):
    server.headers = dict([header.split(": ")])
    start(shop, server)
    shop.cli("upgrade", "--no-sync")
    assert rattler_has_read_again(shop) and server.requests.count(("GET", PACKED)) == 1


@pytest.mark.parametrize("fault", ["old", "damaged"])
def test_a_record_that_cannot_be_trusted_is_renewed(shop, server, fault):
    start(shop, server)
    for record in cached(shop, "*.info.json"):
        os.utime(record, (0, 0)) if fault == "old" else record.write_text("[")
    shop.cli("upgrade", "--no-sync")
    assert shop.locked()["tool"] == "2" and rattler_has_read_again(shop)


def test_a_channel_that_has_dropped_its_zst_is_still_read(shop, server):
    start(shop, server)
    del server.files[PACKED]
    shop.cli("upgrade", "--no-sync")
    assert shop.locked()["tool"] == "2"


def test_a_cut_index_is_named_and_changes_nothing(shop, server):
    start(shop, server)
    before, whole = shop.lock.read_bytes(), server.files[PACKED]
    server.files[PACKED] = whole[: len(whole) // 2]
    said = shop.cli("upgrade", "--no-sync", code=5).stderr
    assert "Cannot read the conda channel" in said and "zstd stream did not finish" in said
    assert shop.lock.read_bytes() == before


def test_a_channel_that_leads_to_another_is_followed(shop, server):
    start(shop, server)
    index = json.loads(server.files[PLAIN])
    moved = {"tool-2-0.tar.bz2": index["packages"].pop("tool-2-0.tar.bz2")}
    index["info"] = {"subdir": "linux-64", "channel_relations": {"base": "../base"}}
    server.files |= {
        PLAIN: json.dumps(index).encode(),
        "/base/linux-64/repodata.json": json.dumps({"packages": moved}).encode(),
        "/base/linux-64/tool-2-0.tar.bz2": server.files["/conda-forge/linux-64/tool-2-0.tar.bz2"],
        "/base/noarch/repodata.json": b'{"packages": {}}',
    }
    publish(server)
    shop.cli("upgrade", "--no-sync")
    assert shop.locked()["tool"] == "2"
