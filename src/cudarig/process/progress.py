"""Only the command line prints. Everything below it tells of its progress through a callback."""

from __future__ import annotations

from collections.abc import Callable

Progress = Callable[[str], None]


def silent(_line: str) -> None:
    """For a caller who wants no progress."""
