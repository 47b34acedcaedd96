"""Each build of each release as one candidate, with the limits that it puts on the others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cudarig.matrix.model import Build, Component, Matrix, Release, System
from cudarig.versions import NONE, VersionRange, numbers

_UNSUPPLIED = Build(via="system")
_ORIGINS = {
    "conda": "the conda channel",
    "index": "the package index",
    "vendor": "the vendor's files",
    "bundled": "torch's wheel",
    "system": "the machine",
}


@dataclass(frozen=True)
class Limit:
    """What one candidate asks of another component. Only `present` objects to its absence."""

    target: str
    reason: str
    source: tuple[str, ...]
    versions: VersionRange | None = None
    via: tuple[str, ...] = ()
    present: bool = False
    warning: bool = False

    def accepts(self, other: Candidate) -> bool:
        if other.absent:
            return not self.present
        if self.via and other.build.via not in self.via:
            return False
        return self.versions is None or other.within(self.versions)


@dataclass(frozen=True, eq=False)
class Candidate:
    component: Component
    release: Release | None = None
    build: Build = _UNSUPPLIED
    limits: Mapping[str, list[Limit]] = field(default_factory=dict)

    @cached_property
    def name(self) -> str:
        return self.component.name

    @property
    def absent(self) -> bool:
        return self.release is None

    @property
    def version(self) -> str:
        return self.release.version if self.release else NONE

    @property
    def label(self) -> str:
        """The version as pip shows it: only a vendor's wheels carry their +tag."""
        tagged = self.build.tag and self.build.via == "vendor"
        return f"{self.version}+{self.build.tag}" if tagged else self.version

    @property
    def origin(self) -> str:
        return _ORIGINS[self.build.via]

    @property
    def source(self) -> tuple[str, ...]:
        release_source = self.release.source if self.release else ()
        return self.build.source or release_source or self.component.source

    @property
    def key(self) -> tuple[str, str, str, str | None]:
        return self.name, self.version, self.build.via, self.build.tag

    def within(self, versions: VersionRange) -> bool:
        if self.release is None:
            return versions.is_none
        if versions.exact in self.release.aliases:
            return True
        return versions.admits(self.version, self.build.tag, series=self.component.series)

    def accepts(self, other: Candidate) -> bool:
        return other.name not in self.limits or not self.objections(other)

    def objections(self, other: Candidate, *, warning: bool = False) -> list[Limit]:
        limits = self.limits.get(other.name, ())
        return [limit for limit in limits if limit.warning == warning and not limit.accepts(other)]

    def __str__(self) -> str:
        return f"{self.name} {self.label}"


def candidates_of(matrix: Matrix, component: Component, system: System) -> list[Candidate]:
    """Newest release first; within a release, the builds keep the matrix's order."""
    releases = sorted(component.releases, key=lambda r: numbers(r.version), reverse=True)
    found = []
    for release in releases:
        for build in release.builds or component.builds:
            if system in release.os and system in build.os:
                limits: dict[str, list[Limit]] = {}
                candidate = Candidate(component, release, build, limits)
                for limit in _limits(matrix, candidate, release, system):
                    limits.setdefault(limit.target, []).append(limit)
                found.append(candidate)
    return found


def _limits(matrix: Matrix, own: Candidate, release: Release, system: System) -> Iterator[Limit]:
    component, build = own.component, own.build
    for rule in matrix.rules:
        if own.name in rule.when and system in rule.os and own.within(rule.when[own.name]):
            for target, versions in rule.requires.items():
                warning = rule.severity == "warning"
                yield Limit(target, rule.reason, rule.source, versions, warning=warning)

    release_source = release.source or component.source
    for target, versions in (release.requires | release.requires_on.get(system, {})).items():
        reason = f"{own.name} {own.version} needs {target} {versions}."
        yield Limit(target, reason, release_source, versions)

    subject = f"{own} from {own.origin}"
    for target, versions in build.requires.items():
        yield Limit(target, f"{subject} needs {target} {versions}.", own.source, versions)
    for target in filter(None, [*build.needs, component.part_of]):
        yield Limit(target, f"{subject} cannot work without {target}.", own.source, present=True)
    for target, via in build.beside.items():
        origins = " or ".join(_ORIGINS[way] for way in via)
        yield Limit(target, f"{subject} needs its {target} from {origins}.", own.source, via=via)
    for target in build.carries:
        reason = f"{own.name} keeps its own {target}, which the two may fight over in one process."
        yield Limit(target, reason, own.source, via=("bundled",), warning=True)
    if component.follows:
        reason = f"{subject} needs the {build.tag} build of {component.follows}."
        same_build = VersionRange(f">=0+{build.tag}") if build.tag else None
        yield Limit(component.follows, reason, own.source, same_build, via=(build.via,))
