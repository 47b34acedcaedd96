"""Keeps the built-in files' parsed YAML, since parsing would take a third of a `resolve`."""

from __future__ import annotations

import contextlib
import os
import zlib
from pathlib import Path
from typing import Any

import msgspec

from cudarig.files.locations import cache_folder


def read_cached(path: Path) -> Any:
    content = path.read_bytes()
    try:
        entry = cache_folder() / f"matrix/{path.stem}-{zlib.crc32(os.fsencode(path)):08x}.msgpack"
    except RuntimeError:  # No home folder.
        return _parse(path)
    with contextlib.suppress(OSError, ValueError, TypeError, msgspec.DecodeError):
        parsed_from, checksum, packed = msgspec.msgpack.decode(entry.read_bytes())
        if parsed_from == content and checksum == zlib.crc32(packed):
            return msgspec.msgpack.decode(packed)
    document = _parse(path)
    packed = msgspec.msgpack.encode(document)
    with contextlib.suppress(OSError):  # A torn or missing entry only costs time.
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_bytes(msgspec.msgpack.encode([content, zlib.crc32(packed), packed]))
    return document


def _parse(path: Path) -> Any:
    from cudarig.files.yaml_files import read_yaml

    return read_yaml(path)
