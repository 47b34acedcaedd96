"""The candidates and bans for one operating system, and searches among them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from cudarig.matrix.bans import NO_WHEEL, Banning
from cudarig.matrix.candidates import CPU, Ban, Candidate, Options, Terms, candidates_of
from cudarig.matrix.cuda_limits import OTHER_FAMILY, OTHER_MINOR, PTX, TAGGED, Toolkits
from cudarig.matrix.limits import SECOND_COPY, UNSOUND
from cudarig.matrix.model import (
    CUDA,
    DRIVER,
    GPU,
    TORCH,
    Component,
    Matrix,
    Recommendation,
    Release,
    System,
)
from cudarig.matrix.pins import Pins
from cudarig.matrix.ranking import rank
from cudarig.matrix.search import Choice, Domains, Exclusion, Search, merged
from cudarig.versions import ANY, NONE, VersionRange, numbers

__all__ = ["CUDA", "DRIVER", "Pins", "Space", "Universe"]

_DRIVER = Component(name=DRIVER, title="driver", purpose="", order=0, releases=(), series=True)
GPUS = Component(name=GPU, title="GPU", purpose="", order=0, releases=())
# Worst first. A prebuilt wheel is not worth a torch that is built for another CUDA.
_DRAWBACKS = ((OTHER_FAMILY,), (UNSOUND,), (PTX,), (SECOND_COPY,), (NO_WHEEL, OTHER_MINOR))


class Space:
    """What `check` and `resolve` share. A subclass says which candidates there are."""

    supplying: bool

    def __init__(self, matrix: Matrix, system: System, pins: Pins) -> None:
        self.matrix, self.system = matrix, system
        self.toolkits = Toolkits(matrix.components.get(CUDA), system)
        self.options = {options.component.name: options for options in self._options(pins)}
        self._own = {
            (name, pins[name]): sum(candidate.bit for candidate in options.own)
            for name, options in self.options.items()
            if options.own
        }
        self._searches: dict[tuple[frozenset[str], frozenset[str]], Search] = {}
        self._verdicts: dict[tuple[Search, tuple[int, ...]], bool] = {}

    @cached_property
    def bans(self) -> list[Ban]:
        torch = self.matrix.components.get(TORCH)
        self._banning = Banning(self.options, self.toolkits, self.system, self.supplying, torch)
        self._banning.apply(self.matrix.rules)
        found = [ban for options in self.options.values() for ban in options.bans]
        return sorted(found, key=lambda ban: not ban.limit.is_rule)

    def domains(self, pins: Pins) -> Domains:
        return {name: self._domain(options, pins) for name, options in self.options.items()}

    def stands(self, pins: Pins, context: Pins | None = None) -> bool:
        """`context` is the request whose other pins may excuse a limit; by default, these."""
        search, domains = self.search(context or pins), self.domains(pins)
        key = search, tuple(domains.values())
        if key not in self._verdicts:
            self._verdicts[key] = search.solvable(domains)
        return self._verdicts[key]

    def search(self, pins: Pins, avoiding: Collection[str] = ()) -> Search:
        """`avoiding` names topics whose warnings count as conflicts."""
        key = frozenset(self._excuses & excuses_in(pins)), frozenset(avoiding)
        if key not in self._searches:
            more = [terms for _, terms in self.hard(self._excusable, pins)]
            more += [ban.terms for ban in self.bans if avoiding and ban.limit.topic in avoiding]
            self._searches[key] = Search(more, self._base)
        return self._searches[key]

    def hard(self, bans: Iterable[Ban], pins: Pins) -> Iterator[tuple[Ban, Terms]]:
        """Those of `bans` that are conflicts for this request, each with its full terms."""
        excuses = excuses_in(pins)
        for ban in bans:
            if ban.limit.unless and excuses.intersection(ban.limit.unless):
                continue
            if ban.limit.severity == "conflict":
                yield ban, self._enforced(ban, ban.terms)
            elif ban.limit.severity == "compile":
                for way in self._compiling:
                    both = {name: mask & ban.terms.get(name, -1) for name, mask in way.items()}
                    if all(both.values()):
                        yield ban, self._enforced(ban, ban.terms | both)

    def choice(self, domains: Domains) -> Choice:
        return {name: self.options[name].first(mask) for name, mask in domains.items()}

    def warnings(self, choice: Choice, pins: Pins, prebuilt: Collection[str] = ()) -> Iterator[str]:
        return (text for text, _ in self.warnings_with_topics(choice, pins, prebuilt))

    def warnings_with_topics(
        self, choice: Choice, pins: Pins, prebuilt: Collection[str] = ()
    ) -> Iterator[tuple[str, str]]:
        excuses, said = excuses_in(pins), {(name, TORCH, NO_WHEEL) for name in prebuilt}
        for ban in self.bans:
            limit = ban.limit
            if ban.holds_for(choice) and not excuses.intersection(limit.unless):
                about = ban.subject, limit.target, limit.topic or limit.reason
                if about not in said:
                    said.add(about)
                    yield ban.reason(choice[ban.subject], choice[limit.target]), limit.topic

    @cached_property
    def _base(self) -> Search:
        plain = (ban for ban in self.bans if not ban.limit.unless)
        return Search(terms for _, terms in self.hard(plain, {}))

    @cached_property
    def _excusable(self) -> list[Ban]:
        return [ban for ban in self.bans if ban.limit.unless]

    @cached_property
    def _excuses(self) -> set[str]:
        return {word for ban in self._excusable for word in ban.limit.unless}

    @cached_property
    def _compiling(self) -> list[Terms]:
        return merged(self._banning.compiling()) if self.bans else []

    def _options(self, pins: Pins) -> Iterator[Options]:
        if GPU in pins:
            cards = Candidate(GPUS, Release(version=pins[GPU].anchor), written=pins[GPU].text)
            yield Options(GPUS, [], [cards])
        if DRIVER in pins:
            known = sorted(self.toolkits.drivers(), key=_as_series, reverse=True)
            listed = [Candidate(_DRIVER, Release(version=version)) for version in known]
            own = Candidate(_DRIVER, Release(version=pins[DRIVER].anchor))
            yield Options(_DRIVER, listed, [own])

    def _pinned(self, options: Options, pins: Pins) -> int:
        name = options.component.name
        pin = pins[name]
        if pin.is_none:
            return options.none
        if name == DRIVER and (name, pin) not in self._own:
            return sum(c.bit for c in options.listed if c.version == pin.exact)
        return self._own.get((name, pin)) or options.meant_by(pin) & self._builds(options, pins)

    def _builds(self, options: Options, pins: Pins) -> int:
        """A CPU build is meant only where it is asked for."""
        pin = pins.get(options.component.name)
        if is_none(pins, CUDA) or options.component.follows or (pin and pin.tag):
            return options.all_listed
        return options.all_listed & ~options.tagged(CPU)

    def _domain(self, options: Options, pins: Pins) -> int:
        raise NotImplementedError

    def _enforced(self, ban: Ban, terms: Terms) -> Terms:
        return terms


class Universe(Space):
    """Everything that cudarig can supply, to complete a request with."""

    supplying = True

    def __init__(self, matrix: Matrix, system: System, pins: Pins | None = None) -> None:
        super().__init__(matrix, system, pins or {})
        _ = self.bans  # Its candidates can be compared with each other before any search.

    @property
    def candidates(self) -> dict[str, Sequence[Candidate]]:
        return {name: options.listed for name, options in self.options.items()}

    def driver_fits(self, cuda: Candidate, pins: Pins) -> bool:
        need = cuda.release and cuda.release.driver.get(self.system)
        if not need or DRIVER not in pins or pins[DRIVER].is_none:
            return True
        return VersionRange(f">={need.minimum}").admits(pins[DRIVER].anchor, series=True)

    def best(
        self,
        pins: Pins,
        excluded: Collection[Exclusion] = (),
        preferred: Pins | None = None,
        avoiding: Collection[str] = (),
    ) -> Choice | None:
        search = self.search(pins, avoiding)
        if excluded:
            search = Search(map(self._terms_of, excluded), search)

        def ranking(name: str, domains: Domains) -> Iterator[int]:
            cuda = self.options[CUDA].first(domains[CUDA])
            wish = (preferred or {}).get(name) or self.recommended(cuda).get(name)
            members = self.options[name].members(domains[name])
            return (candidate.bit for candidate in rank(members, wish, cuda))

        found = search.best(self.domains(pins), ranking)
        return None if found is None else self.choice(found)

    def soundest(
        self, pins: Pins, excluded: Collection[Exclusion] = (), preferred: Pins | None = None
    ) -> Choice | None:
        """The best stack among those with the fewest kinds of drawback."""
        present = {ban.limit.topic for ban in self.bans}
        wanted = [topics for topics in _DRAWBACKS if topics[0] in present]
        found = self.best(pins, excluded, preferred, [t for topics in wanted for t in topics])
        avoiding: tuple[str, ...] = ()
        for topics in wanted if found is None else ():
            if better := self.best(pins, excluded, preferred, (*avoiding, *topics)):
                found, avoiding = better, (*avoiding, *topics)
        return found or self.best(pins, excluded, preferred)

    def recommendation(self, cuda: Candidate) -> Recommendation | None:
        return next((entry for entry in self.matrix.recommended if cuda.within(entry.cuda)), None)

    def recommended(self, cuda: Candidate) -> Pins:
        entry = self.recommendation(cuda)
        return entry.stack | entry.stack_on.get(self.system, {}) if entry else {}

    def _options(self, pins: Pins) -> Iterator[Options]:
        yield from super()._options(pins)
        needed, components = set(pins), self.matrix.components
        for name, component in components.items():
            if self.system in component.os and (name in needed or not component.optional):
                listed = self._listed(component)
                if component.optional:
                    needs = {target for c in listed for target in c.build.needs}
                    needed.update(n for n in needs if not components[n].left_to_solvers)
                yield Options(component, listed, finer_than_series(listed, pins.get(name)))

    def _listed(self, component: Component) -> list[Candidate]:
        return candidates_of(self.matrix, component, self.system)

    def _domain(self, options: Options, pins: Pins) -> int:
        allowed = self._allowed(options, pins)
        return allowed & ~options.last_resorts or allowed

    def _allowed(self, options: Options, pins: Pins) -> int:
        component = options.component
        if component.name in pins:
            return self._pinned(options, pins)
        if component in (_DRIVER, GPUS):
            return options.unnamed
        # A component is left out only on the user's word, never to make the rest fit.
        if is_none(pins, component.part_of):
            return options.none
        return self._builds(options, pins) | (options.unnamed if component.optional else 0)

    def _terms_of(self, exclusion: Exclusion) -> Terms:
        return {
            key[0]: sum(c.bit for c in self.options[key[0]].candidates if c.key == key)
            for key in sorted(exclusion, key=str)
        }


def finer_than_series(listed: Sequence[Candidate], pin: VersionRange | None) -> list[Candidate]:
    """gcc 11.4 as a candidate of its own, since limits tell it from 11.1."""
    if not (pin and pin.exact and listed and listed[0].component.series):
        return []
    return [
        Candidate(c.component, c.release, c.build, pin.exact)
        for c in listed
        if numbers(pin.exact)[:-1][: len(numbers(c.version))] == numbers(c.version)
    ]


def excuses_in(pins: Pins) -> set[str]:
    """The words that a limit's `unless` can find in a request."""
    words = {f"{name}={NONE}" if pin.is_none else name for name, pin in pins.items()}
    return words | {TAGGED.format(name) for name, pin in pins.items() if pin.tag}


def is_none(pins: Pins, name: str | None) -> bool:
    return pins.get(name or "", ANY).is_none


def _as_series(version: str) -> tuple[float, ...]:
    return (*numbers(version), float("inf"))
