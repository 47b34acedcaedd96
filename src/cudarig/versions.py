"""Versions and ranges as GPU users mean them.

PEP 440 specifiers do not fit: here `11.3` and `<=11.3` both take in 11.3.1, and a version keeps
its spelling, so that driver 450.80.02 does not become 450.80.2.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

NONE = "none"

Numbers = tuple[int, ...]

_CLAUSE = re.compile(
    r"(?P<operator>==|!=|<=|>=|~=|<|>|=)?v?(?P<version>[0-9]{1,9}(?:\.[0-9]{1,9})*)(?:\.[*x])?"
    r"(?:\+(?P<tag>[a-z0-9]+))?"
)
_COMPARE: dict[str, Callable[[Numbers, Numbers], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@cache
def numbers(version: str) -> Numbers:
    """The leading numbers of a version: (1, 10, 2) for 1.10.2+cu113."""
    match = re.match(r"[0-9]+(?:\.[0-9]+)*", version)
    return tuple(map(int, match[0].split("."))) if match else ()


def shorten(version: str, parts: int) -> str:
    return ".".join(version.split(".")[:parts])


@dataclass(frozen=True)
class _Clause:
    operator: str
    version: str

    def admits(self, found: Numbers, series: bool) -> bool:
        wanted = numbers(self.version)
        if series and found == wanted[: len(found)] and len(found) < len(wanted):
            return True  # The series holds versions on both sides of this bound.
        padded = (found + (0,) * len(wanted))[: len(wanted)]
        return _COMPARE[self.operator](padded, wanted)

    def for_conda(self) -> str:
        *head, last = numbers(self.version)
        following = ".".join(map(str, [*head, last + 1]))
        return {
            "==": f"{self.version}.*",
            "!=": f"!={self.version}.*",
            "<=": f"<{following}",
            ">": f">={following}",
        }.get(self.operator, self.operator + self.version)


class VersionRange:
    """Clauses joined by `,` (and) or `|` (or), an optional `+tag`; or the word `none`."""

    def __init__(self, text: str) -> None:
        self.text = re.sub(r"\s*([,|<>=!~])\s*", r"\1", text.strip().lower())
        self.is_none = self.text == NONE
        self.tag: str | None = None
        self._answers: dict[tuple[str, bool], bool] = {}
        self._options = [] if self.is_none else [self._parse(o) for o in self.text.split("|")]

    def _parse(self, option: str) -> list[_Clause]:
        clauses = []
        for part in option.split(","):
            match = _CLAUSE.fullmatch(part)
            if not match:
                raise ValueError(f"{self.text!r} is not a version or a range")
            symbol, version = match["operator"] or "==", match["version"]
            self.tag = match["tag"] or self.tag
            if symbol == "~=":
                clauses += [_Clause(">=", version), _Clause("==", version.rsplit(".", 1)[0])]
            else:
                clauses.append(_Clause("==" if symbol == "=" else symbol, version))
        return clauses

    def admits(self, version: str, tag: str | None = None, *, series: bool = False) -> bool:
        """With `series`, `version` stands for all of its patch releases and any may match."""
        if self.tag and self.tag != tag:
            return False
        if (version, series) not in self._answers:  # A search asks the same thing many times.
            found = numbers(version)
            options = (all(c.admits(found, series) for c in option) for option in self._options)
            self._answers[version, series] = any(options)
        return self._answers[version, series]

    @cached_property
    def exact(self) -> str | None:
        """The version named, when this is one version and not a range."""
        clauses = [clause for option in self._options for clause in option]
        return clauses[0].version if [c.operator for c in clauses] == ["=="] else None

    @property
    def anchor(self) -> str:
        """The first version mentioned, for finding what lies nearest."""
        return self._options[0][0].version if self._options else ""

    def for_conda(self) -> str:
        return "|".join(",".join(c.for_conda() for c in option) for option in self._options)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"VersionRange({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, VersionRange) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)
