"""A spec's own `env:`. Its values are text: nothing in them is expanded."""

from __future__ import annotations

import re
from collections.abc import Mapping

from cudarig.errors import InputError

# A value for one of these goes in front of what is there; any other replaces it.
SEARCH_PATHS = frozenset(
    {"PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "CMAKE_PREFIX_PATH"}
)
VARIABLE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def parse_variables(written: object) -> dict[str, str]:
    if not isinstance(written, Mapping):
        raise InputError("env takes names with values.", "Write env: {NAME: value}.")
    for name, value in written.items():
        if not (isinstance(name, str) and VARIABLE_NAME.fullmatch(name)):
            raise InputError(f"env: {name!r} is no variable's name.", "Use letters, digits and _.")
        if name.upper().lstrip("_").startswith("CUDARIG_"):
            raise InputError(f"env: {name} is cudarig's own.", "Choose another name.")
        if not (isinstance(value, str) and value.isprintable()):
            raise InputError(f"env: {name} takes one line of text.", "Quote the value.")
    return dict(sorted(written.items()))


def for_activation(
    own: Mapping[str, str], system: str
) -> tuple[dict[str, str], dict[str, tuple[str, ...]]]:
    """The variables to set, and the entries to put in front of each search path."""
    for name, value in own.items():
        if system == "windows" and (not value.isascii() or re.search('["!]', value)):
            raise InputError(
                f'env: activate.bat cannot hold {name}, which has ", ! or letters beyond ASCII.',
                "Change the value, or provision with --os linux.",
            )
    separator = ";" if system == "windows" else ":"
    plain: dict[str, str] = {}
    paths: dict[str, tuple[str, ...]] = {}
    for name, value in own.items():
        known_as = name.upper() if system == "windows" else name
        if known_as in SEARCH_PATHS:
            paths[known_as] = (*paths.get(known_as, ()), *filter(None, value.split(separator)))
        else:
            plain[name] = value
    return plain, paths


def with_variables(
    current: Mapping[str, str], own: Mapping[str, str], separator: str
) -> dict[str, str]:
    """`current` as the activation leaves it after setting `own`."""
    merged = dict(current)
    for name, value in own.items():
        if name in SEARCH_PATHS:
            entries = [*value.split(separator), *current.get(name, "").split(separator)]
            value = separator.join(dict.fromkeys(filter(None, entries)))
        merged[name] = value
    return merged
