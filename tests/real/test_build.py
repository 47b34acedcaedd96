"""build with real compilers, in real environments."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import run, snapshot
from tests.support.checkouts import (
    ANSWER,
    MODULE,
    build,
    cmake_project,
    python_project,
    sample,
    write,
)

pytestmark = [pytest.mark.real, pytest.mark.slow]
MINGW = "x86_64-w64-mingw32-g++-posix"
SCALE = "import scale_ops as s, torch; print(s.with_cuda, s.scale(torch.ones(2), 3).tolist())"


def python(prefix, code):
    activate = '[ ! -f "$0/activate.sh" ] || . "$0/activate.sh"; exec "$0/bin/python" -c "$1"'
    done = run("sh", "-c", activate, prefix, code, cwd="/")
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def versions(prefix):
    listed = run(prefix / "bin/python", "-m", "pip", "list", "--format", "json").stdout
    return {package["name"]: package["version"] for package in json.loads(listed)}


def kernels(prefix, path):
    """The architectures of the machine code in a file."""
    listed = run(prefix / "bin/cuobjdump", "-lelf", path).stdout
    return {word for line in listed.splitlines() for word in line.split(".") if word[:3] == "sm_"}


def optimisation(path):
    """The levels that gcc notes in a file's debug information, one for each set of flags."""
    return re.findall(rb"GNU C\+\+17 [^\0]* (-O\w*)", Path(path).read_bytes())


def apt_install(program, package):
    if not shutil.which(program):
        run("apt-get", "update")
        run("apt-get", "install", "--yes", "--no-install-recommends", package, check=True)


@pytest.fixture
def tidy():
    """tidy(prefix) gives the prefix, and later removes what the test added to it."""
    before = {}
    yield lambda prefix: before.setdefault(prefix, versions(prefix)) and prefix
    for prefix, kept in before.items():
        if added := set(versions(prefix)) - set(kept):
            run(prefix / "bin/python", "-m", "pip", "uninstall", "-y", *added, check=True)


def test_the_cpp_sample_is_built_for_debugging_and_then_not_compiled_again(cpu_box, tmp_path, tidy):
    source = sample("extension", tmp_path / "my work")
    result = build(source, tidy(cpu_box), "--debug", "--cpu")
    assert result["modules"] == ["scale_ops._C"]
    assert python(cpu_box, SCALE) == "False [3.0, 3.0]"
    assert optimisation(result["artifacts"][0]) == [b"-O0"]
    again = build(source, cpu_box, "--debug", "--cpu")
    assert "ninja: no work to do" in Path(again["log"]).read_text()


def test_the_cuda_sample_is_built_for_the_named_gpus_with_no_card(cuda126_box, tmp_path, tidy):
    source = sample("extension", tmp_path)
    # As in the many projects that know no FORCE_CUDA.
    setup = (source / "setup.py").read_text()
    write(source, {"setup.py": setup.replace('"FORCE_CUDA"', '"UNHEARD_OF"')})
    result = build(source, tidy(cuda126_box), "--gpu", "RTX 3060", "--gpu", "T4", "--debug")
    assert (result["architectures"], result["warnings"]) == (["7.5", "8.6"], [])
    assert kernels(cuda126_box, result["artifacts"][0]) == {"sm_75", "sm_86"}
    assert optimisation(result["artifacts"][0]) == [b"-O0", b"-O0"]  # nvcc's host code too.
    assert python(cuda126_box, SCALE) == "True [3.0, 3.0]"


def test_the_cmake_sample_is_built_with_cuda_and_without(cuda126_box, tmp_path, tidy):
    source = sample("cmake", tmp_path)
    (program,) = build(source, tidy(cuda126_box), "--gpu", "8.9")["artifacts"]
    assert kernels(cuda126_box, program) == {"sm_89"}
    (program,) = build(source, cuda126_box, "--cpu", "--define", "GREETING=Good day")["artifacts"]
    assert run(program).stdout == "Good day: built without CUDA\n"


def test_cpu_beside_a_gpu_torch_hides_the_toolkit_and_warns(cuda126_box, tmp_path, tidy):
    source = write(python_project(tmp_path, "hidden"), {"kernel.cu": ""})
    check = "from torch.utils.cpp_extension import CUDA_HOME\nassert CUDA_HOME is None\n"
    write(source, {"setup.py": check + (source / "setup.py").read_text()})
    assert "CUDA ops" in build(source, tidy(cuda126_box), "--cpu")["warnings"][0]


def test_an_old_setuptools_switches_modes_and_the_stack_never_moves(cuda113_box, tmp_path, tidy):
    prefix = tidy(cuda113_box[1])
    before = versions(prefix)
    source = python_project(tmp_path, "modes", 'install_requires=["numpy>=2", "addict"]')
    for flags, answer in (([], "1"), (["--debug"], "2"), ([], "1")):
        result = build(source, prefix, *flags)
        assert python(prefix, "from modes._native import answer; print(answer())") == answer
    assert "numpy>=2" in result["warnings"][0]
    after = versions(prefix)
    assert set(after) - set(before) == {"modes", "addict"}
    assert before.items() <= after.items()


def test_missing_headers_fail_first_and_are_mended_in_the_header(cpu_box, tmp_path, tidy):
    header = """#pragma once
inline int answer() {
  if (sizeof(std::uint8_t) != 1) throw std::runtime_error("no");
  return std::numeric_limits<std::uint8_t>::max();
}
""".replace("\n", "\r\n")
    source = python_project(tmp_path, "mended", answer=header)
    failed = build(source, tidy(cpu_box), expect=5)
    assert "missing-limits-include" in [cause["id"] for cause in failed["causes"]]
    assert (source / "answer.h").read_bytes() == header.encode()
    result = build(source, cpu_box, "--fix")
    ids = {f"missing-{name}-include" for name in ("limits", "stdexcept", "cstdint")}
    assert {fix["id"] for fix in result["fixes"]} == ids
    assert python(cpu_box, "from mended._native import answer; print(answer())") == "255"


def test_long_literals_fail_first_for_windows_and_then_build_for_both(cpu_box, tmp_path, tidy):
    apt_install(MINGW, "g++-mingw-w64-x86-64-posix")
    apt_install("patch", "patch")
    main = """#include <algorithm>
#include <cstdint>
template <class T> T divide_up(T a, T b) { return (a + b - 1) / b; }
int main() {
  int64_t count = int64_t{1} << 40;
  return std::min(divide_up(count, 512L), 4096L) == 4096 ? 0 : 1;
}
"""
    source = cmake_project(tmp_path, main)
    before = snapshot(source)
    windows = ["--define", "CMAKE_SYSTEM_NAME=Windows", "--define", f"CMAKE_CXX_COMPILER={MINGW}"]
    failed = build(source, tidy(cpu_box), *windows, expect=5)
    assert failed["causes"][0]["id"] == "long-is-32-bit-on-windows"
    result = build(source, cpu_box, *windows, "--fix")
    assert Path(result["artifacts"][0]).read_bytes().startswith(b"MZ")
    assert run(build(source, cpu_box)["artifacts"][0]).returncode == 0
    run("patch", "-p1", "-i", result["undo"], cwd=source, check=True)
    assert before.items() <= snapshot(source).items()


def test_a_module_that_links_but_cannot_load_fails_the_build(cpu_box, tmp_path, tidy):
    source = python_project(tmp_path, "unloadable", answer="int answer();")
    result = build(source, tidy(cpu_box), expect=5)
    assert "does not load" in result["error"]["message"]
    assert "undefined symbol" in result["first_error"]
    write(source, {"answer.h": ANSWER, "unloadable/__init__.py": "import undeclared"})
    assert "undeclared" in build(source, cpu_box, expect=5)["first_error"]


def test_scikit_build_core_in_a_venv_without_pip(tmp_path):
    apt_install("g++", "g++")
    prefix = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", prefix, check=True)
    files = {
        "module.cpp": MODULE,
        "answer.h": ANSWER,
        "src/skb/__init__.py": "",
        "pyproject.toml": """
            build-system = {requires = ["scikit-build-core"], build-backend = "scikit_build_core.build"}
            project = {name = "skb", version = "1"}""",  # noqa: E501
        "CMakeLists.txt": """cmake_minimum_required(VERSION 3.18)
            project(skb CXX)
            if(NOT NEEDED STREQUAL "a b")
              message(FATAL_ERROR "no define")
            endif()
            find_package(Python REQUIRED Interpreter Development.Module)
            Python_add_library(_native MODULE module.cpp WITH_SOABI)
            install(TARGETS _native DESTINATION skb)""",
    }
    result = build(write(tmp_path / "skb", files), prefix, "--debug", "--define", "NEEDED=a b")
    assert (result["modules"], result["warnings"]) == (["skb._native"], [])
    assert python(prefix, "from skb._native import answer; print(answer())") == "2"


def test_a_cmake_program_links_with_torch_and_runs(cpu_box, tmp_path):
    main = '#include <c10/core/Device.h>\nint main() { return c10::Device("cpu").is_cuda(); }'
    more = "find_package(Torch REQUIRED)\ntarget_link_libraries(program ${TORCH_LIBRARIES})"
    result = build(cmake_project(tmp_path, main, more), cpu_box)
    assert result["warnings"] == []
    assert run(result["artifacts"][0]).returncode == 0


def test_an_optional_extension_that_fails_is_told_of_and_mended(cpu_box, tmp_path, tidy):
    source = python_project(tmp_path, "optional_ops")
    setup = (source / "setup.py").read_text().replace("**flags", "optional=True")
    assert build(write(source, {"setup.py": setup}), tidy(cpu_box))["artifacts"]
    failed = build(write(source, {"answer.h": f"uint8_t unused;\n{ANSWER}"}), cpu_box)
    assert (failed["artifacts"], failed["modules"]) == ([], [])
    assert "optional_ops._native did not compile" in failed["warnings"][0]
    mended = build(source, cpu_box, "--fix")
    assert (mended["modules"], mended["warnings"]) == (["optional_ops._native"], [])


def test_a_setup_py_that_moves_to_a_folder_below_is_still_steered(cpu_box, tmp_path, tidy):
    inner = python_project(tmp_path / "python", "moved_ops") / "setup.py"
    write(tmp_path, {"setup.py": f"import os\nos.chdir('python')\n{inner.read_text()}"})
    inner.unlink()
    build(tmp_path, tidy(cpu_box))
    assert len(build(tmp_path, cpu_box, "--debug")["artifacts"]) == 1
    assert python(cpu_box, "from moved_ops._native import *; print(answer())") == "2"


def test_a_python_project_that_compiles_nothing_points_to_its_cmake_files(cpu_box, tmp_path, tidy):
    write(cmake_project(tmp_path, ""), {"pyproject.toml": '[project]\nname="plain"\nversion="1"'})
    assert "--cmake" in build(tmp_path, tidy(cpu_box))["warnings"][0]
