"""Asks the matrix which versions would mend those that a log names."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from cudarig.diagnose.catalogue import Question
from cudarig.errors import Conflict, InputError
from cudarig.matrix.check import check
from cudarig.matrix.load import builtin_matrix
from cudarig.request import KEYS, Request
from cudarig.versions import numbers


def answers(
    questions: Sequence[Question], values: Mapping[str, str], system: str
) -> tuple[dict[str, str], Conflict | None]:
    """A `fit_NAME` for each answer, and the first conflict among the log's own versions."""
    fits, shown = dict(_by_ir_version(values)), None
    for question in questions:
        name = question.change
        given = {other: values[other] for other in question.given if other in values}
        version = values.get(name) or _assumed(question)
        if not (given and version):
            continue
        for conflict in _conflicts({**given, name: version}, system):
            if fit := next((fix[name] for fix in conflict.fixes if name in fix), None):
                fits.setdefault(f"fit_{name}", fit)
                shown = shown or (conflict if name in values else None)
                break
    return fits, shown


def _assumed(question: Question) -> str | None:
    """A fix is the nearest version that works, so one from a far end finds the limit."""
    if question.assume not in ("newest", "oldest"):
        return question.assume
    releases = builtin_matrix().components[question.change].releases
    pick = max if question.assume == "newest" else min
    return pick((release.version for release in releases), key=numbers)


def _conflicts(pins: Mapping[str, str], system: str) -> tuple[Conflict, ...]:
    fields = {name: pin for name, pin in pins.items() if name in KEYS}
    extras = [f"{name}=={pin}" for name, pin in pins.items() if name not in KEYS]
    try:
        return check(Request.parse({**fields, "with": extras, "os": system})).conflicts
    except InputError:  # What looked like a version in the log is none.
        return ()


def _by_ir_version(values: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    def having(component: str, fact: str) -> list[tuple[str, int]]:
        releases = builtin_matrix().components[component].releases
        return [(r.version, int(r.facts[fact])) for r in releases if fact in r.facts]

    if "max_ir" in values and "ir" in values:
        writers = [v for v, ir in having("onnx", "ir_version") if ir <= int(values["max_ir"])]
        readers = [v for v, ir in having("onnxruntime", "max_ir") if ir >= int(values["ir"])]
        if writers:
            yield "fit_onnx", max(writers, key=numbers)
        if readers:
            yield "fit_onnxruntime", min(readers, key=numbers)
