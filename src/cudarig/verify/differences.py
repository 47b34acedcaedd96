"""One way in which two boxes differ, and how much it weighs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from cudarig.verify.masking import without_secrets

Weight = Literal["matters", "unknown", "noise"]
Kind = Literal["system", "python", "check", "import", "library", "variable", "tool", "package"]
_LONGEST = 4000


@dataclass(frozen=True)
class Difference:
    """A side is None where it has no such thing. `only_a` and `only_b` are for lists."""

    kind: Kind
    name: str
    a: str | None
    b: str | None
    weight: Weight
    why: str = ""
    only_a: tuple[str, ...] = ()
    only_b: tuple[str, ...] = ()

    @property
    def matters(self) -> bool:
        return self.weight == "matters"

    def sides(self, a: str, b: str) -> list[tuple[str, str]]:
        """Labelled lines for a person. Of a list of folders, only the entries that differ."""
        if self.a and self.b and (self.only_a or self.only_b):
            return [
                (f"only {label}", entry)
                for label, entries in ((a, self.only_a), (b, self.only_b))
                for entry in entries
            ]
        absent = "(not set)" if self.kind == "variable" else "(none)"
        values = ((a, self.a), (b, self.b))
        return [(label, absent if value is None else value or "(empty)") for label, value in values]

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "matters": self.matters}


def summary_of(differences: Sequence[Difference]) -> str:
    if not differences:
        return "Nothing differs."
    matter, unknown, noise = (
        sum(one.weight == weight for one in differences)
        for weight in ("matters", "unknown", "noise")
    )
    return f"Differences: {matter} that matter, {unknown} that may, {noise} that do not."


def fit_to_show(value: str | None) -> str | None:
    if value is None:
        return None
    return without_secrets(value[:_LONGEST]) + (" ..." if len(value) > _LONGEST else "")
