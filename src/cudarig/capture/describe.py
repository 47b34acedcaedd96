"""Evidence in, a request out, with all that the request leaves unsaid."""

from __future__ import annotations

from cudarig.capture.components import find_components
from cudarig.capture.further_packages import Extras
from cudarig.capture.gaps import hand_copied, settings_left_behind
from cudarig.capture.model import Capture, Evidence, Gap
from cudarig.capture.suppliable_pins import Settling
from cudarig.errors import ConflictError, CudarigError, InputError, UnsuppliedError
from cudarig.matrix.model import Matrix
from cudarig.matrix.resolve import Stack
from cudarig.request import SYSTEMS, Request, parse_requirement


def describe(evidence: Evidence, matrix: Matrix, *, everything: bool = False) -> Capture:
    system = evidence.facts.system
    if system not in SYSTEMS:
        raise InputError(f"This box runs {system}.", f"cudarig provisions {' and '.join(SYSTEMS)}.")
    found = find_components(evidence, matrix)
    settling, extras = Settling(found, system, matrix), Extras(evidence, matrix)
    outcome = settling.resolve([])
    wanted = extras.choose(outcome if isinstance(outcome, Stack) else None, everything=everything)
    gaps = [*evidence.gaps, *found.gaps, *extras.gaps]
    if wanted and isinstance(outcome, Stack):
        outcome = settling.resolve(wanted)
        # One package that the matrix has no build of must not cost the rest.
        while isinstance(outcome, UnsuppliedError) and (refused := _refused(wanted, outcome)):
            wanted.remove(refused)
            gaps.append(Gap("version", refused, f"left out. {outcome.message}"))
            outcome = settling.resolve(wanted)
    stack = outcome if isinstance(outcome, Stack) else None
    gaps += [*settling.gaps, *settling.changes(stack)]
    gaps += [
        Gap("compiled", str(part), part.build.caution or "provision does not install it")
        for part in (stack.parts if stack else ())
        if part.build.via == "source"
    ]
    gaps += [*hand_copied(evidence), *settings_left_behind(evidence)]
    if isinstance(outcome, ConflictError):
        gaps += [Gap("conflict", c.parties, f"{c.reason} {c.advice}") for c in outcome.conflicts]
    fields = settling.fields(wanted)
    if env := evidence.asked.get("env"):
        fields["env"] = dict(Request.parse({"env": env}).env)
    refusal = outcome if isinstance(outcome, CudarigError) else None
    return Capture(fields, tuple(gaps), stack.versions if stack else {}, refusal)


def _refused(extras: list[str], error: UnsuppliedError) -> str | None:
    return next((e for e in extras if parse_requirement(e).name == error.component), None)
