"""Which of a box's packages need which, by pip's metadata and by conda's."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from packaging.requirements import InvalidRequirement, Requirement

from cudarig.capture.model import Evidence, Origins, Wheel
from cudarig.request import canonical_name
from cudarig.verify.fix_commands import Shell
from cudarig.versions import shorten


class Graph:
    def __init__(self, evidence: Evidence) -> None:
        self.facts, self.origins = evidence.facts, evidence.origins or Origins()
        self._conda_names = {canonical_name(name): name for name in self.facts.conda}
        python, windows = self.facts.python.version, self.facts.windows
        self._markers = {
            "python_version": shorten(python, 2),
            "python_full_version": python,
            "sys_platform": "win32" if windows else "linux",
            "platform_system": "Windows" if windows else "Linux",
            "platform_machine": "AMD64" if windows else "x86_64",
            "os_name": "nt" if windows else "posix",
            "extra": "",
        }
        self.holders = {n: h for n in self.facts.distributions if (h := self._holder(n))}

    def wheel(self, name: str) -> Wheel:
        return self.origins.wheels.get(name, Wheel())

    def brought_by(self, names: Iterable[str]) -> set[str]:
        """These distributions and all that they need."""
        return _closure(names, self.needs)

    def conda_brought_by(self, packages: Iterable[str]) -> set[str]:
        records = self.origins.conda
        return _closure(packages, lambda name: records[name].depends if name in records else ())

    def needs(self, name: str) -> set[str]:
        found = set(self._requirements(name))
        if holder := self.holders.get(name):
            brought = self.conda_brought_by([holder])
            found |= {other for other, package in self.holders.items() if package in brought}
        return (found & set(self.facts.distributions)) - {name}

    def _requirements(self, name: str) -> Iterator[str]:
        for text in self.wheel(name).requires:
            try:
                requirement = Requirement(text)
                if not requirement.marker or requirement.marker.evaluate(self._markers):
                    yield canonical_name(requirement.name)
            except (InvalidRequirement, ValueError, KeyError):
                continue  # Old metadata. What it names then counts as chosen, which loses nothing.

    def _holder(self, name: str) -> str | None:
        if name in self.origins.wheels:
            wheel = self.origins.wheels[name]
            by_name = self._conda_names.get(name) if wheel.installer == "conda" else None
            return wheel.conda or by_name
        package = self._conda_names.get(name)
        if package and (package != name or Shell(self.facts).from_conda(name)):
            return package
        return "pytorch" if name == "torch" and Shell(self.facts).from_conda(name) else None


def _closure(start: Iterable[str], needs: Callable[[str], Iterable[str]]) -> set[str]:
    seen, waiting = set(), list(start)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += needs(name)
    return seen
