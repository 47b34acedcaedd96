"""Loads a matrix folder and checks that its files agree with each other."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cudarig.errors import InputError, did_you_mean
from cudarig.matrix.model import Component, Matrix, Recommendation, Rule, Settings, VendorFile
from cudarig.resources import MATRICES
from cudarig.versions import VersionRange
from cudarig.yamlio import read_yaml

T = TypeVar("T")
_HINT = "docs/matrix.md describes the schema."


@cache
def builtin_matrix() -> Matrix:
    return load_matrix(MATRICES)


def load_matrix(folder: Path) -> Matrix:
    files = [
        file
        for path in sorted(folder.glob("files/*.yaml"))
        for file in _read(path, tuple[VendorFile, ...])
    ]
    by_path = {path: _read(path, Component) for path in sorted(folder.glob("components/*.yaml"))}
    matrix = Matrix(
        components={c.name: c for c in sorted(by_path.values(), key=lambda c: c.order)},
        rules=_read(folder / "rules.yaml", tuple[Rule, ...]),
        recommended=_read(folder / "recommended.yaml", tuple[Recommendation, ...]),
        files=tuple(files),
        settings=_read(folder / "settings.yaml", Settings),
    )
    for path, component in by_path.items():
        _check_component(matrix, component, path)
    for rule in matrix.rules:
        if len(rule.when) != 1:
            raise InputError(f"{folder / 'rules.yaml'}: `when` names one component.", _HINT)
        _check_names(matrix, [*rule.when, *rule.requires], folder / "rules.yaml")
    for entry in matrix.recommended:
        for stack in (entry.stack, *entry.stack_on.values()):
            _check_names(matrix, stack, folder / "recommended.yaml")
    return matrix


def _read(path: Path, kind: type[T]) -> T:
    document = read_yaml(path, trusted=path.is_relative_to(MATRICES))
    try:
        return msgspec.convert(document, kind, strict=False, dec_hook=_decode)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {error}", _HINT) from None


def _decode(kind: type, value: Any) -> VersionRange:
    if kind is not VersionRange or not isinstance(value, str):
        raise TypeError("Expected a version range")
    return _parse_range(value)


_parse_range = cache(VersionRange)


def _check_component(matrix: Matrix, component: Component, path: Path) -> None:
    _check_names(matrix, filter(None, [component.part_of, component.follows]), path)
    for release in component.releases:
        where = f"{path}: {release.version}"
        if not (release.source or component.source):
            raise InputError(f"{where} has no source.", "Say where its facts were read.")
        for requires in (release.requires, *release.requires_on.values()):
            _check_names(matrix, requires, where)
        for build in release.builds or component.builds:
            _check_names(
                matrix, [*build.requires, *build.needs, *build.beside, *build.carries], where
            )
            for pattern in (*build.files, *(build.nvcc.files if build.nvcc else ())):
                name = pattern.replace("{version}", release.version)
                if not any(fnmatchcase(file.name, name) for file in matrix.files):
                    raise InputError(f"{where} needs {name}, which files/ lacks.", _HINT)


def _check_names(matrix: Matrix, names: Iterable[str], where: object) -> None:
    for name in names:
        if name not in matrix.components:
            hint = did_you_mean(name, list(matrix.components))
            raise InputError(f"{where}: no component is called {name!r}.", hint)
