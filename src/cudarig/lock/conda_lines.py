"""Finds what the channels can give for a request's conda lines, and says where that differs."""

from __future__ import annotations

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import rattler
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from rattler.exceptions import InvalidMatchSpecError

from cudarig.errors import InputError, some_of
from cudarig.lock.addon_facts import addons
from cudarig.lock.conda import CondaSolver
from cudarig.lock.conda_terms import (
    Further,
    Settled,
    Unsolvable,
    is_for_python,
    name_in,
    needs_of,
    reached_from,
)
from cudarig.lock.model import LeftOut
from cudarig.lock.project import Project
from cudarig.lock.solver_input import Supply
from cudarig.matrix.model import TORCH
from cudarig.request import Line, canonical_name
from cudarig.request.lines import CONDA_EXPORT
from cudarig.versions import nearest_of, numbers

Record = rattler.RepoDataRecord
# Where rattler's explanation names a spec that it was given.
_NAMED = re.compile(r"(?:because of: |^[└├]─ |conflicts with )([\w.+-]+) ", re.MULTILINE)
_DEPTH = 3
_CAREFUL_ROUNDS = 10


@dataclass
class _Entry:
    line: Line
    records: list[Record]  # Oldest first.
    versions: str  # What is asked of the solver now.
    nearest: Record

    @property
    def name(self) -> str:
        return self.line.name

    @property
    def is_exported(self) -> bool:
        return self.line.prefix == CONDA_EXPORT

    @property
    def version(self) -> str | None:
        found = re.fullmatch(r"==?([\w.+!]+?)(\.\*)?", self.line.specifier)
        return found[1] if found else None

    @property
    def series(self) -> str:
        """Any patch of a version that was written by hand."""
        wanted = numbers(self.version or "")
        return f"={wanted[0]}.{wanted[1]}" if wanted[2:] and not self.is_exported else self.versions

    def __str__(self) -> str:
        return self.name + self.line.specifier


class CondaLines:
    """`base` are the specs of the stack's own parts that the lines must go with.

    With `knows_torch`, the stack's torch is settled, and packages may be solved against it.
    """

    def __init__(
        self,
        supply: Supply,
        conda: CondaSolver,
        project: Project,
        base: Sequence[str],
        pythons: Sequence[str],
        knows_torch: bool,
    ) -> None:
        self._supply, self._conda, self._project, self._base = supply, conda, project, base
        self._pythons, self._from_pip = pythons, defaultdict[str, list[str]](list)
        self._limits, self._soft = list[str](), dict[str, list[str]]()
        self._done, self._entries = Settled(), dict[str, _Entry]()
        self._torch = set(supply.matrix.components[TORCH].packages)
        self._has_its_torch = any(spec.split()[0] in self._torch for spec in base)
        self._knows_torch = knows_torch and not self._has_its_torch

    async def settle(self, lines: Sequence[Line], limits: Sequence[str]) -> Settled:
        await self._screen(lines)
        self._limits, self._soft = list(limits), self._soft_limits()
        # An export is first solved with its pins as preferences: what fails then cannot be had.
        pins = {entry.name: entry.versions for entry in self._entries.values() if entry.is_exported}
        for name in pins:
            self._entries[name].versions = ""
        if await self._solve_giving_way():
            await self._pin_again({name: pin for name, pin in pins.items() if pin})
            for sign in ("=", ">="):
                await self._pin_again({name: f"{sign}{major}" for name, major in self._fallen()})
            self._done.further.limits = self._done.further.limits[len(limits) :]
            await self._account_for(self._done.records)
        for reason, moved in self._from_pip.items():
            self._done.notes.append(
                f"from the package index, as {reason}: {some_of(sorted(moved))}."
            )
        self._done.for_pip.sort()
        return self._done

    async def _solve(self) -> str | None:
        """Gives the solver's complaint, if it has one."""
        entries = self._entries.values()
        further = Further(
            [self._spec(entry) for entry in entries],
            [*self._limits, *(f"{name} {some[0]}" for name, some in self._soft.items() if some)],
            [entry.nearest for entry in entries if entry.version and not entry.versions],
            self._knows_torch,
        )
        if not self._done.records:
            self._done.further = further
        try:
            records = await self._conda.solve(self._supply, [*self._base, *further.specs], further)
        except Unsolvable as error:
            return str(error)
        self._done.further, self._done.records = further, records
        return None

    async def _solve_giving_way(self) -> bool:
        while True:
            if complaint := await self._solve():
                if not await self._give_way(complaint):
                    return False  # The stack's own parts are at fault, which its solve will say.
                continue
            records, entries = self._done.records, list(self._entries.values())
            foreign = {record.name.normalized for record in filter(self._needs_own_torch, records)}
            on_torch = [e for e in entries if foreign and foreign & reached_from([e.name], records)]
            for entry in on_torch:
                await self._hand_to_pip(entry, "conda's would bring a second torch")
            if not on_torch:
                return True

    async def _pin_again(self, pins: dict[str, str]) -> None:
        """As many as go together. If that takes long, only those of pure Python."""
        pins = {name: pin for name, pin in pins.items() if name in self._entries}
        entries = [self._entries[name] for name in pins]
        for attempt in range(2 * _CAREFUL_ROUNDS if pins else 0):
            for entry in entries:
                entry.versions = pins.get(entry.name, "")
            if not pins or not (complaint := await self._solve()):
                return
            culprits = pins.keys() & _NAMED.findall(complaint)
            culprits = culprits or pins.keys() & complaint.split()
            if attempt == _CAREFUL_ROUNDS or not culprits:
                culprits |= {
                    name for name in pins if self._entries[name].nearest.subdir != "noarch"
                }
            pins = {name: pin for name, pin in pins.items() if culprits and name not in culprits}

    def _fallen(self) -> list[tuple[str, int]]:
        """Libraries, with their major versions, that went back so that others could stay."""
        got = {
            record.name.normalized: numbers(str(record.version)) for record in self._done.records
        }
        libraries = (e for e in self._entries.values() if not is_for_python(e.nearest))
        wanted = {e.name: numbers(str(e.nearest.version)) for e in libraries if e.is_exported}
        return [(name, own[0]) for name, own in wanted.items() if got[name][:1] < own[:1]]

    async def _screen(self, lines: Sequence[Line]) -> None:
        supply, by_name = self._supply, defaultdict(list)
        names, before = [line.name for line in lines], supply.stack.request.published_before
        for record in await self._conda.records(supply, names, [supply.target.subdir, "noarch"]):
            if not (before and record.timestamp and record.timestamp >= before):
                by_name[record.name.normalized].append(record)
        await self._refuse_or_leave_out([line for line in lines if line.name not in by_name])
        for line in (line for line in lines if line.name in by_name):
            records = by_name[line.name]
            self._entries[line.name] = _Entry(line, records, line.specifier, records[-1])
        await asyncio.gather(*map(self._find_version, list(self._entries.values())))

    async def _refuse_or_leave_out(self, lines: Sequence[Line]) -> None:
        supply, system = self._supply, self._supply.stack.system
        others = [t.subdir for name, t in supply.matrix.settings.targets.items() if name != system]
        found = await self._conda.records(supply, [n.name for n in lines], others) if lines else []
        elsewhere = {record.name.normalized for record in found if record.subdir != "noarch"}
        by = f" by {supply.stack.request.as_of}" if supply.stack.request.as_of else ""
        for line in lines:
            is_exported = line.prefix == CONDA_EXPORT
            if line.name in elsewhere and (is_exported or system == "linux") and not by:
                self._leave_out(line, f"conda has it only for another system than {system}")
            elif is_exported and await self._is_on_index_too(line):
                self._from_pip["no channel has them"].append(line.name + line.specifier)
            elif is_exported:
                self._leave_out(line, "only the builds of the export's own channel need it")
            else:
                self._refuse(line, f"no channel has {line.name} for {system}{by}.")

    async def _is_on_index_too(self, line: Line) -> bool:
        """With no metadata to go by, it takes the same name and the same whole version."""
        name, version = canonical_name(line.name), line.specifier.lstrip("=")
        is_whole = name[0] != "-" and re.fullmatch(r"[0-9]+(\.[0-9]+){2,}", version)
        releases = await self._project.pages.releases(name, f"=={version}") if is_whole else []
        found = any(r.has_wheels_for(self._supply.stack.system) for r in releases)
        self._done.for_pip += [f"{name}=={version}"] * found
        return found

    async def _find_version(self, entry: _Entry) -> None:
        try:
            spec = rattler.MatchSpec(self._spec(entry))
        except InvalidMatchSpecError:
            return self._refuse(entry.line, f"conda cannot read {entry}.")
        entry.records = list(filter(self._suits_python, entry.records)) or entry.records
        fitting = [record for record in entry.records if spec.matches(record)]
        wanted = numbers(entry.version or "")
        patches = [
            r for r in entry.records if wanted[2:] and numbers(str(r.version))[:2] == wanted[:2]
        ]
        entry.nearest = self._nearest(fitting or patches or entry.records, wanted)
        if self._needs_own_torch(entry.nearest):
            await self._hand_to_pip(entry, "conda's would bring a second torch")
        elif entry.is_exported and not is_for_python(entry.nearest):
            entry.versions = ""  # A library's version was the choice of that channel's builds.
        elif patches and not fitting:
            entry.versions = f"=={entry.nearest.version}"
        elif not fitting and entry.is_exported:
            entry.versions = ""
        elif not fitting:
            await self._hand_to_pip(entry, f"the channel's nearest is {entry.nearest.version}")
        return None

    def _needs_own_torch(self, record: Record) -> bool:
        """conda-forge compiles against its own torch, and other channels against PyTorch's."""
        if self._has_its_torch or self._torch.isdisjoint(needs_of(record)):
            return False
        is_ours = record.url.startswith(f"{self._conda.url}/") and record.subdir != "noarch"
        return is_ours or not self._knows_torch

    def _suits_python(self, record: Record) -> bool:
        built_for = re.search(r"py([23])([0-9]+)", str(record.build))
        return not built_for or ".".join(built_for.groups()) in self._pythons

    def _nearest(self, records: Sequence[Record], wanted: tuple[int, ...]) -> Record:
        """In version, and then the newest build for this Python."""
        by_version = defaultdict(list)
        for record in records:
            by_version[numbers(str(record.version))].append(record)
        version = nearest_of(list(by_version), wanted) if wanted else max(by_version)
        mark = "py" + self._supply.python.replace(".", "")
        return max(
            by_version[version],
            key=lambda r: (mark in str(r.build) or r.subdir == "noarch", r.version, r.build_number),
        )

    def _soft_limits(self) -> dict[str, list[str]]:
        """On what other packages bring. Each gives way to the next where it must."""
        asked, found = self._supply.stack.asked, {}
        for name, version in addons().preferred.items():
            found[name] = [f"<={version}"]
        for name in self._supply.matrix.settings.ordinary_in_projects:
            if pin := asked.pins.get(name):
                series = [".".join(pin.exact.split(".")[:2]) + ".*"] if pin.exact else []
                found[name] = [] if pin.is_none else [pin.for_conda(), *series]
        return {name: limits for name, limits in found.items() if name not in self._entries}

    async def _give_way(self, said: str) -> bool:
        soft, names = self._soft, dict.fromkeys(_NAMED.findall(said))
        named = [self._entries[name] for name in names if name in self._entries]
        libraries = [e for e in named if e.is_exported and not is_for_python(e.nearest)]
        narrow = [entry for entry in named if entry.versions != entry.series]
        limited = [name for name, limits in soft.items() if limits and f" {name} " in said]
        # A series is as good as a patch, and a wish of ours is worth less than any line.
        cheap = [n for n in limited if soft[n][1:] or n not in self._supply.stack.asked.pins]
        if cheap or (limited and not named):
            soft[(cheap or limited)[0]].pop(0)
        elif narrow:
            for entry in narrow:
                entry.versions = entry.series
        else:
            for entry in libraries[-1:] or await self._least_missed(named):
                await self._hand_to_pip(entry, "conda has no build that goes with the rest")
        return bool(named or limited)

    async def _least_missed(self, entries: Sequence[_Entry]) -> list[_Entry]:
        """One of them: if possible, one that the package index has too."""
        return [*[entry for entry in entries if await self._on_index(entry)], *entries][:1]

    async def _hand_to_pip(self, entry: _Entry, reason: str) -> None:
        self._entries.pop(entry.name, None)
        if requirement := await self._on_index(entry):
            self._take_from_pip(entry, requirement, reason)
        elif entry.is_exported and not is_for_python(entry.nearest):
            self._leave_out(entry.line, "only the builds of the export's own channel need it")
        else:
            also = ", and the package index lacks it" * is_for_python(entry.nearest)
            self._refuse(entry.line, f"{entry} cannot be had: {reason}{also}.")

    async def _on_index(self, entry: _Entry) -> str | None:
        specifier = entry.line.specifier
        if entry.version:
            specifier = f"=={entry.version}" + ".*" * bool(re.fullmatch(r"[0-9.]+", entry.version))
        try:
            SpecifierSet(specifier)
        except InvalidSpecifier:
            return None
        if not (name := is_for_python(entry.nearest) and await self._pip_name(entry.nearest)):
            return None
        releases, glibc = (
            await self._project.pages.releases(name, specifier),
            self._supply.newest_glibc,
        )
        is_built = any(r.has_wheel(python, glibc) for r in releases for python in self._pythons)
        is_source = any(
            r.sources and not r.has_compiled_wheels_for(self._supply.stack.system) for r in releases
        )
        return name + specifier if is_built or is_source else None

    async def _pip_name(self, record: Record, depth: int = _DEPTH) -> str | None:
        """Its own, that of the halves which it brings as matplotlib does, or its newest one's."""
        if names := await self._conda.contents.pip_names(record):
            return names[0]
        same = re.compile(rf"(\S+) [>=]*{re.escape(str(record.version))}(\D|$)")
        halves = [found[1] for found in map(same.match, record.depends) if found and depth]
        for half in [*halves, *[record.name.normalized] * (depth == _DEPTH)]:
            subdirs = [self._supply.target.subdir, "noarch"]
            records = await self._conda.records(self._supply, [half], subdirs)
            newest = max(records, key=lambda one: one.version, default=None)
            if newest and (name := await self._pip_name(newest, depth - 1)):
                return name
        return None

    async def _account_for(self, records: Sequence[Record]) -> None:
        """Where the solve has another version than a line, it is a patch away, or else pip's."""
        got, others = {record.name.normalized: record for record in records}, []
        self._done.left_out = [n for n in self._done.left_out if name_in(n.line) not in got]
        entries = self._entries.values()
        off = [e for e in entries if not rattler.MatchSpec(str(e)).matches(got[e.name])]

        async def instead(entry: _Entry) -> str | None:
            is_near = numbers(str(got[entry.name].version))[:2] == numbers(entry.version or "")[:2]
            return None if is_near else await self._on_index(entry)

        for entry, requirement in zip(off, await asyncio.gather(*map(instead, off)), strict=True):
            found = got[entry.name]
            if requirement:
                note = f"{entry} cannot be had after all, so the lock has conda's {found.version}."
                self._done.dispensable[requirement] = self._project.at(entry.name) + note
                self._take_from_pip(
                    entry, requirement, "conda has no build that goes with the rest"
                )
            elif entry.is_exported:
                others.append(f"{entry.name} {found.version} for {entry.version}")
            else:
                self._done.notes.append(
                    f"{self._project.at(entry.name)}the channel cannot supply {entry}, so the lock "
                    f"has the nearest patch, {found.version}."
                )
        if others:
            self._done.notes.append(
                f"the channel's builds differ from the export's: {some_of(others)}."
            )

    def _take_from_pip(self, entry: _Entry, requirement: str, reason: str) -> None:
        self._done.for_pip.append(requirement)
        if entry.line.place:
            self._project.places.setdefault(re.split(r"[=<>!~]", requirement)[0], entry.line.place)
        self._from_pip[reason].append(str(entry))

    def _spec(self, entry: _Entry) -> str:
        build = entry.line.build if entry.versions == entry.line.specifier else ""
        return (
            f"{entry.name}{entry.versions or '=*'}={build}"
            if build
            else entry.name + entry.versions
        )

    def _leave_out(self, line: Line, reason: str) -> None:
        self._done.left_out.append(LeftOut(line=line.name + line.specifier, reason=reason))

    def _refuse(self, line: Line, problem: str) -> None:
        self._entries.pop(line.name, None)
        hint = "Check the name and version."
        self._done.faults.append(InputError(self._project.at(line.name) + problem, hint))
