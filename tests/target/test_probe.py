import ast
import json
import os
import platform
import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

from cudarig.target import probe as probe_module
from cudarig.verify import facts
from cudarig.verify.probe_source import probe_source
from tests.support import run, snapshot
from tests.support.boxes import library

pytestmark = pytest.mark.thorough


def probe(tmp_path, *arguments, python=sys.executable, **variables):
    variables = {
        "PYTHONPATH": tmp_path,
        "HOME": tmp_path,
        "PYTHONDONTWRITEBYTECODE": "",
    } | variables
    done = run(python, "-", *arguments, input=probe_source(), env=variables)
    assert done.returncode == 0, done.stderr
    found = facts.parse_facts(done.stdout.encode(), "the probe")
    assert not found.unread
    return found


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("import os; print('loading', flush=True); os.abort()", "status -6"),
        ("raise OSError('libcudnn.so.8')", "libcudnn.so.8"),
        ("import time; time.sleep(60)", "No answer in 2 s"),
    ],
)
def test_a_broken_import_is_a_fact(tmp_path, source, error):
    (tmp_path / "tensorrt.py").write_text(source)
    assert error in probe(tmp_path, CUDARIG_IMPORT_TIMEOUT=2).imports["tensorrt"].error


def test_quick_imports_nothing_and_runs_no_library(tmp_path):
    (tmp_path / "tensorrt").mkdir()
    (tmp_path / "tensorrt/__init__.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    code = "#include <stdio.h>\n__attribute__((constructor)) void f() "
    code += f'{{ fopen("{tmp_path}/ran", "w"); }}'
    needed = library(tmp_path / "lib/libnvinfer.so.8", code)
    library(tmp_path / "tensorrt/tensorrt.so", needs=[needed])
    found = probe(tmp_path, "--quick", LD_LIBRARY_PATH=needed.parent)
    assert [row.path for row in found.disk.lookups if row.user == "tensorrt"] == [str(needed)]
    assert not (tmp_path / "ran").exists()


def test_a_json_py_in_the_current_folder_does_no_harm(bundle113, tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('shadowed')")
    done = run(sys.executable, "-", input=(bundle113 / "probe.py").read_text(), cwd=tmp_path)
    found = json.loads(done.stdout)
    assert found["python"]["version"] == platform.python_version()
    assert "error" not in found["driver"]


def test_the_joined_parts_stand_alone_and_share_no_name():
    body = ast.parse(probe_source()).body
    names = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    names += [
        name.id
        for node in body
        if isinstance(node, ast.Assign)
        for name in ast.walk(node.targets[0])
        if isinstance(name, ast.Name)
    ]
    assert [name for name, count in Counter(names).items() if count > 1] == []
    assert not re.search(r"(?m)^\s*(from|import) cudarig", probe_source())
    assert probe_module.FORMAT_VERSION == facts.FORMAT_VERSION


def old_python(version):
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    places = [*pyenv.glob(f"versions/{version}.*/bin/python"), shutil.which(f"python{version}")]
    found = next((p for p in places if p and run(p, "-c", "").returncode == 0), None)
    return found or pytest.skip(f"there is no Python {version}")


@pytest.mark.parametrize("version", ["2.7", "3.6"])
def test_an_old_python_sees_the_same_and_changes_nothing(tmp_path, version):
    python, home = old_python(version), tmp_path / "\u7528\u6237 [1]"
    needed = library(home / "TensorRT-8/lib/libnvinfer.so.8")
    library(home / "tensorrt/tensorrt.so", needs=[needed])
    (home / "tensorrt/__init__.py").write_text("raise ImportError('broken')")
    (home / ".bashrc").write_bytes(
        b"# \xd6\xd0\nexport PATH=$HOME/TensorTR-8/lib:/gone\xff:$PATH\n"
    )
    before = snapshot(tmp_path)
    variables = {"LD_LIBRARY_PATH": needed.parent, "LC_ALL": "C.UTF-8"}
    old, new = probe(home, python=python, **variables), probe(home, **variables)
    assert old.python.version.startswith(version)
    assert "broken" in old.imports["tensorrt"].error
    assert str(needed) in [row.path for row in old.disk.lookups if row.user]
    assert str(needed.parent) in [entry.nearest for entry in old.paths]
    assert (old.paths, old.disk.lookups) == (new.paths, new.disk.lookups)
    assert snapshot(tmp_path) == before
