"""Finds the installed files that are not as the ledger has them.

That is most of a run with little to do. So a second process works through the ledger from its end,
while this one reads it and works from its start.
"""

from __future__ import annotations

import mmap
import os
import signal
from contextlib import suppress

from .disk import read
from .ledger import Ledger, files_from_the_end
from .options import Options
from .prefix import LEDGER, Prefix
from .records import Checker

WORTH_A_PROCESS = 400_000  # Bytes of ledger, or some 3,000 files.


class Survey:
    """Start it before the ledger is read. Unless it is a dry run, the prefix must be held."""

    def __init__(self, prefix: Prefix, options: Options) -> None:
        self._checker = Checker(prefix.at, rehash=options.rehash)
        self._helper: int | None = None
        may_fork = options.may_fork and not options.dry_run
        content = (may_fork and read(prefix.at(LEDGER))) or b""
        if len(content) >= WORTH_A_PROCESS:
            self._is_sound = mmap.mmap(-1, content.count(b"\n") + 1)  # Shared: a byte a package.
            self._helper = os.fork()
            if self._helper == 0:
                try:
                    self._mark_the_sound(content)
                finally:
                    os._exit(0)

    def __enter__(self) -> Survey:
        return self

    def __exit__(self, *_: object) -> None:
        if self._helper:
            with suppress(ProcessLookupError, ChildProcessError):  # Where SIGCHLD is ignored.
                os.kill(self._helper, signal.SIGKILL)
                os.waitpid(self._helper, 0)

    def amiss_in(self, ledger: Ledger) -> dict[str, list[str]]:
        """By package. This process looks for itself at each that the other has not passed."""
        amiss = {
            key: self._checker.changed(package["files"])
            for place, (key, package) in enumerate(ledger.packages.items())
            if not (self._helper and self._is_sound[place])
        }
        if self._checker.has_updated:
            ledger.note_edit()
        return amiss

    def _mark_the_sound(self, content: bytes) -> None:
        checker = self._checker
        for place, files in files_from_the_end(content):
            checker.has_updated = False
            changed = checker.changed(files)
            self._is_sound[place] = not (changed or checker.has_updated)
