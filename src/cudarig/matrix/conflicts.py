"""Says why a request fails: the fewest pins that clash, the reason, and ways out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cudarig.errors import Conflict
from cudarig.matrix.conflict_wording import clash_between, in_a_whole_stack
from cudarig.matrix.fixes import fixes_for
from cudarig.matrix.named_versions import Named
from cudarig.matrix.pins import Asked, Pins, only
from cudarig.matrix.search_space import Space, Universe
from cudarig.versions import NONE

_MAX_CONFLICTS = 12
Names = frozenset[str]


def all_conflicts(spaces: Sequence[Space], asked: Asked) -> tuple[Conflict, ...]:
    """Smallest first. Pins conflict when they cannot stand on any one of the systems."""
    pins = asked.pins

    def stand(names: Names, context: Pins | None) -> bool:
        return all(space.stands(only(pins, names), context) for space in spaces)

    # A pin outside a conflict can excuse a limit inside it, so each is found in the light of the
    # whole request, and then cut down until it is also smallest when taken alone.
    limit = 1 if spaces[0].supplying else _MAX_CONFLICTS
    found = _minimal_sets(list(pins), lambda names: stand(names, pins), limit)
    alone = (_shrink(list(only(pins, names)), lambda n: stand(n, None)) for names in found)
    smallest = sorted(dict.fromkeys(alone), key=len)
    return tuple(_conflict(spaces, asked, only(pins, names)) for names in smallest)


def explain(universe: Universe, pins: Pins) -> Conflict:
    return all_conflicts([universe], Asked(dict(pins)))[0]


def _minimal_sets(names: list[str], stands: Callable[[Names], bool], limit: int) -> list[Names]:
    """Finds one, then looks again without each of its members in turn."""
    found: list[Names] = []
    queue, seen = [frozenset(names)], set()
    while queue and len(found) < limit:
        among = queue.pop(0)
        known = next((smallest for smallest in found if smallest <= among), None)
        if known is None:
            if stands(among):
                continue
            found.append(known := _shrink([name for name in names if name in among], stands))
        for rest in (among - {name} for name in sorted(known)):
            if rest not in seen:
                seen.add(rest)
                queue.append(rest)
    return found


def _shrink(names: list[str], stands: Callable[[Names], bool]) -> Names:
    kept, before = frozenset(names), None
    while kept != before:
        before = kept
        for name in reversed(names):
            if name in kept and not stands(kept - {name}):
                kept -= {name}
    return kept


def _conflict(spaces: Sequence[Space], asked: Asked, guilty: Pins) -> Conflict:
    failing = [space for space in spaces if not space.stands(guilty)]
    space = failing[0]
    judged = space if isinstance(space, Named) else Named(space.matrix, space.system, guilty)
    if isinstance(space, Universe) and judged.stands(guilty):
        reason, sources = in_a_whole_stack(space, guilty)
    else:
        reason, sources = clash_between(judged, judged.domains(guilty), guilty)
    if len(failing) < len(spaces) and space.system not in reason:
        reason += f" This holds on {space.system}."
    fixes = fixes_for(spaces, asked, guilty)
    reason = _about_pairs(judged, guilty, reason, fixes)
    return Conflict(
        tuple(map(asked.spelt, guilty)),
        reason,
        " | ".join(sources) or "the matrix",
        tuple({asked.spelt(name): version} for name, version in fixes),
    )


def _about_pairs(space: Named, guilty: Pins, reason: str, fixes: list[tuple[str, str]]) -> str:
    """torchvision's releases are all known, and each is made for one torch."""
    for name, pin in guilty.items():
        followed = space.options[name].component.follows if name in space.options else None
        if followed and followed in guilty and len(guilty) == 2:
            if name in space.widened:
                reason = f"No such {name} exists: {pin} was never released. {reason}"
            for fixed, version in fixes:
                if fixed == name and version != NONE:
                    reason += f" {name} {version} matches {followed} {guilty[followed]}."
                    break
    return reason
