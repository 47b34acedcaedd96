"""The quick ways to unpack, with the real lbzip2 and uv, keep every promise of the plain one."""

import asyncio
import functools
import os
import threading

import pytest
import rattler
import requests

from cudarig.bundle.plan import Plan
from cudarig.lock import installer_tools
from cudarig.lock.sources import find_sources
from tests.support import snapshot
from tests.support.featherweight import (  # noqa: F401
    PAYLOAD,
    SITE,
    VENDOR,
    box_fixture,
    conda_package,
    expect,
    wait_for,
)

pytestmark = pytest.mark.registry


@functools.cache
def real_tool(name):
    channel = find_sources("conda-forge").channel
    found = asyncio.run(rattler.Gateway().query([channel], ["linux-64"], [name], recursive=False))
    record = max((record for batch in found for record in batch), key=lambda r: r.version)
    return record.file_name, requests.get(record.url, timeout=120).content


def tool(name, program):
    body = f"#!/bin/sh\n{program}\n".encode()
    return f"{name}-1-0.tar.bz2", conda_package(name, "1", {f"bin/{name}": body})


@pytest.fixture(autouse=True)
def everything_is_large(monkeypatch):
    monkeypatch.setattr(installer_tools, "_LARGE_BZIP2_BYTES", 0)
    monkeypatch.setattr(Plan, "heavy_bytes", 10_000)  # The payload, but not the Python.


@pytest.fixture
def lbzip2():
    return {"lbzip2": real_tool("lbzip2")}


def by_lbzip2(box):
    """micromamba puts its own deeper in the cache."""
    return sorted(path.name for path in (box.cache / "conda").glob("*-0"))


def flip_a_byte(path, *, silently=True):
    before, content = path.stat(), bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    if silently:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("shell", ["/bin/sh", "/bin/bash"])
def test_the_tools_make_the_same_environment_and_stay_out_of_it(box, lbzip2, shell):
    box.install(box.bundle(wheels=True), prefix=box.folder / "plain")
    box.cache = box.folder / "another 'cache' $x,\n"
    bundle = box.bundle(wheels=True, tools=lbzip2 | {"uv": real_tool("uv")})
    box.install(bundle, shell=shell)
    assert (box.version(), by_lbzip2(box)) == ("1", ["payload-1-0", "snake-1-0"])
    (installer,) = (box.prefix / SITE).glob("extra_tool-*/INSTALLER")
    assert installer.read_text() == "uv"
    assert list((box.prefix / SITE).glob("__pycache__/extra_tool.*.pyc"))
    new = snapshot(box.prefix).keys() - snapshot(box.folder / "plain").keys()
    assert {name.rpartition("/")[2].partition(".")[0] for name in new} <= {
        "",
        "uv_cache",
        "payload",
    }
    expect(box.uninstall(bundle), 0)
    assert not box.prefix.exists()


@pytest.mark.parametrize("program", ["exit 127", '[ "$1" = --version ]'])
def test_tools_that_fail_are_done_without(box, program):
    broken = {name: tool(name, program) for name in ("lbzip2", "uv")}
    expect(box.attempt(box.bundle(wheels=True, tools=broken)), 0, "so pip does")
    assert (box.version(), (box.prefix / SITE / "extra_tool.py").exists()) == ("1", True)
    assert list((box.cache / "conda").glob(".cudarig-*")) == []


def test_gaining_a_tool_does_not_rebuild_the_environment(box, lbzip2):
    box.install(box.bundle())
    expect(box.attempt(box.bundle(tools=lbzip2)), 0, "already installed")


@pytest.mark.parametrize("shared", [False, True])
def test_packages_are_unpacked_while_a_download_is_still_going_on(box, lbzip2, shared):
    packages = box.folder / "conda's" if shared else box.cache / "conda"
    box.env |= {"CONDA_PKGS_DIRS": packages} if shared else {}
    bundle, gate = box.bundle(tools=lbzip2), threading.Event()
    box.server.gates[VENDOR] = gate
    with box.started(bundle) as process:
        wait_for((packages / "payload-1-0/info/repodata_record.json").exists)
        gate.set()
        assert process.wait(60) == 0
    assert box.version() == "1"


def test_a_kill_during_unpacking_leaves_nothing_that_is_taken_for_whole(box, lbzip2):
    bundle = box.bundle(tools=lbzip2)
    kill = '$real "$@"; case $* in *unpacker*) kill -9 0 ;; esac'
    assert box.attempt(bundle, env=box.shim("tar", kill)).returncode == -9
    assert (by_lbzip2(box), len(list(box.cache.glob("conda/.cudarig-*")))) == ([], 1)
    box.install(bundle)
    assert (box.version(), list(box.cache.glob("conda/.cudarig-*"))) == ("1", [])


def test_an_archive_that_changed_after_the_preflight_is_not_installed(box, lbzip2):
    bundle, other = box.bundle(tools=lbzip2), box.bundle("2")
    package = box.pack(bundle) / "payload-1-0.tar.bz2"
    swap = f'cp {box.pack(other)}/payload-2-0.tar.bz2 {package}; exec $real "$@"'
    expect(box.attempt(bundle, "--offline", env=box.shim("tar", swap)), 5, "micromamba could not")
    assert (by_lbzip2(box), box.server.requests) == ([], [])


def test_a_checked_package_is_not_hashed_again(box, lbzip2):
    bundle = box.bundle(tools=lbzip2)
    box.install(bundle)
    (unpacked,) = box.cache.rglob("noise")
    flip_a_byte(unpacked)
    damaged, box.prefix = unpacked.read_bytes(), box.folder / "b"
    box.install(bundle)
    assert (box.prefix / "data-1/noise").read_bytes() == damaged  # The price that the docs name.


@pytest.mark.parametrize("options", [[], ["--rehash"]])
def test_damage_to_a_package_and_to_its_spare_archive_is_noticed(box, lbzip2, options):
    bundle = box.bundle(tools=lbzip2)
    box.install(bundle)
    (unpacked,), (archive,) = (list(box.cache.rglob(n)) for n in ("noise", "payload-1-0.tar.bz2"))
    sound = unpacked.read_bytes()
    flip_a_byte(unpacked, silently=bool(options))
    flip_a_byte(archive)
    box.server.requests.clear()
    box.prefix = box.folder / "b"
    expect(box.attempt(bundle, "--offline", *options), 5, "payload-1-0.tar.bz2 is damaged")
    assert box.server.requests == []
    box.install(bundle, *options)
    assert (box.prefix / "data-1/noise").read_bytes() == sound
    assert box.fetched() == [PAYLOAD.format(1)]


@pytest.mark.parametrize("openssl", ["exit 1", "echo 0 -"])
def test_an_openssl_that_does_not_work_is_not_asked_again(box, openssl):
    box.install(box.bundle(), env=box.shim("openssl", openssl))
    assert box.version() == "1"
