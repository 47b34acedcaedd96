"""Says why a request has no stack: the fewest pins that clash, the reason, and ways out."""

from __future__ import annotations

from collections.abc import Iterator

from cudarig.errors import Conflict
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.search import compatible
from cudarig.matrix.universe import CUDA, DRIVER, Pins, Universe
from cudarig.versions import VersionRange


def explain(universe: Universe, pins: Pins) -> Conflict:
    guilty = dict(pins)
    for name in reversed(list(pins)):
        rest = {key: pin for key, pin in guilty.items() if key != name}
        if universe.best(rest) is None:
            guilty = rest
    reason, source = _reason(universe, guilty)
    fixes = tuple(fix for name in guilty for fix in _fix(universe, guilty, name))
    return Conflict(tuple(guilty), reason, " | ".join(source), fixes)


def _reason(universe: Universe, guilty: Pins) -> tuple[str, tuple[str, ...]]:
    if DRIVER in guilty:
        cuda = _cuda_without_driver(universe, guilty)
        if cuda.release:
            minimum = cuda.release.driver[universe.system].minimum
            return f"{cuda} needs driver {minimum} or later on {universe.system}.", cuda.source
    # Hold the last pin against the best stack that the others allow.
    *others, last = (name for name in guilty if name != DRIVER)
    rest = {name: guilty[name] for name in others}
    asked, choice = universe.domains(guilty)[last], universe.best(rest) or {}
    left = universe.search.viable(universe.domains(rest)) or {}

    def always_clashes(name: str) -> bool:
        return not any(compatible(one, other) for one in asked for other in left[name])

    suspects = [name for name in choice if name != last]
    for name in sorted(suspects, key=lambda n: (not always_clashes(n), n not in guilty)):
        chosen = choice[name]
        for one in asked:
            for limit in (*chosen.objections(one), *one.objections(chosen)):
                context = "" if name in guilty else f"the stack would have {chosen}. "
                return context + limit.reason, limit.source
    return f"no known builds for {universe.system} go together.", ("the matrix",)


def _cuda_without_driver(universe: Universe, guilty: Pins) -> Candidate:
    """The least demanding CUDA that the other pins allow."""
    rest = {name: pin for name, pin in guilty.items() if name != DRIVER}
    choice = universe.best(rest, preferred={CUDA: VersionRange("0")})
    assert choice is not None, "a smallest set stops conflicting when one pin is dropped"
    return choice[CUDA]


def _fix(universe: Universe, guilty: Pins, name: str) -> Iterator[dict[str, str]]:
    """The version of `name` nearest to the user's that lets the other pins stand."""
    rest = {key: pin for key, pin in guilty.items() if key != name}
    if name == DRIVER:
        release = _cuda_without_driver(universe, guilty).release
        if release:
            yield {name: release.driver[universe.system].minimum}
        return
    anchor = guilty[name].anchor
    choice = universe.best(rest, preferred={name: VersionRange(anchor)} if anchor else None)
    if choice and name in choice:
        found = choice[name]
        if universe.best({**rest, name: VersionRange(found.label)}):
            yield {name: found.label}
