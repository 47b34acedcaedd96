"""Locks one stack, moving to the next candidate where a source lacks a build."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from cudarig.errors import (
    Conflict,
    ConflictError,
    CudarigError,
    InputError,
    OperationError,
    some_of,
)
from cudarig.lock.audit import audit
from cudarig.lock.conda import CondaSolver, runs_on
from cudarig.lock.early_wheel_solve import head_start
from cudarig.lock.event_loop import in_background, in_thread
from cudarig.lock.held_back import held_back_notes
from cudarig.lock.model import LockedFile, Platform
from cudarig.lock.platform_record import describe
from cudarig.lock.prebuilt import Offer, makers_wheels, offers_for, sources_on_index, to_compile
from cudarig.lock.project import Project
from cudarig.lock.solver_input import Supply, Unavailable
from cudarig.lock.vendor import lock_vendor_files
from cudarig.lock.wheel_tags import glibc_needed
from cudarig.lock.wheels import WheelSolver
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.model import TORCH
from cudarig.matrix.resolve import Stack
from cudarig.matrix.search import Choice, Exclusion
from cudarig.matrix.search_space import CUDA
from cudarig.matrix.unfit_gpus import unfit_gpus
from cudarig.request import NVCC_AUTO, NVCC_NONE, parse_line
from cudarig.versions import VersionRange, numbers, shorten

_MAX_ATTEMPTS = 25


async def lock_stack(
    stack: Stack, conda: CondaSolver, project: Project, earlier: Platform | None
) -> Platform:
    """A channel's lack of nvcc stops only a request that insists on it."""
    try:
        return await _lock_stack(stack, conda, project, earlier)
    except CudarigError as failure:
        request, cause = stack.request, failure.__cause__
        lacking = cause.parts if isinstance(cause, Unavailable) else ()
        unasked = request.nvcc == NVCC_AUTO and not request.insists_on_nvcc
        if not (unasked and any(part.build.nvcc and part.build.nvcc.conda for part in lacking)):
            raise
    without = replace(stack, request=replace(request, nvcc=NVCC_NONE))
    platform = await _lock_stack(without, conda, project, earlier)
    note = (
        "the channel has no nvcc for this stack, so the lock has none. To add it later, lock "
        "again with --nvcc PATH, or with --nvcc auto and a fuller --channel."
    )
    return structs.replace(platform, notes=(*platform.notes, note))


async def _lock_stack(
    stack: Stack, conda: CondaSolver, project: Project, earlier: Platform | None
) -> Platform:
    """With prebuilt packages in place of those to compile, as far as any can be had."""
    offers, problems = await offers_for(stack, conda) if to_compile(stack) else ([], [])
    for offer in offers:
        locker = _Locker(stack, conda, project, offer, problems, earlier)
        try:
            if await locker.start_from_offer():
                return await locker.run()
        except CudarigError:
            if not locker.failures:
                raise
    plain = _Locker(stack, conda, project, Offer(), problems, earlier)
    platform = await plain.run()
    if not to_compile(stack) or plain.last.choice[TORCH] is stack.choice[TORCH]:
        return platform
    # A fallback has changed torch, and the makers may have wheels for this one.
    offer = await in_thread(makers_wheels, plain.last, problems)
    plain.offer = offer if offer.builds else plain.offer
    return await plain.run() if offer.builds or problems else platform


class _Locker:
    def __init__(
        self,
        stack: Stack,
        conda: CondaSolver,
        project: Project,
        offer: Offer,
        problems: Sequence[str],
        earlier: Platform | None,
    ) -> None:
        self.first = self.last = stack
        self.offer, self.problems = offer, problems
        self.conda = conda
        self.project, self.index = project, project.indexes.main
        self.earlier = earlier
        self.failures: list[Unavailable] = []
        self.preferred: dict[str, VersionRange] = {}
        self.pins = dict(stack.asked.pins)
        cuda = stack.choice[CUDA]
        if not cuda.absent:  # No fallback may leave this CUDA release.
            self.pins.setdefault(CUDA, VersionRange(shorten(cuda.version, 2)))

    async def start_from_offer(self) -> bool:
        """False if the matrix, or one quick solve of what the offer fixes, rules it out."""
        choice = self._choice()
        if choice is None:
            return False
        self.last = replace(self.first, choice=choice)
        fixed = [
            p for p in self.last.parts if self.offer.only.keys() & {p.name, p.component.follows}
        ]
        return await self.conda.can_supply(Supply(self.last, self.offer.builds), fixed)

    async def run(self) -> Platform:
        while True:
            builds = {**await sources_on_index(self.last, self.project), **self.offer.builds}
            supply = Supply(self.last, builds, None, self.project.cuda_is_in_wheels)
            # Not in one gather, which an interrupt would leave before uv had been ended.
            unfit = in_background(partial(unfit_gpus, self.last))
            try:
                files, notes = await self._lock(supply)
            except Unavailable as failure:
                self.failures.append(failure)
                self.last = self._next_stack()
            else:
                audit(supply, files)
                supply = supply.on_glibc(_glibc_of(supply, files))
                notes = [*self._notes(self.last), *notes]
                return describe(
                    supply, files, self.conda.url, notes, await asyncio.wrap_future(unfit)
                )

    async def _lock(
        self, supply: Supply, held: Sequence[str] = ()
    ) -> tuple[list[LockedFile], list[str]]:
        """With notes on what is not as a user would expect."""
        vendor = lock_vendor_files(supply)
        async with head_start(
            supply, self.index, vendor, None if self.project.kept.files else self.earlier
        ) as lock_wheels:
            try:
                settled = [*await self.conda.lock(supply, held), *vendor]
            except Unavailable as failure:
                await self._follow_conda(supply, failure.parts)
                raise
            wheels = WheelSolver(supply, self.index, settled, self.project)
            try:
                from_pip = await lock_wheels(wheels)
            except Unavailable as failure:
                if failure.extras:
                    if further := await self._hold_back(wheels, failure, held):
                        return await self._lock(supply, further)
                    await self._follow_extras(wheels, failure)
                raise
        versions = {file.name: file.version for file in from_pip}
        replaced = [
            file for file in settled if not versions.keys().isdisjoint(wheels.owned([file]))
        ]
        files = [*(file for file in settled if file not in replaced), *from_pip]
        notes = await held_back_notes(wheels, versions) if wheels.uses_uv else []
        asked = {parse_line(text).name for text in wheels.further}
        unasked = (file for file in replaced if asked.isdisjoint(wheels.owned([file])))
        if condas := [f"{file.name} {file.version}" for file in unasked]:
            notes.append(f"pip's packages need other versions of conda's {some_of(condas)}.")
        return [*files, *await self.conda.lock_tools(supply, files)], notes

    async def _hold_back(
        self, wheels: WheelSolver, failure: Unavailable, held: Sequence[str]
    ) -> list[str]:
        """`held`, with limits on what conda brings too new for a --with package; or nothing."""
        too_new = await wheels.too_new_for([*failure.parts, *failure.extras])
        limits = [f"{file.name} <={version}" for file, version in too_new.items()]
        if not set(limits) - set(held):
            return []
        supply = wheels.supply
        if await self.conda.can_supply(supply, supply.stack.parts, [*held, *limits]):
            return [*held, *limits]
        if failure.parts:
            return []
        brought = ", ".join(f"{file.name} {file.version}" for file in too_new)
        raise InputError(
            f"Cannot lock the stack: its conda packages bring {brought} and cannot go down to "
            f"{', '.join(limits)}, as needed by {' with '.join(failure.extras)}.",
            "Ask for a later version of that package.",
        )

    async def _follow_conda(self, supply: Supply, culprits: Sequence[Candidate]) -> None:
        """Move the least important culprit to the version that the rest drag in."""
        movable = [p for p in culprits if not (p.component.series or p.name in self.offer.only)]
        for part in movable[-1:] if len(culprits) > 1 or self.project.has_conda_lines else ():
            for around in (supply.stack.parts, culprits):
                others = [other for other in around if other is not part]
                if self._prefer(part, await self.conda.version_that_fits(supply, part, others)):
                    return

    async def _follow_extras(self, wheels: WheelSolver, failure: Unavailable) -> None:
        """Move a part that the user did not pin to the version that their --with package needs."""
        for part in reversed(failure.parts):
            if self._prefer(part, await wheels.version_that_fits(part, failure.extras)):
                return
        raise self._give_up(failure)

    def _prefer(self, part: Candidate, version: str | None) -> bool:
        """Jumps to the version that a solver chose, instead of trying each one on the way."""
        if not version or numbers(version) == numbers(part.version) or part.name in self.preferred:
            return False
        if part.name in self.pins and not self.pins[part.name].admits(version):
            return False
        self.preferred[part.name] = VersionRange(".".join(map(str, numbers(version))))
        return True

    def _choice(self) -> Choice | None:
        excluded: list[Exclusion] = [frozenset(p.key for p in f.parts) for f in self.failures]
        excluded += self.offer.exclusions(self.first)
        return self.first.universe.soundest(
            self.pins, excluded, self.project.preferred | self.preferred
        )

    def _next_stack(self) -> Stack:
        choice = self._choice()
        if choice is None or len(self.failures) >= _MAX_ATTEMPTS:
            raise self._give_up(self.failures[-1]) from self.failures[-1]
        return replace(self.first, choice=choice)

    def _give_up(self, failure: Unavailable) -> CudarigError:
        names = [part.name for part in failure.parts]
        between = (*names, *(parse_line(extra).name for extra in failure.extras))
        places = self.project.at(*between)
        if failure.extras and len(between) > 1:
            return ConflictError(
                [Conflict(between, f"{places}{failure.why}.", "the package index")]
            )
        message = f"Cannot lock the stack: {places}{failure.why}."
        if self.failures and self.failures[0] is not failure:
            message += f" That was a fallback, after this: {self.failures[0].why}."
        if failure.extras:
            return InputError(message, "Check the name and version; it needs a wheel for this OS.")
        if any(name in self.first.asked.pins for name in names):
            return InputError(message, "Pin another version, or name a fuller mirror.")
        return OperationError(message, "Name a fuller mirror with --channel or --index-url.")

    def _notes(self, final: Stack) -> list[str]:
        notes: dict[str, str] = {}
        for failure in self.failures:
            failed = {part.key for part in failure.parts}
            now = [final.choice[part.name] for part in failure.parts]
            moved = [part for part in now if part.key not in failed]
            names = {name for part in moved for name in (part.name, part.component.follows)}
            taken = [part for part in final.parts if part.name in names]
            instead = ", ".join(
                str(part) if part.build.or_conda else f"{part} from {part.origin}" for part in taken
            )
            notes.setdefault(instead, f"{failure.why}, so the lock has {instead or 'none'}.")
        return list(
            dict.fromkeys([*notes.values(), *self.problems, *self.offer.notes(self.first, final)])
        )


def _glibc_of(supply: Supply, files: Sequence[LockedFile]) -> str | None:
    """The oldest that all these run on."""
    floor, ceiling = supply.glibc, supply.newest_glibc
    if not (floor and ceiling):
        return None
    wheels = (file.filename for file in files if file.kind == "wheel")
    needs = (glibc_needed([name], supply.python, floor, ceiling) for name in wheels)
    lowest = numbers(max([floor, *needs], key=numbers))[1]
    later = (f"2.{minor}" for minor in range(lowest, numbers(ceiling)[1]))
    return next((glibc for glibc in later if all(runs_on(f, glibc) for f in files)), ceiling)
