"""What is remembered of each file that cudarig wrote, and how a change to it is noticed."""

from __future__ import annotations

import hashlib
import os
import stat
import time
from collections.abc import Callable, Container
from typing import Any

# Size, time in seconds, kind, and the sha256 or else a symbolic link's target. A plain list,
# because tens of thousands go through JSON on every run.
Record = list[Any]
Records = dict[str, Record]
Folder = Callable[[str], str]

SIZE, TIME, KIND, CONTENT = range(4)
KIND_BITS = 0o170100  # The file's type, and whether its owner may run it.
NEVER_TRUSTED = -1  # As a time: this one is always read.
CHUNK = 1 << 20


def folder_at(root: str) -> Folder:
    """A function from a record's path to the file's own."""
    if os.name != "nt":
        return (root.rstrip("/") + "/").__add__
    # This spelling lifts the limit of 260 characters, which deep packages pass.
    start = ("\\\\?\\" + root if root[1:2] == ":" else root).rstrip("\\") + "\\"
    return lambda path: (start + path.replace("/", "\\")).rstrip("\\")


def record_of(path: str, content: str, *, trusted: bool = True) -> Record:
    found = os.lstat(path)
    seconds = found[stat.ST_MTIME] if trusted else NEVER_TRUSTED
    return [found.st_size, seconds, found.st_mode & KIND_BITS, content]


def sha256_of(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(CHUNK):
            digest.update(chunk)
    return digest.hexdigest()


def content_of(path: str) -> str | None:
    """As a record holds it. None for what is neither a link nor a file that can be read."""
    try:
        mode = os.lstat(path).st_mode
        if stat.S_ISLNK(mode):
            return os.readlink(path)
        return sha256_of(path) if stat.S_ISREG(mode) else None
    except OSError:
        return None


class Checker:
    """As git does, it trusts a file whose size, time and kind are as recorded."""

    def __init__(self, folder: Folder, *, rehash: bool = False) -> None:
        self._folder, self._rehash = folder, rehash
        self.has_updated = False

    def changed(self, records: Records) -> list[str]:
        """Those missing or different. One that was only touched gets its record updated."""
        folder, lstat, trusts, changed = self._folder, os.lstat, not self._rehash, []
        for path, record in records.items():
            try:
                found = lstat(folder(path))
            except OSError:
                changed.append(path)
                continue
            if found[0] & KIND_BITS != record[KIND]:
                changed.append(path)
            elif not (trusts and found[8] == record[TIME] and found[6] == record[SIZE]):
                changed += [] if self._is_the_same(path, record, found) else [path]
        return changed

    def _is_the_same(self, path: str, record: Record, found: os.stat_result) -> bool:
        if content_of(self._folder(path)) != record[CONTENT]:
            return False
        # An edit within the same second would otherwise keep the time that is trusted.
        if record[TIME] not in (NEVER_TRUSTED, found[8]) and found[8] < time.time() - 2:
            record[SIZE], record[TIME], self.has_updated = found[6], found[8], True
        return True


def is_bytecode(path: str, beside: Container[str]) -> bool:
    """Python writes these anew, and users delete them, so they are never recorded."""
    return path.endswith((".pyc", ".pyo")) and ("__pycache__/" in path or path[:-1] in beside)
