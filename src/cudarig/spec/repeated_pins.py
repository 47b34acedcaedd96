"""Makes one entry of several that speak of the same thing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from packaging.specifiers import SpecifierSet

from cudarig.errors import InputError
from cudarig.spec.inventory import Package

_ONE_VERSION = re.compile(r"==([^=*,|]+)")


def by_name(packages: Iterable[Package]) -> list[list[Package]]:
    groups: dict[tuple[str, bool], list[Package]] = {}
    for package in packages:
        groups.setdefault((package.name, package.from_conda), []).append(package)
    return list(groups.values())


def one_version(package: Package) -> str | None:
    match = _ONE_VERSION.fullmatch(package.specifier)
    return match[1] if match else None


def admits(package: Package, version: str) -> bool:
    options = package.specifier.split("|")
    return any(SpecifierSet(option).contains(version, prereleases=True) for option in options)


def all_of(lines: Sequence[Package]) -> Package:
    """An installer obeys every line that names a package."""
    if len(lines) == 1:
        return lines[0]
    exact = [line for line in lines if one_version(line)]
    # The longest is the one with a +tag, which the same version without one admits.
    chosen = max(exact, key=lambda line: len(line.specifier), default=lines[-1])
    if version := one_version(chosen):
        for line in lines:
            if not admits(line, version):
                raise InputError(
                    f"{line.place}: {line.name} is pinned twice: {line.specifier} here, and "
                    f"{chosen.specifier} at {chosen.place}.",
                    "Keep one pin.",
                )
    return replace(
        chosen,
        specifier=chosen.specifier if version else _both(lines),
        tag=next((line.tag for line in lines if line.tag), None),
        extras=frozenset().union(*(line.extras for line in lines)),
        is_constraint=all(line.is_constraint for line in lines),
    )


def _both(lines: Sequence[Package]) -> str:
    specifiers = dict.fromkeys(line.specifier for line in lines if line.specifier)
    plain = [specifier for specifier in specifiers if "|" not in specifier]
    # Only the first list of alternatives is kept: each further one would multiply them.
    options = next((specifier for specifier in specifiers if "|" in specifier), "").split("|")
    return "|".join(",".join(filter(None, [option, *plain])) for option in options)
