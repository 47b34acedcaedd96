"""What a plan and the conda solve pass each other. It loads no rattler, so a plan can start."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cudarig.errors import CudarigError
from cudarig.lock.model import LeftOut

if TYPE_CHECKING:
    import rattler


@dataclass
class Further:
    """What a request's own lines add to every solve for one system."""

    specs: list[str] = field(default_factory=list)
    limits: list[str] = field(default_factory=list)
    preferred: list[rattler.RepoDataRecord] = field(default_factory=list)
    stands_in_for_torch: bool = False


class Unsolvable(Exception):
    pass


@dataclass
class Settled:
    further: Further = field(default_factory=Further)
    records: list[rattler.RepoDataRecord] = field(default_factory=list)
    for_pip: list[str] = field(default_factory=list)
    # Those of `for_pip` that conda has in another version, each with a note that says which.
    dispensable: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    faults: list[CudarigError] = field(default_factory=list)


def name_in(spec: str) -> str:
    return re.split(r"[ =<>!~\[]", spec, maxsplit=1)[0]


def needs_of(record: rattler.RepoDataRecord) -> list[str]:
    return [name_in(spec) for spec in record.depends]


def is_for_python(record: rattler.RepoDataRecord) -> bool:
    return not {"python", "python_abi"}.isdisjoint(needs_of(record))


def reached_from(
    roots: list[str], records: list[rattler.RepoDataRecord], stop: str = ""
) -> set[str]:
    """The roots and all that they need, but for what only `stop` needs."""
    by_name, found = {record.name.normalized: record for record in records}, list(roots)
    for name in found:
        if name in by_name and name != stop:
            found += [need for need in needs_of(by_name[name]) if need not in found]
    return set(found)
