"""What a log tells of its machine: the system, and the versions installed."""

from __future__ import annotations

from collections.abc import Sequence

from cudarig.diagnose.catalogue import Catalogue


def system_of(excerpts: Sequence[bytes], catalogue: Catalogue) -> str | None:
    text = b"\n".join(dict.fromkeys(excerpts))
    votes = {
        system: len(catalogue.pattern(written, spaced=True).regex.findall(text))
        for system, written in catalogue.reading.systems.items()
    }
    return max(votes, key=votes.__getitem__) if any(votes.values()) else None


def versions_in(excerpts: Sequence[bytes], catalogue: Catalogue) -> dict[str, str]:
    """The first pattern that gives a name decides it, by its last match: installs replace."""
    text = b"\n".join(dict.fromkeys(excerpts))
    versions: dict[str, str] = {}
    for written in catalogue.reading.versions:
        versions = {
            name: value.decode(errors="replace")
            for match in catalogue.pattern(written, spaced=True).regex.finditer(text)
            for name, value in match.groupdict().items()
            if value
        } | versions
    return versions
