"""Guesses the nearest stacks that need no file from a vendor's own host."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from cudarig.lock.model import Platform
from cudarig.matrix.model import CUDA, Matrix, System
from cudarig.matrix.pins import read_pins
from cudarig.matrix.search_space import Universe
from cudarig.request import Request
from cudarig.versions import NONE, VERSION_KEYS, VersionRange, shorten


def other_versions(
    request: Request, system: str, platform: Platform, matrix: Matrix
) -> Iterator[dict[str, str]]:
    """Versions to lay over the request, nearest first. Only a real lock can confirm them."""
    blocked = [n for n in VERSION_KEYS if any(f.component == n for f in platform.vendor_files)]
    pins = read_pins(request, matrix).pins
    free = {name: pin for name, pin in pins.items() if name not in (*blocked, CUDA)}
    universe = Universe(matrix, cast(System, system), free)
    from_vendors = [
        frozenset([candidate.key])
        for options in universe.options.values()
        for candidate in options.listed
        if candidate.build.files
    ]
    same_cuda = {CUDA: VersionRange(shorten(platform.stack.get(CUDA, NONE), 2))}
    separable = [name for name in blocked if matrix.components[name].part_of]
    left_out = [{name: VersionRange(NONE) for name in separable[-n:]} for n in (1, 2) if separable]
    for held in (same_cuda, *(same_cuda | gone for gone in left_out), {}):
        if choice := universe.soundest(free | held, from_vendors):
            versions = {name: choice[name].version for name in blocked}
            yield {**versions, CUDA: shorten(choice[CUDA].version, 2)}
