import json
import re
import shlex

import pytest
from invoke.parser import Parser

from cudarig.cli.helping import task_help
from cudarig.cli.program import TASKS, with_flags_named
from cudarig.cli.tasks import namespace
from tests.support import cudarig


@pytest.mark.parametrize("name", TASKS)
def test_each_help_has_an_example_that_parses(name):
    text = task_help(TASKS[name])
    examples = re.findall(r"(?m)^ *Examples?: (?:.*\| )?cudarig ([^|>\n]*)", text)
    assert examples
    for example in examples:
        words = with_flags_named(shlex.split(example))
        (context,) = Parser(contexts=namespace.to_contexts()).parse_argv(words)
        assert context.name == name
    assert all(f"\n  --{option.name} " in text for option in TASKS[name].options)


def test_each_value_is_named_for_what_it_is():
    assert "\n  --spec FILE " in task_help(TASKS["ide"])
    assert "\n  --quick  " in task_help(TASKS["verify"])


def test_cudarig_alone_says_what_it_is_and_where_to_start():
    done = cudarig()
    assert (done.returncode, done.stdout) == (0, cudarig("--help").stdout)
    assert all(f"\n  {name} " in done.stdout for name in TASKS)
    assert "cudarig provision --install" in done.stdout and "sudo" not in done.stdout


@pytest.mark.parametrize("words", ["completion --help", "help completion", "completion zsh -h"])
def test_each_way_to_ask_for_a_tasks_help(words):
    done = cudarig(*words.split(), env={"COLUMNS": 10})
    assert done.stdout.startswith("Usage: cudarig completion [SHELL]")


@pytest.mark.parametrize(
    ("words", "message", "hint"),
    [
        ("provison", "There is no task 'provison'.", "Did you mean provision?"),
        ("verify --prefx a", "verify takes no '--prefx'.", "Did you mean --prefix?"),
        ("provision --index-url --json", "--index-url needs a value.", "See cudarig provision"),
    ],
)
def test_a_slip_is_named(words, message, hint):
    done = cudarig(*words.split(), "--json")
    error = json.loads(done.stdout)["error"]
    assert (done.returncode, error["message"]) == (1, message)
    assert error["hint"].startswith(hint)
