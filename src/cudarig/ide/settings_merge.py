"""Lays cudarig's settings over a user's, knowing what the last run wrote."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cudarig.ide.jsonc import Address, Document


@dataclass(frozen=True)
class Default:
    """A value that the user may change."""

    value: Any


def plain(wanted: Any) -> Any:
    if isinstance(wanted, Default):
        return plain(wanted.value)
    if isinstance(wanted, dict):
        return {key: plain(value) for key, value in wanted.items()}
    return [plain(item) for item in wanted] if isinstance(wanted, list) else wanted


def merge(
    document: Document,
    wanted: Mapping[str, Any],
    before: object,
    warn: Callable[[str], None],
    *,
    with_notes: bool = True,
) -> None:
    """What `before` holds and `wanted` does not is taken out, unless the user has changed it.

    `with_notes` keeps a replaced value of the user's in a comment.
    """
    _Merge(document, warn, with_notes).value((), wanted, before)


@dataclass(frozen=True)
class _Merge:
    document: Document
    warn: Callable[[str], None]
    with_notes: bool

    def value(self, address: Address, wanted: Any, before: Any) -> None:
        current = self.document.get(address)
        if isinstance(wanted, Default):
            if current == before and current != wanted.value:
                self.document.replace(address, wanted.value)
        elif not isinstance(wanted, dict | list):
            if current != wanted:
                self._overrule(address, wanted, None if current == before else current)
        elif current is None:
            self.document.replace(address, plain(wanted))
        elif type(current) is not type(wanted):
            kind = "a list, in [ ]" if isinstance(wanted, list) else "an object, in { }"
            raise self.document.complaint(address, f"{address[-1]} must be {kind}")
        else:
            self._members(address, _keyed(wanted), _keyed(before))

    def _overrule(self, address: Address, wanted: Any, users: Any) -> None:
        note = ""
        if users is not None:
            note = "was " + json.dumps(users, ensure_ascii=False).replace("*/", "*\\/")
            self.warn(f"{self.document.origin}: {self._name(address)} {note}.")
        self.document.replace(address, wanted, note if self.with_notes else "")

    def _members(self, address: Address, wanted: dict[str, Any], before: dict[str, Any]) -> None:
        for key, old in before.items():
            if key not in wanted and (place := self._place(address, key)):
                self._withdraw(place, old)
        for key, new in wanted.items():
            if place := self._place(address, key):
                self.value(place, new, before.get(key))
            else:
                in_list = isinstance(self.document.get(address), list)
                self.document.add(address, plain(new), None if in_list else key)

    def _withdraw(self, address: Address, old: Any) -> None:
        current = self.document.get(address)
        if current == old:
            self.document.remove(address)
        # An entry of a list would lose its name this way, so a changed one stays whole.
        elif isinstance(address[-1], str) and type(current) is type(old):
            self._members(address, {}, _keyed(old))

    def _place(self, address: Address, key: str) -> Address | None:
        current = self.document.get(address)
        if isinstance(current, dict):
            return (*address, key) if key in current else None
        numbers = (number for number, item in enumerate(current) if _identity(item) == key)
        return next(((*address, number) for number in numbers), None)

    def _name(self, address: Address) -> str:
        return " > ".join(
            key if isinstance(key, str) else _identity(self.document.get(address[: depth + 1]))
            for depth, key in enumerate(address)
        )


def _keyed(container: Any) -> dict[str, Any]:
    if isinstance(container, list):
        return {_identity(item): item for item in container}
    return container if isinstance(container, dict) else {}


def _identity(item: Any) -> str:
    return str(item.get("name") if isinstance(item, dict) else item)
