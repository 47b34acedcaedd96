"""What the matrix knows, by CUDA release: the `matrix` task's tables and its grids."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from cudarig.errors import InputError
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.check import likeliest
from cudarig.matrix.conflict_wording import clash_between
from cudarig.matrix.cuda_limits import span
from cudarig.matrix.model import CUDA, GPU, PYTHON, TORCH, Matrix, Release, System
from cudarig.matrix.named_versions import Named, nearest
from cudarig.matrix.pins import Pins, only, read_pins
from cudarig.request import Request
from cudarig.versions import ANY, numbers, parse_range, shorten

TENSORRT = "tensorrt"
_BESIDE_CUDA = ("gcc", "msvc", "cudnn", TENSORRT)


@dataclass(frozen=True)
class Toolkit:
    cuda: str
    driver: str | None
    gpus: str | None
    torch: list[str]
    works_with: dict[str, list[str]]


@dataclass(frozen=True)
class TorchBuild:
    torch: str
    torchvision: list[str]
    python: str | None
    kernels: str | None


@dataclass(frozen=True)
class Cell:
    verdict: Literal["works", "warning", "conflict"]
    reason: str


class Overview:
    """One system's part of the matrix, cut down to what goes with the request's pins."""

    def __init__(self, matrix: Matrix, system: System, pins: Pins) -> None:
        self._matrix, self.system, self._pins = matrix, system, pins
        self._space = self._space_of(CUDA, TORCH, "torchvision", *_BESIDE_CUDA)
        for name in (CUDA, TORCH):
            options = self._space.options[name]
            if name in pins and not options.meant_by(pins[name]):
                known = nearest(options.listed, pins[name])
                raise InputError(
                    f"The matrix has no {name} {pins[name]} for {system}.", f"Known: {known}."
                )
        self.cudas = self._minors(CUDA, pins)

    def toolkits(self) -> list[Toolkit]:
        return [self._toolkit(minor) for minor in self.cudas]

    def torch_builds(self) -> Iterator[TorchBuild]:
        for build in reversed(self._fitting(TORCH, self._pins)):
            release = cast(Release, build.release)
            requires = release.requires | release.requires_on.get(self.system, {})
            pairs = self._fitting("torchvision", {TORCH: parse_range(build.tagged_label)})
            yield TorchBuild(
                build.tagged_label,
                list(dict.fromkeys(pair.version for pair in reversed(pairs))),
                requires[PYTHON].in_words() if PYTHON in requires else None,
                build.build.kernels,
            )

    def grid(self, name: str) -> dict[str, list[Cell]]:
        """The newest patch of each minor release of `name`, against each of `cudas`."""
        space = self._space_of(CUDA, name)
        options = space.options[name]
        newest: dict[str, str] = {}
        for found in options.members(options.meant_by(self._pins.get(name, ANY))):
            newest.setdefault(shorten(found.version, 2), found.version)
        tag = self._pins.get(name, ANY).tag
        labels = [f"{version}+{tag}" if tag else version for version in newest.values()]
        return {
            label: [self._cell(space, name, label, cuda) for cuda in self.cudas] for label in labels
        }

    def _space_of(self, *names: str) -> Named:
        every = dict.fromkeys(names, ANY)
        return Named(self._matrix, self.system, every | only(self._pins, [GPU]))

    def _toolkit(self, minor: str) -> Toolkit:
        pins = {**self._pins, CUDA: parse_range(minor)}
        release = cast(Release, self._fitting(CUDA, pins)[0].release)
        driver = release.driver.get(self.system)
        own_builds = (c for c in self._fitting(TORCH, pins) if c.built_for == minor)
        return Toolkit(
            minor,
            driver.minimum if driver else None,
            span(release.targets) if release.targets else None,
            _oldest_first(build.version for build in own_builds),
            {
                name: _oldest_first(c.version for c in self._fitting(name, pins))
                for name in _BESIDE_CUDA
                if name in self._space.options
            },
        )

    def _cell(self, space: Named, name: str, label: str, cuda: str) -> Cell:
        pins = {CUDA: parse_range(cuda), name: parse_range(label), **only(self._pins, [GPU])}
        if not space.stands(pins):
            return Cell("conflict", clash_between(space, space.domains(pins), pins)[0])
        choice = likeliest(space, pins, pins)
        if warnings := list(space.warnings(choice, pins)):
            return Cell("warning", " ".join(warnings))
        chosen = choice[name]
        takes = cast(Release, chosen.release).requires.get(CUDA)
        words = takes.in_words() if takes else chosen.built_for or cuda
        return Cell("works", f"{name} {chosen.tagged_label} is built for CUDA {words}.")

    def _minors(self, name: str, pins: Pins) -> list[str]:
        return _oldest_first(shorten(found.version, 2) for found in self._fitting(name, pins))

    def _fitting(self, name: str, pins: Pins) -> list[Candidate]:
        space, asked = self._space, {name: ANY, **pins}
        # The pins alone may excuse a limit: listing torch's builds is not asking for one.
        left = space.search(asked if name == TORCH else pins).viable(space.domains(asked))
        return list(space.options[name].members(left[name] if left else 0))


def overviews(request: Request, matrix: Matrix) -> list[Overview]:
    asked = read_pins(request, matrix)
    for why, hint in asked.unknown_gpus:
        raise InputError(f"gpu: {why}", hint)
    pins = asked.pins
    for name in (name for name, pin in pins.items() if pin.is_none):
        raise InputError(f"--{name} none is no filter.", "Give a version or a range, or drop it.")
    return [Overview(matrix, cast(System, system), pins) for system in request.systems]


def first_to_last(versions: Sequence[str], parts: int = 2) -> str:
    ends = dict.fromkeys(shorten(v, parts) for v in (*versions[:1], *versions[-1:]))
    return " to ".join(ends) or "-"


def _oldest_first(versions: Iterable[str]) -> list[str]:
    return sorted(set(versions), key=numbers)
