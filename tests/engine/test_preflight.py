"""What install.sh refuses, it refuses before its first change."""

import shutil

import pytest
from msgspec.structs import replace

from tests.support.featherweight import PAYLOAD, expect, need_namespaces, on_both_systems

pytestmark = pytest.mark.thorough


def gpus(box, driver, *capabilities):
    lines = " ".join(capabilities) or "'Field \"compute_cap\" is not a valid field to query.'"
    answers = f"*driver_version) echo {driver} ;; *compute_cap) printf '%s\\n' {lines} ;;"
    return box.shim("nvidia-smi", f"case $1 in {answers} esac")


@on_both_systems
@pytest.mark.parametrize(
    ("machine", "complaint"),
    [(["450.9", "8.6"], "older than 450.80.02"), (["550.1", "9.0", "12.0"], "cannot run on this")],
)
def test_unfit_hardware_is_refused_unless_ignored(box, machine, complaint):
    bundle, path = box.bundle(unfit_gpus=("9.0", "12.0")), gpus(box, *machine)
    expect(box.attempt(bundle, env=path), 2, complaint, "--ignore-hardware")
    assert (box.untouched(), box.server.requests) == (True, [])
    expect(box.attempt(bundle, "--ignore-hardware", "--dry-run", env=path), 0, complaint)


@pytest.mark.parametrize(
    ("machine", "warning"),
    [
        (["550.1", "8.6", "12.0"], "some of the GPUs"),
        (["'NVIDIA-SMI has failed'"], "no NVIDIA driver"),
        (["450.80.02"], ""),
        (["1000.1", "2.0"], ""),
    ],
)
def test_other_hardware_is_at_most_a_warning(box, machine, warning):
    done = box.install(box.bundle(unfit_gpus=("12.0",)), "--dry-run", env=gpus(box, *machine))
    assert (warning in done.stderr, "warning" in done.stderr) == (True, bool(warning))
    assert box.untouched()


def test_another_system_is_refused(box):
    expect(box.attempt(box.bundle(glibc="9.1")), 2, "needs glibc 9.1")
    shutil.rmtree(box.toolset)
    expect(box.attempt(box.bundle(), env=box.shim("uname", "echo Linux aarch64")), 2, "aarch64")
    assert box.untouched()


@on_both_systems
def test_a_stack_too_big_for_the_disk_is_refused(box):
    bundle = box.bundle(edit=lambda file: replace(file, size=10**15))
    expect(box.attempt(bundle), 2, "Not enough disk space")
    assert box.untouched()


def test_each_host_is_asked_once_and_a_dead_one_stops_the_install(box):
    box.install(box.bundle(wheels=True, nvcc="auto"), "--dry-run")
    assert len(box.server.requests) == 1
    gone = f"{box.server.url}/gone".replace("127.0.0.1", "localhost")
    done = box.attempt(box.bundle(), "--channel", gone)
    expect(done, 5, f"Cannot reach {gone}/linux-64/", "404")
    assert (box.untouched(), box.fetched()) == (True, [])


@pytest.mark.parametrize(
    ("name", "change", "complaint"),
    [
        ("cudarig.lock", lambda text: text.replace(b"2.17", b"2.18"), "edited"),
        ("cudarig.lock", lambda text: text[:-40], "edited"),
        ("tools/engine/prefix.py", lambda text: text + b"#", "edited"),
        ("linux/activate.sh", lambda text: text[:50], "edited"),
        ("cudarig.yaml", lambda text: text.replace(b"11.3", b"11.8"), "stale"),
    ],
)
def test_a_changed_bundle_is_noticed_before_any_request(box, name, change, complaint):
    bundle = box.bundle()
    (bundle / name).write_bytes(change((bundle / name).read_bytes()))
    expect(box.attempt(bundle), 2, name, complaint)
    assert (box.untouched(), box.server.requests) == (True, [])


def test_line_endings_comments_and_a_missing_spec_are_no_change(box):
    bundle = box.bundle()
    lock, spec = bundle / "cudarig.lock", bundle / "cudarig.yaml"
    lock.write_bytes(lock.read_bytes().replace(b"\n", b"\r\n"))
    spec.write_bytes(f"# \u4e2d 12.6\r\n{spec.read_text()}".encode("utf-16"))
    box.install(bundle, "--dry-run")
    spec.unlink()
    box.install(bundle, "--dry-run")


@on_both_systems
def test_offline_names_what_is_missing_or_wrong(box):
    bundle = box.bundle()
    package = box.pack(bundle) / PAYLOAD.format(1).rpartition("/")[2]
    package.write_bytes(b"damaged")
    expect(box.attempt(bundle, "--offline"), 2, f"{package} does not match the locked sha256")
    package.unlink()
    expect(box.attempt(bundle, "--offline"), 5, f"{package.name} is not in the cache")
    assert (box.untouched(), box.server.requests) == (True, [])


@pytest.mark.parametrize(
    ("mount", "option", "complaint"),
    [
        ("mkdir envs; mount -t tmpfs -o noexec none envs", "--offline", "mounted noexec"),
        (
            "touch home/.bashrc; mount -o bind,ro home/.bashrc home/.bashrc",
            "--bashrc",
            ".bashrc is read-only",
        ),
    ],
)
def test_a_place_that_cannot_serve_is_named_for_what_it_is(box, mount, option, complaint):
    need_namespaces()
    command = ["unshare", "-m", "sh", "-ec", f'{mount}; exec "$@"', "sh"]
    expect(box.run(*command, *box.command(box.bundle(), option)), 2, complaint)


@pytest.mark.parametrize("system", ["windows"])
@pytest.mark.parametrize("name", ["%TEMP%", "a^b", "a&b", "$x"])
def test_a_prefix_that_cmd_cannot_carry_is_refused(box, name):
    expect(box.attempt(box.bundle(), prefix=box.folder / "envs" / name), 2, name)
    assert box.untouched()


@pytest.mark.parametrize("symbol", [*" '\"$`%&!\n"])
def test_a_symbol_in_the_prefix_is_refused_with_the_reason(box, symbol):
    bundle = box.bundle()
    expect(box.attempt(bundle, prefix=f"{box.prefix}{symbol}"), 2, "do not quote it")
    assert box.untouched()


def test_paths_that_hide_their_symbols_are_refused_too(box):
    bundle, odd = box.bundle(), box.folder / "a $(touch x)"
    odd.mkdir()
    command = ["sh", "-c", 'cd "$0" && exec "$@"', odd, *box.command(bundle, prefix="env")]
    expect(box.run(*command), 2, "do not quote it")
    expect(box.run("sh", bundle / "linux/install.sh", env={"HOME": odd}), 2, "do not quote it")
    expect(box.attempt(bundle, "--nvcc", f"{box.folder}\n"), 2, "line break")
    expect(box.attempt(bundle, "--nvcc", odd), 2, f"{odd} has no bin/nvcc")
    for url in ("http://me:secret@a b/", "http://me:secret@a\n/", "me:secret@host"):
        for option in (["--channel", url], ["--mirror", f"{box.server.url}={url}"]):
            done = box.attempt(bundle, *option)
            expect(done, 2, "URL")
            assert "secret" not in done.stderr
    assert (box.untouched(), list(odd.iterdir())) == (True, [])
