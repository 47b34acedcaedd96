"""The help of the `cudarig` command, without the options of invoke that no task uses."""

from __future__ import annotations

import inspect
import shutil
import textwrap
from collections.abc import Mapping, Sequence

from cudarig.cli.command import Command

_WIDEST, _NARROWEST_COLUMN = 100, 30
_ABOUT = """\
cudarig resolves, locks, installs and verifies CUDA, cuDNN, TensorRT and torch environments.

Usage: cudarig TASK [OPTIONS]"""
_FIRST_STEPS = [
    ("cudarig provision --install", "Install a stack that works, and verify it."),
    ("cudarig verify", "Examine the environment that you have."),
    ("cudarig TASK --help", "Show a task's options, with an example."),
    ("cudarig --version", "Show the version."),
]


def summary_of(task: Command) -> str:
    return " ".join(_text_of(task).split("\n\n")[0].split())


def program_help(tasks: Mapping[str, Command]) -> str:
    rows = [(name, summary_of(task)) for name, task in tasks.items()]
    return f"{_ABOUT}\n\nTasks:\n{_columns(rows)}\n\nTo start:\n{_columns(_FIRST_STEPS)}"


def task_help(task: Command) -> str:
    rows = [
        (f"--{o.name}" + (f" {o.takes.placeholder}" if o.takes else ""), o.help)
        for o in task.options
    ]
    bare = "".join(f" [{option.name.upper()}]" for option in task.options if option.bare)
    usage = f"Usage: cudarig {task.name}{bare} [OPTIONS]"
    return f"{usage}\n\n{_text_of(task)}\n\nOptions:\n{_columns(rows)}"


def _text_of(task: Command) -> str:
    return inspect.cleandoc(task.__doc__ or "")


def _columns(rows: Sequence[tuple[str, str]]) -> str:
    left = max(len(name) for name, _ in rows) + 4
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), left + _NARROWEST_COLUMN)
    return "\n".join(
        textwrap.fill(
            text, width, initial_indent=f"  {name}".ljust(left), subsequent_indent=" " * left,
            break_on_hyphens=False,
        )
        for name, text in rows
    )  # fmt: skip
