"""Progress as lines, with a bar below them where there is a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable

Report = Callable[[str], None]
_BAR_WIDTH, _LINE_WIDTH = 24, 79


class Console:
    """A `Report` for stderr."""

    def __init__(self) -> None:
        self._has_bar = False

    def __call__(self, line: str) -> None:
        self.clear_bar()
        self._write(line + "\n")

    def draw_bar(self, share: float, text: str) -> bool:
        """False where a bar would only fill a log."""
        if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
            return False
        bar = ("#" * round(min(share, 1) * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
        self._write("\r" + f"      [{bar}] {text}".ljust(_LINE_WIDTH)[:_LINE_WIDTH])
        self._has_bar = True
        return True

    def clear_bar(self) -> None:
        if self._has_bar:
            self._has_bar = False
            self._write("\r" + " " * _LINE_WIDTH + "\r")

    def _write(self, text: str) -> None:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:  # There is nowhere left to say so, and the work can go on.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def human_size(size: int) -> str:
    if size >= 10**9:
        return f"{size / 10**9:.1f} GB"
    return f"{size / 10**6:.0f} MB" if size >= 10**6 else f"{size / 10**3:.0f} kB"
