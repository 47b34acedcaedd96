"""Judges only the versions that a request names, wherever they were installed from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from cudarig.errors import Conflict, some_of
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.conflict_wording import clash_between
from cudarig.matrix.conflicts import all_conflicts
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.model import CUDA, GPU, Matrix, System
from cudarig.matrix.named_versions import Named
from cudarig.matrix.pins import Asked, Pins, read_pins
from cudarig.matrix.ranking import rank
from cudarig.matrix.search import Choice, Domains
from cudarig.request import Request


@dataclass(frozen=True)
class Verdict:
    conflicts: tuple[Conflict, ...] = ()
    warnings: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()

    @property
    def compatible(self) -> bool:
        return not self.conflicts


def check(request: Request, matrix: Matrix | None = None) -> Verdict:
    return check_with_topics(request, matrix)[0]


def check_with_topics(
    request: Request, matrix: Matrix | None = None
) -> tuple[Verdict, dict[str, str]]:
    """Also the topic of each warning that comes from a limit, such as `NO_WHEEL`."""
    matrix = matrix or builtin_matrix()
    asked = read_pins(request, matrix)
    spaces = [Named(matrix, cast(System, system), asked.pins) for system in request.systems]
    conflicts = all_conflicts(spaces, asked)
    guilty = {name for conflict in conflicts for name in conflict.between}
    innocent = {name: pin for name, pin in asked.pins.items() if asked.spelt(name) not in guilty}
    warnings, unknown = {}, {}
    topics: dict[str, str] = {}
    for space in spaces:
        pins = innocent if conflicts else asked.pins
        choice = likeliest(space, pins, asked.pins)
        warnings[space.system] = list(warnings_of(space, pins, choice, asked.pins))
        topics.update(space.warnings_with_topics(choice, asked.pins))
        unknown[space.system] = [*space.notes.values(), *unjudged(space, choice)]
    not_judged = (*_merged(unknown), *_never_judged(asked))
    return Verdict(conflicts, _merged(warnings), not_judged), topics


def likeliest(space: Named, pins: Pins, context: Pins) -> Choice:
    """Where a pin leaves a choice, the newest candidate with the fewest warnings."""

    def ranking(name: str, domains: Domains) -> Iterator[int]:
        others = {other: mask for other, mask in domains.items() if other != name}
        certain = [
            ban.terms[name]
            for ban in space.bans
            if name in ban.terms
            and all(not mask & ~ban.terms[o] for o, mask in others.items() if o in ban.terms)
        ]
        cuda = space.options[CUDA].first(domains[CUDA]) if CUDA in domains else None
        members = rank(space.options[name].members(domains[name]), None, cuda)
        members.sort(key=lambda candidate: sum(bool(candidate.bit & mask) for mask in certain))
        return (candidate.bit for candidate in members)

    return space.choice(space.search(context).best(space.domains(pins), ranking) or {})


def warnings_of(space: Named, pins: Pins, choice: Choice, context: Pins) -> Iterator[str]:
    yield from space.warnings(choice, context)
    # An installer takes the newest that a pin allows, and its default build.
    domains, search = space.domains(pins), space.search(context)
    for name, chosen in choice.items():
        default = space.options[name].first(domains[name])
        if default is chosen or (chosen.component.follows and default.release is chosen.release):
            continue
        if not search.solvable({**domains, name: default.bit}):
            reason, _ = clash_between(space, {**domains, name: default.bit}, context)
            yield f"Only some of {name} {pins[name]} will do, such as {_label(chosen)}. {reason}"


def unjudged(space: Named, choice: Choice) -> Iterator[str]:
    named = {name: found for name, found in choice.items() if not found.absent}
    for name, found in named.items():
        if found.bit & space.strangers[name] or found.build.cpu_only:
            continue
        for target in found.component.judged_against:
            if target in named and not _has_limit(space, found, target):
                title = "GPUs" if target == GPU else f"versions of {target}"
                yield f"which {title} {name} {_label(found)} works with is not known."


def _has_limit(space: Named, found: Candidate, target: str) -> bool:
    release = found.release
    if release is None or (target == GPU and (found.build.kernels or release.targets)):
        return True
    if target in {*release.requires, *release.requires_on.get(space.system, {}), *release.expects}:
        return True
    return any(
        target in rule.requires and space.system in rule.os and found.within(rule.when[found.name])
        for rule in space.matrix.rules
        if list(rule.when) == [found.name]
    )


def _label(found: Candidate) -> str:
    return found.label if found.component.follows else found.tagged_label


def _never_judged(asked: Asked) -> Iterator[str]:
    for why, hint in asked.unknown_gpus:
        yield f"gpu: {why} {hint}"
    if asked.other_extras:
        yield f"the matrix does not judge {some_of(asked.other_extras)}."


def _merged(by_system: dict[System, Sequence[str]] | dict[System, list[str]]) -> tuple[str, ...]:
    """What holds on only one of the systems says which."""
    lines = [
        line if all(line in others for others in by_system.values()) else f"{system}: {line}"
        for system, own in by_system.items()
        for line in own
    ]
    return tuple(dict.fromkeys(lines))
