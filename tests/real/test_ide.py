"""Real gdb and CMake, started with nothing but what `ide` wrote."""

import json
import shutil
import subprocess

import pytest

from tests.support import ROOT, cudarig
from tests.support.boxes import write
from tests.support.editors import MIXED, Project

pytestmark = [pytest.mark.real, pytest.mark.slow]
OWN = {
    "TVM_LOG_DEBUG": "ir/transform.cc=1;relay/ir/transform.cc=1",
    "ODD": r"""it's "$HOME" ${HOME} $${file} $env{HOME} %A% #1 <&> C:\new 项目""",
}
SCRIPT = """
import json, os, torch, scale_ops
json.dump(dict(os.environ), open("seen.json", "w"))
print("result", scale_ops.scale(torch.ones(3), 2.5).tolist())
"""
CMAKE_LISTS = """
cmake_minimum_required(VERSION 3.20)
project(small LANGUAGES CXX)
find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(TORCH_PACKAGE TorchConfig.cmake PATH_SUFFIXES Torch REQUIRED)
add_executable(small small.cpp)
target_link_libraries(small PRIVATE Python3::Module)
add_custom_target(seen ALL COMMAND env -0 > seen.txt)
"""
SMALL = "#include <Python.h>\n#include <cstdio>\nint main() { std::puts(PY_VERSION); }\n"


@pytest.fixture(scope="module")
def prefix(install):
    return install("ide", "--preset", "extension-debug", "--with", "cmake", "--os", "linux")[1]


def set_up(prefix, root):
    write(root / "cudarig.yaml", json.dumps({"env": OWN}, ensure_ascii=False))
    done = cudarig("ide", "--prefix", prefix, "--project", root, env={"TOKEN": "hunter2"})
    assert done.returncode == 0, done.stderr
    project = Project(root)
    assert project.variables().items() >= OWN.items()
    return project


def alone(*command, cwd):
    """With no variable at all."""
    done = subprocess.run(command, env={}, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_gdb_stops_in_cpp_under_python(prefix, tmp_path):
    root = shutil.copytree(ROOT / "samples/extension", tmp_path / "my ops")
    done = cudarig("build", "--source", root, "--prefix", prefix, "--debug")
    assert done.returncode == 0, done.stderr
    project, script = set_up(prefix, root), write(root / "try.py", SCRIPT)
    entry, variables = project.launch(MIXED), project.variables()
    assert entry["miDebuggerPath"] == str(prefix / "bin/gdb")
    lines = (root / "csrc/scale.cpp").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "*= factor" in text)
    # The C++ extension hands gdb the variables in this way.
    commands = [f"set env {name} {value}" for name, value in variables.items()]
    commands += ["set breakpoint pending on", f"break scale.cpp:{line}", "run", "backtrace"]
    commands += ["info locals", "set var factor = 4", "delete", "continue"]
    output = alone(
        entry["miDebuggerPath"], "-batch", "-nx", *(f"--ex={command}" for command in commands),
        "--args", entry["program"], *(project.expand(word, str(script)) for word in entry["args"]),
        cwd=project.expand(entry["cwd"]),
    )  # fmt: skip
    assert "Breakpoint 1, scale_cpu (" in output and "count=3, factor=2.5)" in output
    assert "\ni = 0\n" in output and "_PyEval_EvalFrame" in output
    assert "result [4.0, 4.0, 4.0]" in output
    seen = json.loads(project.text("seen.json"))
    assert seen.items() >= variables.items() and "TOKEN" not in seen


def test_cmake_configures_and_builds_from_the_preset(prefix, tmp_path):
    root = tmp_path / "my 项目"
    write(root / "CMakeLists.txt", CMAKE_LISTS)
    write(root / "small.cpp", SMALL)
    write(root / "CMakePresets.json", '{"version": 3, "configurePresets": [{"name": "theirs"}]}')
    project = set_up(prefix, root)
    alone(prefix / "bin/cmake", "--preset", "cudarig", cwd=root)
    alone(prefix / "bin/cmake", "--build", "--preset", "cudarig", cwd=root)
    (built,) = root.glob("build/*")
    assert alone(built / "small", cwd=root) in alone(prefix / "bin/python", "-V", cwd=root)
    (compiled,) = json.loads((built / "compile_commands.json").read_text())
    assert compiled["command"].startswith(f"{prefix}/bin/g++ ") and " -g " in compiled["command"]
    seen = set((built / "seen.txt").read_text().split("\0"))
    assert seen >= {f"{name}={value}" for name, value in project.variables().items()}


def test_the_include_path_is_enough_for_torch_cuda_and_cudnn(cuda126_box, tmp_path):
    headers = ("Python.h", "torch/extension.h", "ATen/cuda/CUDAContext.h", "cudnn.h")
    source = write(tmp_path / "a.cpp", "".join(f"#include <{name}>\n" for name in headers))
    entry = set_up(cuda126_box, tmp_path).intellisense()
    folders = [f"-I{folder}" for folder in entry["includePath"][1:]]
    used = alone(entry["compilerPath"], "-std=c++17", "-M", *folders, source, cwd=tmp_path).split()
    for name in (*headers, "cuda_runtime_api.h"):
        assert next(path for path in used if path.endswith(f"/{name}")).startswith(str(cuda126_box))
