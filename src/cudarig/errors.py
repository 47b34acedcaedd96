"""Expected failures, each with the exit code that the command line gives it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

EXIT_VERIFY_FAILED = 4
EXIT_INTERRUPTED = 130


class CudarigError(Exception):
    exit_code: int

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class UsageError(CudarigError):
    exit_code = 1


class InputError(CudarigError):
    exit_code = 2


@dataclass(frozen=True)
class Conflict:
    between: tuple[str, ...]
    reason: str
    source: str
    fixes: tuple[dict[str, str], ...] = ()


class ConflictError(CudarigError):
    exit_code = 3

    def __init__(self, conflicts: Sequence[Conflict], hint: str = "") -> None:
        first = conflicts[0]
        flags = [f"--{name} {version}" for fix in first.fixes for name, version in fix.items()]
        super().__init__(
            f"{' and '.join(first.between)} cannot be had as asked: {first.reason}\n"
            f"Source: {first.source}",
            hint or (f"Try {' or '.join(flags)}." if flags else "Loosen or drop these pins."),
        )
        self.conflicts = tuple(conflicts)


class OperationError(CudarigError):
    """A download, solve or install failed."""

    exit_code = 5


def did_you_mean(word: str, choices: Sequence[str]) -> str:
    close = get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(choices)}."
