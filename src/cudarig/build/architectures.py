"""Which GPUs to compile for, among those that this nvcc and this torch both accept."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from cudarig.build.conventions import conventions
from cudarig.build.model import BuildError
from cudarig.errors import InputError
from cudarig.matrix.gpus import capability_of, suggestion
from cudarig.matrix.load import builtin_matrix
from cudarig.verify.build_obstacles import sm_number


@dataclass(frozen=True)
class Architectures:
    """Machine code for each, as in sm_86, and PTX for the last, which later GPUs can run."""

    numbers: tuple[int, ...]

    @property
    def capabilities(self) -> tuple[str, ...]:
        return tuple(map(_capability, self.numbers))

    @property
    def for_torch(self) -> str:
        return ";".join(self.capabilities) + "+PTX"

    @property
    def for_cmake(self) -> str:
        return "-real;".join(map(str, self.numbers))


def capabilities_of(names: Sequence[str], *, skip_unknown: bool = False) -> list[str]:
    """A lock may name a GPU that only a team's own matrix knows."""
    found = []
    for name in names:
        gpus = builtin_matrix().gpus
        if capability := capability_of(gpus, name):
            found.append(capability)
        elif not skip_unknown:
            raise InputError(f"gpu: {name!r} is not known.", suggestion(gpus, name))
    return found


def known_to_torch(cpp_extension: str) -> set[int]:
    """From the text of torch's file, which refuses any other. Empty if it has no such list."""
    listed = re.search(r"supported_arches = \[([^\]]*)\]", cpp_extension)
    return set(map(sm_number, re.findall(r"\d+\.\d", listed[1]))) if listed else set()


def choose(
    wanted: Sequence[str], accepted: Collection[int], warn: Callable[[str], None]
) -> Architectures:
    arm_only = {sm_number(str(capability)) for capability in builtin_matrix().gpus.arm_only}
    common = sorted(set(accepted) - arm_only)
    if not wanted:
        # Machine code also runs on the later GPUs of its generation.
        oldest = sm_number(conventions().oldest_default_gpu)
        firsts = {number // 10: number for number in reversed(common) if number >= oldest}
        return Architectures(tuple(sorted(firsts.values())) or tuple(common[-1:]))
    chosen = set()
    for capability in wanted:
        number = sm_number(capability)
        nearest = (
            number if number in accepted else max((n for n in common if n < number), default=0)
        )
        if not nearest:
            raise BuildError(
                f"This toolkit cannot build for compute capability {capability}.",
                f"This finds one that can: cudarig resolve --gpu {capability}",
                "toolkit-too-new-for-arch",
            )
        if nearest // 10 != number // 10:
            warn(
                f"This nvcc and torch do not know compute capability {capability}. That GPU gets "
                f"PTX for {_capability(nearest)}, which its driver compiles at first use."
            )
        chosen.add(nearest)
    return Architectures(tuple(sorted(chosen)))


def _capability(number: int) -> str:
    return f"{number // 10}.{number % 10}"
