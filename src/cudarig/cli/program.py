"""The `cudarig` command: the same tasks as `invoke` finds in a checkout."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from typing import NoReturn, cast

from invoke.collection import Collection
from invoke.config import Config
from invoke.exceptions import Exit, ParseError
from invoke.parser.parser import Parser
from invoke.program import Program

from cudarig.cli.command import VERBATIM, Command
from cudarig.cli.output import give_up_stdout, open_closed_streams, print_error, show
from cudarig.cli.tasks import namespace
from cudarig.errors import CudarigError, UsageError, did_you_mean

TASKS = cast(dict[str, Command], dict(namespace.tasks))
# What the completion scripts run: the words before the cursor, then the one at it after a colon,
# since Windows PowerShell drops an empty argument.
COMPLETE = "__complete"
_INVOKES_SHELLS = ("bash", "zsh", "fish")


class _Program(Program):
    def create_config(self) -> None:
        """~/.invoke.yaml and /etc/invoke.yaml are for other programs' tasks."""
        self.config = Config(lazy=True)

    def parse_core_args(self) -> None:
        super().parse_core_args()
        script = self.args["print-completion-script"]
        if script.value and script.value not in _INVOKES_SHELLS:
            self.core.unparsed = ["completion", "--shell", script.value]
            script.value = ""

    def _make_parser(self) -> Parser:
        """With only the tasks that the words name: invoke builds and then copies each one given."""
        words = " ".join([*self.argv[1:], *self.core.unparsed])
        named = [task for name, task in TASKS.items() if name in words]
        if self.args.complete.value or not named:
            return super()._make_parser()
        return Parser(Collection(*named).to_contexts(), self.initial_context)

    def parse_tasks(self) -> None:
        self.core.unparsed = with_flags_named(self.core.unparsed, _after_dashes(self.argv))
        try:
            super().parse_tasks()
        except ParseError as error:
            self._refuse(error)

    def parse_cleanup(self) -> None:
        try:
            super().parse_cleanup()
        except ParseError as error:
            self._refuse(error)
        except ValueError:
            if not self.args.complete.value:
                raise
            raise Exit from None  # invoke cannot split a line whose quote is still open.

    def print_help(self) -> None:
        from cudarig.cli.helping import program_help

        show(program_help(TASKS))

    def print_task_help(self, name: str) -> None:
        from cudarig.cli.helping import task_help

        show(task_help(TASKS[name]))

    def print_version(self) -> None:
        from importlib.metadata import version

        show(f"cudarig {version('cudarig')}")

    def _refuse(self, error: ParseError) -> NoReturn:
        task = TASKS.get(getattr(error.context, "name", None) or "")
        message, hint = str(error), f"See cudarig {f'{task.name} ' if task else ''}--help."
        if unknown := re.fullmatch(r"No idea what ['\"](.*)['\"] is!", message, re.DOTALL):
            word = unknown[1]
            known = [f"--{option.name}" for option in task.options] if task else list(TASKS)
            message = f"{task.name} takes no {word!r}." if task else f"There is no task {word!r}."
            guess = did_you_mean(word, known, otherwise=hint)
            hint = guess if guess == hint else f"{guess} {hint}"
        elif bare := re.search(r"Flag <Argument: ([\w-]+).*needed value", message):
            message = f"--{bare[1].replace('_', '-')} needs a value."
        usage = UsageError(message, hint)
        print_error(usage, as_json="--json" in self.argv)
        raise Exit(code=usage.exit_code) from None


def with_flags_named(words: list[str], after_dashes: Sequence[str] = ()) -> list[str]:
    """`completion bash` as `completion --shell=bash`: invoke's positionals would swallow --help."""
    if words[:1] == ["help"]:
        return [*words[1:2], "--help"] if words[1:] else []
    task = TASKS.get(words[0]) if words else None
    bare = next((option for option in task.options if option.bare), None) if task else None
    flag = f"--{bare.name}" if bare else ""
    if not (task and bare) or (not bare.repeats and flag in (w.partition("=")[0] for w in words)):
        return words
    valued = {f"--{option.name}" for option in task.options if option.takes}
    named = words[:1]
    for index, word in enumerate(words[1:], 1):
        is_bare = not word.startswith("-") and words[index - 1] not in valued
        if is_bare and not bare.repeats:
            return [*named, flag, *words[index:]]
        if word in ("-e", "--editable") or words[index - 1] in ("-e", "--editable"):
            named += [f"{flag}=-e {word}"] * is_bare
        else:
            named.append(f"{flag}={word}" if is_bare else word)
    return [*named, *(f"{flag}={VERBATIM}{word}" for word in after_dashes)]


def with_command_apart(argv: list[str]) -> list[str]:
    """`run python -V` as `run -- python -V`, or invoke would take -V for its own."""
    valued = {f"--{option.name}" for option in TASKS["run"].options if option.takes}
    for index, word in enumerate(argv[2:] if argv[1:2] == ["run"] else (), 2):
        if word == "--":
            break
        if not word.startswith("-") and argv[index - 1] not in valued:
            return [*argv[:index], "--", *argv[index:]]
    return argv


def teach_invoke() -> None:
    """So that `invoke add NAME` in a checkout reads its words as `cudarig add NAME` does."""
    parse_tasks = Program.parse_tasks

    def taught(program: Program) -> None:
        program.core.unparsed = with_flags_named(program.core.unparsed, _after_dashes(program.argv))
        parse_tasks(program)

    Program.parse_tasks = taught  # type: ignore[method-assign, assignment]


def _after_dashes(argv: list[str]) -> list[str]:
    return argv[argv.index("--") + 1 :] if "--" in argv else []


def main() -> None:
    open_closed_streams()
    try:
        _run()
    except CudarigError as error:  # Outside any task, as when --help cannot be written.
        print_error(error, as_json=False)
        sys.exit(error.exit_code)


def _run() -> None:
    if sys.argv[1:2] == [COMPLETE]:
        from cudarig.cli.completing import offer

        *before, typed = sys.argv[2:] or [":"]
        show(str(offer(TASKS, before, typed.removeprefix(":"))))
        return
    program = _Program(
        namespace=namespace, name="cudarig", binary="cudarig", binary_names=["cudarig"]
    )
    try:
        try:
            program.run(with_command_apart(sys.argv))
        finally:
            sys.stdout.flush()
    except OSError as error:  # invoke prints its lists by itself.
        give_up_stdout(error)
