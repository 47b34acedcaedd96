"""The result of a check, and of all of them together."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from cudarig.verify.facts import Run

Status = Literal["pass", "warn", "fail", "skipped"]

_ERROR_LINE = re.compile(r"\berror\b|Error\b|undefined (symbol|reference)|not found|\bfatal\b")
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


def excerpt(output: str) -> str:
    """The first lines that report an error, since later ones only wrap it; or else the last."""
    lines = [line.strip()[:_LINE_WIDTH] for line in output.splitlines() if line.strip()]
    errors = [line for line in lines if _ERROR_LINE.search(line) and not line.startswith("raise ")]
    return "\n".join(errors[:_LINES_SHOWN] or lines[-_LINES_SHOWN:])


def evidence_of(run: Run) -> str:
    return f"{run.command} ended with status {run.status}:\n{excerpt(run.output)}"
