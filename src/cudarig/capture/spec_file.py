"""A capture as the text of a cudarig.yaml, and the writing of it."""

from __future__ import annotations

import hashlib
import os
import re
import tempfile
import textwrap
from pathlib import Path

import yaml

from cudarig.capture.model import Capture
from cudarig.errors import InputError
from cudarig.files.text import read_text

# The digest is of the lines below it, and tells a capture that nobody has edited since.
_HEADER = "# Captured by cudarig ({}). Use it with: cudarig provision --spec FILE\n"
_FIRST_LINE = re.compile(r"# Captured by cudarig \(([0-9a-f]+)\).*\n")
_WIDTH = 100


def as_yaml(capture: Capture) -> str:
    lines = [yaml.safe_dump(capture.fields, sort_keys=False).rstrip("\n")]
    if capture.gaps:
        lines += ["", "# Not expressed above:"]
        lines += [line for gap in capture.gaps for line in _comment(f"- {gap}")]
    if capture.refusal:
        lines += ["", *_comment(refusal_of(capture))]
    body = "\n".join([*lines, ""])
    return _HEADER.format(_digest(body)) + body


def refusal_of(capture: Capture) -> str:
    assert capture.refusal
    reason = capture.refusal.message.partition("\n")[0]
    return f"provision would refuse this as it stands: {reason} {capture.refusal.hint}"


def one_line(text: str) -> str:
    """A box's names may hold anything, and must neither end a comment nor drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def check_replaceable(path: Path, *, force: bool, slashed: bool = False) -> None:
    if slashed or (os.path.exists(path) and path.is_dir()):
        raise InputError(f"{path} is a folder.", f"Name a file, such as {path / 'cudarig.yaml'}.")
    if force or not os.path.isfile(path) or path.stat().st_size == 0:
        return
    try:
        text = read_text(path)
    except InputError:
        text = ""
    first = _FIRST_LINE.match(text)
    if not first or first[1] != _digest(text[first.end() :]):
        what = "was edited after it was captured" if first else "is not a capture"
        raise InputError(f"{path} {what}.", "Choose another --out, or replace it with --force.")


def write(path: Path, text: str) -> None:
    """Whole or not at all. A link is followed, and a device or a pipe is written to."""
    content = text.encode("utf-8")
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            path.write_bytes(content)
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".cudarig-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.write_bytes(content)
            if os.path.exists(target):
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.", "Check the path.") from None


def _comment(text: str) -> list[str]:
    return textwrap.wrap(
        one_line(text), _WIDTH, initial_indent="# ", subsequent_indent="#   ",
        break_long_words=False, break_on_hyphens=False,
    )  # fmt: skip


def _digest(body: str) -> str:
    return hashlib.sha256(body.strip().encode("utf-8")).hexdigest()[:8]
