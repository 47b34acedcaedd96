"""Reads YAML with every scalar left as text, so that 3.10 is never 3.1."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import Any

import yaml

from cudarig.errors import InputError
from cudarig.files.located import Located
from cudarig.files.text import read_text

# Both are counted after aliases are expanded.
MAX_NODES, MAX_CHARACTERS = 200_000, 2_000_000
MAX_DEPTH = 20


class YamlSyntaxError(InputError):
    pass


def read_yaml(path: Path, *, trusted: bool = False) -> Any:
    """`trusted` is accepted for older callers: every file now gets the same parser and limits."""
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Any:
    """Mappings come back as `Located`."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    text = text.replace("\t", " ")  # PyYAML stops at a stray tab.
    try:
        return _Builder(path).build(yaml.parse(text, Loader=loader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}" if mark else str(path)
        problem = getattr(error, "problem", None) or "it holds characters that are not text"
        if "nesting depth" in problem:  # The scanner reads ahead, and met its own limit first.
            raise _past_the_limits(path) from None
        raise YamlSyntaxError(
            f"{where}: not valid YAML: {problem}.", 'Quote ranges, as in torch: ">=1.10".'
        ) from None


def _past_the_limits(path: Path) -> InputError:
    return InputError(
        f"{path} is too deeply nested, or its aliases expand too far.",
        f"The limits are {MAX_DEPTH} levels, {MAX_NODES} values and {MAX_CHARACTERS} characters.",
    )


class _Builder:
    """Works from events, so that the limits apply while the file is still being parsed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._nodes = self._characters = 0
        self._anchors: dict[str, tuple[Any, int, int, int]] = {}
        self._deepest = 0

    def build(self, events: Any) -> Any:
        self._events, document = events, None
        documents = count()
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                if next(documents):
                    raise self._fault(event, "a second document starts here")
                document = self._value(next(events), 0)
        return document

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, f"*{event.anchor} names no earlier, finished anchor")
            value, nodes, characters, height = self._anchors[event.anchor]
            self._count(nodes, characters, depth + height)
            return value
        nodes, characters = self._nodes, self._characters
        outer_deepest, self._deepest = self._deepest, depth
        self._count(1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, depth + 1))
        else:
            value = self._mapping(depth)
        if event.anchor:
            size = self._nodes - nodes, self._characters - characters
            self._anchors[event.anchor] = value, *size, self._deepest - depth
        self._deepest = max(outer_deepest, self._deepest)
        return value

    def _mapping(self, depth: int) -> Located:
        mapping = Located()
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._fault(key, "bad key")
            if key.value in mapping:
                raise self._fault(key, f"{key.value} appears twice")
            self._count(0, len(key.value), depth)
            mapping[key.value] = self._value(next(self._events), depth + 1)
            mapping.places[key.value] = self._place(key)
        return mapping

    def _count(self, nodes: int, characters: int, depth: int) -> None:
        self._nodes += nodes
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH or self._nodes > MAX_NODES or self._characters > MAX_CHARACTERS:
            raise _past_the_limits(self._path)

    def _place(self, event: Any) -> str:
        return f"{self._path}:{event.start_mark.line + 1}"

    def _fault(self, event: Any, problem: str) -> InputError:
        return InputError(f"{self._place(event)}: {problem}.", "Mend that line.")
