"""Kills, full disks and rival runs: each ends with a working environment and nothing lost."""

import itertools
import os
import signal
import threading

import pytest
from msgspec.structs import replace

from tests.support import snapshot
from tests.support.featherweight import (  # noqa: F401
    PAYLOAD,
    VENDOR,
    box_fixture,
    expect,
    need_namespaces,
    wait_for,
)

pytestmark = pytest.mark.registry


def add_own_files(box):
    (box.prefix / "notes").write_text("top")
    (box.prefix / "bin/tool").write_text("deep")


def own_files(box):
    return sorted(text for text in snapshot(box.prefix).values() if text in (b"top", b"deep"))


def stall(box, path):
    box.server.gates[path] = threading.Event()
    box.server.requests.clear()
    return box.server.gates[path]


def kill_at_call(box, number):
    """Variables under which the installer is killed after its nth rename or removal."""
    calls = box.folder / "calls"
    calls.write_text("")
    body = f"""$real "$@"; status=$?; echo >>{calls}
        [ "$(wc -l <{calls})" != {number} ] || kill -9 0; exit $status"""
    return [box.shim(name, body) for name in ("mv", "rmdir", "xargs")][-1]


def test_a_second_run_changes_no_file_and_asks_no_host(box):
    def state():
        files = (path for path in box.folder.rglob("*") if not path.is_dir())
        return {path: (path.lstat().st_ino, path.lstat().st_ctime_ns) for path in files}

    bundle = box.bundle(nvcc="auto")
    box.install(bundle, "--bashrc")
    before, asked = state(), len(box.server.requests)
    box.install(bundle, "--bashrc")
    assert (state(), len(box.server.requests)) == (before, asked)


def test_after_a_kill_at_each_step_a_rerun_finishes(box):
    bundle = box.bundle(nvcc="auto")
    for step in range(1, 6):
        with box.started(bundle) as process:
            assert any(line.startswith(f"[{step}/5]") for line in process.stderr)
        (box.prefix / f"mine-{step}").write_text("top")
    box.install(bundle)
    assert (box.version(), (box.prefix / "opt/cuda/bin/nvcc").exists()) == ("1", True)
    expect(box.uninstall(bundle), 0)
    assert sorted(path.name for path in box.prefix.iterdir()) == [f"mine-{n}" for n in range(1, 6)]


@pytest.mark.real
def test_an_upgrade_killed_after_any_rename_is_whole_after_the_next_run(box):
    old, new, unobtainable = box.bundle(), box.bundle("2", nvcc="auto"), box.bundle("3")
    box.install(new, prefix=box.folder / "warm")
    for number in itertools.count(1):
        box.prefix = box.folder / f"env{number}"
        box.install(old)
        add_own_files(box)
        if box.attempt(new, env=kill_at_call(box, number)).returncode != -9:
            break
        expect(box.attempt(unobtainable, "--offline"), 5, "not in the cache")
        assert (box.version() in ("1", "2"), own_files(box)) == (True, [b"deep", b"top"]), number
        box.install(new)
        assert box.version() == "2"
        expect(box.uninstall(new), 0)
        assert sorted(snapshot(box.prefix).values()) == [b"deep", b"top"], number
    assert number > 20


@pytest.mark.real
@pytest.mark.parametrize("then", ["install", "uninstall"])
def test_a_killed_uninstall_can_be_finished_or_installed_over(box, then):
    bundle = box.bundle()
    (box.home / ".bashrc").write_text("mine")
    for number in itertools.count(1):
        box.install(bundle, "--bashrc")
        killed = box.uninstall(bundle, env=kill_at_call(box, number)).returncode == -9
        if not (killed and (box.prefix / ".cudarig-install").exists()):
            break
        if then == "install":
            box.install(bundle, "--bashrc")
            assert box.version() == "1"
        expect(box.uninstall(bundle), 0)
        assert (box.prefix.exists(), snapshot(box.home)) == (False, {".bashrc": b"mine"}), number
    assert number > 5


@pytest.mark.parametrize("kill", [os.killpg, os.kill])
def test_the_old_environment_works_while_an_upgrade_downloads(box, kill):
    box.install(box.bundle())
    upgrade, gate = box.bundle("2"), stall(box, PAYLOAD.format(2))
    with box.started(upgrade) as process:
        wait_for(lambda: any(part.stat().st_size for part in box.cache.glob("files/*/*.part")))
        kill(process.pid, signal.SIGKILL)
        process.wait()
        assert box.version() == "1"
        del box.server.gates[PAYLOAD.format(2)]
        box.install(upgrade)
        if kill is os.kill:  # Its download outlived it, and must have been stopped.
            process.communicate(timeout=20)
    gate.set()
    assert (box.version(), len(box.server.resumed)) == ("2", 1)


def test_a_failed_upgrade_is_undone_and_a_good_one_keeps_your_files(box):
    box.install(box.bundle())
    add_own_files(box)
    before, upgrade = snapshot(box.prefix), box.bundle("2", nvcc="auto")
    # Its child holds stderr open, so the run is not over before that has written or been stopped.
    interrupt = f"(sleep 5; echo late >{box.prefix}/opt/late) & kill -TERM $PPID; wait"
    for trouble, code in (("exit 1", 5), (interrupt, 130)):
        shim = box.shim("sh", f'case $1 in *.run) {trouble} ;; esac; exec $real "$@"')
        expect(box.attempt(upgrade, env=shim), code)
        assert snapshot(box.prefix) == before
    expect(box.attempt(upgrade), 0, f"{box.prefix}/kept-1")
    assert (box.version(), (box.prefix / "data-1").exists()) == ("2", False)
    assert snapshot(box.prefix / "kept-1") == {"bin/tool": b"deep"}
    assert (box.prefix / "notes").read_text() == "top"


@pytest.mark.parametrize("full", ["envs", "cache"])
def test_a_disk_that_fills_up_loses_nothing(box, full):
    need_namespaces()
    old = box.bundle()
    box.pack(old)
    new = box.bundle("2", ballast=3_000_000, edit=_without_size)
    program = """
        mkdir -p envs cache && mount -t tmpfs -o size=2m none "$FULL"
        install() { sh "$1/linux/install.sh" --prefix envs/a --cache cache; }
        show() { envs/a/bin/python -Bc 'import payload; print(payload.version)'; }
        install "$OLD" && echo mine >envs/a/notes
        [ "$FULL" = envs ] || cat /dev/zero >cache/filler || :
        install "$NEW" || echo "exit $?"
        show
        mount -o remount,size=20m "$FULL"
        install "$NEW" && show && cat envs/a/notes
        cat /dev/zero >"$FULL/filler" || :
        sh "$NEW/linux/uninstall.sh" --prefix envs/a && ls -A envs/a
    """
    variables = {"FULL": full, "OLD": old, "NEW": new}
    done = box.run("unshare", "-m", "sh", "-ec", program, env=variables)
    assert done.stdout == "exit 5\n1\n2\nmine\nnotes\n", done.stderr
    assert ("No space left" if full == "envs" else "disk seems to be full") in done.stderr


def _without_size(file):
    return replace(file, size=None)


@pytest.mark.parametrize("hidden", [(), ("flock",)], ids=["flock", "no-flock"])
def test_rival_runs_are_refused_or_wait_their_turn(box, hidden):
    box.hide(*hidden)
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


def test_of_runs_started_together_without_flock_one_finishes(box):
    box.hide("flock")
    bundle = box.bundle()
    with box.started(bundle) as a, box.started(bundle) as b, box.started(bundle) as c:
        codes = {process.wait(60) for process in (a, b, c)}
    assert (codes - {5}, box.version()) == ({0}, "1")
