import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from cudarig.errors import InputError
from cudarig.ide.folder import Folder
from tests.support import cudarig, run, snapshot
from tests.support.boxes import Venv, write
from tests.support.editors import MIXED, Project, comments, named

pytestmark = pytest.mark.thorough

SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
SPEC = (
    "env:\n  TVM_LOG_DEBUG: ir/transform.cc=1,relay/ir/transform.cc=1\n  PYTHONPATH: /tvm/python\n"
)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "my $project 项目").mkdir()
    return Project(tmp_path / "my $project 项目")


@pytest.fixture
def venv(tmp_path):
    return Venv(tmp_path)


@pytest.fixture
def prefix(tmp_path, bundle113):
    """A venv with a bundle's own activate.sh and lock, where the installer puts them."""
    prefix = Venv(tmp_path / "rig").prefix.rename(tmp_path / "cuda 11.3")
    (prefix / ".cudarig-install").mkdir()
    script = (bundle113 / "linux/activate.sh").read_text()
    write(prefix / "activate.sh", f"CUDARIG_PREFIX='{prefix}'\n{script}")
    write(prefix / "conda-meta/cudarig.lock", (bundle113 / "cudarig.lock").read_text())
    return prefix


def ide(prefix, project, *flags, code=0, **options):
    done = cudarig(
        "ide", "--prefix", prefix, "--project", project.root, "--json", *flags, **options
    )
    assert done.returncode == code, done.stderr
    return json.loads(done.stdout)


def test_every_file_has_what_the_activation_sets_and_the_spec(prefix, project):
    write(project.root / "cudarig.yaml", SPEC)
    answer = ide(prefix, project)
    script = ["sh", "-c", '. "$0"; unset PWD; env', prefix / "activate.sh"]
    lines = run("env", "-i", f"PATH={SYSTEM_PATH}", *script).stdout.splitlines()
    expected = dict(line.split("=", 1) for line in lines if not line.startswith(("_=", "SHLVL=")))
    assert expected["CUDA_HOME"] == f"{prefix}/opt/cuda" and "LD_LIBRARY_PATH" in expected
    expected |= dict(line.strip().split(": ") for line in SPEC.splitlines()[1:])
    assert project.variables() == answer["variables"] == expected
    settings = project.json(".vscode/settings.json")
    terminal = {**expected, "PATH": f"{prefix}/bin:{prefix}/opt/cuda/bin:${{env:PATH}}"}
    assert settings["terminal.integrated.env.linux"] == terminal
    python = str(prefix / "bin/python")
    assert settings["python.defaultInterpreterPath"] == project.launch(MIXED)["program"] == python
    assert project.run_configuration("option")["SDK_HOME"] == python


def test_the_calling_shell_changes_no_byte(prefix, venv, project):
    ide(prefix, project)
    first = snapshot(project.root)
    (venv.home / "link").symlink_to(prefix)
    stray = {"TOKEN": "hunter2", "LD_LIBRARY_PATH": "/mine", "CUDA_HOME": "/mine", "CC": "clang"}
    command = [sys.executable, "-m", "cudarig", "ide", "--project", project.root]
    for script, flags in (
        (prefix / "activate.sh", []),
        (venv.prefix / "bin/activate", ["--prefix", venv.home / "env/../link"]),
    ):
        done = run("bash", "-c", '. "$0"; exec "$@"', script, *command, *flags, env=stray)
        assert done.returncode == 0 and "wrote" not in done.stdout, done.stderr
        assert snapshot(project.root) == first


def test_a_named_spec_takes_the_place_of_the_projects(venv, project, tmp_path):
    write(project.root / "cudarig.yaml", SPEC)
    ide(venv.prefix, project, "--spec", write(tmp_path / "s.yaml", "env: {PATH: /mine, N: 1.10}"))
    variables = project.variables()
    assert variables["PATH"] == f"/mine:{venv.prefix}/bin:{SYSTEM_PATH}"
    assert variables["N"] == "1.10" and "TVM_LOG_DEBUG" not in variables


def test_the_users_settings_and_comments_survive(venv, project):
    theirs = {
        ".vscode/settings.json": '\ufeff// caf\udce9\r\n{\r\n\t"editor.tabSize": 2, // two\r\n'
        '\t"terminal.integrated.env.linux": {"MINE": "1"},\r\n}',
        ".vscode/launch.json": '{"configurations": [/* first */ {"name": "mine"}], "inputs": []}',
        ".vscode/c_cpp_properties.json": "",
        "CMakeUserPresets.json": '{"version": 6, "configurePresets": [{"name": "mine"}]}',
    }
    for name, text in theirs.items():
        write(project.root / name, "").write_bytes(text.encode(errors="surrogateescape"))
    ide(venv.prefix, project)
    for name, text in theirs.items():
        letters = iter(project.text(name))
        assert all(letter in letters for letter in text)
        assert comments(project.text(name)) == comments(text)
    assert "\n" not in project.text(".vscode/settings.json").replace("\r\n", "")
    assert project.json(".vscode/settings.json")["terminal.integrated.env.linux"]["MINE"] == "1"
    presets = json.loads(project.text("CMakeUserPresets.json"))
    assert presets["version"] == 6 and named(presets["configurePresets"], "mine")
    assert ide(venv.prefix, project)["changed"] == []


def test_another_environment_leaves_nothing_of_the_first_but_the_users_edits(prefix, venv, project):
    write(prefix / "include/cudnn.h", "")
    ide(prefix, project)
    for name, old, new in (
        (".vscode/launch.json", '"${file}"\n', '"train.py", "--fast" // mine\n'),
        (".vscode/c_cpp_properties.json", '"includePath": [', '"includePath": ["/mine",'),
        (".run/cudarig.run.xml", "$FilePath$", "a&#10;b.py"),
        (".run/cudarig.run.xml", "<envs>", '<option name="SDK_NAME" value="x"/><envs><!-- c -->'),
    ):
        assert old in project.text(name)
        write(project.root / name, project.text(name).replace(old, new))
    ide(venv.prefix, project)
    assert not any(b"cuda 11.3" in content for content in snapshot(project.root).values())
    assert set(project.variables()) >= {"PATH", "VIRTUAL_ENV"}
    assert project.launch(MIXED)["args"] == ["train.py", "--fast"]
    assert "/mine" in project.intellisense()["includePath"]
    options = project.run_configuration("option")
    assert options["SCRIPT_NAME"] == "a\nb.py" and "SDK_NAME" not in options
    assert "<!-- c -->" in project.text(".run/cudarig.run.xml")


@pytest.mark.parametrize("setting", [None, "${workspaceFolder}/.env"])
def test_the_users_env_file_is_neither_changed_copied_nor_dropped(venv, project, setting):
    write(project.root / ".env", "TOKEN=hunter2\n")
    write(
        project.root / ".vscode/settings.json",
        json.dumps({"python.envFile": setting} if setting else {}),
    )
    assert any("python.envFile" in line for line in ide(venv.prefix, project)["warnings"])
    assert [name for name, raw in snapshot(project.root).items() if b"hunter2" in raw] == [".env"]
    assert project.launch("cudarig: Python")["envFile"] == "${workspaceFolder}/.env"
    assert project.variables()["VIRTUAL_ENV"] == str(venv.prefix)
    ours = "${workspaceFolder}/.vscode/cudarig.env"
    assert project.json(".vscode/settings.json")["python.envFile"] == (setting or ours)
    assert ide(venv.prefix, project)["changed"] == []


def test_a_replaced_value_is_reported_and_kept_in_a_comment(venv, project):
    write(project.root / ".vscode/settings.json", '{"python.defaultInterpreterPath": "/old"}')
    assert any(
        'InterpreterPath was "/old"' in line for line in ide(venv.prefix, project)["warnings"]
    )
    assert comments(project.text(".vscode/settings.json")) == ['/* was "/old" */']


def test_only_include_folders_that_exist_are_named(venv, project):
    venv.torch()
    there = [
        venv.site / "torch/include",
        venv.site / "nvidia/cudnn/include",
        venv.home / "t/include",
    ]
    for folder, header in zip(there, ("ATen/ATen.h", "cudnn.h", "NvInfer.h"), strict=True):
        write(folder / header, "")
    write(venv.site / "nvidia/nccl/lib/libnccl.so", "")
    write(project.root / "json.py", "raise SystemExit(1)")
    own = {
        "TENSORRT_ROOT": str(venv.home / "t"),
        "CUDA_HOME": "/nowhere",
        "PYTHONPATH": str(project.root),
    }
    write(project.root / "cudarig.yaml", json.dumps({"env": own}))
    ide(venv.prefix, project)
    folders = set(map(Path, project.intellisense()["includePath"][1:]))
    assert folders >= set(there) and all(folder.is_dir() for folder in folders)
    assert all((folder / "Python.h").is_file() for folder in folders - set(there))


def test_a_conda_prefix_brings_its_scripts_and_its_stated_variables(venv, project):
    prefix = venv.home / "conda"
    (prefix / "bin").mkdir(parents=True)
    (prefix / "bin/python").symlink_to(os.path.realpath(sys.executable))
    write(prefix / "conda-meta/state", '{"env_vars": {"STATED": "1", "GONE": "***unset***"}}')
    script = (
        'echo hello; [[ 1 ]] && export ROOT="$CONDA_PREFIX" CPATH="/a:$CPATH" TWO="a\nb"; false'
    )
    write(prefix / "etc/conda/activate.d/a.sh", script)
    assert "TWO is left out" in ide(prefix, project)["warnings"][0]
    assert project.variables() == {
        "CONDA_PREFIX": str(prefix), "ROOT": str(prefix), "STATED": "1", "CPATH": "/a",
        "PATH": f"{prefix}/bin:{SYSTEM_PATH}",
    }  # fmt: skip
    write(prefix / "etc/conda/activate.d/b.sh", "if")
    assert "b.sh: line 2" in ide(prefix, project, code=2)["error"]["message"]


def test_a_moved_venv_is_named_where_it_is_and_a_moved_stack_is_refused(prefix, venv, project):
    moved = venv.prefix.rename(venv.home / "moved")
    assert ide(moved, project)["variables"]["VIRTUAL_ENV"] == str(moved)
    moved = prefix.rename(venv.home / "stack")
    assert "another folder" in ide(moved, project, code=2)["error"]["message"]


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        (".vscode/launch.json", '{\n"a": 1\n"b": 2}', "launch.json:3: expected a comma"),
        ("CMakeUserPresets.json", '{\n"buildPresets": 1}', "Presets.json:2: buildPresets must"),
        (".run/cudarig.run.xml", "<a>\n<b>\n</a>", "run.xml:3: mismatched tag"),
        ("cudarig.props", "<Project/>", "was not written by cudarig"),
        ("cudarig.yaml", "cuda: 11.3\nenv: {1A: b}", "cudarig.yaml:2"),
        (".vscode", "a file", "is not a folder"),
        (".vscode/settings.json/a", "", "is not a file"),
    ],
)
def test_a_broken_file_stops_all_writing(venv, project, name, text, complaint):
    write(project.root / name, text)
    before = sorted(project.root.rglob("*")), snapshot(project.root)
    assert complaint in ide(venv.prefix, project, code=2)["error"]["message"]
    assert (sorted(project.root.rglob("*")), snapshot(project.root)) == before


def test_a_missing_project_or_python_is_bad_input(venv, project):
    assert "has no Python" in ide(project.root, project, code=2)["error"]["message"]
    shutil.rmtree(project.root)
    assert "is not a folder" in ide(venv.prefix, project, code=2)["error"]["message"]


@pytest.mark.parametrize("failure", [OSError(28, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize("moves", range(3))
def test_a_failure_half_way_takes_back_every_file(tmp_path, monkeypatch, failure, moves):
    write(tmp_path / "a", "old")
    write(tmp_path / "c", "old")
    calls, replace = iter(range(9)), Path.replace

    def failing(source, target):
        if next(calls) == moves:
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((InputError, KeyboardInterrupt)):
        Folder(tmp_path).write({"a": "new", "new/b": "new", "c": "new"})
    assert snapshot(tmp_path) == {"a": b"old", "c": b"old"} and not (tmp_path / "new").exists()


def test_a_link_its_files_mode_and_its_encoding_stay(tmp_path):
    (tmp_path / "real").write_bytes("é".encode("utf-16"))
    (tmp_path / "real").chmod(0o600)
    (tmp_path / "link").symlink_to("real")
    folder = Folder(tmp_path)
    assert folder.write({"link": folder.read("link") + "a"}) == ["link"]
    assert snapshot(tmp_path) == dict.fromkeys(("link", "real"), "éa".encode("utf-16"))
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("file", ["CMakePresets.json", "cmake/more.json"])
def test_a_preset_name_that_the_project_has_is_not_used_again(venv, project, file):
    ide(venv.prefix, project)
    includes = '{"version": 4, "include": ["cmake/more.json", "CMakePresets.json"]}'
    write(project.root / "CMakePresets.json", includes)
    write(project.root / file, '{"version": 4, "configurePresets": [{"name": "cudarig"}]}')
    assert any("is cudarig-2" in warning for warning in ide(venv.prefix, project)["warnings"])
    presets = json.loads(project.text("CMakeUserPresets.json"))
    assert [preset["name"] for preset in presets["configurePresets"]] == ["cudarig-2"]
    assert presets["buildPresets"] == [{"name": "cudarig-2", "configurePreset": "cudarig-2"}]


def test_the_preset_puts_the_libraries_of_condas_compiler_on_the_run_path(prefix, project):
    write(prefix / "bin/g++", "")
    write(project.root / "cudarig.yaml", f"env:\n  CXX: {prefix}/bin/g++\n")
    ide(prefix, project)
    cache = project.preset()["cacheVariables"]
    assert cache["CMAKE_BUILD_RPATH"] == f"{prefix}/lib"
    assert cache["CMAKE_EXE_LINKER_FLAGS_INIT"] == f'-Wl,-rpath-link,"{prefix}/lib"'
