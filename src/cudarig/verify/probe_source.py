"""The probe as the one script that a box runs and a bundle carries."""

from __future__ import annotations

import re

from cudarig.files.locations import TARGET

_PART = re.compile(r"^from cudarig\.target\.probe_parts\.(\w+) import (?:\([^)]*\)|.*)\n", re.M)


def probe_source() -> str:
    """Each part stands where it is first imported, so no two may define the same name."""
    joined: set[str] = set()

    def part(match: re.Match[str]) -> str:
        if match[1] in joined:
            return ""
        joined.add(match[1])
        source = (TARGET / "probe_parts" / f"{match[1]}.py").read_text(encoding="utf-8")
        return f"\n{_PART.sub(part, source)}\n"

    return _PART.sub(part, (TARGET / "probe.py").read_text(encoding="utf-8"))
