"""Says which packages are locked well below what their lines allow, and what holds them there."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from packaging.version import Version

from cudarig.errors import OperationError, some_of
from cudarig.lock.no_solution import NoSolution
from cudarig.lock.uv_run import Metadata, Question, UnreadSource
from cudarig.lock.wheel_tags import uv_platform
from cudarig.lock.wheels import Wanted, WheelSolver
from cudarig.request import parse_line
from cudarig.versions import shorten

_MOST_EXPLAINED = 3


async def newest_allowed(wheels: WheelSolver) -> dict[str, str]:
    """Of each line that is no exact pin, were it the only one."""
    kept, lines = wheels.project.kept, map(parse_line, wheels.supply.stack.extras)
    staying = kept.versions.keys() - {file.name for file in kept.moved}  # Old, but not held back.
    loose = [str(line) for line in lines if not (line.exact or line.name in staying)]
    question, _ = wheels.question([])
    glibc = wheels.supply.target.newest_glibc
    alone = replace(
        question, lines=tuple(loose), stand_ins=(), constraints=(), excluded=(), preferred=(),
        follows_needs=False, platform=uv_platform(glibc),
    )  # fmt: skip
    try:
        packages = await wheels.project.answers.newest(alone) if loose else []
    except (NoSolution, UnreadSource):  # Something that only conda or a link has.
        return {}
    return {package["name"]: package["version"] for package in packages}


async def held_back_notes(wheels: WheelSolver, locked: Mapping[str, str]) -> list[str]:
    newest = await newest_allowed(wheels)
    behind = {
        name: version
        for name, version in newest.items()
        if name in locked and name not in wheels.project.linked and name not in wheels.preferred
        if not any(parse_line(limit).name == name for limit in wheels.project.limits)
        if Version(locked[name]).release[:2] < Version(version).release[:2]
    }
    names = sorted(
        behind, key=lambda name: Version(locked[name]).major == Version(behind[name]).major
    )
    explained, rest = names[:_MOST_EXPLAINED], names[_MOST_EXPLAINED:]
    reasons = await asyncio.gather(*(_why(wheels, n, behind[n], locked) for n in explained))
    notes = [
        f"{wheels.project.at(name)}{name} is held at {locked[name]}, below {behind[name]}: {why}."
        for name, why in zip(explained, reasons, strict=True)
    ]
    others = [f"{name} {locked[name]} (below {behind[name]})" for name in rest]
    return notes + [f"also held back: {some_of(others, 20)}."] * bool(others)


async def cap_on(
    wheels: WheelSolver,
    wanted: Sequence[Wanted],
    name: str,
    version: str,
    locked: Mapping[str, str],
) -> str | None:
    """What of the locked packages does not take that version. uv has just read all it needs."""
    question = _question(wheels, wanted)
    pins = (f"{other}=={own}" for other, own in _others(question, wheels, name, locked).items())
    asked = replace(
        question, offline=True, stand_ins=(*question.stand_ins, Metadata(name, version)),
        constraints=(*question.constraints, *pins),
    )  # fmt: skip
    try:
        await wheels.project.answers.to(asked)
    except NoSolution as error:
        return next((fact for fact in reversed(error.facts) if f" needs {name}" in fact), None)
    except (OperationError, UnreadSource):
        pass
    return None


async def needs_alone(
    wheels: WheelSolver, wanted: Sequence[Wanted], wish: str, floors: Sequence[str] = ()
) -> dict[str, str]:
    """What one line brings, within the limits of the others."""
    if refusal := wheels.project.refused.get(wish):
        raise refusal
    question = _question(wheels, wanted)
    named = (str(replace(parse_line(text), extras=())) for text in question.lines)
    asked = replace(question, lines=(wish,), constraints=(*question.constraints, *named, *floors))
    try:
        packages = (await wheels.project.answers.to(asked)).packages
    except UnreadSource as unread:
        raise NoSolution(f"{unread.name}=={unread.version} has no wheels") from None
    except NoSolution as error:
        if not floors:  # Then no later solve can let it in.
            wheels.project.refused[wish] = error
        raise
    return {package["name"]: package["version"] for package in packages}


async def _why(wheels: WheelSolver, name: str, version: str, locked: Mapping[str, str]) -> str:
    wanted = wheels.wanted
    if cap := await cap_on(wheels, wanted, name, version, locked):
        return cap
    others = _others(_question(wheels, wanted), wheels, name, locked)
    floors = [f"{other}>={own.partition('+')[0]}" for other, own in others.items()]
    wish = f"{name}>={shorten(version, 2)}"
    try:
        needs = await needs_alone(wheels, wanted, wish, floors)
    except NoSolution as error:
        return "; ".join([fact for fact in error.facts if not fact.startswith(f"{wish} is")][-3:])
    later = [f"{other} {own}" for other, own in needs.items() if others.get(other, own) != own]
    return f"it needs {some_of(later, 3)}" if later else "its wheels are for a later glibc"


def _question(wheels: WheelSolver, wanted: Sequence[Wanted]) -> Question:
    unfit = set(wheels.project.unfit[wheels.supply.python]) - wheels.project.compiled_anyway
    return replace(wheels.question(wanted)[0], wheels_only=tuple(sorted(unfit)))


def _others(
    question: Question, wheels: WheelSolver, name: str, locked: Mapping[str, str]
) -> dict[str, str]:
    settled = {name, *(one.name for one in question.stand_ins), *wheels.project.linked_wheels}
    return {other: own for other, own in locked.items() if other not in settled}
