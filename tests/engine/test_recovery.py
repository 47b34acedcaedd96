"""Kills, full disks and rival runs: each ends with a working environment and nothing lost."""

import itertools
import shlex
import shutil
import signal
import threading

import pytest
from msgspec.structs import replace

from tests.support import cudarig, snapshot, statuses
from tests.support.featherweight import (
    PAYLOAD,
    VENDOR,
    expect,
    need_namespaces,
    on_both_systems,
    wait_for,
)

pytestmark = pytest.mark.thorough


def add_own_files(box):
    (box.prefix / "notes").write_text("top")
    (box.prefix / "bin/tool").write_text("deep")


def stall(box, path):
    box.server.gates[path] = threading.Event()
    box.server.requests.clear()
    return box.server.gates[path]


def killed_at(number):
    """A hook that kills the engine as it is about to make its nth rename or removal."""
    return f"""if event in ("os.rename", "os.remove") and "envs" in str(arguments[0]):
    calls.append(event)
    len(calls) == {number} and os.kill(os.getpid(), 9)"""


def test_a_second_run_changes_no_file_and_asks_no_host(box):
    def state():
        files = (path for path in box.folder.rglob("*") if not path.is_dir())
        return {path: (path.lstat().st_ino, path.lstat().st_ctime_ns) for path in files}

    bundle = box.bundle(nvcc="auto")
    box.install(bundle, "--bashrc")
    before, asked = state(), len(box.server.requests)
    box.install(bundle, "--bashrc")
    assert (state(), len(box.server.requests)) == (before, asked)


@on_both_systems
def test_an_upgrade_killed_at_any_step_works_or_says_so_and_is_finished_by_a_rerun(box):
    old, new, unobtainable = box.bundle(), box.bundle("2", wheels=True), box.bundle("3")
    box.install(new, prefix=box.folder / "warm")
    seen = set()
    for number in itertools.count(1):
        box.prefix = box.folder / f"envs/{number}"
        box.install(old)
        if box.attempt(new, hook=killed_at(number)).returncode != -9:
            break
        is_unfinished = (box.prefix / ".cudarig-install/unfinished").exists()
        seen.add("unfinished" if is_unfinished else box.version())
        add_own_files(box)
        expect(box.attempt(unobtainable, "--offline"), 5, "not in the cache")
        assert box.version() == "2" if is_unfinished else box.version() in ("1", "2"), number
        expect(box.uninstall(new), 0)
        assert sorted(snapshot(box.prefix).values()) == [b"deep", b"top"], number
    assert seen == {"1", "unfinished", "2"}


def test_a_half_upgraded_environment_does_not_pass_for_whole(box):
    box.install(box.bundle())
    hook = (
        'event == "os.remove" and arguments[0].endswith("/unfinished") and os.kill(os.getpid(), 9)'
    )
    assert box.attempt(box.bundle("2"), hook=hook).returncode == -9
    assert "is unfinished" in box.run("sh", "-c", f". {box.prefix}/activate.sh").stderr
    assert (
        statuses(cudarig("verify", "--prefix", box.prefix, "--quick", "--json"))["install"]
        == "fail"
    )


@on_both_systems
@pytest.mark.parametrize("then", ["install", "uninstall"])
def test_a_killed_uninstall_can_be_finished_or_installed_over(box, then):
    bundle = box.bundle()
    (box.home / ".bashrc").write_text("mine")
    for number in itertools.count(1, 4):
        box.install(bundle, "--bashrc")
        killed = box.uninstall(bundle, hook=killed_at(number)).returncode == -9
        if not killed:
            break
        if then == "install":
            box.install(bundle, "--bashrc")
            assert box.version() == "1"
        expect(box.uninstall(bundle), 0)
        assert (box.prefix.exists(), snapshot(box.home)) == (False, {".bashrc": b"mine"}), number
    assert number > 9


@on_both_systems
@pytest.mark.parametrize(("event", "version"), [("os.link", "1"), ("os.rename", "2")])
def test_an_interrupt_leaves_a_whole_environment(box, event, version):
    box.install(box.bundle())
    hook = f"""if event == "{event}" and "/stage/" in str(arguments) and not calls:
    calls.append(event)
    signal.raise_signal(signal.SIGINT)"""
    expect(box.attempt(box.bundle("2"), hook=hook), 130)
    assert (box.version(), (box.prefix / ".cudarig-install/stage").exists()) == (version, False)


@on_both_systems
def test_files_made_while_an_upgrade_runs_stay_yours(box):
    box.install(box.bundle())
    upgrade, gate = box.bundle("2"), stall(box, PAYLOAD.format(2))
    with box.started(upgrade) as process:
        wait_for(box.fetched)
        add_own_files(box)
        (box.prefix / "data-2").mkdir()
        (box.prefix / "data-2/noise").write_text("in the way")
        gate.set()
        assert process.wait(60) == 0
    box.install(box.bundle("3"))
    expect(box.uninstall(upgrade), 0)
    assert sorted(snapshot(box.prefix).values()) == [b"deep", b"in the way", b"top"]


@on_both_systems
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
def test_the_old_environment_works_while_an_upgrade_downloads(box, number):
    box.install(box.bundle())
    upgrade, gate = box.bundle("2"), stall(box, PAYLOAD.format(2))
    with box.started(upgrade) as process:
        wait_for(lambda: any(part.stat().st_size for part in box.cache.glob("files/*/*.part")))
        process.send_signal(number)
        assert process.wait(10) in (130, -9)
        assert box.version() == "1"
        del box.server.gates[PAYLOAD.format(2)]
        box.install(upgrade)
    gate.set()
    assert (box.version(), len(box.server.resumed)) == ("2", 1)


@on_both_systems
def test_a_failed_upgrade_changes_nothing(box):
    box.install(box.bundle())
    before = snapshot(box.prefix)
    broken = box.publish("wheel", "broken", "/files/broken-1-py3-none-any.whl", b"no zip")
    expect(box.attempt(box.bundle("2", more=[broken])), 5, "Cannot unpack broken-1")
    assert snapshot(box.prefix) == before


@on_both_systems
@pytest.mark.parametrize("full", ["envs", "cache"])
def test_a_disk_that_fills_up_loses_nothing(box, full):
    need_namespaces()
    old = box.bundle()
    box.pack(old)
    new = box.bundle("2", ballast=3_000_000, edit=_without_size)
    commands = {
        name: shlex.join(box.command(bundle, task=task))
        for name, bundle, task in [
            ("old", old, "install"),
            ("new", new, "install"),
            ("remove", new, "uninstall"),
        ]
    }
    program = f"""
        mkdir -p envs && cp -a cache seed && mount -t tmpfs -o size=8m none {full}
        cp -a seed/. cache
        show() {{ cat envs/a/{box.site}/payload.py && echo; }}
        {commands["old"]} && echo mine >envs/a/notes
        cat /dev/zero >{full}/filler || truncate -s -1M {full}/filler
        {commands["new"]} || echo "exit $?"
        show
        rm {full}/filler && mount -o remount,size=20m {full}
        {commands["new"]} && show && cat envs/a/notes
        cat /dev/zero >{full}/filler || :
        {commands["remove"]} && find envs/a -type f
    """
    done = box.run("unshare", "-m", "sh", "-ec", program)
    assert done.stdout == "exit 5\nversion = 1\nversion = 2\nmine\nenvs/a/notes\n", done.stderr
    assert "disk seems to be full" in done.stderr


def _without_size(file):
    return replace(file, size=None)


@on_both_systems
def test_rival_runs_are_refused_or_wait_their_turn(box):
    bundle, other, gate = box.bundle(), box.folder / "b", stall(box, VENDOR)
    with box.started(bundle) as first:
        wait_for(lambda: VENDOR in box.fetched())
        expect(box.attempt(bundle), 5, "Another installer is at work")
        expect(box.uninstall(bundle), 5, "Another installer is at work")
        with box.started(bundle, prefix=other) as second:
            assert any("waiting for another installer" in line for line in second.stderr)
            gate.set()
            assert (first.wait(60), second.wait(60)) == (0, 0)
    assert (box.version(), box.version(other)) == ("1", "1")
    assert sorted(box.fetched()) == sorted(set(box.fetched()))


def test_of_runs_started_together_one_finishes(box):
    shutil.rmtree(box.toolset)
    bundle = box.bundle()
    with box.started(bundle) as a, box.started(bundle) as b, box.started(bundle) as c:
        codes = {process.wait(60) for process in (a, b, c)}
    assert (codes - {5}, box.version()) == ({0}, "1")
