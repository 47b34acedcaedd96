"""Mends the files that a compiler names, if they are the checkout's own, and keeps the way back."""

from __future__ import annotations

import itertools
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cudarig.build.checkout import OWN_FOLDER, Checkout, own_folder
from cudarig.build.compiler_errors import Message, errors_in
from cudarig.build.conventions import mends
from cudarig.build.long_to_int64 import widenings
from cudarig.build.missing_includes import missing_includes
from cudarig.build.model import BuildError, Fix
from cudarig.build.patches import exact_patch, readable_diff
from cudarig.build.source_text import Change, SourceText


@dataclass(frozen=True)
class Edit:
    """All that one round changes in one file."""

    path: Path
    old: bytes
    new: bytes
    fixes: tuple[Fix, ...]


class Mender:
    def __init__(self, checkout: Checkout, folder: Path, warn: Callable[[str], None]) -> None:
        self._checkout, self._root, self._folder, self._warn = checkout, checkout.root, folder, warn
        self._originals: dict[Path, bytes] = {}
        self._written: dict[Path, bytes] = {}
        self._made: set[tuple[Path, bytes]] = set()
        self._included: set[tuple[Path, str]] = set()
        self.undo: Path | None = None

    def edits_for(self, output: str) -> list[Edit]:
        """Changes nothing."""
        messages = errors_in(output)
        places = {name: self._locate(name) for name in {error.path for error in messages}}
        edits = []
        for path in dict.fromkeys(filter(None, (places[error.path] for error in messages))):
            edit = self._edit(path, [error for error in messages if places[error.path] == path])
            if edit is None:
                continue
            needs = "so --fix leaves it. It needs: " + "; ".join(fix.summary for fix in edit.fixes)
            if not self._checkout.owns(path):
                self._warn(f"{path} is not the checkout's own, {needs}")
            elif path.suffix.lower() in mends().generator_inputs:
                self._warn(f"{path} is the input of a code generator, {needs}")
            elif (path, edit.new) in self._made:
                self._warn(f"The build writes {path} anew, so mend what it is made from.")
            elif _inclusions(edit) & self._included:
                self._warn(f"{path} was given its header, and the error stays. Mend it by hand.")
            else:
                edits.append(edit)
        return edits

    def apply(self, edits: Sequence[Edit]) -> list[Fix]:
        for edit in edits:
            self._originals.setdefault(edit.path, edit.old)
            self._written[edit.path] = edit.new
            self._made.add((edit.path, edit.new))
            self._included |= _inclusions(edit)
            self._save_undo()  # First, so that no change is ever without its way back.
            try:
                _replace(edit.path, edit.new)
            except OSError as error:
                self._written[edit.path] = edit.old
                self._save_undo()
                raise BuildError(f"Cannot write {edit.path}: {error.strerror}.") from None
        return [fix for edit in edits for fix in edit.fixes]

    def _locate(self, name: str) -> Path | None:
        """The real file. A relative name starts from wherever the compiler ran."""
        named = Path(name.replace("\\", "/"))
        found = [
            base / named for base in (self._root, self._folder) if os.path.isfile(base / named)
        ]
        if not found and not named.is_absolute():
            tail = tuple(part for part in named.parts if part != "..")
            found = [path for path in self._checkout.files if path.parts[-len(tail) :] == tail]
        real = {Path(os.path.realpath(path)) for path in found}
        return real.pop() if len(real) == 1 else None

    def _edit(self, path: Path, errors: list[Message]) -> Edit | None:
        try:
            raw = path.read_bytes()
            source = SourceText.decode(raw)
        except (OSError, UnicodeError):
            return None
        inside = path.is_relative_to(self._root)
        name = (path.relative_to(self._root) if inside else path).as_posix()
        fixes: list[Fix] = []
        changes: list[Change] = []
        for key, line, summary, found in _remedies(source, errors):
            if found := [change for change in found if not _repeats(change, changes)]:
                diff = readable_diff(name, source, source.changed(found))
                fixes.append(Fix(key, name, line, summary, diff))
                changes += found
        return Edit(path, raw, source.changed(changes).encode(), tuple(fixes)) if fixes else None

    def _save_undo(self) -> None:
        if self.undo is None:
            folder = self._root / OWN_FOLDER
            if folder.is_symlink():
                raise BuildError(
                    f"{folder} is a link, and is to hold the undo patch.", "Remove it."
                )
            paths = (own_folder(folder) / f"undo-{number}.patch" for number in itertools.count(1))
            self.undo = next(path for path in paths if not os.path.lexists(path))
            self.undo.touch()
        patches = [
            exact_patch(path.relative_to(self._root).as_posix(), self._written[path], original)
            for path, original in self._originals.items()
        ]
        _replace(self.undo, b"".join(patches))


def _remedies(
    source: SourceText, errors: list[Message]
) -> Iterator[tuple[str, int, str, list[Change]]]:
    for line in sorted({error.line for error in errors if 0 < error.line <= len(source.lines)}):
        on_line = [error for error in errors if error.line == line]
        for error in on_line:
            for header, text, change in missing_includes(source, error):
                yield f"missing-{header}-include", line, f"add {text}", [change]
        widened = list(widenings(source, on_line))
        yield "long-is-32-bit-on-windows", line, "widen long to a 64-bit integer", widened


def _inclusions(edit: Edit) -> set[tuple[Path, str]]:
    """Behind a #line the error keeps its number, so the same header would be added for ever."""
    return {(edit.path, fix.summary) for fix in edit.fixes if fix.id.endswith("-include")}


def _repeats(change: Change, others: list[Change]) -> bool:
    """One header is often missed on many lines, and at times first in its own #define."""
    return any(
        change == o or (change.start == change.end and change.text == o.text) for o in others
    )


def _replace(path: Path, content: bytes) -> None:
    """Whole or not at all, and without writing through a hard link."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".cudarig-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
        shutil.copymode(path, name)
        if hasattr(os, "chown") and os.geteuid() == 0:
            os.chown(name, path.stat().st_uid, path.stat().st_gid)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
