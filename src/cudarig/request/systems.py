"""The operating systems that cudarig provisions."""

from __future__ import annotations

import os
from collections.abc import Sequence

from cudarig.errors import InputError, did_you_mean

SYSTEMS = ("linux", "windows")
THIS_SYSTEM = "windows" if os.name == "nt" else "linux"


def parse_systems(values: Sequence[str]) -> tuple[str, ...]:
    """All of them, if none is named."""
    names = {name.strip().lower() for value in values for name in value.split(",")}
    for name in sorted(names - set(SYSTEMS)):
        raise InputError(f"os: {name!r} is not supported.", did_you_mean(name, SYSTEMS))
    return tuple(system for system in SYSTEMS if system in names) or SYSTEMS
