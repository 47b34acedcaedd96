"""Results go to stdout; progress and errors go to stderr."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TextIO, cast

from cudarig.engine.console import Console
from cudarig.errors import ConflictError, CudarigError, OperationError

if TYPE_CHECKING:
    from cudarig.api import Problem, Result


def open_closed_streams() -> None:
    """Or the next file to be opened would take a closed one's number, and get its output."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115


def discard(stream: TextIO) -> None:
    """What it still holds would fail once more, as the interpreter exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


progress = Console()


def show(text: str = "") -> None:
    # A console in a legacy code page must not turn a path or a log line into a crash.
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        give_up_stdout(error)


def give_up_stdout(error: OSError) -> None:
    discard(sys.stdout)
    if not isinstance(error, BrokenPipeError):  # A reader such as head has merely seen enough.
        raise OperationError(
            f"Cannot write to standard output: {error.strerror}.", "Send it somewhere else."
        ) from None


def print_json(document: dict[str, Any]) -> None:
    show(json.dumps(document, indent=2))


def print_problem(problem: Problem | CudarigError) -> None:
    progress(f"error: {problem.message}" + (f"\n{problem.hint}" if problem.hint else ""))


def print_error(error: CudarigError, *, as_json: bool) -> None:
    print_problem(error)
    if as_json:
        document: dict[str, Any] = {"error": {"message": error.message, "hint": error.hint}}
        if isinstance(error, ConflictError):
            document["conflicts"] = [asdict(conflict) for conflict in error.conflicts]
        with suppress(OperationError):  # The first error is the one to exit with.
            print_json(cast("Result", error.result).as_json() if error.result else document)


def print_columns(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        show("  ".join(map(str.ljust, line, widths)).rstrip())
