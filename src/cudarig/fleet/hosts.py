"""Which hosts, and how long to wait for them."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from cudarig.errors import InputError
from cudarig.files.text import read_text

CONNECT_S, AT_ONCE = 20, 20
# A name can reach a ProxyCommand's shell, so it holds nothing that a shell or ssh would obey.
_ADDRESS = re.compile(
    r"(?:ssh://)?(?:(?P<user>\w[\w.@-]*)@)?"
    r"(?:(?P<bare>[\da-fA-F]*(?::[\da-fA-F.]*){2,7})"
    r"|(?:\[(?P<bracketed>[\da-fA-F:.]+)\]|(?P<name>\w[\w.+-]*))(?::(?P<port>[0-9]{1,5}))?)"
)
_FILE_ENDINGS = (".py", ".txt", ".ini", ".yaml", ".yml", ".json", ".list", ".cfg")
_FORMS = "Write each as an ssh alias or [USER@]HOST[:PORT]; a pyinfra inventory's name ends in .py."


@dataclass(frozen=True)
class Address:
    name: str
    user: str | None = None
    port: int | None = None


@dataclass(frozen=True)
class Fleet:
    """`inventory` is a pyinfra inventory, in place of `names`. Times are in seconds."""

    names: tuple[str, ...] = ()
    inventory: Path | None = None
    timeout: float | None = None
    connect_timeout: float | None = None
    at_once: int = AT_ONCE


def address_of(text: str) -> Address | None:
    match = _ADDRESS.fullmatch(text)
    if not match or not 0 < int(match["port"] or 1) < 1 << 16:
        return None
    name = match["name"] or match["bracketed"] or match["bare"]
    return Address(name, match["user"], int(match["port"]) if match["port"] else None)


def parse_hosts(text: str) -> tuple[tuple[str, ...], Path | None]:
    """The hosts of a list or of a file with one to a line; or else a pyinfra inventory's path."""
    path = Path(os.path.expanduser(text))
    is_file = os.path.exists(path) and not path.is_dir()
    looks_like_file = "," not in text and (
        "/" in text.replace("ssh://", "") or text.endswith(_FILE_ENDINGS)
    )
    if is_file and path.suffix == ".py":
        return (), path
    from_file = is_file or looks_like_file
    names: list[str] = []
    for number, line in enumerate((read_text(path) if from_file else text).split("\n"), 1):
        for name in line.partition("#")[0].replace(",", " ").split():
            if address_of(name) is None:
                place = f"{path}, line {number}" if from_file else "--hosts"
                raise InputError(f"{place}: {name[:80]!r} is not a host.", _FORMS)
            names.append(name)
    if not names:
        raise InputError(f"{path if from_file else '--hosts'} names no host.", _FORMS)
    return tuple(dict.fromkeys(names)), None


def require_extra() -> None:
    if find_spec("pyinfra") is None:
        raise InputError(
            "--hosts needs pyinfra, which is not installed.",
            "Install cudarig with its fleet extra: pip install 'cudarig[fleet]'",
        )
