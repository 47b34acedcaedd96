import json

import pytest

from cudarig.api.request_arguments import read_request
from cudarig.spec.presets import preset_names
from tests.support import cudarig

DETECTRON2 = {
    "python": "3.8",
    "cuda": "11.3",
    "cudnn": "8.2",
    "torch": "1.10.2+cu113",
    "setuptools": "59.5.0",
}
EXPECTED = {
    "detectron2-cu113": {"linux": DETECTRON2, "windows": DETECTRON2 | {"msvc": "14.29"}},
    "tensorrt7-cu100": {
        "linux": {
            "cuda": "10.0", "cudnn": "7.6.5", "tensorrt": "7.0.0.11", "python": "3.6",
            "onnx": "1.6.0", "torch": "1.2.0", "protoc": "3.11", "protobuf": "3.11",
        }
    },
    "tensorrt6-vs2015": {"windows": {"tensorrt": "6.0", "msvc": "14.0"}},
    "onnx-py27": {"linux": {"python": "2.7", "onnx": "1.4.1", "torch": None}},
    "extension-debug": {"linux": {"cuda": None, "gdb": "17"}, "windows": {"gdb": None}},
    "tvm-debug": {"linux": {"llvm": "15", "gdb": "17", "numpy": "1"}},
}  # fmt: skip


def resolved(*flags, **options):
    done = cudarig("resolve", *flags, "--json", **options)
    return json.loads(done.stdout)


@pytest.mark.thorough
@pytest.mark.parametrize("name", preset_names())
def test_each_preset_resolves_to_its_job(name):
    stacks = resolved("--preset", name)["stacks"]
    assert stacks.keys() == EXPECTED[name].keys()
    for system, wanted in EXPECTED[name].items():
        for component, start in wanted.items():
            found = stacks[system].get(component)
            assert f"{found}.".startswith(f"{start}."), (system, component, found)
        assert cudarig("check", "--preset", name, "--os", system).returncode == 0


def test_flags_override_a_spec_and_a_spec_a_preset(tmp_path):
    (tmp_path / "spec.yaml").write_text("python: 3.11\nonnx: 1.16.0\nwith: [llvm==16]\n")
    flags = ["--preset", "extension-debug", "--spec", "spec.yaml", "--onnx", "1.15.0"]
    linux = resolved(*flags, cwd=tmp_path)["stacks"]["linux"]
    assert [linux[name] for name in ("python", "onnx", "llvm", "gdb")] == [
        "3.11",
        "1.15.0",
        "16",
        "17",
    ]
    assert "cuda" not in linux


@pytest.mark.parametrize("spec", [[], ["--spec", "spec.yaml"]])
def test_with_adds_to_a_presets_packages_or_pins_them_anew(tmp_path, spec):
    (tmp_path / "spec.yaml").write_text("python: 3.11\n")
    found = resolved("--preset", "tvm-debug", *spec, "--with", "llvm==17", cwd=tmp_path)
    assert [found["stacks"]["linux"][name] for name in ("llvm", "gdb")] == ["17", "17"]


def test_a_team_has_presets_of_its_own_which_may_start_from_others(tmp_path):
    (tmp_path / "presets").mkdir()
    (tmp_path / "presets/ours.yaml").write_text("preset: onnx-py27\nnumpy: 1.15.4\n")
    (tmp_path / "presets/loop.yaml").write_text("preset: loop\n")
    linux = resolved("--matrix", tmp_path, "--preset", "ours")["stacks"]["linux"]
    assert (linux["python"], linux["numpy"]) == ("2.7", "1.15.4")
    assert "itself" in resolved("--matrix", tmp_path, "--preset", "loop")["error"]["message"]


@pytest.mark.parametrize("name", ["tvm_debug", "../rules", ""])
def test_an_unknown_preset_is_bad_input(name):
    done = cudarig("resolve", "--preset", name)
    assert (done.returncode, "tvm-debug" in done.stderr) == (2, True)


def test_python_2_is_taken_only_when_nothing_else_is_allowed():
    flags = ["--cuda", "none", "--torch", "none", "--os", "linux", "--onnx", "1.4.1"]
    assert resolved(*flags)["stacks"]["linux"]["python"] == "3.6"
    assert resolved(*flags, "--python", "<3")["stacks"]["linux"]["python"] == "2.7"
    assert cudarig("resolve", "--cuda", "10.0", "--python", "2.7", "--os", "linux").returncode == 3


def test_the_cpu_onnxruntime_is_not_taken_for_the_gpu_one():
    assert "onnxruntime" not in resolved("--with", "onnxruntime")["stacks"]["linux"]


def asked_for(tmp_path, text, **flags):
    (tmp_path / "spec").write_text(text)
    return read_request({"spec": tmp_path / "spec", **flags}, print)[0].fields()


@pytest.mark.parametrize(
    ("text", "added", "wanted", "note"),
    [
        ("rich==13.0.0\nsix\n", ["six==1.16.0"], ["six==1.16.0"], "rich==13.0.0 left out"),
        ("preset: extension-debug\n", ["tqdm"], ["gdb<18", "tqdm"], ""),
        ("mmcv: 2.1.0\n", ["mmcv-full==1.7.0"], ["mmcv-full==1.7.0"], ""),
    ],
)
def test_with_replaces_a_specs_packages_aloud(tmp_path, capsys, text, added, wanted, note):
    assert asked_for(tmp_path, text, **{"with": added})["with"] == wanted
    assert capsys.readouterr().out.rpartition(": ")[2].strip(".\n") == note


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("numpy: 1.26\n", {"with": ["numpy==1.24.4"]}),
        ("with: [numpy==1.26.4]\n", {"numpy": "==1.24.4"}),
        ("preset: tvm-debug\nwith: [numpy==1.24.4]\n", {}),
        ("numpy: ==1.24.4\n", {"with": ["numpy"]}),
    ],
)
def test_a_pin_is_overridden_by_key_or_under_with(tmp_path, text, flags):
    assert asked_for(tmp_path, text, **flags)["numpy"] == "==1.24.4"


def test_a_component_under_with_is_never_dropped_in_silence():
    assert "torch" in resolved("--preset", "tvm-debug", "--with", "torch")["stacks"]["linux"]
    assert cudarig("resolve", "--onnx", "none", "--with", "onnx").returncode == 2
    for needed, name in ("cuda", "tensorrt"), ("cuda", "cudnn"), ("torch", "torchvision"):
        (conflict,) = resolved(f"--{needed}", "none", "--with", name)["conflicts"]
        assert set(conflict["between"]) == {needed, name}


@pytest.mark.parametrize("extra", ["mmcv-full", "mmcv-full>=1.4"])
def test_mmcv_full_means_the_releases_of_that_name(extra):
    linux = resolved("--os", "linux", "--with", extra, "--with", "mmdet")["stacks"]["linux"]
    assert (linux["mmcv"][:2], linux["mmdet"][:2]) == ("1.", "2.")
    assert "only releases below 2" in cudarig("check", "--with", "mmcv-full>=2").stderr
