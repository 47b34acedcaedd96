"""Reads the errors of gcc, clang, nvcc and MSVC out of a build's output."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_QUOTES = str.maketrans(dict.fromkeys("'`\u2018\u2019\u201c\u201d", '"'))
# pip indents, MSBuild numbers its projects, and uv marks what it passes on.
_LEAD = re.compile(r"\s*(?:\d+>|DEBUG )?\s*")
_PLACE = (
    r"(?P<path>\S.*?)(?::(?P<line>\d{1,9})(?::(?P<column>\d{1,9}))?"
    r"|\((?P<line_in_brackets>\d{1,9})(?:,\d+)?\)) ?"
)
_ERROR = re.compile(rf"{_PLACE}: (?:fatal )?(?:error\b|\w+(?= C[23]\d{{3}}:)):? ?(?P<text>.*)")
_ENDS_NOTES = re.compile(r": warning\b|^\[\d+/\d+\]|^FAILED: ")
_LONGEST_LINE, _MOST_NOTES = 2000, 80


@dataclass(frozen=True)
class Message:
    """Every quote in `text` and `notes` is a plain double one."""

    path: str
    line: int
    text: str
    notes: list[str] = field(default_factory=list)
    column: int = 0  # As gcc and clang give it.


def errors_in(output: str) -> list[Message]:
    found: list[Message] = []
    notes: list[str] | None = None
    for written in output.splitlines():
        line = _COLOUR.sub("", written[:_LONGEST_LINE])
        line = _LEAD.sub("", line, count=1)
        if error := _ERROR.match(line):
            number = int(error["line"] or error["line_in_brackets"])
            text, column = error["text"].translate(_QUOTES), int(error["column"] or 0)
            found.append(Message(error["path"], number, text, column=column))
            notes = found[-1].notes
        elif _ENDS_NOTES.search(line):
            notes = None
        elif notes is not None and len(notes) < _MOST_NOTES:
            notes.append(line.translate(_QUOTES))
    return found
