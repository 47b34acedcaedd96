"""Mappings that remember the file and line of each key, for errors that point there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any


class Located(dict[str, Any]):
    def __init__(self, *layers: Mapping[str, Any]) -> None:
        """A later layer's keys win, and keep their own places."""
        super().__init__()
        self.places: dict[str, str] = {}
        for layer in layers:
            self.update(layer)
            self.places.update(getattr(layer, "places", {}))


def place_of(document: Any, path: Iterable[str | int]) -> str | None:
    """`file:line` of the deepest step along `path` that has one."""
    place = None
    for step in path:
        try:
            inner = document[step]
        except (KeyError, IndexError, TypeError):
            break
        first_key = next(iter(getattr(inner, "places", {}).values()), None)
        place = getattr(document, "places", {}).get(step) or first_key or place
        document = inner
    return place
