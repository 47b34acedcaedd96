"""The arguments for many hosts, which `verify` and `provision` share."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from cudarig.api.arguments import Number, PathLike, text_of
from cudarig.errors import InputError, UsageError

if TYPE_CHECKING:
    from cudarig.fleet.hosts import Fleet

_LONGEST_S = 10**7


def fleet_of(
    hosts: list[str],
    timeout: Number | None,
    connect_timeout: Number | None,
    parallel: Number | None,
    html: PathLike | None,
) -> Fleet | None:
    """Checks all that can be checked before any work is spent."""
    numbers = {"timeout": timeout, "connect-timeout": connect_timeout, "parallel": parallel}
    if not hosts:
        for flag, value in {**numbers, "html": html}.items():
            if value is not None:
                raise UsageError(f"--{flag} goes with --hosts.", "Add that, or drop this.")
        return None
    from cudarig.fleet.hosts import AT_ONCE, Fleet, parse_hosts, require_extra

    given = [parse_hosts(text) for text in hosts]
    if len(given) > 1 and any(inventory for _, inventory in given):
        raise UsageError("A pyinfra inventory names all the hosts.", "Give --hosts once.")
    names = tuple(dict.fromkeys(name for listed, _ in given for name in listed))
    in_all, to_connect, at_once = (_above_zero(flag, value) for flag, value in numbers.items())
    require_extra()
    return Fleet(names, given[0][1], in_all, to_connect, math.ceil(at_once or AT_ONCE))


def path_on_hosts(flag: str, value: PathLike | None) -> str | None:
    """Its ~ is each host's to expand."""
    text = None if value is None else text_of(flag, value)
    if text is not None and re.match(r"\s*$|~[^/]", text):
        raise InputError(f"--{flag} {text!r} names no path.", "Start it with / or ~/.")
    return text


def _above_zero(flag: str, value: Number | None) -> float | None:
    if value is None:
        return None
    try:
        if 0 < float(value) < _LONGEST_S:
            return float(value)
    except ValueError:
        pass
    raise InputError(f"--{flag} {value} is not a number above 0.", f"Write --{flag} 30.")
