"""Spells out an ssh configuration's Include lines, which paramiko does not follow."""

from __future__ import annotations

import glob
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from cudarig.files.text import text_of

# A # after a space starts a comment, unless it is in quotes.
_LINE = re.compile(r"""\s*(\w+)(?:\s*=\s*|\s+)((?:"[^"]*"|'[^']*'|(?!\s#).)+)""")


def flattened(file: str) -> str:
    path = Path(os.path.expanduser(file))
    return "\n".join(_lines(path, path.parent, "", ()))


def _lines(path: Path, base: Path, outer: str, within: tuple[Path, ...]) -> Iterator[str]:
    """`outer` holds the Match criteria of the sections that include this file: they bind it too."""
    if path.resolve() in within:
        raise ValueError(f"{path} includes itself")
    criteria = outer
    for line in text_of(path.read_bytes()).splitlines():
        found = _LINE.match(line)
        if not found:
            yield line
            continue
        key, value = found[1].lower(), found[2].strip()
        if key in ("host", "match"):
            criteria = f"{outer} {_criteria(key, value)}".strip()
            yield _heading(criteria)
        elif key == "include":
            for other in _named(value, base):
                lines = list(_lines(other, base, criteria, (*within, path.resolve())))
                yield from lines
                if any(line.startswith("Match ") for line in lines):
                    yield _heading(criteria)
        else:
            yield f"{key} {value}"


def _criteria(key: str, value: str) -> str:
    if key == "host":
        return f"originalhost {shlex.quote(','.join(shlex.split(value)))}"
    return re.sub(r"(?i)^((?:canonical|final)\s+)?all$", r"\1", value)


def _heading(criteria: str) -> str:
    return f"Match {criteria or 'all'}"


def _named(value: str, base: Path) -> Iterator[Path]:
    for word in shlex.split(value):
        pattern = Path(glob.escape(str(base)), os.path.expanduser(word))
        names = glob.glob(str(pattern))  # noqa: PTH207 - Path.glob takes hidden files too.
        yield from filter(Path.is_file, map(Path, sorted(names)))
