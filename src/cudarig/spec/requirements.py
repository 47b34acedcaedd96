"""requirements.txt and the output of pip freeze."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from cudarig.errors import InputError, did_you_mean
from cudarig.files.text import read_text
from cudarig.request import canonical_name
from cudarig.spec import links
from cudarig.spec.file_formats import MAX_LINES, numbered
from cudarig.spec.inventory import Inventory, Package, unreadable

MAX_FILES = 50
Lines = Iterable[tuple[str, str]]  # Each: its place, and its text.

_LONG_NAMES = {
    "-r": "--requirement", "-c": "--constraint", "-e": "--editable", "-i": "--index-url",
    "-f": "--find-links", "-C": "--config-settings",
}  # fmt: skip
_OPTIONS = (
    *_LONG_NAMES.values(), "--extra-index-url", "--hash", "--no-index", "--pre", "--trusted-host",
    "--no-binary", "--only-binary", "--prefer-binary", "--require-hashes", "--use-feature",
    "--global-option", "--install-option", "--no-deps", "--no-build-isolation", "--no-cache-dir",
    "--upgrade",
)  # fmt: skip
_OPTION = re.compile(r"(--[a-z-]+|-[a-zA-Z])=? *(.*)")


def read(text: str, inventory: Inventory) -> None:
    read_lines(numbered(text, inventory.path), inventory)


def read_lines(lines: Lines, inventory: Inventory) -> None:
    _Reader(inventory).read(lines, inventory.path.parent, constraints=False)


class _Reader:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._seen = {(os.path.realpath(inventory.path), False)}
        self._included_lines = 0

    def read(self, lines: Lines, folder: Path, constraints: bool) -> None:
        for place, line in _logical_lines(lines):
            entry, *options = re.split(r" (?=--?[a-zA-Z])", " " + line)
            options = [option for option in options if not option.startswith("--hash")]
            self._inventory.count(" ".join([entry, *options]), place)
            if entry:
                self._add(_package(entry.strip(), place, self._inventory), constraints)
            for option in options:
                self._apply(option, place, folder, constraints, alone=not entry)

    def _add(self, package: Package | None, constraints: bool) -> None:
        if package:
            self._inventory.packages.append(replace(package, is_constraint=constraints))

    def _apply(self, option: str, place: str, folder: Path, constraints: bool, alone: bool) -> None:
        match = _OPTION.fullmatch(option)
        name = _LONG_NAMES.get(match[1], match[1]) if match else option
        if not match or name not in _OPTIONS:
            hint = did_you_mean(name, _OPTIONS, otherwise="Mend that line.")
            raise unreadable(name, place, "an option of a requirements file", hint)
        value = match[2].strip("\"'")
        if name in ("--requirement", "--constraint"):
            self._include(value, place, folder, constraints or name == "--constraint")
        elif name == "--editable":
            self._add(_package(value, place, self._inventory, editable=True), constraints)
        elif name == "--index-url" and alone:  # pip ignores it after a package's name.
            self._inventory.index = value
        elif name in ("--index-url", "--extra-index-url", "--find-links"):
            self._inventory.other_indexes.append(value)

    def _include(self, name: str, place: str, folder: Path, constraints: bool) -> None:
        if "://" in name:
            hint = "Save that file beside this one, and include it by its path."
            raise InputError(f"{place}: cudarig does not download included files.", hint)
        path = folder / name.replace("\\", "/")
        if not os.path.isfile(path):
            raise unreadable(name, place, "a file", "Paths start from the file that names them.")
        if (key := (os.path.realpath(path), constraints)) in self._seen:
            return
        self._seen.add(key)
        lines = numbered(read_text(path), path)
        self._included_lines += len(lines)
        if len(self._seen) > MAX_FILES or self._included_lines > MAX_LINES:
            limits = f"The limits are {MAX_FILES} files and {MAX_LINES} included lines."
            raise InputError(f"{place}: too much is included.", limits)
        self.read(lines, path.parent, constraints)


def _logical_lines(lines: Lines) -> Iterator[tuple[str, str]]:
    start, parts = "", []
    for place, line in [*lines, ("", "")]:
        text = (" " + " ".join(line.split())).partition(" #")[0].strip()
        start = start or place
        parts.append(text.removesuffix("\\").strip())
        if not text.endswith("\\"):
            if joined := " ".join(filter(None, parts)):
                yield start, joined
            start, parts = "", []


def _package(
    entry: str, place: str, inventory: Inventory, editable: bool = False
) -> Package | None:
    if links.is_link(entry) or (editable and "@" not in entry):
        link, _, condition = entry.partition("; ")
        package = links.package_at(link.strip(), None, place, inventory)
        marker = _requirement(f"any; {condition}", place).marker if condition else None
        return package and replace(package, marker=marker)
    requirement = _requirement(entry, place)
    name = canonical_name(requirement.name)
    if requirement.url:
        package = links.package_at(requirement.url, name, place, inventory)
    else:
        package = Package(name, str(requirement.specifier), place)
    extras = frozenset(requirement.extras)
    return package and replace(package, marker=requirement.marker, extras=extras)


def _requirement(entry: str, place: str) -> Requirement:
    # Older pips took >=1.7.* for >=1.7, and files that say so are still about.
    entry = re.sub(r"([<>]=? ?[0-9.]+?)\.\*", r"\1", entry)
    try:
        return Requirement(entry)
    except (InvalidRequirement, RecursionError):
        hint = "Write NAME, NAME==VERSION or a range such as NAME>=1.10,<1.12."
        raise unreadable(entry, place, "a requirement", hint) from None
