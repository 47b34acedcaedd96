import json
import platform
import sys

import pytest

from cudarig.resources import TARGET
from cudarig.verify.facts import parse_facts
from tests.support import run


def probe(tmp_path, *arguments):
    done = run(sys.executable, TARGET / "probe.py", *arguments, env={"PYTHONPATH": tmp_path})
    return parse_facts(done.stdout.encode(), "the probe")


@pytest.mark.parametrize(
    ("source", "error"),
    [("import os; os.abort()", "status -6"), ("raise OSError('libcudnn.so.8')", "libcudnn.so.8")],
)
def test_a_broken_import_is_a_fact(tmp_path, source, error):
    (tmp_path / "tensorrt.py").write_text(source)
    assert error in probe(tmp_path).imports["tensorrt"].error


def test_quick_imports_nothing(tmp_path):
    (tmp_path / "tensorrt.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')")
    assert "tensorrt" in probe(tmp_path, "--quick").present
    assert not (tmp_path / "imported").exists()


def test_a_json_py_in_the_current_folder_does_no_harm(bundle113, tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('shadowed')")
    done = run(sys.executable, "-", input=(bundle113 / "probe.py").read_text(), cwd=tmp_path)
    assert json.loads(done.stdout)["python"]["version"] == platform.python_version()
