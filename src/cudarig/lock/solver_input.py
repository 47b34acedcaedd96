"""A stack spelt out for one target: conda specs, wheel requirements and paths."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from packaging import tags

from cudarig.matrix import placeholders
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.model import TORCH, Nvcc, Rule
from cudarig.matrix.resolve import Stack
from cudarig.request import NVCC_AUTO
from cudarig.versions import ANY, VersionRange, numbers

T = TypeVar("T")
PYTHON = "python"
# PEP 600's older names for three glibc releases.
_LEGACY_MANYLINUX = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}
_UV_MANYLINUX = (17, 28, 31)  # It has every later one too.


class Unavailable(Exception):
    """A channel or index cannot supply these together. With neither list, it lacks the basics."""

    def __init__(self, why: str, parts: Sequence[Candidate], extras: Sequence[str] = ()) -> None:
        super().__init__(why)
        self.why = why
        self.parts = parts
        self.extras = extras


@dataclass(frozen=True)
class Prebuilt:
    """Takes the place of a part's source: a wheel, or else conda's builds from that number on."""

    wheel: str | None = None
    conda_build: int = 0


class Supply:
    def __init__(
        self, stack: Stack, prebuilt: Mapping[str, Prebuilt] | None = None, glibc: str | None = None
    ) -> None:
        self.prebuilt = prebuilt or {}
        self.stack = stack = replace(stack, prebuilt=frozenset(self.prebuilt))
        self.matrix = stack.universe.matrix
        self.target = self.matrix.settings.targets[stack.system]
        self.python = stack.choice[PYTHON].version
        floors = [p.build.glibc or (p.release.glibc if p.release else None) for p in stack.parts]
        floors.append(glibc)
        self.glibc = self.target.glibc and _lockable([self.target.glibc, *filter(None, floors)])
        self.nvcc_choice = stack.request.nvcc_for(stack.system)

    def on_later_glibc(self) -> Supply | None:
        """Many projects no longer publish wheels for the oldest."""
        later = (2, _UV_MANYLINUX[1])
        if self.glibc and numbers(self.glibc) < later:
            return Supply(self.stack, self.prebuilt, ".".join(map(str, later)))
        return None

    def spell(self, part: Candidate | None, texts: Iterable[str]) -> list[str]:
        values = {
            "site": self.target.site_packages.format(python=self.python),
            "python_tag": "cp" + self.python.replace(".", ""),
            "glibc": self.glibc,
        }
        if part and part.release:
            values |= placeholders.of_release(part.release, part.build)
            values["versions"] = self._conda_range(part)
        return [text.format_map(values) for text in texts]

    def nvcc_of(self, part: Candidate) -> Nvcc:
        """What to add for nvcc: nothing, when the user has their own or wants none."""
        return (self.nvcc_choice == NVCC_AUTO and part.build.nvcc) or Nvcc()

    def specs_of(self, part: Candidate) -> list[str]:
        """For conda."""
        if (built := self.prebuilt.get(part.name)) and not built.wheel:
            kind, number = self.stack.choice[TORCH].build.tag, built.conda_build
            return [f'{part.package} =={part.version} {kind}*[build_number=">={number}"]']
        return self.spell(part, [*part.build.conda, *self.nvcc_of(part).conda])

    def requirements_of(self, part: Candidate) -> list[str]:
        """For pip. The solver never sees a vendor's wheel, so it is told what that needs."""
        if built := self.prebuilt.get(part.name):
            return [f"{part.package} @ {built.wheel}"] if built.wheel else [*part.build.conda_lacks]
        unseen = part.release.wheel_requires if part.release and part.build.via == "vendor" else ()
        return self.spell(part, [*part.build.wheels, *part.build.wheel_requires, *unseen])

    def limits_on_others(self) -> list[tuple[str, VersionRange]]:
        """The matrix's limits on packages that the solvers choose, such as Pillow."""
        choice = self.stack.choice
        found: list[tuple[str, VersionRange]] = []
        for rule in self.matrix.rules:
            holds = all(name in choice and choice[name].within(v) for name, v in rule.when.items())
            holds = holds and not self._is_mended(rule)
            if holds and rule.severity == "conflict" and self.stack.system in rule.os:
                found += rule.requires.items()
        components = self.matrix.components
        return [
            (package, versions)
            for name, versions in found
            if name in components and components[name].left_to_solvers
            for package in components[name].packages
        ]

    def owner_of(self, package: str) -> str | None:
        for component in self.matrix.components.values():
            if package in component.packages and not component.left_to_solvers:
                return component.name
        return None

    def wheel_tags(self) -> list[tags.Tag]:
        """The tags that the target's pip accepts, best first."""
        platforms = ["win_amd64"]
        if self.glibc:
            platforms = []
            for minor in range(numbers(self.glibc)[1], 4, -1):
                names = [f"manylinux_2_{minor}", _LEGACY_MANYLINUX.get(minor)]
                platforms += [f"{name}_x86_64" for name in names if name]
            platforms.append("linux_x86_64")
        version = numbers(self.python)
        interpreter = "cp" + self.python.replace(".", "")
        # `m` ended with Python 3.7, and `mu` is conda's Python 2.
        abis = [f"{interpreter}mu"] if version < (3,) else [interpreter, f"{interpreter}m"]
        return [
            *tags.cpython_tags(version, abis, platforms),
            *tags.compatible_tags(version, interpreter, platforms),
        ]

    def _is_mended(self, rule: Rule) -> bool:
        builds = (self.prebuilt[name].conda_build for name in rule.when if name in self.prebuilt)
        return 0 < (rule.mended_in_conda_build or 0) <= max(builds, default=0)

    def _conda_range(self, part: Candidate) -> str:
        """A series such as 3.9, narrowed by a finer pin such as >=3.9.7."""
        pin = self.stack.asked.pins.get(part.name)
        series = f"{part.version}.*"
        if pin is None or pin == ANY or pin.exact == part.version:
            return series
        return "|".join(f"{series},{option}" for option in pin.for_conda().split("|"))


def _lockable(floors: Sequence[str]) -> str:
    """The glibc that meets every floor, raised to one that uv has a platform for."""
    needed = max(floors, key=numbers)
    return next((f"2.{m}" for m in _UV_MANYLINUX if numbers(needed) <= (2, m)), needed)


async def smallest_failing(
    items: Sequence[T], fails: Callable[[list[T]], Awaitable[bool]]
) -> list[T]:
    """Drops each item that the failure does not depend on."""
    kept = list(items)
    for item in items:
        rest = [other for other in kept if other is not item]
        if await fails(rest):
            kept = rest
    return kept
