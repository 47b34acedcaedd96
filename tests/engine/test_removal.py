"""What the installer changes outside its prefix, and what uninstall leaves."""

import shutil
from pathlib import Path

import pytest

from cudarig.engine.startup_file import StartupFile
from tests.support import snapshot
from tests.support.featherweight import SITE, expect, need_namespaces, on_both_systems

pytestmark = pytest.mark.thorough

# As cudarig 0.1.0 wrote it.
EARLIER_BLOCK = """# >>> cudarig >>>
# shellcheck shell=sh disable=SC1090
_cudarig_activate='{}/activate.sh'
if [ -f "$_cudarig_activate" ]; then . "$_cudarig_activate"; fi
unset _cudarig_activate
# <<< cudarig <<<
"""


def active(box):
    return box.run("bash", "-c", '. ~/.bashrc; echo "$CUDARIG_PREFIX"').stdout.strip()


def test_uninstall_keeps_what_you_added_and_says_so(box):
    bundle = box.bundle()
    box.install(bundle)
    box.install(bundle, "--nvcc", "auto")
    assert (box.version(), bool(list(box.prefix.rglob("*.pyc")))) == ("1", True)
    mine = {"notes": b"1", "bin/a\n*": b"2", f"{SITE}/mine.py": b"3"}
    for name, content in mine.items():
        (box.prefix / name).write_bytes(content)
    with (box.prefix / "activate.sh").open("ab") as edited:
        edited.write(b"# mine")
    mine["activate.sh"] = (box.prefix / "activate.sh").read_bytes()
    moved = shutil.move(box.prefix / "data-1", box.folder / "elsewhere")
    (box.prefix / "data-1").symlink_to(moved)
    expect(box.uninstall(bundle), 0, "did not install were kept", "notes")
    assert (snapshot(box.prefix), list(snapshot(moved))) == (mine, ["noise"])
    assert sorted(path.name for path in box.prefix.iterdir()) == [
        ".cudarig-install",
        "activate.sh",
        "bin",
        "data-1",
        "lib",
        "notes",
    ]
    expect(box.uninstall(bundle), 2, "not installed by cudarig")
    assert snapshot(box.prefix) == mine


@on_both_systems
def test_uninstall_removes_only_the_folders_that_install_made(box):
    bundle, premade = box.bundle(), box.folder / "premade"
    premade.mkdir()
    for prefix in (box.prefix, premade):
        box.install(bundle, prefix=prefix)
        expect(box.uninstall(bundle, prefix), 0)
    assert (box.prefix.parent.exists(), list(premade.iterdir())) == (False, [])


@pytest.mark.parametrize(
    ("original", "leaves_first"),
    [(None, 0), (b"", 1), (b"# >>> cudarig >>>\n# \xff\r\n\n\nalias l=ls", 1)],
    ids=["absent", "empty", "odd"],
)
def test_two_stacks_share_one_block_and_bashrc_comes_back(box, original, leaves_first):
    bundle, prefixes = box.bundle(), [box.prefix, box.folder / "envs/a-2"]
    if original is not None:
        (box.home / "dotfile").write_bytes(original)
        (box.home / "dotfile").chmod(0o600)
        (box.home / ".bashrc").symlink_to("dotfile")
    before = {path: path.lstat().st_mode for path in box.home.iterdir()}, snapshot(box.home)
    for prefix in prefixes:
        box.install(bundle, "--bashrc", prefix=prefix)
        assert active(box) == str(prefix)
    assert (box.home / ".bashrc").read_bytes().count(b"<<< cudarig") == 1
    expect(box.uninstall(bundle, prefixes.pop(leaves_first)), 0)
    assert (active(box), box.version(prefixes[0])) == (str(prefixes[0]), "1")
    expect(box.uninstall(bundle, f"{box.folder}/envs/../envs/{prefixes[0].name}/"), 0)
    after = {path: path.lstat().st_mode for path in box.home.iterdir()}, snapshot(box.home)
    assert after == before


def test_later_edits_of_bashrc_survive(box):
    bundle, rc = box.bundle(), box.home / ".bashrc"
    rc.write_text("before=1\n")
    box.install(bundle, "--bashrc")
    rc.write_text(edited := rc.read_text() + "after=1")
    box.install(bundle, "--bashrc")
    assert rc.read_text() == edited
    expect(box.uninstall(bundle), 0)
    assert snapshot(box.home) == {".bashrc": b"before=1\nafter=1"}


def test_lines_added_inside_the_block_survive(box):
    bundle, rc = box.bundle(), box.home / ".bashrc"
    rc.write_text(
        "before\n" + EARLIER_BLOCK.format(box.prefix).replace("# <<<", "export A=1\n# <<<")
    )
    box.install(bundle, "--bashrc")
    assert (active(box), rc.read_text().count("activate.sh'; fi\nexport A=1\n")) == (
        str(box.prefix),
        1,
    )
    expect(box.uninstall(bundle), 0)
    assert rc.read_text() == "before\nexport A=1\n"


@pytest.mark.parametrize(
    "content",
    [None, b"", b"# caf\xe9", "# 测试\r\n".encode("utf-8-sig"), "# 测试\n".encode("utf-16")],
    ids=["absent", "empty", "ansi", "utf-8", "utf-16"],
)
def test_powershells_profile_gets_one_block_and_comes_back_exactly(tmp_path, content):
    path, prefixes = tmp_path / "profile.ps1", ["/first", "/it's $a `b", "/it's 测试 %41"]
    if content is not None:
        path.write_bytes(content)
    before, profile = snapshot(tmp_path), StartupFile(str(path), print)
    for prefix in prefixes:
        profile.add(prefix)
    text = path.read_text("utf-16" if path.read_bytes()[:1] == b"\xff" else "latin-1")
    assert text.splitlines()[-3:-1] == [
        ". '/it''s $a `b/activate.ps1'",
        ". ([Uri]::UnescapeDataString('%2Fit%27s%20%E6%B5%8B%E8%AF%95%20%2541%2Factivate.ps1'))",
    ]
    for prefix in prefixes:
        profile.remove(prefix)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("order", ["a b", "b a"])
def test_two_system_installs_of_one_name_leave_etc_as_it_was(box, order):
    need_namespaces()
    library = next(Path("/usr").glob("lib*/**/libanl.so.1"))  # Any real one: ldconfig reads it.
    bundle = box.bundle(library=library.read_bytes())
    program = """
        mkdir upper scratch
        mount -t overlay -o lowerdir=/etc,upperdir=upper,workdir=scratch x /etc
        mount -t tmpfs none /var/cache
        # A cache that is out of date, so that running ldconfig again would not bring it back.
        mkdir gone && cp "$LIBRARY" gone && /sbin/ldconfig -X "$PWD/gone"
        sums() { find /etc /var/cache -type f -exec sha256sum {} + | sort; ls -A /etc; }
        known() { echo $(/sbin/ldconfig -p | sed -n "s|.*=> $PWD/\\(.\\)/.*|\\1|p" | sort -u); }
        sums >before
        for name in a b; do
            sh "$BUNDLE/linux/install.sh" --prefix $name --cache cache --system
        done
        known && touch now
        sh "$BUNDLE/linux/install.sh" --prefix a --cache cache --system
        find upper /var/cache -type f -newer now
        for name in $ORDER; do sh "$BUNDLE/linux/uninstall.sh" --prefix $name && known; done
        sums | diff before -
    """
    variables = {"BUNDLE": bundle, "ORDER": order, "LIBRARY": library}
    done = box.run("unshare", "-m", "sh", "-ec", program, env=variables)
    assert (done.returncode, done.stdout) == (0, f"a b\n{order[-1]}\n\n"), done.stderr
    assert not ((box.folder / "a").exists() or (box.folder / "b").exists())


def test_activation_does_not_shadow_the_libraries_of_system_programs(box):
    box.install(box.bundle())
    for name in ("selinux.so.1", "pcre2-8.so.0", "z.so.1", "crypto.so.3"):
        (box.prefix / f"lib/lib{name}").write_text("not a library")
    present = [
        call for call in ("ls /", "git --version", "ssh -V") if shutil.which(call.split()[0])
    ]
    for call in present:
        expect(box.run("sh", "-c", f". {box.prefix}/activate.sh; {call}"), 0)
        shadowed = box.run("sh", "-c", call, env={"LD_LIBRARY_PATH": box.prefix / "lib"})
        assert shadowed.returncode == 127
