"""Finds one candidate per component so that no two clash: backtracking with propagation."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping

from cudarig.matrix.candidates import Candidate

Domains = dict[str, list[Candidate]]
Choice = dict[str, Candidate]
# Candidates that the matrix allows together, but that a channel or index could not supply together.
Exclusion = frozenset[tuple[str, str, str, str | None]]
Ranking = Callable[[list[Candidate], Choice], list[Candidate]]
Neighbours = Mapping[str, set[str]]


def compatible(one: Candidate, other: Candidate) -> bool:
    return not (one.objections(other) or other.objections(one))


def search(domains: Domains, rank: Ranking, excluded: Collection[Exclusion] = ()) -> Choice | None:
    """The best choice, deciding components in the order of `domains`; None if there is none."""
    neighbours = _neighbours(domains)

    def extend(remaining: Domains | None, choice: Choice) -> Choice | None:
        if remaining is None:
            return None
        name = next((name for name in remaining if name not in choice), None)
        if name is None:
            return choice
        for candidate in rank(remaining[name], choice):
            narrowed = _propagate({**remaining, name: [candidate]}, neighbours, excluded, {name})
            if found := extend(narrowed, {**choice, name: candidate}):
                return found
        return None

    return extend(_propagate(domains, neighbours, excluded, set(domains)), {})


def viable(domains: Domains) -> Domains | None:
    """`domains` without the candidates that can be ruled out before any choice is made."""
    return _propagate(domains, _neighbours(domains), (), set(domains))


def _neighbours(domains: Domains) -> Neighbours:
    neighbours: dict[str, set[str]] = {name: set() for name in domains}
    for name, candidates in domains.items():
        for target in {t for candidate in candidates for t in candidate.limits} & set(domains):
            neighbours[name].add(target)
            neighbours[target].add(name)
    return neighbours


def _propagate(
    start: Domains, neighbours: Neighbours, excluded: Collection[Exclusion], changed: set[str]
) -> Domains | None:
    """Drop every candidate that has no partner left in some other component."""
    domains = dict(start)

    def narrow(name: str, kept: list[Candidate]) -> None:
        if len(kept) < len(domains[name]):
            domains[name] = kept
            changed.add(name)

    while changed and all(domains.values()):
        name = changed.pop()
        for other in neighbours[name]:
            partners = domains[name]
            narrow(other, [c for c in domains[other] if any(compatible(c, p) for p in partners)])
        settled = {left[0].key for left in domains.values() if len(left) == 1}
        for exclusion in excluded:
            unsettled = exclusion - settled
            if not unsettled:
                return None
            if len(unsettled) == 1:
                (last,) = unsettled
                narrow(last[0], [c for c in domains[last[0]] if c.key != last])
    return domains if all(domains.values()) else None
