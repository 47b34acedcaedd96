"""Locks every system's stack at once: first a plan for its further packages, then its files."""

from __future__ import annotations

import asyncio
import os
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import structs

from cudarig.errors import (
    CudarigError,
    some_of,
)
from cudarig.lock.addon_facts import addons
from cudarig.lock.event_loop import run_to_end
from cudarig.lock.held_back import newest_allowed
from cudarig.lock.inspection.mending import lock_what_loads
from cudarig.lock.kept import Kept
from cudarig.lock.lockfile import in_oldest_format
from cudarig.lock.model import FORMAT_VERSION, LeftOut, Lock, Platform
from cudarig.lock.network_settings import usable_home
from cudarig.lock.planning import Plan
from cudarig.lock.project import Project
from cudarig.lock.project_stack import add_compilers, fit_stack, with_room_to_move
from cudarig.lock.solver_input import Supply
from cudarig.lock.source_checks import watched
from cudarig.lock.sources import Sources, find_sources
from cudarig.lock.torch_choice import wish_for_torch
from cudarig.matrix.model import PYTHON
from cudarig.matrix.resolve import Stack
from cudarig.process.progress import Progress, silent
from cudarig.request import Request
from cudarig.request.machines import Machine, holds
from cudarig.request.model import CHANNELS, without_login
from cudarig.versions import shorten

if TYPE_CHECKING:
    from cudarig.lock.conda import CondaSolver

_UV_STARTS_S = 0.001


def lock_stacks(
    request: Request,
    stacks: Mapping[str, Stack],
    sources: Sources,
    earlier: Lock | None = None,
    report: Progress = silent,
    kept: Mapping[str, Kept] | None = None,
    *,
    inspects: bool = True,
    meanwhile: Callable[[], object] | None = None,
) -> Lock:
    """`earlier` only saves time. `kept`, by system, is what should stay as it is.

    `meanwhile` is called while the solvers work.
    """
    before = earlier.platforms if earlier else {}

    @cache
    def conda() -> CondaSolver:
        from cudarig.lock.conda import CondaSolver

        solver = CondaSolver(sources.channel, _further_channels(request))
        solver.kept = dict(kept or {})
        return solver

    async def lock_all() -> list[Platform | BaseException]:
        def once(stack: Stack, project: Project) -> Awaitable[Platform]:
            return _lock_system(stack, conda, project, before.get(stack.system))

        new = {
            s: partial(Project, request, sources.index, report, (kept or {}).get(s)) for s in stacks
        }
        jobs = [lock_what_loads(stacks[s], new[s], once, inspects=inspects) for s in stacks]
        solving = asyncio.gather(*jobs, return_exceptions=True)
        try:
            # Where conda's packages are kept, uv has its first question before rattler is loaded.
            await asyncio.sleep(_UV_STARTS_S)
            import_module("cudarig.lock.attempts")
            return await watched(solving, conda().url_with_login, sources.index, report)
        finally:  # Or an early end would leave uv running.
            solving.cancel()
            await asyncio.gather(solving, return_exceptions=True)

    with usable_home():
        results = run_to_end(lock_all, meanwhile)
    platforms: dict[str, Platform] = {}
    for system, result in zip(stacks, results, strict=True):
        if isinstance(result, BaseException):
            if isinstance(result, CudarigError) and platforms:
                result.hint += f" Only {system} fails; --os {next(iter(platforms))} works."
            raise result
        platforms[system] = result
    overlays = next(iter(stacks.values())).universe.matrix.overlay_digest
    fields = request.fields()
    return in_oldest_format(
        Lock(format_version=FORMAT_VERSION, request=fields, platforms=platforms, matrix=overlays)
    )


def _further_channels(request: Request) -> list[str]:
    named = [*request.for_solvers.get(CHANNELS, ()), *(line.channel for line in request.lines)]
    if not any(line.prefix for line in request.lines):
        return []
    named = [os.path.expandvars(name) for name in dict.fromkeys(named) if name]
    return [name if "://" in name else find_sources(name).channel for name in named]


async def _lock_system(
    stack: Stack, conda: Callable[[], CondaSolver], project: Project, earlier: Platform | None
) -> Platform:
    request = stack.request
    try:
        if stack.choice[PYTHON].build.pinned_wheels and not (request.lines or request.as_of):
            from cudarig.lock.attempts import lock_stack

            platform = await lock_stack(stack, conda(), project, earlier)
        else:
            platform = await _plan_and_lock(stack, conda, project, earlier)
    finally:
        await project.close()
    false = (
        line
        for line in request.lines
        if not holds(line.marker, Machine(shorten(platform.stack[PYTHON], 2), stack.system))
    )
    left_out = [
        LeftOut(line=without_login(str(n)), reason="its marker is false here") for n in false
    ]
    by_reason = defaultdict(list)
    for entry in project.left_out:
        by_reason[entry.reason].append(entry.line)
    notes = [f"left out, as {reason}: {some_of(lines)}." for reason, lines in by_reason.items()]
    cautions = (file.recipe.caution for file in platform.files if file.recipe)
    return structs.replace(
        platform,
        notes=tuple(
            dict.fromkeys(map(project.portable, [*project.notes, *notes, *platform.notes]))
        ),
        warnings=(*platform.warnings, *project.warnings, *filter(None, cautions)),
        left_out=(*left_out, *project.left_out),
    )


async def _plan_and_lock(
    stack: Stack, conda: Callable[[], CondaSolver], project: Project, earlier: Platform | None
) -> Platform:
    plan, is_project = Plan(stack, conda, project), stack.request.only_needed
    if plan.wanted:
        project.ask_ahead(newest_allowed(plan.wheels))
        built = {name for publisher in addons().publishers for name in publisher.packages}
        for name in built.intersection(
            stack.request.extra_names
        ):  # Their pages say if any is a wheel.
            project.ask_ahead(project.pages.releases(name))
        if not project.kept.files:
            project.ask_ahead(conda().lock(Supply(stack)))
    await plan.read_lines()
    if is_project:
        wish_for_torch(plan)
    await plan.solve_first()
    if is_project:
        await fit_stack(plan)
    await plan.hand_over()
    from cudarig.lock.attempts import lock_stack

    if not is_project:
        project.preferred = project.kept.parts
        return await lock_stack(plan.stack, conda(), project, earlier)
    while True:
        platform = await lock_stack(with_room_to_move(plan), conda(), project, earlier)
        # The last solve may have taken source that the first did not.
        if not add_compilers(plan, project.facts_of(platform.of_kind("source"))):
            return platform
