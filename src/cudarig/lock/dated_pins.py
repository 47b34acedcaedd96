"""Fits a request's pins to what the sources have: the nearest patch, and nothing after --as-of."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from cudarig.errors import CudarigError, InputError
from cudarig.lock.no_solution import NoSolution
from cudarig.lock.uv_run import UnreadSource
from cudarig.lock.wheels import WheelSolver
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.model import CUDA, PYTHON
from cudarig.versions import ANY, VersionRange, nearest_of, numbers, shorten

if TYPE_CHECKING:
    from cudarig.lock.conda import CondaSolver

_OLDEST_FOR_UV = 6
_FURTHEST_PATCH = 10  # Beyond it, a number is more likely a slip than another channel's release.


async def nearest_patches(
    wheels: WheelSolver, conda: Callable[[], CondaSolver]
) -> dict[str, VersionRange]:
    """For a Python or a compiler that is pinned to a release which the channel lacks."""
    supply, found = wheels.supply, {}
    for part in supply.stack.parts:
        pin = supply.stack.request.pins.get(part.name, ANY)
        wanted = numbers(pin.exact or "")
        if part.component.series and part.build.via == "conda" and len(wanted) == 3:
            records = await conda().records(supply, part.component.packages[:1])
            versions = {numbers(str(record.version))[:3] for record in records}
            near = [v for v in versions if v[:2] == wanted[:2] and v[2:]]
            taken = nearest_of(near, wanted) if near else wanted
            if 0 < abs(taken[2] - wanted[2]) <= _FURTHEST_PATCH:
                found[part.name] = VersionRange(".".join(map(str, taken)))
                wheels.project.notes.append(
                    f"{wheels.project.at(part.name)}the channel has no {part.name} {pin}, so the "
                    f"lock has the nearest patch, {found[part.name]}."
                )
    return found


async def ceilings(
    wheels: WheelSolver, conda: CondaSolver, faults: list[CudarigError]
) -> dict[str, VersionRange]:
    """The stack's parts as far as they had come by the request's date."""
    stack, found = wheels.supply.stack, {}
    # Wheels came late for the newest Python, and had ended for the oldest.
    last = numbers(await _newest(stack.choice[PYTHON], wheels, conda, "") or wheels.supply.python)
    python = f"{last[0]}.{max(last[1] - 2, _OLDEST_FOR_UV)}"
    newest = await asyncio.gather(*(_newest(part, wheels, conda, python) for part in stack.parts))
    for part, version in zip(stack.parts, newest, strict=True):
        pin = stack.asked.pins.get(part.name, ANY)
        if not version or part.name in stack.asked.extras:
            continue
        if not pin.up_to(version).is_empty:
            found[part.name] = pin if pin.exact else pin.up_to(version)
        elif part.name != CUDA:  # NVIDIA's releases reach the channel late.
            problem = (
                f"{part.name} {pin} came after {stack.request.as_of}, when {version} was newest."
            )
            faults.append(InputError(wheels.project.at(part.name) + problem, "Give a later date."))
    return found


async def _newest(
    part: Candidate, wheels: WheelSolver, conda: CondaSolver, python: str
) -> str | None:
    supply, component = wheels.supply, part.component
    before = supply.stack.request.published_before
    if part.name == CUDA or (component.series and component.packages):
        names = [*component.packages[:1], *(n for n in component.also_called if "+" not in n)]
        records = await conda.records(supply, names, [supply.target.subdir, "noarch"])
        dated = (str(r.version) for r in records if before and r.timestamp and r.timestamp < before)
        return shorten(max(dated, key=numbers, default=""), 2)
    if not any(
        build.via == "index" for r in component.releases for build in component.builds_of(r)
    ):
        return None
    question, _ = wheels.question([])
    alone = replace(
        question, lines=(part.package,), constraints=(), preferred=(), follows_needs=False,
        python=python,
    )  # fmt: skip
    try:
        packages = (await wheels.project.answers.to(alone)).packages
    except (NoSolution, UnreadSource):
        return None
    return ".".join(map(str, numbers(packages[0]["version"]))) if packages else None
