"""Finds one candidate per component so that no two clash: backtracking with propagation."""

from __future__ import annotations

from collections.abc import Callable, Collection

from cudarig.matrix.candidates import Candidate

Domains = dict[str, list[Candidate]]
Choice = dict[str, Candidate]
# Candidates that the matrix allows together, but that a channel or index could not supply together.
Exclusion = frozenset[tuple[str, str, str, str | None]]
Ranking = Callable[[list[Candidate], Choice], list[Candidate]]


def compatible(one: Candidate, other: Candidate) -> bool:
    return one.accepts(other) and other.accepts(one)


class Search:
    """Searches any narrowing of the domains that it was made for."""

    def __init__(self, everything: Domains) -> None:
        self._neighbours: dict[str, set[str]] = {name: set() for name in everything}
        for name, candidates in everything.items():
            for target in {t for candidate in candidates for t in candidate.limits} & {*everything}:
                self._neighbours[name].add(target)
                self._neighbours[target].add(name)
        self._last_partner: dict[tuple[Candidate, str], Candidate] = {}

    def best(
        self, domains: Domains, rank: Ranking, excluded: Collection[Exclusion] = ()
    ) -> Choice | None:
        """Decides the components in the order of `domains`. None if no choice works."""

        def extend(remaining: Domains | None, choice: Choice) -> Choice | None:
            if remaining is None:
                return None
            name = next((name for name in remaining if name not in choice), None)
            if name is None:
                return choice
            for candidate in rank(remaining[name], choice):
                narrowed = self._propagate({**remaining, name: [candidate]}, excluded, [name])
                if found := extend(narrowed, {**choice, name: candidate}):
                    return found
            return None

        return extend(self.viable(domains, excluded), {})

    def viable(self, domains: Domains, excluded: Collection[Exclusion] = ()) -> Domains | None:
        """`domains` without the candidates that can be ruled out before any choice is made."""
        return self._propagate(domains, excluded, list(domains))

    def _propagate(
        self, start: Domains, excluded: Collection[Exclusion], touched: list[str]
    ) -> Domains | None:
        """Drops every candidate that has no partner left in some other component."""
        domains, changed = dict(start), dict.fromkeys(touched)

        def narrow(name: str, kept: list[Candidate]) -> None:
            if len(kept) < len(domains[name]):
                domains[name], changed[name] = kept, None

        while changed and all(domains.values()):
            name = min(changed, key=lambda waiting: len(domains[waiting]))
            del changed[name]
            for other in self._neighbours[name]:
                narrow(other, self._partnered(domains[other], name, domains[name]))
            settled = {left[0].key for left in domains.values() if len(left) == 1}
            for exclusion in excluded:
                unsettled = exclusion - settled
                if not unsettled:
                    return None
                if len(unsettled) == 1:
                    (last,) = unsettled
                    narrow(last[0], [c for c in domains[last[0]] if c.key != last])
        return domains if all(domains.values()) else None

    def _partnered(
        self, candidates: list[Candidate], name: str, partners: list[Candidate]
    ) -> list[Candidate]:
        available, kept = set(partners), []
        for candidate in candidates:
            partner = self._last_partner.get((candidate, name))
            if partner not in available:
                partner = next((other for other in partners if compatible(candidate, other)), None)
            if partner:
                self._last_partner[candidate, name] = partner
                kept.append(candidate)
        return kept
