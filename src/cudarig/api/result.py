"""What all results share: they cannot be changed, and they turn into what `--json` prints."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, NoReturn

from cudarig.errors import CudarigError

_IN_JSON, _IF_SET, _NEVER = "json", "if set", "never"


def if_set() -> Any:
    """A field that only some flags fill. While it is None, the JSON has no such key."""
    return field(default=None, kw_only=True, metadata={_IN_JSON: _IF_SET})


def not_in_json(default: object = None) -> Any:
    return field(
        default=default, kw_only=True, repr=False, compare=False, metadata={_IN_JSON: _NEVER}
    )


@dataclass(frozen=True)
class Result:
    def __post_init__(self) -> None:
        for one in fields(self):
            if one.metadata.get(_IN_JSON) != _NEVER:
                object.__setattr__(self, one.name, _frozen(getattr(self, one.name)))

    @property
    def exit_code(self) -> int:
        """What the command line exits with."""
        return 0

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints, as plain lists and dictionaries."""
        return _plain_fields(self)


@dataclass(frozen=True)
class Problem:
    message: str
    hint: str

    @classmethod
    def of(cls, error: CudarigError | None) -> Problem | None:
        return cls(error.message, error.hint) if error else None


class FrozenDict(dict[Any, Any]):
    """Unlike a mapping proxy, it goes through json, pickle and copy."""

    def _refuse(self, *_args: object, **_kwargs: object) -> NoReturn:
        raise TypeError("a result cannot be changed; as_json() gives a copy that can")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenDict, (dict(self),)


def _frozen(value: Any) -> Any:
    if isinstance(value, Mapping):
        return FrozenDict((key, _frozen(inner)) for key, inner in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if is_dataclass(value) and not isinstance(value, type | Result):
        return replace(value, **_frozen(vars(value)))
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(inner) for key, inner in value.items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if hasattr(value, "as_json"):
        return _plain(value.as_json())
    return _plain_fields(value) if is_dataclass(value) else value


def _plain_fields(value: Any) -> dict[str, Any]:
    found = ((f.name, f.metadata.get(_IN_JSON), getattr(value, f.name)) for f in fields(value))
    return {
        name: _plain(inner)
        for name, when, inner in found
        if when != _NEVER and not (when == _IF_SET and inner is None)
    }
