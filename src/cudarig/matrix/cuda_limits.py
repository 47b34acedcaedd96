"""Limits that follow from how CUDA works: drivers, GPU architectures and runtime versions."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cudarig.matrix.candidates import Limit
from cudarig.matrix.model import BOTH, CUDA, DRIVER, GPU, TORCH, Build, Component, Release, System
from cudarig.versions import ANY, NONE, VersionRange, cuda_of_tag, numbers, parse_range, shorten

# Topics that `resolve` steers clear of where it has the choice.
OLD_DRIVER, OTHER_MINOR, NO_TARGET, PTX = "driver", "minor", "target", "ptx"
OTHER_FAMILY = "family"
TAGGED = "{}+tag"  # In a limit's `unless`: the user named the build.


class Reach(NamedTuple):
    """The GPUs that a list of kernels runs on, from best to worst."""

    exact: VersionRange
    binary: VersionRange
    with_ptx: VersionRange


@cache
def reach(kernels: str) -> Reach:
    """A kernel runs on later minors of its major; PTX compiles for every later GPU."""
    listed = [word.removesuffix("+PTX") for word in kernels.split()]
    lowest = {numbers(c)[0]: c for c in sorted(listed, key=numbers, reverse=True)}
    binary = [f">={capability},<{major + 1}" for major, capability in sorted(lowest.items())]
    ptx = [f">={word.removesuffix('+PTX')}" for word in kernels.split() if word.endswith("+PTX")]
    return Reach(*(parse_range("|".join(parts)) for parts in (listed, binary, binary + ptx)))


class Toolkits:
    def __init__(self, cuda: Component | None, system: System) -> None:
        releases = sorted(cuda.releases if cuda else (), key=lambda r: numbers(r.version))
        self._cuda, self._system, self._everywhere = cuda, system, releases
        self._releases = [release for release in releases if system in release.os]
        self._first = {shorten(r.version, 2): r for r in reversed(self._releases)}
        self._oldest_within: dict[VersionRange, Release | None] = {}

    def drivers(self, systems: Collection[System] = BOTH) -> set[str]:
        """Every driver at which something changes."""
        needs = [need for r in self._everywhere for on, need in r.driver.items() if on in systems]
        return {v for need in needs for v in (need.minimum, need.recommended) if v}

    def family(self, minor: str) -> str:
        """The toolkits whose libraries can stand in for this one's."""
        release = self._first.get(minor)
        return (release and release.family) or shorten(minor, 1)

    def of_toolkit(self, release: Release) -> Iterator[Limit]:
        yield from self._driver(release, "{own} needs", of_build=False)
        if not release.targets:
            return
        gpus, known = reach(release.targets), span(release.targets)
        cannot = (
            f"nvcc of {{own}} builds for compute capability {known}, and nothing that it builds"
        )
        yield Limit(GPU, gpus.binary, cannot + " is native to {other}.", unless=(TORCH,))
        reason = cannot + " is native to {other}. Only code built by a later toolkit is."
        yield Limit(GPU, gpus.binary, reason, "compile", topic=NO_TARGET)
        reason = (
            "nvcc of {own} cannot target compute capability {other}. Prebuilt code and code for an "
            "earlier minor of that architecture run on it; set TORCH_CUDA_ARCH_LIST to build so."
        )
        yield Limit(GPU, gpus.exact, reason, "warning", topic=NO_TARGET)

    def of_library(self, cuda: VersionRange) -> Iterator[Limit]:
        """A library that links one of these toolkits needs the driver of the oldest, at least."""
        if cuda not in self._oldest_within:
            within = (release for release in self._releases if cuda.admits(release.version))
            self._oldest_within[cuda] = next(within, None)
        if oldest := self._oldest_within[cuda]:
            subject = f"{{own}} runs on CUDA {cuda.in_words()}, which needs"
            yield from list(self._driver(oldest, subject, of_build=False))[:1]

    def of_build(self, build: Build, siblings: Sequence[str]) -> Iterator[Limit]:
        """For a package that brings its own CUDA runtime. `siblings`: its other builds' CUDAs."""
        minor = cuda_of_tag(build.tag)
        if minor is None:
            return
        major, subject = shorten(minor, 1), f"{{own}} is built for CUDA {minor}"
        reason = subject + ", and refuses to build extensions with the nvcc of CUDA {other}."
        yield Limit(CUDA, parse_range(major), reason, of_build=True)
        yield Limit(CUDA, ANY, subject + ".", present=True, of_build=True)
        same = parse_range(minor)
        if self.family(minor) == minor:
            reason = subject + ", and extensions built with {other} would link a second runtime."
            yield Limit(CUDA, same, reason, "compile", topic=OTHER_FAMILY, of_build=True)
        else:
            reason = subject + ", not {other}. The two work together, sharing a major version."
            yield Limit(CUDA, same, reason, "warning", topic=OTHER_MINOR, of_build=True)
        older = [s for s in siblings if shorten(s, 1) == major and numbers(s) < numbers(minor)]
        if older and build.via != "index":
            # With a toolkit and no +tag, a user means the default build or one for that toolkit.
            others = parse_range(f"<{min(older, key=numbers)}|>={minor}")
            reason = "{own} is for a later CUDA than {other}, and is meant only when named."
            yield Limit(CUDA, others, reason, unless=(TAGGED.format(TORCH),), of_build=True)
        toolkit = self._first.get(minor)
        if toolkit:
            yield from self._driver(toolkit, subject + ", which needs", of_build=True)
        if toolkit and GPU in toolkit.requires:
            reason = subject + ", whose libraries work on compute capability {range} only."
            yield Limit(
                GPU,
                toolkit.requires[GPU],
                reason,
                "conflict",
                self._cited(toolkit, GPU),
                of_build=True,
            )
        if build.kernels:
            yield from _kernels(build.kernels)
        elif toolkit and toolkit.targets:
            reason = (
                f"{subject}, which has kernels for compute capability {span(toolkit.targets)} "
                "at most, and none that run on {other}."
            )
            gpus, source = reach(toolkit.targets).binary, self._cited(toolkit, GPU)
            yield Limit(GPU, gpus, reason, "conflict", source, of_build=True)

    def of_follower(self, followed: str, build: Build, *, same_minor: bool) -> Iterator[Limit]:
        minor = cuda_of_tag(build.tag)
        if minor is None and not build.cpu_only:
            return
        reason = "{own} does not load beside {target} {other}: they are built for different CUDAs."
        family = parse_range(NONE if not minor else minor if same_minor else self.family(minor))
        yield Limit(followed, ANY, reason, built_for=family, of_build=True)
        if minor and not same_minor:
            reason = "{own} and {target} {other} are built for different minor versions of CUDA."
            same = parse_range(minor)
            yield Limit(followed, ANY, reason, "warning", built_for=same, of_build=True)

    def _cited(self, toolkit: Release, target: str) -> tuple[str, ...]:
        return self._cuda.cited(toolkit.source, target) if self._cuda else ()

    def _driver(self, toolkit: Release, subject: str, *, of_build: bool) -> Iterator[Limit]:
        need = toolkit.driver.get(self._system)
        if need is None:
            return
        source = self._cited(toolkit, DRIVER)
        reason = f"{subject} driver {need.minimum} or later on {self._system}."
        floor = parse_range(f">={need.minimum}")
        yield Limit(DRIVER, floor, reason, "conflict", source, of_build=of_build)
        if need.recommended:
            reason = (
                f"driver {{other}} is older than CUDA {shorten(toolkit.version, 2)}'s own "
                f"({need.recommended}). {{own}} works through minor-version compatibility, but "
                "cannot compile PTX at run time."
            )
            own = parse_range(f">={need.recommended}")
            yield Limit(DRIVER, own, reason, "warning", source, OLD_DRIVER, of_build=of_build)


def _kernels(kernels: str) -> Iterator[Limit]:
    gpus, has = reach(kernels), f"{{own}} has kernels for compute capability {kernels}"
    yield Limit(GPU, gpus.with_ptx, has + ", and none runs on {other}.", of_build=True)
    reason = has + ". On {other} the driver compiles its PTX, which can take minutes at each start."
    yield Limit(GPU, gpus.binary, reason, "warning", topic=PTX, of_build=True)
    reason = has + ". {other} is not among them, but runs those of an earlier minor."
    covered_otherwise = parse_range(f"{gpus.exact}|" + _outside(gpus.binary))
    yield Limit(GPU, covered_otherwise, reason, "warning", of_build=True)


def _outside(spans: VersionRange) -> str:
    """The gaps around sorted `>=a,<b` spans."""
    ends = ["0", *(clause.version for span in spans.options for clause in span)]
    gaps = [f">={start},<{end}" for start, end in zip(ends[::2], ends[1::2], strict=False)]
    return "|".join([*gaps, f">={ends[-1]}"])


def span(kernels: str) -> str:
    listed = sorted(kernels.split(), key=numbers)
    return f"{listed[0]} to {listed[-1]}"
