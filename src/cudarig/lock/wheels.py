"""The wheel solve with uv, around what conda and the vendors already supply."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from cudarig.lock.addon_facts import addons
from cudarig.lock.event_loop import in_thread
from cudarig.lock.model import LockedFile
from cudarig.lock.no_solution import NoSolution
from cudarig.lock.project import Project, Source
from cudarig.lock.recipes import in_build_order, lock_source
from cudarig.lock.solver_input import PYTHON, Supply, Unavailable, smallest_failing
from cudarig.lock.source_choice import LacksWheels, metadata_of, solve_with_sources, wheel_of
from cudarig.lock.uv_run import Metadata, Package, Question, default_index
from cudarig.lock.wheel_files import glibc_for, lock_wheel
from cudarig.lock.wheel_tags import uv_platform
from cudarig.matrix.candidates import Candidate
from cudarig.request import parse_line
from cudarig.request.model import CONSTRAINTS, OVERRIDES

Wanted = Candidate | str  # A part of the stack, or one of the user's --with requirements.
_PIP = "pip"


@dataclass(frozen=True)
class WheelSolver:
    supply: Supply
    index: str | None
    settled: Sequence[LockedFile]
    shared: Project | None = field(default=None, compare=False)
    limits: tuple[str, ...] = ()

    @cached_property
    def project(self) -> Project:
        return self.shared or Project(self.supply.stack.request, self.index)

    @property
    def further(self) -> list[str]:
        """What the request asks of pip beside the stack's parts."""
        stack = self.supply.stack
        return [*stack.extras, *(line.named for line in stack.lines if line.link)]

    @property
    def wanted(self) -> list[Wanted]:
        return [*self.further, *self.supply.stack.parts]

    @property
    def preferred(self) -> dict[str, str]:
        """What every project has, at the version that it gets unless something needs another."""
        return addons().preferred if self.supply.stack.request.only_needed else {}

    @property
    def uses_uv(self) -> bool:
        return not self.supply.stack.choice[PYTHON].build.pinned_wheels

    async def lock(self) -> list[LockedFile]:
        if not self.uses_uv:
            from cudarig.lock.old_python_wheels import lock_old_wheels

            index, owned = self.index or await default_index(), self.owned(self.settled)
            return await in_thread(lock_old_wheels, self.supply, index, owned)
        try:
            packages = await self.solve(self.wanted)
        except NoSolution as error:
            raise await self.blame(self.wanted, error) from error
        supply, project, glibc = self.supply, self.project, glibc_for(self.supply, packages)
        env = self.owned(self.settled) | {p["name"]: p["version"] for p in packages}
        sources = self.sources_among(packages)
        wheels = (
            lock_wheel(p, supply, project, glibc) for p in packages if p["name"] not in sources
        )
        built = (lock_source(source, supply, project, env) for source in in_build_order(sources))
        return list(await asyncio.gather(*wheels, *built))

    def sources_among(self, packages: Sequence[Package]) -> dict[str, Source]:
        linked, read = self.project.linked, self.project.sources
        found = {name: linked[name] for name in (p["name"] for p in packages) if name in linked}
        unbuilt = ((p["name"], p["version"]) for p in packages if not wheel_of(p, self.supply))
        return found | {key[0]: read[key] for key in unbuilt if key in read}

    def asks_the_same_as(self, other: WheelSolver) -> bool:
        def question(solver: WheelSolver) -> tuple[dict[str, str], str]:
            return solver.owned(solver.settled), solver._python_version()

        return self.supply is other.supply and question(self) == question(other)

    async def version_that_fits(self, part: Candidate, extras: Sequence[str]) -> str | None:
        """The version of `part` that uv picks for `extras` when nothing else holds it."""
        found = await self.versions(extras) or {}
        return next((found[name] for name in part.component.packages if name in found), None)

    async def versions(self, wanted: Sequence[Wanted]) -> dict[str, str] | None:
        try:
            return {package["name"]: package["version"] for package in await self.solve(wanted)}
        except NoSolution:
            return None

    async def too_new_for(self, wanted: Sequence[Wanted]) -> dict[LockedFile, str]:
        """What conda brought unasked that stands in the way, with the newest version that fits."""
        brought = [f for f in self.settled if f.component is None and self.owned([f])]
        needed = [file for file in self.settled if file not in brought]
        free, found = await replace(self, settled=needed).versions(wanted) or {}, {}
        for file in brought:
            name, version = min(self.owned([file]).items())
            if (
                Version(free.get(name, version)) < Version(version)
                and await replace(self, settled=[*needed, file]).versions(wanted) is None
            ):
                found[file] = free[name]
        return found

    async def solve(self, wanted: Sequence[Wanted]) -> list[Package]:
        """Beside a project's conda lines, pip replaces what is in its way, as in `conda env`."""
        try:
            return await self._solve(wanted)
        except NoSolution as error:
            brought = self.owned([f for f in self.settled if f.kind == "conda" and not f.component])
            in_the_way = set(filter(error.mentions, brought))
            if isinstance(error, LacksWheels) or not (in_the_way and self.project.has_conda_lines):
                raise
            rest = [file for file in self.settled if in_the_way.isdisjoint(self.owned([file]))]
            return await replace(self, settled=rest).solve([*wanted, *sorted(in_the_way)])

    async def _solve(self, wanted: Sequence[Wanted]) -> list[Package]:
        question, owned = self.question(wanted)
        answer = await solve_with_sources(question, self.supply, self.project)
        # An extra of one of conda's packages needs what the index's copy says that it needs.
        if real := set(answer.lack_extras) & set(owned):
            stand_ins = tuple(one for one in question.stand_ins if one.name not in real)
            held = (*question.constraints, *(f"{name}=={owned[name]}.*" for name in sorted(real)))
            question = replace(question, stand_ins=stand_ins, constraints=held)
            answer = await solve_with_sources(question, self.supply, self.project)
        return [package for package in answer.packages if package["name"] not in owned]

    def question(self, wanted: Sequence[Wanted]) -> tuple[Question, dict[str, str]]:
        """With the versions that are settled for it."""
        supply, request, project = self.supply, self.supply.stack.request, self.project
        parts = [item for item in wanted if isinstance(item, Candidate)]
        unwanted = {part.name for part in supply.stack.parts} - {part.name for part in parts}
        owned = self.owned([file for file in self.settled if file.component not in unwanted])
        lines = [item for item in wanted if isinstance(item, str)]
        if project.has_conda_lines or request.only_needed:
            of_parts = self.owned([file for file in self.settled if file.component])
            owned = {
                n: v for n, v in owned.items() if n in of_parts or _suits(n, v, lines, project)
            }
        lines += supply.basics(supply.target.wheels)
        lines += self.preferred
        for part in parts:
            lines += supply.requirements_of(part)
        asked_for = {parse_line(line).name for line in lines}
        excluded = [name for part in parts for name in part.build.without if name not in asked_for]
        if request.only_needed and not any(
            n.name == _PIP and n.specifier for n in map(parse_line, lines)
        ):
            # Whichever conda has will do, and then the question does not wait for conda.
            owned.pop(_PIP, None)
            excluded.append(_PIP)
        limits = ((name, versions.for_pip()) for name, versions in supply.limits_on_others())
        constraints = [
            *(name + pin for name, pin in limits if pin),
            *project.limits,
            *project.floors,
            *self.limits,
        ]
        constraints += [f"{name} @ {url}" for name, url in project.linked_wheels.items()]
        linked = (metadata_of(s.facts) for name, s in project.linked.items() if name not in owned)
        question = Question(
            tuple(dict.fromkeys(lines)), self._python_version(), uv_platform(supply.newest_glibc),
            project.indexes,
            constraints=(*constraints, *request.for_solvers.get(CONSTRAINTS, ())),
            overrides=request.for_solvers.get(OVERRIDES, ()),
            excluded=tuple(excluded),
            stand_ins=(*(Metadata(*entry) for entry in sorted(owned.items())), *linked),
            takes_sources=supply.has_further_packages,
            preferred=tuple((self.preferred | project.wished).items()),
            published_before=request.published_before,
        )  # fmt: skip
        return question, owned

    def owned(self, settled: Sequence[LockedFile]) -> dict[str, str]:
        """The Python distributions that pip must leave alone, by pip's name for them."""
        owned: dict[str, str] = {}
        for file in settled:
            if file.kind == "wheel" or file.is_condas_python_package:
                usual = self.supply.matrix.settings.wheel_names.get(file.name, file.name)
                try:
                    names = (canonicalize_name(n, validate=True) for n in file.provides or [usual])
                    owned |= dict.fromkeys(names, str(Version(file.version)))
                except (InvalidVersion, ValueError):
                    continue  # No wheel can ask for a name or version that pip cannot spell.
        return owned

    async def blame(self, wanted: list[Wanted], error: NoSolution) -> Unavailable:
        reasons = [error]

        async def fails(some: list[Wanted]) -> bool:
            try:
                await self.solve(some)
            except NoSolution as again:
                reasons.append(again)
                return True
            return False

        def is_named(item: Wanted) -> bool:
            names = [parse_line(item).name] if isinstance(item, str) else item.component.packages
            return any(map(error.mentions, names))

        wanted = [item for item in wanted if isinstance(item, str) or self._concerns_pip(item)]
        named = [item for item in wanted if is_named(item) or not isinstance(item, str)]
        suspects = next((s for s in (list(filter(is_named, wanted)), named) if s), wanted)
        culprits = await smallest_failing(suspects if await fails(suspects) else named, fails)
        parts = [item for item in culprits if isinstance(item, Candidate)]
        extras = [item for item in culprits if isinstance(item, str)]
        if parts and not extras:  # Wheels are per Python, so another Python may have them.
            parts.append(self.supply.stack.choice[PYTHON])
        system = self.supply.stack.system
        why = f"the package index has no solution for {system}: {reasons[-1].in_short}"
        return Unavailable(why, parts, extras)

    def _concerns_pip(self, part: Candidate) -> bool:
        files = [file for file in self.settled if file.component == part.name]
        return bool(part.build.wheels or part.name in self.supply.prebuilt or self.owned(files))

    def _python_version(self) -> str:
        """Before conda has answered, a series stands for its last patch, which conda will pick."""
        request, series = self.supply.stack.request, self.supply.python
        pin = request.pins.get(PYTHON)
        if self.supply.has_further_packages and (pin is None or pin.admits(f"{series}.99")):
            return f"{series}.99"
        solved = (file.version for file in self.settled if file.component == PYTHON)
        return next(solved, pin.exact if pin and pin.exact and pin.exact.count(".") > 1 else series)


def _suits(name: str, version: str, lines: Sequence[str], project: Project) -> bool:
    own = (line for line in map(parse_line, lines) if line.name == name)
    is_linked = name in project.linked or name in project.linked_wheels
    return not is_linked and all(SpecifierSet(n.specifier).contains(version, True) for n in own)
