"""A project's files: read with their encoding, and replaced all together or not at all."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
import uuid
from collections.abc import Mapping
from pathlib import Path

from cudarig.errors import InputError
from cudarig.files.text import MAX_BYTES, lossless_encoding_of

_UNCHANGED = "Nothing was changed."


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def read(self, name: str) -> str:
        """Empty if there is none. A BOM and bytes of a legacy code page come back as they were."""
        raw = self._bytes(name) or b""
        try:
            return raw.decode(lossless_encoding_of(raw), "surrogateescape")
        except UnicodeError:
            raise InputError(f"{self.root / name} is not text.", _UNCHANGED) from None

    def write(self, texts: Mapping[str, str]) -> list[str]:
        """Gives the names of those that changed."""
        changed: dict[str, bytes] = {}
        for name, text in texts.items():
            old = self._bytes(name)
            encoding = lossless_encoding_of(old or b"")
            if (new := text.encode(encoding, "surrogateescape")) != old:
                changed[name] = new
        target = self.root
        try:
            # Until pop_all, leaving this block takes back every step so far.
            with contextlib.ExitStack() as tidy, contextlib.ExitStack() as undo:
                staged = []
                for name, content in changed.items():
                    target = Path(os.path.realpath(self.root / name))  # A link stays a link.
                    staged.append((target, *_stage(target, content, undo)))
                for target, new_file, old_file in staged:
                    if old_file:
                        tidy.callback(old_file.unlink, missing_ok=True)
                    undo.callback(_restore, target, new_file, old_file)
                    new_file.replace(target)
                undo.pop_all()
        except OSError as error:
            raise InputError(f"Cannot write {target}: {error.strerror}.", _UNCHANGED) from None
        return list(changed)

    def _bytes(self, name: str) -> bytes | None:
        path = self.root / name
        if os.path.lexists(path.parent) and not path.parent.is_dir():
            raise InputError(f"{path.parent} is not a folder.", f"Move it away. {_UNCHANGED}")
        if not os.path.exists(path):
            return None
        if not os.path.isfile(path):
            raise InputError(f"{path} is not a file.", f"Move it away. {_UNCHANGED}")
        try:
            if path.stat().st_size > MAX_BYTES:
                raise InputError(f"{path} is larger than {MAX_BYTES} bytes.", _UNCHANGED)
            return path.read_bytes()
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.", _UNCHANGED) from None


def _stage(target: Path, content: bytes, undo: contextlib.ExitStack) -> tuple[Path, Path | None]:
    """The new file and a copy of the old one, beside the target so that a rename moves them."""
    if not target.parent.is_dir():
        target.parent.mkdir()
        undo.callback(target.parent.rmdir)
    new, old = (target.with_name(f".cudarig-{uuid.uuid4().hex}") for _ in range(2))
    for scratch in (new, old):
        undo.callback(scratch.unlink, missing_ok=True)
    if not target.exists():
        new.write_bytes(content)
        return new, None
    target.open("r+b").close()  # A rename would pass over a file that was made read-only.
    status = target.stat()
    for scratch in (new, old):
        shutil.copy2(target, scratch)
        if sys.platform != "win32":
            with contextlib.suppress(PermissionError):
                os.chown(scratch, status.st_uid, status.st_gid)
    new.write_bytes(content)
    return new, old


def _restore(target: Path, new: Path, old: Path | None) -> None:
    if new.exists():  # It was never moved.
        return
    if old:
        old.replace(target)
    else:
        target.unlink()
