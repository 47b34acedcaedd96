import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cudarig.build.linking import conda_link_defines
from tests.support import cudarig, run
from tests.support.checkouts import ANSWER, build, cmake_project, write

pytestmark = pytest.mark.thorough

PREFIX = Path(sys.prefix)
needs_cmake = pytest.mark.skipif(
    not (shutil.which("cmake") and shutil.which("g++")), reason="there is no cmake or no g++"
)


@pytest.mark.parametrize(
    ("flags", "code", "words"),
    [
        (["--define", "USE_LLVM"], 2, "K=V"),
        (["--jobs", "0"], 2, "count"),
        (["--gpu", "RTX 3O60"], 2, "not known"),
        (["--cpu", "--gpu", "8.6"], 1, "no GPU"),
        (["--build-dir", "/"], 2, "cannot be built in"),
        (["--build-dir", "/dev/null/x"], 2, "cannot be built in"),
        (["--cmake"], 2, "no CMakeLists.txt"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_written(tmp_path, flags, code, words):
    write(tmp_path, {"setup.py": ""})
    assert words in build(tmp_path, PREFIX, *flags, expect=code)["error"]["message"]
    assert [path.name for path in tmp_path.iterdir()] == ["setup.py"]


def test_the_users_own_log_is_kept_and_a_missing_torch_is_named(tmp_path):
    write(tmp_path, {"setup.py": "import torch", "out/build.log": "mine"})
    for _ in range(2):
        report = build(tmp_path, PREFIX, "--build-dir", tmp_path / "out", expect=5)
    assert (tmp_path / "out/build.before-cudarig.log").read_text() == "mine"
    assert "this environment has none" in report["error"]["hint"]


def test_a_source_that_is_no_project_is_refused(tmp_path):
    write(tmp_path, {"a.tar.gz": "", "bad/pyproject.toml": "[build-system]\nrequires = 3"})
    assert cudarig("build").returncode == 1
    for name, words in {"a.tar.gz": "not a folder", ".": "has no", "bad": "requires"}.items():
        assert words in build(tmp_path / name, PREFIX, expect=2)["error"]["message"]


@needs_cmake
def test_a_cmake_project_fails_unchanged_is_mended_and_switches_between_modes(tmp_path):
    main = (
        f"{ANSWER}int main() {{ return std::numeric_limits<int>::digits ? answer() + MORE : 0; }}"
    )
    more = """target_compile_options(program PRIVATE -O3 -DMORE=0${MORE})
    set_target_properties(program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/bin)"""
    source = cmake_project(tmp_path / "my (模块) it's", main, more)
    failed = build(source, PREFIX, expect=5)
    assert failed["causes"][0]["id"] == "missing-limits-include"
    assert "--fix" in failed["error"]["hint"]
    log = Path(failed["log"]).read_text().split("\n")
    assert log[failed["first_error_line_number"] - 1].strip() == failed["first_error"]
    assert (source / "main.cpp").read_text() == main

    def status(*flags):
        assert build(source, PREFIX, *flags)["artifacts"] == [str(source / "bin/program")]
        return run(source / "bin/program").returncode

    assert status("--fix", "--define", "MORE=4") == 5
    assert status("--debug") == 2
    assert status() == 1


@needs_cmake
def test_an_interrupt_ends_every_process_and_a_second_build_is_refused(tmp_path):
    script = 'trap "" TERM\necho $$ > "$1.new"\nmv "$1.new" "$1"\nexec sleep 600\n'
    pid_file = write(tmp_path, {"wait.sh": script}) / "pid"
    text = f"project(p NONE)\nadd_custom_target(t ALL sh {tmp_path}/wait.sh {pid_file})"
    write(tmp_path, {"CMakeLists.txt": f"cmake_minimum_required(VERSION 3.10)\n{text}"})
    command = [sys.executable, "-m", "cudarig", "build", "--source", tmp_path, "--prefix", PREFIX]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while not pid_file.exists() and process.poll() is None:
                time.sleep(0.05)
            assert "Another build" in build(tmp_path, PREFIX, expect=5)["error"]["message"]
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 130
    stat = Path("/proc", pid_file.read_text().strip(), "stat")
    assert not stat.exists() or ") Z " in stat.read_text()


@needs_cmake
@pytest.mark.parametrize("generator", ["Unix Makefiles", "Ninja"])
def test_the_users_own_build_in_the_source_folder_is_left_alone(tmp_path, generator):
    if not shutil.which("ninja" if generator == "Ninja" else "make"):
        pytest.skip(f"there is nothing to run {generator}")
    source = cmake_project(tmp_path, "int main() {}")
    policy = "-DCMAKE_POLICY_VERSION_MINIMUM=3.5"
    run("cmake", "-G", generator, policy, ".", cwd=source, check=True)
    cache = (source / "CMakeCache.txt").read_bytes()
    assert build(source, PREFIX)["artifacts"] == [str(source / "build/cudarig-release/program")]
    assert (source / "CMakeCache.txt").read_bytes() == cache


@needs_cmake
def test_an_output_in_the_checkout_that_is_not_rebuilt_is_kept_and_not_listed(tmp_path):
    more = """add_executable(tool EXCLUDE_FROM_ALL main.cpp)
    set_target_properties(program tool PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/bin)"""
    source = write(cmake_project(tmp_path, "int main() {}", more), {"bin/tool": "mine"})
    written = (source / "bin/tool").stat().st_mtime_ns
    assert build(source, PREFIX)["artifacts"] == [str(source / "bin/program")]
    assert (source / "bin/tool").stat().st_mtime_ns == written
    write(source, {"main.cpp": "int main() { slip }"})
    build(source, PREFIX, expect=5)
    assert run(source / "bin/program").returncode == 0


@needs_cmake
def test_a_cmake_project_with_no_target_says_so(tmp_path):
    write(tmp_path, {"CMakeLists.txt": "cmake_minimum_required(VERSION 3.10)\nproject(p NONE)"})
    assert build(tmp_path, PREFIX)["warnings"] == ["CMake built no program or library."]


def test_a_missing_build_backend_is_named(tmp_path):
    write(tmp_path, {"pyproject.toml": '[build-system]\nrequires=[]\nbuild-backend="nope.api"'})
    assert "nope.api is not installed" in build(tmp_path, PREFIX, expect=5)["error"]["message"]


@needs_cmake
@pytest.mark.parametrize("name", ["it's (an) env é", "a,b $(c)"])
def test_the_name_of_a_conda_environment_breaks_no_link(tmp_path, name):
    defines = [f"--define={k}={v}" for k, v in conda_link_defines(tmp_path / name).items()]
    source = cmake_project(tmp_path / "source", "int main() {}")
    assert run(build(source, PREFIX, *defines)["artifacts"][0]).returncode == 0
