"""Which GPUs a finished stack cannot run on, for its installers to refuse."""

from __future__ import annotations

from collections.abc import Iterator

from cudarig.matrix.candidates import Candidate, Options
from cudarig.matrix.limits import SUPPLY, UNSOUND
from cudarig.matrix.model import CUDA, GPU, HARDWARE, TORCH, Component, Release
from cudarig.matrix.pins import Pins, only
from cudarig.matrix.resolve import Stack
from cudarig.matrix.search_space import GPUS, Universe
from cudarig.versions import ANY, numbers


def unfit_gpus(stack: Stack) -> tuple[str, ...]:
    if stack.choice[CUDA].absent:
        return ()
    pins = only(stack.asked.pins, stack.choice.keys() - HARDWARE)
    pins |= {part.name: ANY for part in stack.parts if part.name not in pins}
    universe = _WithEveryGpu(stack, pins)
    chosen = {
        part.name: sum(c.bit for c in universe.options[part.name].candidates if c.key == part.key)
        for part in stack.parts
    }
    # Being unable to compile for a GPU does not stop prebuilt code; a cuDNN without kernels does.
    excused = (b for b in universe.bans if b.limit.topic == UNSOUND and b.limit.unless)
    fatal = [ban for ban, terms in universe.hard(universe.bans, pins) if terms == ban.terms]
    unfit = 0
    for ban in (*fatal, *(ban for ban in excused if ban.subject != TORCH)):
        others = {name: mask for name, mask in ban.terms.items() if name != GPU}
        holds = all(chosen.get(name, 0) & mask for name, mask in others.items())
        if holds and GPU in ban.terms and ban.limit.topic != SUPPLY:
            unfit |= ban.terms[GPU]
    return tuple(reversed([gpu.version for gpu in universe.options[GPU].members(unfit)]))


class _WithEveryGpu(Universe):
    """And with no candidates but the stack's own, whose limits alone matter."""

    def __init__(self, stack: Stack, pins: Pins) -> None:
        self._whole, self._keys = stack.universe.candidates, {part.key for part in stack.parts}
        super().__init__(stack.universe.matrix, stack.system, pins)

    def _options(self, pins: Pins) -> Iterator[Options]:
        releases = self.matrix.components[CUDA].releases
        known = {target for release in releases for target in (release.targets or "").split()}
        ordered = sorted(known - set(self.matrix.gpus.arm_only), key=numbers, reverse=True)
        yield Options(GPUS, [Candidate(GPUS, Release(version=found)) for found in ordered])
        yield from super()._options(pins)

    def _listed(self, component: Component) -> list[Candidate]:
        known = self._whole.get(component.name, ())
        return [Candidate(component, c.release, c.build) for c in known if c.key in self._keys]
