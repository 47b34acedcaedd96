"""Pins that cudarig has no build for: which are errors, and what to suggest instead."""

from __future__ import annotations

from collections.abc import Sequence

from cudarig.errors import UnsuppliedError
from cudarig.matrix.candidates import CPU, candidates_of, variants_of
from cudarig.matrix.model import BOTH
from cudarig.matrix.named_versions import nearest
from cudarig.matrix.pins import Asked
from cudarig.matrix.ranking import rank
from cudarig.matrix.search_space import Universe
from cudarig.versions import VersionRange, numbers, parse_range


def settle_unsupplied(found: Sequence[tuple[Universe, str]], asked: Asked) -> None:
    """A --with package that the matrix cannot place is left to the solvers. The rest is refused."""
    for universe, name in found:
        component = universe.options[name].component
        if name in asked.extras and not component.compiled:
            asked.other_extras.append(asked.extras.pop(name))
            del asked.pins[name]
        elif name in asked.pins:
            raise _refusal(universe, name, asked)


def _refusal(universe: Universe, name: str, asked: Asked) -> UnsuppliedError:
    matrix, options, pin = universe.matrix, universe.options[name], asked.pins[name]
    component = options.component
    message = f"cudarig cannot supply {name} {pin} for {universe.system}."
    allowed = universe.domains(
        {**asked.pins, name: parse_range(">=0+cpu" if pin.tag == CPU else ">=0")}
    )
    hint = f"Known: {nearest(list(options.members(allowed[name])), pin)}."
    known = [c for system in BOTH for c in variants_of(component, system)]
    if pin.is_prerelease:
        message += " It supplies releases only."
    elif any(candidate.within(pin) for candidate in variants_of(component, universe.system)):
        message += " The matrix knows it, but has no file to lock for it."
    elif component.follows and not pin.tag and numbers(pin.anchor) < numbers(known[0].version):
        message += f" No such {name} exists."
    for system in BOTH:
        elsewhere = candidates_of(matrix, component, system) if system in component.os else []
        if system != universe.system and any(c.within(pin) for c in elsewhere):
            hint += f" With --os {system} it can be had."
    followed = asked.pins.get(component.follows or "")
    if component.follows and followed:
        left = universe.search({}).viable(universe.domains({component.follows: followed}))
        fitting = rank(options.members(left[name] if left else 0), VersionRange(pin.anchor))
        if fitting and not fitting[0].absent:
            hint = f"{name} {fitting[0].version} matches {component.follows} {followed}. {hint}"
    return UnsuppliedError(asked.spelt(name), message, hint)
