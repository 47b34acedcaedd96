"""Completes a request to a whole stack for each operating system."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from cudarig.errors import ConflictError, InputError
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.explain import explain
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.model import Driver, Matrix, System
from cudarig.matrix.search import Choice
from cudarig.matrix.universe import CUDA, DRIVER, Pins, Universe
from cudarig.request import NVCC_NONE, Request
from cudarig.versions import VersionRange, numbers

_VERSIONS_LISTED = 8


@dataclass(frozen=True)
class Stack:
    universe: Universe
    request: Request
    choice: Choice

    @property
    def system(self) -> System:
        return self.universe.system

    @property
    def parts(self) -> list[Candidate]:
        return [candidate for candidate in self.choice.values() if not candidate.absent]

    @property
    def versions(self) -> dict[str, str]:
        return {part.name: self._shown(part) for part in self.parts}

    @property
    def driver(self) -> Driver | None:
        release = self.choice[CUDA].release
        return release.driver.get(self.system) if release else None

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(self._warnings()))

    def _shown(self, part: Candidate) -> str:
        pin = self.request.pins.get(part.name)
        exact = pin.exact if pin and part.component.series else None
        finer = exact and len(numbers(exact)) > len(numbers(part.version))
        return exact if exact and finer else part.label

    def _warnings(self) -> Iterator[str]:
        for one in self.parts:
            if one.build.caution:
                yield f"{one}: {one.build.caution}"
            for other in self.parts:
                for limit in one.objections(other, warning=True):
                    yield f"{one} with {other}: {limit.reason}"
        if self.request.extras:
            yield (
                f"the matrix does not judge {', '.join(self.request.extras)}. Only declared "
                "requirements are solved; a wheel compiled for another torch or CUDA will not load."
            )
        pin, driver = self.request.pins.get(DRIVER), self.driver
        if pin and driver and pin.anchor:
            own_driver = VersionRange(f">={driver.recommended}")
            if not own_driver.admits(pin.anchor, series=True):
                yield (
                    f"driver {pin} is older than CUDA's own ({driver.recommended}). It works "
                    "through minor-version compatibility, but cannot compile PTX at run time."
                )


def resolve(request: Request, matrix: Matrix | None = None) -> dict[str, Stack]:
    matrix = matrix or builtin_matrix()
    universes = [Universe(matrix, cast(System, system)) for system in request.systems]
    for universe in universes:
        _check_known(universe, request)
    stacks: dict[str, Stack] = {}
    for universe in universes:
        pins = _pins_for(universe, request)
        choice = universe.best(pins)
        if choice is None:
            error = ConflictError([explain(universe, pins)])
            if stacks:
                error.hint += f" Only {universe.system} fails; --os {next(iter(stacks))} works."
            raise error
        stacks[universe.system] = Stack(universe, request, choice)
        _check_runtime(stacks[universe.system])
    return stacks


def _pins_for(universe: Universe, request: Request) -> Pins:
    relevant = {*universe.candidates, DRIVER}
    return {name: pin for name, pin in request.pins.items() if name in relevant}


def _check_known(universe: Universe, request: Request) -> None:
    for name, pin in _pins_for(universe, request).items():
        if name == DRIVER:
            if not (pin.is_none or pin.exact):
                raise InputError(f"driver: {pin} is a range.", "Give the one nvidia-smi shows.")
        elif pin.is_none:
            if universe.matrix.components[name].required:
                raise InputError(f"{name} cannot be left out.", f"Drop --{name} none.")
        elif not any(candidate.within(pin) for candidate in universe.candidates[name]):
            hint = f"Known: {_nearest(universe.candidates[name], pin)}."
            for system in request.systems:
                others = Universe(universe.matrix, cast(System, system)).candidates.get(name, [])
                if any(candidate.within(pin) for candidate in others):
                    hint += f" With --os {system} it can be had."
            raise InputError(f"cudarig cannot supply {name} {pin} for {universe.system}.", hint)


def _nearest(candidates: list[Candidate], pin: VersionRange) -> str:
    labels = sorted({c.label if pin.tag else c.version for c in candidates})
    labels.sort(key=numbers)
    position = sum(numbers(label) < numbers(pin.anchor) for label in labels)
    start = max(0, min(position - _VERSIONS_LISTED // 2, len(labels) - _VERSIONS_LISTED))
    shown = ", ".join(labels[start : start + _VERSIONS_LISTED]) or "none"
    return shown + (" and more" if len(labels) > _VERSIONS_LISTED else "")


def _check_runtime(stack: Stack) -> None:
    """Where CUDA's libraries come only with its compiler, something else must carry them."""
    cuda = stack.choice[CUDA]
    if cuda.absent or stack.request.nvcc_for(stack.system) != NVCC_NONE:
        return
    users = [part for part in stack.parts if part.component.part_of == CUDA]
    carried = any(part.build.via == "bundled" for part in users)
    if users and not (cuda.build.conda or cuda.build.files or carried):
        raise InputError(
            f"On {stack.system}, {users[0]} takes CUDA's libraries from the toolkit or from "
            "beside torch's own cuDNN, and this request has neither.",
            f"Drop --nvcc none, or leave {stack.system} out with --os.",
        )
