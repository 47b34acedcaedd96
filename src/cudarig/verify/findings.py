"""The result of a check, and of all of them together."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from cudarig.verify.facts import Facts, Run

Status = Literal["pass", "warn", "fail", "skipped"]

_ERROR_LINE = re.compile(r"\berror\b|Error\b|undefined (symbol|reference)|not found|\bfatal\b")
# Saved facts hold how a run ended only as this last line of its output.
_ENDING = re.compile("No answer in|It ended with status")
_LINES_SHOWN, _LINE_WIDTH = 6, 300


@dataclass(frozen=True)
class Finding:
    id: str
    status: Status
    summary: str
    evidence: str = ""
    fix: str = ""


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    strict: bool = False
    facts: Facts | None = field(default=None, compare=False, repr=False)

    def with_status(self, status: Status) -> list[Finding]:
        return [finding for finding in self.findings if finding.status == status]

    @property
    def ok(self) -> bool:
        accepted = ("pass",) if self.strict else ("pass", "warn", "skipped")
        return all(finding.status in accepted for finding in self.findings)

    @property
    def summary(self) -> str:
        words: dict[Status, str] = {
            "pass": "passed",
            "fail": "failed",
            "warn": "warned",
            "skipped": "skipped",
        }
        counts = ", ".join(f"{len(self.with_status(s))} {word}" for s, word in words.items())
        unproven = ", ".join(finding.id for finding in self.with_status("skipped"))
        return f"{counts}. Unproven: {unproven}." if unproven else f"{counts}."


def merged(key: str, faults: Sequence[Finding]) -> Finding:
    """Several faults of one check as one finding, under the summary of the worst."""
    faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.status != "fail")
    first, *others = faults
    summary = first.summary + (f" (and {len(others)} more)" if others else "")
    evidence = [first.evidence, *(text for f in others for text in (f.summary, f.evidence))]
    fixes = dict.fromkeys(fault.fix for fault in faults)
    return Finding(key, first.status, summary, "\n".join(filter(None, evidence)), "\n".join(fixes))


def excerpt(output: str) -> str:
    """The first lines that report an error, since later ones only wrap it; or else the last."""
    lines = [line.strip()[:_LINE_WIDTH] for line in output.splitlines() if line.strip()]
    errors = [line for line in lines if _ERROR_LINE.search(line) and not line.startswith("raise ")]
    shown = errors[:_LINES_SHOWN] or lines[-_LINES_SHOWN:]
    ending = [line for line in lines[-1:] if _ENDING.match(line) and line not in shown]
    return "\n".join(shown + ending)


def evidence_of(run: Run) -> str:
    return f"{run.command} ended with status {run.status}:\n{excerpt(run.output)}"
