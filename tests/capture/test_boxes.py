"""Real venvs and the real probe. The packages in them are only metadata."""

import json
import sys

import pytest
from msgspec.structs import replace

from cudarig import spec
from cudarig.lock.lockfile import dump_lock, read_lock
from tests.support import DATA, cudarig, run
from tests.support.boxes import Venv, library, write
from tests.support.stand_ins import toolkit
from tests.target.test_probe import old_python

pytestmark = pytest.mark.thorough


@pytest.fixture
def box(tmp_path):
    return Venv(tmp_path)


def install(box, name, version, *requires, **files):
    """`files` go into its metadata folder."""
    box.install(name, version)
    info = box.site / f"{name.replace('-', '_')}-{version}.dist-info"
    write(info / "METADATA", "".join(f"Requires-Dist: {line}\n" for line in requires))
    for file, content in files.items():
        name = f"{file}.json" if isinstance(content, dict) else file
        write(info / name, json.dumps(content) if isinstance(content, dict) else content)


def conda(box, name, version, *depends, holds=None):
    files = []
    if holds:
        info = box.site / f"{holds}-{version}.dist-info"
        files = [str(write(info / "METADATA", "").relative_to(box.prefix))]
    record = json.dumps({"depends": depends, "files": files})
    write(box.prefix / f"conda-meta/{name}-{version}-h0_0.json", record)


def capture(box, *options, **variables):
    done = cudarig(
        "capture", "--prefix", box.prefix, "--json", *options, env=box.variables | variables
    )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert spec.read(write(box.home / "again.yaml", found["yaml"])) == found["spec"]
    assert done.stderr.count("Not expressed: ") == len(found["unexpressed"])
    return found


def gaps(found, kind):
    return {gap["name"]: gap["detail"] for gap in found["unexpressed"] if gap["kind"] == kind}


def test_an_empty_venv_has_none_of_anything(box):
    found = capture(box)
    absent = ("cuda", "cudnn", "tensorrt", "torch", "torchvision", "onnx", "numpy", "protobuf")
    assert {found["spec"][name] for name in absent} == {"none"}
    assert found["spec"]["python"] == "{}.{}".format(*sys.version_info)
    assert found["resolves"] and "with" not in found["spec"] and not gaps(found, "hand-copied")


def test_a_toolkit_counts_once_it_is_chosen(box, tmp_path):
    home = toolkit(tmp_path / "cuda", "12.4")
    found = capture(box, PATH=f"{home}/bin:/usr/bin:/bin")
    assert found["spec"]["cuda"] == "none" and "--cuda 12.4" in gaps(found, "toolkit")["nvcc"]
    found = capture(box, CUDA_HOME=home)
    assert (found["spec"]["cuda"], found["spec"]["nvcc"]) == ("12.4", "auto")


def test_what_was_chosen_is_pinned_and_what_came_along_is_not(box):
    install(box, "app", "1.0", "helper", "pinned", "fancy; extra == 'x'", "win; os_name == 'nt'")
    install(box, "pinned", "2.0", REQUESTED="")
    for name in ("helper", "fancy", "win"):
        install(box, name, "3.0")
    install(box, "hen", "1.0", "egg")
    install(box, "egg", "1.0", "hen")
    chosen = ["app==1.0", "egg==1.0", "fancy==3.0", "hen==1.0", "pinned==2.0", "win==3.0"]
    assert capture(box)["spec"]["with"] == chosen
    assert capture(box, "--everything")["spec"]["with"] == sorted([*chosen, "helper==3.0"])


def test_a_torch_wheel_brings_its_cuda(box):
    box.torch("2.7.1+cu126", "12.6")
    install(box, "torch", "2.7.1+cu126", "sympy", RECORD="torch/__init__.py,,")
    for name, version in [
        ("nvidia-cudnn-cu12", "9.5.1.17"), ("nvidia-cublas-cu12", "12.6.4.1"), ("triton", "3.3.1"),
        ("sympy", "1.14.0"), ("torchaudio", "2.7.1+cu126"),
    ]:  # fmt: skip
        install(box, name, version)
    found = capture(box)
    assert found["spec"]["with"] == ["torchaudio==2.7.1"]
    assert found["stack"] | {"torch": "2.7.1", "cudnn": "9.5.1.17"} == found["stack"]
    assert (found["spec"]["cuda"], found["spec"]["torch"]) == ("12.6", "2.7.1+cu126")


def test_what_no_index_has_is_listed_and_its_needs_are_kept(box):
    editable = {"url": "file:///my%20work/a%0Acuda:%209", "dir_info": {"editable": True}}
    install(box, "mine", "0.1", "rich", direct_url=editable)
    install(box, "rich", "13.7.0")
    vcs = {"url": "https://me:hunter2@example.org/x.git", "vcs_info": {"commit_id": "abc123"}}
    install(box, "forked", "1.0", direct_url=vcs)
    install(box, "private", "1.0", direct_url={"url": "file:///private-1.0-py3-none-any.whl"})
    install(box, "built", "1.0", WHEEL="Tag: cp311-cp311-linux_x86_64\n")
    write(box.home / "old/old.egg-info/PKG-INFO", "Version: 0.2\n")
    write(box.site / "easy-install.pth", f"{box.home / 'old'}\n")
    found = capture(box)
    assert found["spec"]["with"] == ["rich==13.7.0"]
    assert set(gaps(found, "editable")) == {"mine 0.1", "old 0.2"}
    assert "example.org/x.git at abc123" in gaps(found, "vcs")["forked 1.0"]
    assert [*gaps(found, "local"), *gaps(found, "compiled")] == ["private 1.0", "built 1.0"]
    assert "hunter2" not in json.dumps(found) and "# - mine 0.1: an editable" in found["yaml"]


def test_hand_copied_files_are_listed(box):
    library(box.prefix / "lib/libcudnn.so.8")
    write(box.site / "helper.py", "")
    kept, swapped = (write(box.site / f"torch/lib/lib{name}.so", "1234") for name in "ab")
    install(box, "owner", "1.0", RECORD="torch/lib/liba.so,,4\ntorch/lib/libb.so,,9\n")
    outside = library(box.home / "TensorRT-8.6.1.6/lib/libnvinfer.so.8")
    box.tensorrt(outside)
    found = gaps(capture(box, LD_LIBRARY_PATH=outside.parent), "hand-copied")
    assert "libcudnn.so.8" in found[str(box.prefix / "lib")]
    assert swapped.name in found[str(kept.parent)] and kept.name not in found[str(kept.parent)]
    assert "libnvinfer.so.8" in found[str(outside.parent)] and str(box.site / "helper.py") in found


def test_condas_packages_go_under_pips_names_or_are_listed(box):
    conda(box, "matplotlib", "3.9.1", "matplotlib-base >=3.9", "tornado")
    conda(box, "matplotlib-base", "3.9.1", "cycler", holds="matplotlib")
    for name in ("cycler", "tornado", "scipy"):
        conda(box, name, "1.0", "libblas", holds=name)
    for name, version in [("libblas", "3.9"), ("jq", "1.7"), ("gdb", "15.1"), ("cmake", "3.27.4")]:
        conda(box, name, version)
    write(box.prefix / "conda-meta/state", '{"env_vars": {"MY_TOKEN": "hunter2"}}')
    found = capture(box)
    assert found["spec"]["with"] == [
        "cmake==3.27.*", "gdb==15.1", "matplotlib==3.9.1.*", "scipy==1.0",
    ]  # fmt: skip
    assert [*gaps(found, "conda-only"), *gaps(found, "variable")] == ["jq 1.7", "MY_TOKEN"]
    assert "hunter2" not in json.dumps(found) and found["resolves"]


def test_the_lock_gives_only_what_the_box_cannot_show(box):
    lock = read_lock(DATA / "format1.lock")
    own = {"env": {"NOTE": "a: 'b' #$c \u7528"}, "gpu": ["RTX 3060"]}
    path = box.prefix / "conda-meta/cudarig.lock"
    write(path, dump_lock(replace(lock, request=lock.request | own)))
    install(box, "numpy", "1.26.4")
    found = capture(box)["spec"]
    assert found | own | {"numpy": "1.26.4", "torch": "none"} == found
    write(path, "{")
    assert "damaged" in gaps(capture(box), "unknown")["lock"]


def test_python_2(tmp_path):
    python = old_python("2.7")
    write(tmp_path / "mine.egg-info/PKG-INFO", "Version: 0.2\n")
    done = cudarig("capture", "--interpreter", python, "--json", env={"PYTHONPATH": tmp_path})
    found = json.loads(done.stdout)
    assert (found["spec"]["python"], list(gaps(found, "editable"))) == ("2.7", ["mine 0.2"])
    assert not gaps(found, "unknown")


def test_saved_facts_may_hold_origins(box, tmp_path):
    facts = json.loads((DATA / "format1-facts-linux.json").read_text())
    facts["distributions"]["mine"] = "0.1"
    facts["origins"] = {"wheels": {"mine": {"url": "file:///src", "editable": True}}}
    (tmp_path / "facts.json").write_text(json.dumps(facts), encoding="utf-16")
    done = run(sys.executable, "-m", "cudarig", "capture", "--facts", tmp_path / "facts.json")
    assert "# - mine 0.1: an editable install of /src" in done.stdout
    assert "- mine==" not in done.stdout
