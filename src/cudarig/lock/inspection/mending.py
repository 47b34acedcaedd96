"""Locks again until every compiled add-on loads with the lock's torch."""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from cudarig.binaries.bounded import Unreadable
from cudarig.errors import Conflict, ConflictError, InputError
from cudarig.lock.inspection.suspects import suspects_in, torch_in, wheel_of
from cudarig.lock.inspection.wheel_facts import Reader
from cudarig.lock.model import Platform
from cudarig.lock.project import Project
from cudarig.lock.solver_input import Supply
from cudarig.matrix.model import CUDA, TORCH
from cudarig.matrix.resolve import Stack, resolve
from cudarig.request import parse_line
from cudarig.versions import ANY, VersionRange, numbers, shorten

if TYPE_CHECKING:
    from cudarig.lock.inspection.other_releases import Pair

LockOnce = Callable[[Stack, Project], Awaitable[Platform]]
_MOST_LOCKS = 8


@dataclass(frozen=True)
class _Move:
    """A version that must be locked in place of the solver's choice."""

    name: str
    version: str
    why: str


async def lock_what_loads(
    stack: Stack, new_project: Callable[[], Project], lock_once: LockOnce, *, inspects: bool
) -> Platform:
    project = new_project()
    platform = await lock_once(stack, project)
    reader = Reader(project.report) if inspects else None
    moves: dict[str, _Move] = {}
    locks = 0
    while True:
        broken, unproven = await _inspect(platform, stack, project, reader)
        if not broken:
            notes = (f"{m.name} is held at {m.version}, as {m.why}." for m in moves.values())
            return structs.replace(
                platform, notes=(*platform.notes, *notes), warnings=(*platform.warnings, *unproven)
            )
        pair, fault = broken
        async for move in _moves(pair, stack, moves):
            if (locks := locks + 1) > _MOST_LOCKS:
                raise await _conflict(pair, fault, stack)
            with suppress(ConflictError, InputError):  # Something else needs what was there.
                project, tried = new_project(), {**moves, move.name: move}
                platform = await lock_once(_with_moves(stack, project, tried), project)
                moves = tried
                break
        else:
            raise await _conflict(pair, fault, stack)


async def _inspect(
    platform: Platform, stack: Stack, project: Project, reader: Reader | None
) -> tuple[tuple[Pair, str] | None, list[str]]:
    """The first pair that does not load, with its fault; and a warning for each unproven one."""
    torch, unproven = torch_in(platform), []
    for file in await suspects_in(platform, stack, project, reader):
        from cudarig.lock.inspection.other_releases import Pair

        assert torch
        try:
            if reader is None:
                raise Unreadable("--no-inspect reads no wheel")
            if torch.kind != "wheel":
                raise Unreadable("conda's torch cannot be read in parts")
            wheels = wheel_of(file, project), wheel_of(torch, project)
            pair = Pair(*wheels, platform, project, reader, Supply(stack).newest_glibc)
            if fault := await pair.fault():
                return (pair, fault), []
        except Unreadable as error:
            unproven.append(
                f"that {file.name} {file.version} loads with torch {torch.version} is unproven: "
                f"{error}. verify proves it once they are installed."
            )
    return None, unproven


async def _moves(pair: Pair, stack: Stack, made: dict[str, _Move]) -> AsyncIterator[_Move]:
    name, why = pair.addon.name, f"{pair.addon} does not load with {pair.torch}"
    lines = [*map(parse_line, stack.request.extras), *stack.request.lines]
    own = [line for line in lines if line.name == name and not line.prefix]
    specifier = ",".join(line.specifier for line in own if line.specifier)
    searches = {name: pair.addons_that_load(specifier)} if not any(n.link for n in own) else {}
    # Once torch has moved for one add-on, the others go along with it.
    if TORCH not in made and len(numbers(stack.request.pins.get(TORCH, ANY).exact or "")) < 3:
        torches = {TORCH: pair.torches_that_load(partial(_takes_torch, stack))}
        searches = torches | searches if await pair.is_addon_the_older() else searches | torches
    for moved, versions in searches.items():
        async for version in versions:
            yield _Move(moved, version, why)


def _takes_torch(stack: Stack, version: str) -> bool:
    pin = stack.request.pins.get(TORCH, ANY)
    with suppress(ConflictError, InputError):
        return pin.admits(version, pin.tag) and bool(_with_torch(stack, version))
    return False


def _with_moves(stack: Stack, project: Project, moves: dict[str, _Move]) -> Stack:
    project.limits += [f"{m.name}=={m.version}" for m in moves.values() if m.name != TORCH]
    return _with_torch(stack, moves[TORCH].version) if TORCH in moves else stack


def _with_torch(stack: Stack, version: str) -> Stack:
    request, cuda = stack.request, stack.choice[CUDA]
    tag = request.pins.get(TORCH, ANY).tag
    pins = {**request.pins, TORCH: VersionRange(f"{version}+{tag}" if tag else version)}
    if not (request.only_needed or cuda.absent):  # It was chosen for all systems alike.
        pins.setdefault(CUDA, VersionRange(shorten(cuda.version, 2)))
    asked = replace(request, pins=pins, systems=(stack.system,))
    return resolve(asked, stack.universe.matrix)[stack.system]


async def _conflict(pair: Pair, fault: str, stack: Stack) -> ConflictError:
    name = pair.addon.name
    fixes = [{name: version}] if (version := await anext(pair.addons_that_load(), None)) else []
    if not fixes:
        known = {release.version for release in stack.universe.matrix.components[TORCH].releases}
        version = await anext(pair.torches_that_load(known.__contains__), None)
        fixes = [{TORCH: version}] if version and version != pair.torch.version else []
    places = pair.project.at(TORCH, name)
    reason = f"{places}{pair.addon} does not load with {pair.torch}: {fault}."
    return ConflictError(
        [Conflict((TORCH, name), reason, "the two wheels themselves", tuple(fixes))]
    )
