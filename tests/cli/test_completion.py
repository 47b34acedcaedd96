import json
import sys

import pytest

from cudarig.cli.command import Command
from cudarig.cli.completing import offer
from cudarig.cli.options import Option
from cudarig.cli.program import TASKS
from cudarig.cli.values import FILE, FOLDER, one_of
from cudarig.spec.presets import preset_names
from tests.support import ROOT, cudarig, run
from tests.support.terminal import COMPLETED, Terminal, workplace


def offered(line, tasks=TASKS):
    *before, typed = line.split(" ")
    found = offer(tasks, before, typed)
    return list(found.words), found.paths


@pytest.mark.parametrize("name", TASKS)
def test_every_task_and_each_of_its_flags_is_offered(name):
    assert name in offered("")[0]
    assert offered(f"{name} --")[0] == [*(f"--{o.name}" for o in TASKS[name].options), "--help"]


def test_what_an_option_takes_decides_the_offer_and_its_help_does_not():
    options = [
        Option("save", "A file, or a page.", FOLDER),
        Option("notes", "a or b; a folder.", FILE),
        Option("speed", "How fast.", one_of(["slow", "brisk", "fast"])),
    ]
    tasks = {"new": Command("new", lambda flags: 0, options)}
    assert offered("new --save ", tasks) == ([], "folders")
    assert offered("new --notes ", tasks) == ([], "files")
    assert offered("new --speed ", tasks) == (["slow", "brisk", "fast"], "none")


@pytest.mark.parametrize(
    ("line", "words", "paths"),
    [
        ("check --os ", ["linux", "windows"], "none"),
        ("check --os = w", ["windows"], "none"),
        ("check --cuda 10", ["10.0", "10.1", "10.2"], "none"),
        ("check --cuda 11.3.", ["11.3.0", "11.3.1"], "none"),
        ("check --torch n", ["none"], "none"),
        ("check --python n", [], "none"),
        ("check --with mmd", ["mmdet"], "none"),
        ("check --preset ", list(preset_names()), "none"),
        ("check --cuda 11.3 --gpu 8.6 --cud", ["--cudnn"], "none"),
        ("check --gpu 8.6 --gp", ["--gpu"], "none"),
        ("check --spec verify --qu", [], "none"),
        ("check --json=", [], "none"),
        ("provision --out ", [], "folders"),
        ("capture --out ", [], "files"),
        ("provision --nvcc ", ["auto", "none"], "folders"),
        ("completion bash b", [], "none"),
        ("--", ["--version", "--help"], "none"),
    ],
)
def test_what_is_offered(line, words, paths):
    assert offered(line) == (words, paths)


def test_flags_are_completed_without_the_matrix():
    done = run(sys.executable, "-X", "importtime", "-m", "cudarig", "__complete", "check", ":--cud")
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert [line.split("\t")[0] for line in done.stdout.splitlines()] == [
        "none",
        "--cuda",
        "--cudnn",
    ]
    assert not imported & {"cudarig.matrix.load", "msgspec", "jinja2", "chardet"}


def test_each_way_to_name_the_shell_gives_the_same_script():
    script = cudarig("completion", "zsh").stdout
    assert script.startswith("#compdef cudarig\n")
    assert cudarig("completion", "--shell", "zsh").stdout == script
    assert cudarig("completion", env={"SHELL": "/usr/bin/zsh"}).stdout == script
    assert json.loads(cudarig("completion", "--json", "zsh").stdout)["script"] == script
    assert (
        run(sys.executable, "-m", "invoke", "completion", "--shell=zsh", cwd=ROOT).stdout == script
    )
    assert "-Native" in cudarig("--print-completion-script", "powershell").stdout


@pytest.mark.parametrize(("arguments", "code"), [(["tcsh"], 2), ([], 1), (["zsh", "bash"], 1)])
def test_another_shell_is_refused(arguments, code):
    done = cudarig("completion", *arguments, "--json", env={"SHELL": "/bin/sh"})
    assert (done.returncode, list(json.loads(done.stdout))) == (code, ["error"])


@pytest.fixture
def bash(tmp_path):
    terminal = Terminal(["bash", "--norc", "-i"], tmp_path, workplace(tmp_path))
    yield terminal
    terminal.close()


def test_tab_in_bash(bash):
    bash.run('eval "$(cudarig completion bash)"')
    assert {typed: bash.complete(typed) for typed in COMPLETED} == COMPLETED


def test_invokes_own_script_works_too(bash):
    bash.run('eval "$(cudarig --print-completion-script bash)"')
    assert bash.complete("prov") == ["provision"]
    assert bash.complete("provision --ind") == ["provision", "--index-url"]
    assert cudarig("--complete", "--", "cudarig", "check", "--gpu", '"RTX').returncode == 0
