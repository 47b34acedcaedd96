"""verify --compare, on what the real probe saves under two sets of variables."""

import json
import subprocess
import sys

import pytest

from cudarig.verify.probe_source import probe_source
from tests.support import DATA, cudarig
from tests.support.boxes import Venv, write

pytestmark = pytest.mark.thorough

PYCHARM = {
    "PYCHARM_HOSTED": "1", "PYTHONUNBUFFERED": "1", "TERM": "dumb",
    "PYTHONPATH": "/opt/pycharm/plugins/python/helpers/pycharm_display",
}  # fmt: skip
VS_CODE = {
    "TERM_PROGRAM": "vscode", "TERM": "xterm-256color", "VSCODE_GIT_IPC_HANDLE": "/run/1.sock",
}  # fmt: skip


@pytest.fixture
def saved(box, tmp_path):
    probe = write(tmp_path / "bundle/probe.py", probe_source())

    def save(name, variables, python=box.python, options=("--quick",)):
        command = [python, probe, *options, "--out", tmp_path / name]
        subprocess.run(command, env={**box.variables, **variables}, check=True)
        return tmp_path / name

    return save


def compared(a, b, *options):
    done = cudarig("verify", "--facts", a, "--compare", b, "--json", *options)
    document = json.loads(done.stdout)
    assert done.returncode == (0 if document["ok"] else 4)
    return {one["name"]: one for one in document["differences"]}, document


def weighing(differences, weight):
    return {name for name, one in differences.items() if one["weight"] == weight}


def test_what_editors_set_for_themselves_does_not_matter(saved):
    a, b = saved("a", PYCHARM), saved("b", VS_CODE)
    differences, document = compared(a, b, "--strict")
    assert weighing(differences, "noise") == set(differences) == {*PYCHARM, *VS_CODE}
    assert document["ok"]
    assert cudarig("verify", "--facts", a, "--compare", a).stdout.endswith("Nothing differs.\n")


def test_the_variables_that_break_one_editor_are_named(saved, box):
    checkout = write(box.home / "tvm/python/onnx/__init__.py", "").parents[1]
    works = {"TVM_LOG_DEBUG": "DEFAULT=2", "PYTHONPATH": f"{checkout}:{PYCHARM['PYTHONPATH']}"}
    a = saved("a", PYCHARM | works | {"MY_MODE": "fast", "PATH": f"{box.variables['PATH']}:/opt"})
    b = saved("b", VS_CODE | {"LD_LIBRARY_PATH": "/usr/lib", "MY_MODE": "slow"})
    differences, document = compared(a, b)
    assert {*works, "LD_LIBRARY_PATH", "onnx's folder"} <= weighing(differences, "matters")
    assert {"MY_MODE", "PATH"} <= weighing(differences, "unknown")
    assert [differences["TVM_LOG_DEBUG"][side] for side in "ab"] == ["DEFAULT=2", None]
    assert differences["PYTHONPATH"]["only_a"] == [str(checkout)]
    assert not document["ok"]
    text = cudarig("verify", "--facts", a, "--compare", b).stdout
    assert text.index("TVM_LOG_DEBUG") < text.index("May matter") < text.index("TERM_PROGRAM")


def test_another_interpreter_and_an_import_that_fails_in_one(saved, box, tmp_path):
    other = Venv(tmp_path / "other")
    box.torch("2.1.2")
    other.install("torch", "2.2.0", {"torch/__init__.py": "raise OSError('no libcudnn')"})
    differences, _ = compared(saved("a", {}, options=()), saved("b", {}, other.python, ()))
    assert differences["interpreter"]["matters"] and differences["torch-import"]["matters"]
    assert [differences["torch"][side] for side in "ab"] == ["2.1.2", "2.2.0"]
    quick, document = compared(tmp_path / "b", saved("quick", {}, other.python))
    assert not quick and "--quick" in document["notes"][0]


def test_secrets_reach_neither_the_facts_nor_the_report(saved):
    def secrets(word):
        names = ("HF_TOKEN", "TORCH_API_KEY", "DB_PASSWORD", "SOMETHING_ELSE")
        return dict.fromkeys(names, word) | {"TVM_TRACKER": f"https://me:{word}@host/{len(word)}"}

    a, b = saved("a", secrets("hunter2")), saved("b", secrets("hunter22"))
    differences, document = compared(a, b)
    assert set(differences) == set(secrets(""))
    assert "hunter" not in a.read_text() + b.read_text() + json.dumps(document)


def test_a_specs_own_variables_matter_even_from_the_wrong_interpreter(saved, box, tmp_path):
    lock = json.dumps({"request": {"env": {"MY_MODE": "fast", "MY_SIZE": "large"}}})
    write(box.prefix / "conda-meta/cudarig.lock", lock)
    a = saved("a", {"MY_MODE": "fast", "MY_SIZE": "large"})
    differences, _ = compared(a, saved("b", {"MY_SIZE": "large"}, sys.executable))
    assert (differences["MY_MODE"]["a"], differences["MY_MODE"]["matters"]) == ("fast", True)
    assert "MY_SIZE" not in differences
    write(tmp_path / "bundle/cudarig.lock", lock)
    assert "large" in saved("beside", {"MY_SIZE": "large"}, sys.executable).read_text()


def test_a_live_box_on_the_a_side(saved, box):
    b = saved("b", {"TVM_LOG_DEBUG": "1\x1b[2J\nforged"})
    words = ["verify", "--interpreter", box.python, "--quick", "--compare", b]
    done = cudarig(*words, env=box.variables)
    assert done.returncode == 4
    assert "B  1\\x1b[2J\\nforged\n" in done.stdout


@pytest.mark.parametrize("old", sorted(DATA.glob("format1-facts*.json")), ids=lambda p: p.name)
def test_an_earlier_probes_silence_is_no_difference(saved, old):
    differences, document = compared(old, saved("new", {"TVM_LOG_DEBUG": "1"}))
    assert "TVM_LOG_DEBUG" not in differences and differences["interpreter"]["matters"]
    assert "earlier probe" in document["notes"][0]
    assert not compared(old, old)[0]


def test_a_file_that_holds_no_facts(tmp_path):
    done = cudarig("verify", "--compare", write(tmp_path / "b", "PATH=/bin"), "--json")
    assert done.returncode == 2 and "probe's facts" in json.loads(done.stdout)["error"]["message"]


def test_an_empty_entry_of_a_search_path_is_the_current_folder(saved):
    a, b = (saved(n, {"LD_LIBRARY_PATH": v}) for n, v in (("a", "/usr/lib"), ("b", ":/usr/lib")))
    difference = compared(a, b)[0]["LD_LIBRARY_PATH"]
    assert (difference["weight"], difference["only_b"]) == ("matters", ["."])
