"""Guesses the nearest stacks that need no file from a vendor's own host."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from cudarig.lock.model import Platform
from cudarig.matrix.model import CUDA, Matrix, System
from cudarig.matrix.pins import read_pins
from cudarig.matrix.search_space import Universe
from cudarig.request import Request
from cudarig.versions import NONE, VERSION_KEYS, VersionRange, numbers, shorten

Versions = dict[str, str]


class VendorFree:
    """Versions to lay over a request, nearest first. Only a real lock can confirm them."""

    def __init__(self, request: Request, system: str, platform: Platform, matrix: Matrix) -> None:
        blocked = {file.component for file in platform.vendor_files}
        self._moving = [name for name in VERSION_KEYS if name in blocked or name == CUDA]
        pins = read_pins(request, matrix).pins
        self._kept = {name: pin for name, pin in pins.items() if name not in self._moving}
        self._universe = Universe(matrix, cast(System, system), self._kept)
        self._cuda = shorten(platform.stack.get(CUDA, NONE), 2)

    def on_the_same_cuda(self) -> Iterator[Versions]:
        """Other versions of what is blocked, or else without it, the least needed first."""
        components, held = self._universe.matrix.components, {CUDA: self._cuda}
        yield from self._best(held)
        for name in reversed(self._moving):
            if components[name].part_of:
                held[name] = NONE
                yield from self._best(held)

    def on_another_cuda(self) -> Iterator[Versions]:
        """With nothing left out."""
        recommended = (entry.cuda.exact for entry in self._universe.matrix.recommended)
        others = [cuda for cuda in recommended if cuda and cuda != self._cuda]
        for cuda in sorted(others, key=numbers, reverse=True):
            yield from (v for v in self._best({CUDA: cuda}) if NONE not in v.values())

    def _best(self, held: Versions) -> Iterator[Versions]:
        from_vendors = [
            frozenset([candidate.key])
            for options in self._universe.options.values()
            for candidate in options.listed
            if candidate.build.files
        ]
        pins = self._kept | {name: VersionRange(version) for name, version in held.items()}
        if choice := self._universe.soundest(pins, from_vendors):
            yield {name: choice[name].version for name in self._moving} | held
