"""What came of one host."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cudarig.verify.facts import Facts
from cudarig.verify.trials import Trials

Trouble = Literal["failed", "down", "hung", "refused"]
Install = Literal["installed", "unchanged", "unfinished"]


class HostError(Exception):
    """Ends the work on one host, and on no other. `code` is the installer's, if that stopped."""

    def __init__(
        self, status: Trouble, message: str, evidence: str = "", fix: str = "", code: int = 0
    ) -> None:
        super().__init__(message)
        self.status, self.message, self.evidence = status, message, evidence
        self.fix, self.code = fix, code

    def __reduce__(self) -> tuple[object, ...]:
        return HostError, (self.status, self.message, self.evidence, self.fix, self.code)


@dataclass
class Outcome:
    """Filled in as the work goes on, so that an error keeps what came before it."""

    name: str
    install: Install | None = None
    sent: int = 0
    own_name: str = ""
    bundle: str | None = None
    facts: Facts | None = None
    trials: Trials | None = None
    error: HostError | None = None
