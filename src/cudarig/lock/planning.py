"""Settles a stack for a request's further packages, before any of its files is locked.

The matrix knows nothing of them. So they are solved once on their own, and what that shows is
handed back to it as pins: the Python that they have wheels for, and in a project the torch, the
CUDA and the compilers that they need.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from cudarig.errors import ConflictError, CudarigError, InputError
from cudarig.lock import bad_lines, dated_pins
from cudarig.lock.addon_facts import addons
from cudarig.lock.conda_terms import Settled, Unsolvable, is_for_python, name_in, reached_from
from cudarig.lock.cuda_choice import torch_family
from cudarig.lock.links import read_links
from cudarig.lock.model import LeftOut, LockedFile
from cudarig.lock.no_solution import NoSolution
from cudarig.lock.project import Project
from cudarig.lock.python_choice import allowed_pythons, by_wheels
from cudarig.lock.solver_input import CUDA_RELEASES, Supply
from cudarig.lock.source_choice import LacksWheels
from cudarig.lock.source_packages.facts import SourceFacts
from cudarig.lock.uv_run import Package
from cudarig.lock.vendor import files_of
from cudarig.lock.wheels import Wanted, WheelSolver
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.model import CUDA, PYTHON, TORCH
from cudarig.matrix.resolve import Stack, resolve
from cudarig.matrix.tailoring import for_pip, key_of
from cudarig.request import Request, parse_line
from cudarig.versions import ANY, VersionRange, numbers, shorten

if TYPE_CHECKING:
    from cudarig.lock.conda import CondaSolver

_MOST_PYTHONS_TRIED = 3


class Plan:
    def __init__(self, stack: Stack, conda: Callable[[], CondaSolver], project: Project) -> None:
        self.stack, self._conda, self.project = stack, conda, project
        self.request = replace(stack.request, systems=(stack.system,))
        self.pins: dict[str, VersionRange] = {}  # Beside the request's own.
        self.packages: list[Package] = []
        self.limits: tuple[str, ...] = ()
        self.dated_only: set[str] = set()  # Pinned by --as-of, though nobody asked for them.
        self.conda_cuda: str | None = None  # The CUDA that the conda lines bring.
        self._from_conda, self._conda_roots = Settled(), list[LockedFile]()
        self.stack = self._as_it_was(stack)
        cuda = self.stack.choice[CUDA]
        if not (self.request.only_needed or self.request.as_of or cuda.absent):
            self.pins[CUDA] = VersionRange(cuda.version)  # It was chosen for all systems alike.

    @property
    def conda(self) -> CondaSolver:
        return self._conda()

    @property
    def versions(self) -> dict[str, str]:
        return {package["name"]: package["version"] for package in self.packages}

    @property
    def wheels(self) -> WheelSolver:
        supply = Supply(self.stack)
        vendor = [
            f for part in self.fixed_parts() for f in files_of(supply, part) if f.kind == "wheel"
        ]
        # conda's torch is not asked for yet, and a wheel of its version stands for it.
        condas = [
            LockedFile(
                kind="wheel", name=part.name, version=part.version, filename="", url=None,
                sha256=None, size=None, component=part.name,
            )
            for part in self.fixed_parts()
            if part.build.via == "conda"
        ]  # fmt: skip
        settled = [*self._conda_roots, *vendor, *condas]
        return WheelSolver(supply, self.project.indexes.main, settled, self.project, self.limits)

    @property
    def wanted(self) -> list[Wanted]:
        stack, fixed = self.stack, self.fixed_parts()
        family = (
            torch_family(stack.universe.matrix) if self.request.only_needed and not fixed else ()
        )
        pins = {part.name: stack.asked.pins.get(part.name, ANY) for part in stack.parts}
        open_ones = [name + for_pip(pins[name]) for name in family if name in pins]
        return [*self.wheels.further, *fixed, *open_ones]

    def restack(self, request: Request | None = None, **pins: VersionRange) -> None:
        """Changes nothing if the matrix refuses."""
        request, all_pins = request or self.request, {**self.pins, **pins}
        extras = [*request.extras, *self._from_conda.for_pip]
        exact = [name for name, pin in all_pins.items() if pin.exact]
        extras = [text for text in extras if parse_line(text).named not in exact]
        asked = replace(request, pins={**request.pins, **all_pins}, extras=tuple(extras))
        self.stack = self._as_it_was(resolve(asked, self.stack.universe.matrix)[self.stack.system])
        self.request, self.pins = request, all_pins

    def tries(self, **pins: VersionRange) -> bool:
        with suppress(ConflictError, InputError):
            self.restack(None, **pins)
            return True
        return False

    async def read_lines(self) -> None:
        """Whatever the package index does not decide: dates, links and conda's packages."""
        faults: list[CudarigError] = []
        pins = await dated_pins.nearest_patches(self.wheels, self._conda)
        if self.request.as_of:
            pins = await dated_pins.ceilings(self.wheels, self.conda, faults) | pins
            self.dated_only = pins.keys() - self.stack.asked.pins.keys()
        links = [line for line in self.stack.lines if line.link]
        named = await read_links(links, self.stack.machine, self.project, faults)
        if pins or links:
            holding = {line.link for line in links}
            others = (line for line in self.request.lines if line.link not in holding)
            lines = (*others, *named)
            self.restack(replace(self.request, pins={**self.request.pins, **pins}, lines=lines))
        self._leave_out(bad_lines.for_windows_only(self.stack.extras, self.stack.system))
        await self._settle_conda()
        if faults := [*faults, *self._from_conda.faults]:
            more, _ = await bad_lines.screen(self.wheels, allowed_pythons(self.stack), None)
            raise bad_lines.all_as_one([*faults, *more])

    async def solve_first(self) -> None:
        """Afterwards `packages` is a solution, unless only the stack's own solve can tell."""
        if self.wanted:
            await self._solve_on_some_python()

    async def solve(self) -> None:
        self.packages = await self.wheels.solve(self.wanted)

    async def hand_over(self) -> None:
        """Gives the stack's own solves what they need of the conda lines."""
        found, supply = self._from_conda, Supply(self.stack)
        self.project.wished |= self.versions if self.request.only_needed else {}
        self.project.notes += found.notes
        self.project.left_out += found.left_out
        further = self.conda.further[self.stack.system] = found.further
        if any(source.facts.commit for source in self.project.linked.values()):
            further.specs.append("git")
        # conda takes the newest of what it brings unasked, and pip would backslide to suit that.
        roots = [name_in(spec) for spec in further.specs]
        brought = reached_from(roots, found.records, stop="pip")
        records = [r for r in found.records if r.name.normalized in brought and is_for_python(r)]
        files = await self.conda.locked(supply, records)
        versions, wheels = self.versions, self.wheels
        replaced = {parse_line(text).name for text in found.for_pip}
        kept = {file.filename for file in self.project.kept.files}
        held = {
            file.name: f"{file.name} <={versions[name]}"
            for file in files
            for name, version in wheels.owned([file]).items()
            if file.filename not in kept
            if name not in replaced and () < numbers(versions.get(name, "")) < numbers(version)
        }
        basics = [*supply.specs_of(self.stack.choice[PYTHON]), *supply.basics(supply.target.conda)]
        specs = [*basics, *further.specs]
        while held:
            try:
                limits = [*further.limits, *held.values()]
                await self.conda.solve(supply, specs, replace(further, limits=limits))
                further.limits, held = limits, {}
            except Unsolvable as error:
                rest = {
                    name: limit for name, limit in held.items() if f" {name} " not in str(error)
                }
                held = rest if rest != held else {}

    async def take_from_conda(self, sources: Sequence[SourceFacts]) -> list[SourceFacts]:
        """Beside conda's torch, conda's builds of these spare a compile. Gives the rest."""
        torch, supply, rest = self.stack.choice.get(TORCH), Supply(self.stack), []
        further = self.conda.further[self.stack.system] = self._from_conda.further
        for facts in sources:
            name = addons().on_conda.get(facts.name)
            if (
                name
                and torch
                and torch.build.via == "conda"
                and facts.name not in self.project.linked
            ):
                further.specs.append(f"{name} =={facts.version} {torch.build.tag}*")
                if await self.conda.can_supply(supply, self.stack.parts):
                    continue
                further.specs.pop()
            rest.append(facts)
        return rest

    def fixed_parts(self) -> list[Candidate]:
        """In a project, torch's family once a pin leaves no choice of its release."""
        stack, family = self.stack, torch_family(self.stack.universe.matrix)
        pins = (stack.asked.pins.get(name, ANY) for name in family)
        is_fixed = self.request.only_needed and any(len(numbers(p.exact or "")) > 2 for p in pins)
        return [part for part in stack.parts if part.name in family and is_fixed]

    def _as_it_was(self, stack: Stack) -> Stack:
        """With the parts of the earlier lock, as far as the pins let them stay."""
        kept, pins = self.project.kept, stack.asked.pins
        wishes, cuda = dict(kept.parts), stack.choice[CUDA]
        if kept.torch and not pins.get(TORCH, ANY).admits(kept.torch, pins.get(TORCH, ANY).tag):
            wishes.pop(CUDA, None)  # Another torch starts from its own.
        wishes.setdefault(CUDA, VersionRange(cuda.version))
        if self.packages:  # They were solved for this one.
            wishes[PYTHON] = VersionRange(self.stack.machine.python)
        may_differ = kept.parts or (self.packages and stack.machine != self.stack.machine)
        choice = stack.universe.soundest(pins, (), wishes) if may_differ else None
        return replace(stack, choice=choice) if choice else stack

    def _leave_out(self, lines: Mapping[str, LeftOut]) -> None:
        if lines:
            self.project.left_out += lines.values()
            gone = {parse_line(text).name for text in lines}
            self._from_conda.for_pip = _without(gone, self._from_conda.for_pip)
            marked = tuple(n for n in self.request.lines if n.prefix or n.name not in gone)
            extras = tuple(_without(gone, self.request.extras))
            self.restack(replace(self.request, extras=extras, lines=marked))

    async def _settle_conda(self) -> None:
        lines = [
            n for n in self.stack.lines if n.prefix and not key_of(n, self.stack.universe.matrix)
        ]
        if not lines:
            return
        from cudarig.lock.conda_lines import CondaLines

        torch, cuda = self.stack.choice.get(TORCH), self.stack.choice[CUDA]
        if torch and torch.build.via == "conda" and self.conda.has_further_channels:
            # What those channels compile fits PyTorch's own builds, and not conda-forge's.
            self.tries(
                torch=VersionRange(f"{torch.version}+cu{shorten(cuda.version, 2).replace('.', '')}")
            )
        stack, supply = self.stack, Supply(self.stack)
        python, pythons = stack.choice[PYTHON], allowed_pythons(stack)
        usable = [one for one in pythons if numbers(one) <= numbers(python.version)]
        older = [f"{one}.*" for one in usable]
        base = supply.specs_of(python) if len(older) < 2 else [f"{PYTHON} {'|'.join(older)}"]
        is_fixed = CUDA in stack.asked.pins or self.fixed_parts()
        torch = stack.choice.get(TORCH)
        if is_fixed and torch and torch.build.via == "conda":
            parts = [part for part in stack.parts if part.build.via == "conda"]
            if await self.conda.can_supply(supply, parts):
                base = [spec for part in parts for spec in supply.specs_of(part)]
        base += supply.basics(supply.target.conda)
        self.project.report(f"Solving the conda packages for {stack.system} ...")
        limits = supply.cuda_limits() if is_fixed else []
        knows_torch = bool(self.fixed_parts()) if self.request.only_needed else torch in stack.parts
        solver = CondaLines(supply, self.conda, self.project, base, usable, knows_torch)
        found = await solver.settle(lines, limits)
        named = {*self.request.extra_names, *(n.name for n in stack.lines if not n.prefix)}
        found.for_pip = _without(
            named, found.for_pip
        )  # pip runs after conda, and has the last word.
        solved = {record.name.normalized: record for record in found.records}
        roots = [
            solved[n.name] for n in lines if n.name in solved and is_for_python(solved[n.name])
        ]
        self._from_conda = found
        self.conda.further[stack.system] = found.further
        self._conda_roots = await self.conda.locked(supply, roots)
        self.conda_cuda = next((str(solved[n].version) for n in CUDA_RELEASES if n in solved), None)
        series = shorten(str(solved[PYTHON].version), 2) if PYTHON in solved else python.version
        if series != python.version:
            self.restack(python=VersionRange(series))
        elif found.for_pip:
            self.restack()

    async def _solve_on_some_python(self, may_move: bool = True) -> None:
        project, pythons = self.project, allowed_pythons(self.stack)
        project.may_change_python = may_move = may_move and len(pythons) > 1
        try:
            return await self.solve()
        except NoSolution as error:
            failure, self.packages = error, []
        finally:
            project.may_change_python = False
        found = self._from_conda
        if spare := [text for text in found.dispensable if failure.mentions(parse_line(text).name)]:
            found.notes += [found.dispensable.pop(text) for text in spare]
            found.for_pip = [text for text in found.for_pip if text not in spare]
            self.restack()
            return await self._solve_on_some_python(may_move)
        if not isinstance(failure, LacksWheels):
            faults, foreign = await bad_lines.screen(self.wheels, pythons, failure)
            if faults:
                raise bad_lines.all_as_one(faults)
            if foreign:
                self._leave_out(foreign)
                return await self._solve_on_some_python(may_move)
        if may_move and failure.concerns_python:
            await self._move_python(pythons, failure)
            return await self._solve_on_some_python(may_move=False)
        if self.request.only_needed:
            raise await bad_lines.clash(self.wheels, self.wanted, failure)
        return None

    async def _move_python(self, pythons: Sequence[str], failure: NoSolution) -> None:
        """To the first that needs nothing compiled, or else to the one that needs least."""
        project, first = self.project, self.stack.choice[PYTHON].version
        project.report(f"Python {first} lacks wheels of some packages; looking for another ...")
        unfit = failure.releases if isinstance(failure, LacksWheels) else {}
        counts = await by_wheels(self.wheels, pythons, unfit)
        best = [python for count, python in counts if count == counts[0][0]]
        hopeful = None
        for python in [one for one in best if one != first][:_MOST_PYTHONS_TRIED]:
            if not self.tries(python=VersionRange(python)):
                continue
            project.may_change_python = True
            try:
                await self.solve()
                break
            except NoSolution as error:
                hopeful = hopeful or (python if isinstance(error, LacksWheels) else None)
            finally:
                project.may_change_python = False
        else:
            stays = first in best and (isinstance(failure, LacksWheels) or not hopeful)
            python = first if stays else hopeful or best[0]
            if not self.tries(python=VersionRange(python)):
                return
        if python != first:
            project.notes.append(
                f"the lock has Python {python}, as {first} lacks wheels for its pins."
            )
            await self._settle_conda()
            if self._from_conda.faults:
                raise bad_lines.all_as_one(self._from_conda.faults)


def _without(names: set[str], requirements: Sequence[str]) -> list[str]:
    return [text for text in requirements if parse_line(text).name not in names]
