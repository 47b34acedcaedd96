"""From what was found to pins that cudarig can supply, with a word for each that had to give."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from cudarig.capture.components import Found
from cudarig.capture.model import Gap, Kind
from cudarig.errors import Conflict, ConflictError, CudarigError, InputError, UnsuppliedError
from cudarig.matrix.candidates import candidates_of
from cudarig.matrix.check import check
from cudarig.matrix.model import CUDA, DRIVER, GPU, Matrix, System
from cudarig.matrix.pins import read_pins
from cudarig.matrix.ranking import rank
from cudarig.matrix.resolve import Stack, resolve
from cudarig.request import NVCC, NVCC_AUTO, Fields, Request
from cudarig.versions import NONE, VersionRange, numbers, shorten

# How many leading numbers a stand-in must share: with another torch it would be another box.
_SHARED = {"python": 2, "torch": 2, "torchvision": 2, CUDA: 1, "tensorrt": 1, "cudnn": 1}
# What gives way first, where the box is sound but cudarig cannot supply all of it together.
_YIELDING = (
    GPU, DRIVER, "gcc", "msvc", "setuptools", "protobuf", "numpy", "cudnn", "onnx", "tensorrt",
    CUDA,
)  # fmt: skip


@dataclass
class Settling:
    found: Found
    system: str
    matrix: Matrix
    pins: dict[str, str] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)
    _dropped: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._gpus, self._nvcc = [], self.found.nvcc
        for gpu in self.found.gpus:
            unknown = read_pins(Request(gpus=(gpu,)), self.matrix).unknown_gpus
            self.gaps += [Gap("hardware", GPU, why.rstrip(".")) for why, _ in unknown]
            self._gpus += [] if unknown else [gpu]
        for name, version in self.found.versions.items():
            if version and (pin := self._supplied(name, version)):
                self.pins[name] = pin

    def fields(self, extras: Sequence[str]) -> Fields:
        given = {**self.pins, "os": self.system, "with": list(extras), "nvcc": self._nvcc}
        fields = Request.parse(given | ({GPU: self._gpus} if self._gpus else {})).fields()
        if self.pins.get(CUDA) == NONE:
            del fields["nvcc"]
        return fields

    def resolve(self, extras: Sequence[str]) -> Stack | CudarigError:
        while True:
            request = Request.parse(self.fields(extras))
            try:
                return self._restored(extras, resolve(request, self.matrix)[self.system])
            except ConflictError as error:
                if not self._give_way(request, error.conflicts):
                    return error
            except InputError as error:
                if not (isinstance(error, UnsuppliedError) and error.component == NVCC):
                    return error
                self._nvcc = NVCC_AUTO
                self.gaps.append(Gap("added", "nvcc", f"the box has none. {error.message}"))

    def changes(self, stack: Stack | None) -> Iterator[Gap]:
        """The pins that gave way, and what the new box gets for each."""
        for name, reason in self._dropped.items():
            had = ", ".join(self.found.gpus) if name == GPU else self.found.versions[name]
            gets = stack.versions.get(name) if stack else None
            kind: Kind = "added" if had == NONE else "version"
            outcome = f"provision takes {gets}" if gets else "it is not pinned"
            users = [p.name for p in (stack.parts if stack else ()) if name in p.build.needs]
            if had == NONE:
                reason = f"It is needed by {' and '.join(users) or 'the rest'}."
            detail = f"the box has {had}; {outcome}. {reason}"
            yield Gap("hardware" if name in (GPU, DRIVER) else kind, name, detail)

    def _restored(self, extras: Sequence[str], stack: Stack) -> Stack:
        """A pin that gave way early may stand again once a later one has gone."""
        for name in [name for name in self._dropped if name != GPU]:
            gaps, self.gaps = self.gaps, []
            self.pins[name] = self._supplied(name, self.found.versions[name]) or ""
            try:
                stack = resolve(Request.parse(self.fields(extras)), self.matrix)[self.system]
            except CudarigError:
                del self.pins[name]
                self.gaps = gaps
            else:
                del self._dropped[name]
                self.gaps = gaps + self.gaps
        return stack

    def _give_way(self, request: Request, conflicts: Sequence[Conflict]) -> bool:
        """A conflict among the box's own versions stays: which to change is its owner's choice."""
        reasons = {name: one.reason for one in reversed(conflicts) for name in one.between}
        moved = {n for n, pin in self.pins.items() if pin != self.found.versions[n]}
        free = {GPU, *self.found.loose, *moved}
        real = {name for one in check(request, self.matrix).conflicts for name in one.between}
        held = [name for name in _YIELDING if name in reasons and name in {GPU, *self.pins}]
        absent = [name for name in reasons if self.pins.get(name) == NONE and name in free]
        choices = [*absent, *(n for n in held if n in free), *(n for n in held if n not in real)]
        if not choices:
            return self._do_without_cuda(conflicts[0].reason)
        name = choices[0]
        if name == GPU:
            self._gpus = []
        else:
            del self.pins[name]
        self.gaps = [gap for gap in self.gaps if gap.name != name]
        self._dropped[name] = reasons[name]
        return True

    def _do_without_cuda(self, reason: str) -> bool:
        """A toolkit that only lies on the machine is not worth a refusal."""
        users = [n for n, c in self.matrix.components.items() if c.part_of == CUDA]
        idle = CUDA in self.found.loose and all(self.pins.get(n, NONE) == NONE for n in users)
        if not idle or self.pins.get(CUDA) == NONE:
            return False
        self.pins[CUDA], self._nvcc = NONE, NVCC_AUTO
        self._dropped.pop(CUDA, None)
        detail = f"the machine's toolkit, {self.found.versions[CUDA]}, is left out. {reason}"
        self.gaps.append(Gap("toolkit", CUDA, detail))
        return True

    def _supplied(self, name: str, version: str) -> str | None:
        if version == NONE or name == DRIVER:
            return version
        listed = candidates_of(self.matrix, self.matrix.components[name], cast(System, self.system))
        pin = VersionRange(version)
        release = pin.anchor
        tagged = [one for one in listed if one.has_tag(pin.tag)]
        if not pin.is_prerelease and any(one.within(pin) for one in tagged):
            return version
        # A wheel may count its builds in a further number than the matrix does.
        series = [shorten(release, n) for n in range(len(numbers(release)), 0, -1)]
        for length, start in enumerate(reversed(series), 1):
            if length >= 3 and start != release and any(one.version == start for one in tagged):
                return start
        shared = _SHARED.get(name, 0)
        for start in [*series, ""]:
            if len(numbers(start)) < min(shared, len(series)):
                break
            for pool in (tagged, listed):
                near = [c for c in pool if not start or c.within(VersionRange(start))]
                if best := next(iter(rank(near, VersionRange(release))), None):
                    tag = f"+{pin.tag}" if pin.tag and pool is tagged else ""
                    detail = f"cudarig cannot supply {version}; the nearest is {best.version}{tag}"
                    self.gaps.append(Gap("version", name, detail))
                    return best.version + tag
        loose = name in self.found.loose
        detail = f"cudarig cannot supply {version}, or any near it"
        self.gaps.append(Gap("version", name, detail + (", so it is not pinned" if loose else "")))
        return None if loose else version
