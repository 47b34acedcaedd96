"""One quoting rule per language that a template is written in, so that text stays text."""

import os
import re
import shlex
from collections.abc import Sequence

# PowerShell takes the typographic single quotes for the plain one.
_POWERSHELL_QUOTES = re.compile("['\u2018\u2019\u201a\u201b]")
_CMD_SAFE = re.compile(r"[A-Za-z0-9_.\\/ +-]*")


def sh(value: object) -> str:
    return shlex.quote("" if value is None else str(value))


def powershell(value: object) -> str:
    return "'" + _POWERSHELL_QUOTES.sub(r"\g<0>\g<0>", "" if value is None else str(value)) + "'"


def cmd(value: object) -> str:
    """cmd has no quoting that holds everywhere, so only matrix paths and names go into a .bat."""
    text = str(value)
    if not _CMD_SAFE.fullmatch(text):
        raise ValueError(f"{text!r} cannot be written into a .bat file")
    return text


def docker(value: object) -> str:
    """For the inside of double quotes in an ENV line."""
    return re.sub(r'[\\"$]', r"\\\g<0>", str(value))


def as_typed(words: Sequence[str]) -> str:
    """A command to paste into this machine's usual shell."""
    from subprocess import list2cmdline

    return list2cmdline(words) if os.name == "nt" else shlex.join(words)


def markdown(value: object) -> str:
    return re.sub(r"[\\`*\[\]<>|&]", r"\\\g<0>", " ".join(str(value).split()))
