"""Reads YAML with every scalar left as text, so that 3.10 is never 3.1."""

from __future__ import annotations

import codecs
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from cudarig.errors import InputError

MAX_BYTES = 1_000_000
MAX_NODES = 200_000  # Counted after aliases are expanded.
MAX_DEPTH = 20


def read_yaml(path: Path, *, trusted: bool = False) -> Any:
    """`trusted` picks the C parser: ten times faster, but deep nesting can crash it."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader) if trusted else yaml.BaseLoader
    nodes_seen = count()

    def convert(node: yaml.Node, depth: int) -> Any:
        if depth > MAX_DEPTH or next(nodes_seen) > MAX_NODES:
            raise RecursionError
        if isinstance(node, yaml.SequenceNode):
            return [convert(item, depth + 1) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                problem = f"{key.value} appears twice" if key.id == "scalar" else "bad key"
                raise InputError(f"{path}:{key.start_mark.line + 1}: {problem}.", "Mend that line.")
            mapping[key.value] = convert(value, depth + 1)
        return mapping

    try:
        root = yaml.compose(_read_text(path), Loader=loader)
        return None if root is None else convert(root, 0)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}" if mark else str(path)
        problem = getattr(error, "problem", None) or "it holds characters that are not text"
        raise InputError(
            f"{where}: not valid YAML: {problem}.", 'Quote ranges, as in torch: ">=1.10".'
        ) from None
    except RecursionError:
        raise InputError(
            f"{path} is too deeply nested, or its aliases expand too far.",
            f"The limits are {MAX_DEPTH} levels and {MAX_NODES} values.",
        ) from None


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES} bytes.", "Check the path.")
    # PowerShell's > writes UTF-16. Comments in a legacy code page must not stop the read.
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = raw.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    return text.replace("\t", " ").replace("\xa0", " ")  # PyYAML stops at a stray tab.
