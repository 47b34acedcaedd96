"""Everything that one operating system could be given, narrowed and ranked by the user's pins."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from cudarig.matrix.candidates import Candidate, candidates_of
from cudarig.matrix.model import Matrix, System
from cudarig.matrix.search import Choice, Domains, Exclusion, Search
from cudarig.versions import VersionRange, numbers

Pins = Mapping[str, VersionRange]
CUDA, DRIVER = "cuda", "driver"


class Universe:
    def __init__(self, matrix: Matrix, system: System) -> None:
        self.matrix = matrix
        self.system = system
        self.candidates = {
            name: candidates_of(matrix, component, system)
            for name, component in matrix.components.items()
            if system in component.os
        }
        self.search = Search(self.candidates)

    def domains(self, pins: Pins) -> Domains:
        return {name: self._domain(name, pins) for name in self.candidates}

    def best(
        self, pins: Pins, excluded: Collection[Exclusion] = (), preferred: Pins | None = None
    ) -> Choice | None:
        def rank(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
            wishes = {**self._recommended(choice), **(preferred or {})}
            return self._ranked(candidates, wishes.get(candidates[0].name))

        return self.search.best(self.domains(pins), rank, excluded)

    def driver_fits(self, cuda: Candidate, pins: Pins) -> bool:
        driver = cuda.release and cuda.release.driver.get(self.system)
        if not driver or DRIVER not in pins or pins[DRIVER].is_none:
            return True
        return VersionRange(f">={driver.minimum}").admits(pins[DRIVER].anchor, series=True)

    def _domain(self, name: str, pins: Pins) -> list[Candidate]:
        component, pin = self.matrix.components[name], pins.get(name)
        # A component is left out only on the user's word, never to make the rest fit.
        if _is_none(pins, name) or (pin is None and _is_none(pins, component.part_of)):
            return [Candidate(component)]
        cpu_allowed = _is_none(pins, CUDA) or component.follows or (pin and pin.tag)
        return [
            candidate
            for candidate in self.candidates[name]
            if (pin is None or candidate.within(pin))
            and (cpu_allowed or not candidate.build.cpu_only)
            and self.driver_fits(candidate, pins)
        ]

    def _recommended(self, choice: Choice) -> Pins:
        for entry in self.matrix.recommended:
            if CUDA in choice and choice[CUDA].within(entry.cuda):
                return entry.stack | entry.stack_on.get(self.system, {})
        return {}

    def _ranked(self, candidates: list[Candidate], wish: VersionRange | None) -> list[Candidate]:
        """A copy that torch already carries, then the wish, then older releases, then newer."""
        if wish is None:
            return sorted(candidates, key=lambda c: c.build.via != "bundled")

        def distance(candidate: Candidate) -> tuple[bool, int, tuple[int, ...]]:
            found, separate = numbers(candidate.version), candidate.build.via != "bundled"
            if candidate.within(wish):
                return separate, 0, ()
            # Ties keep their order, so a minor release is represented by its last patch.
            return (separate, 2, found[:2]) if found > numbers(wish.anchor) else (separate, 1, ())

        return sorted(candidates, key=distance)


def _is_none(pins: Pins, name: str | None) -> bool:
    return name is not None and name in pins and pins[name].is_none
