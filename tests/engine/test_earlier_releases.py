"""Prefixes and bundles made by the releases' own code, which is taken from the git history."""

import sys

import pytest

from tests.support import ROOT, cudarig, run, snapshot
from tests.support.featherweight import expect

pytestmark = pytest.mark.registry
RELEASES = ["bd06a4c12cd475332f4bda4ee3aec8940333e65c", "024959a7c47f65dad7a258fa0b5eb8a8400e23b3"]
LEFT_OUT = [f"--{name}=none" for name in ("cuda", "torch", "gcc", "onnx", "numpy", "protobuf")]
REQUEST = [*LEFT_OUT, "--os", "linux", "--python", "3.9", "--with", "six"]
SITE = "lib/python3.9/site-packages"


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release[:7])
def test_an_earlier_prefix_is_upgraded_and_uninstalled_with_nothing_lost(release, tmp_path):
    if run("git", "-C", ROOT, "cat-file", "-e", release).returncode:
        pytest.skip("this clone lacks the history")
    expect(run("sh", "-c", f'git -C "$0" archive {release} | tar -x -C "$1"', ROOT, tmp_path), 0)
    bundle, home = tmp_path / "bundle", tmp_path / "home"
    home.mkdir()
    (home / ".bashrc").write_text("mine\n")
    own, old = {"HOME": home}, {"PYTHONPATH": tmp_path / "src"}
    earlier = [sys.executable, "-c", "from cudarig.cli.program import main; main()"]
    expect(run(*earlier, "provision", *REQUEST, "--out", bundle, env=old), 0)
    assert (bundle / "tools/finish.py").exists()

    def script(name, prefix, *options):
        return run("sh", bundle / f"linux/{name}.sh", "--prefix", prefix, *options, env=own)

    upgraded = tmp_path / "upgraded"
    prefixes = upgraded, tmp_path / "removed"
    for prefix in prefixes:
        expect(script("install", prefix, *["--bashrc"] * (prefix == upgraded)), 0)
        expect(run(prefix / "bin/pip", "install", "--no-compile", "cowsay==6.1"), 0)
        (prefix / "share/my-model.pt").write_text("weights")
        (prefix / SITE / "six.py").write_text("edited")

    lock = (bundle / "cudarig.lock").read_bytes()
    expect(cudarig("provision", "--out", bundle, "--frozen"), 0)
    assert ((bundle / "cudarig.lock").read_bytes(), (bundle / "tools/finish.py").exists()) == (
        lock,
        False,
    )
    python = (upgraded / "bin/python3.9").stat().st_ino
    expect(script("install", upgraded, "--bashrc"), 0)
    assert (upgraded / "bin/python3.9").stat().st_ino == python
    expect(cudarig("provision", *REQUEST, "--with", "iniconfig", "--out", bundle), 0)
    expect(script("install", upgraded), 0)
    expect(run(upgraded / "bin/python", "-Bc", "import cowsay, iniconfig, six"), 0)

    for prefix, kept in zip(prefixes, ("kept-1/", ""), strict=True):
        expect(script("uninstall", prefix), 0)
        left = {name: text for name, text in snapshot(prefix).items() if "__pycache__" not in name}
        assert f"{SITE}/cowsay/main.py" in left
        assert {name: text for name, text in left.items() if "cowsay" not in name} == {
            "share/my-model.pt": b"weights", f"{kept}{SITE}/six.py": b"edited",
        }  # fmt: skip
    assert (home / ".bashrc").read_text() == "mine\n"
