"""The tables that pip list and conda list print, and conda list's --export and --explicit."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cudarig.request import canonical_name
from cudarig.spec import conda
from cudarig.spec.file_formats import numbered
from cudarig.spec.inventory import Inventory, unreadable

_HEADING = re.compile(
    r"(package|name) version\b|list of packages|@explicit|[-=\u2500 ]+$", re.IGNORECASE
)
_PLATFORM = re.compile(r"^# platform: (linux|win)-", re.MULTILINE)
_COLUMNS = re.compile(r"([\w.+-]+) \(?([0-9][\w.+!-]*|[\w.]+(?= ))[,)]?(?: (\S+).*)?")
_ARCHIVE = re.compile(r"/([\w.+-]+)-([^-/]+)-([^-/]+)\.(?:conda|tar\.bz2)(?:#\S*)?")


def read_pip_list(text: str, inventory: Inventory) -> None:
    for place, line in _rows(text, inventory):
        columns = _COLUMNS.fullmatch(line)
        if not columns:
            raise unreadable(line, place, "a row of pip list", "A row is a name and a version.")
        editable = bool(re.search(r"[/\\]", columns[3] or ""))
        conda.add_installed(columns[1], columns[2], place, inventory, editable)


def read_conda_list(text: str, inventory: Inventory) -> None:
    if platform := _PLATFORM.search(text):
        inventory.stated["os"] = ["windows" if platform[1] == "win" else "linux"]
    conda.add_rows([conda_row(line, place) for place, line in _rows(text, inventory)], inventory)


def conda_row(line: str, place: str) -> conda.Row:
    archive = _ARCHIVE.fullmatch(line[line.rfind("/") :])
    if found := archive or _COLUMNS.fullmatch(line):
        return conda.Row(canonical_name(found[1]), f"={found[2]}", (found[3] or "").lower(), place)
    return conda.row_of(line, place)


def _rows(text: str, inventory: Inventory) -> Iterator[tuple[str, str]]:
    for place, line in numbered(text, inventory.path):
        row = (" " + " ".join(line.split())).partition(" #")[0].strip()
        if row and not _HEADING.match(row):
            inventory.count(row, place)
            yield place, row
