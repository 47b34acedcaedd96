"""Keeps in the user's cache what is slow to find and depends on nothing but its key."""

from __future__ import annotations

import hashlib
import os
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from cudarig.files.locations import cache_folder

T = TypeVar("T")


def remembered_in(folder: str, key: object, kind: type[T], find: Callable[[], T]) -> T:
    """`key` counts by its repr. A missing, torn or unwritable entry only costs time."""
    entry = None
    with suppress(OSError, RuntimeError, zlib.error, msgspec.DecodeError):
        entry = cache_folder() / folder / hashlib.sha256(repr(key).encode()).hexdigest()
        return msgspec.json.decode(zlib.decompress(entry.read_bytes()), type=kind)
    found = find()
    with suppress(OSError):
        if entry:
            entry.parent.mkdir(parents=True, exist_ok=True)
            draft = entry.with_suffix(f".{os.getpid()}.{threading.get_ident()}")
            draft.write_bytes(zlib.compress(msgspec.json.encode(found)))
            draft.replace(entry)
    return found
