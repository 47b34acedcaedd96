"""What the probe saw, format 1, and what came of the jobs that verify ran."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from cudarig.errors import InputError
from cudarig.target.probe import FORMAT_VERSION


class Gpu(Struct, frozen=True):
    name: str
    capability: str


class Driver(Struct, frozen=True):
    installed: bool = False
    version: str | None = None
    cuda: str | None = None
    status: int | None = None
    gpus: tuple[Gpu, ...] = ()
    cards: int = 0
    error: str | None = None


class Tool(Struct, frozen=True):
    path: str
    version: str | None
    architectures: tuple[str, ...] = ()


class Import(Struct, frozen=True):
    version: str | None = None
    error: str | None = None
    cuda: str | None = None
    architectures: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()


class CondaPackage(Struct, frozen=True):
    version: str
    build: str


class Python(Struct, frozen=True):
    version: str
    path: str
    prefix: str


class Facts(Struct, frozen=True):
    format_version: int
    system: str
    python: Python
    variables: dict[str, str]
    distributions: dict[str, str]
    conda: dict[str, CondaPackage]
    driver: Driver
    nvcc: Tool | None
    compiler: Tool | None
    onnx2trt: str | None
    present: tuple[str, ...]
    imports: dict[str, Import]

    def imported(self, module: str) -> Import | None:
        found = self.imports.get(module)
        return found if found and not found.error else None


@dataclass(frozen=True)
class Run:
    """One command. `status` is None if it would not start or end."""

    command: str
    status: int | None
    output: str
    result: Any = None

    @property
    def ok(self) -> bool:
        return self.status == 0


def parse_facts(raw: bytes, origin: str) -> Facts:
    hint = "Make it with: python probe.py > facts.json"
    try:
        # PowerShell's > writes UTF-16.
        utf16 = raw.startswith((b"\xff\xfe", b"\xfe\xff"))
        facts = msgspec.json.decode(raw.decode("utf-16" if utf16 else "utf-8-sig"), type=Facts)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"{origin} does not hold a probe's facts: {error}.", hint) from None
    if facts.format_version > FORMAT_VERSION:
        raise InputError(
            f"{origin} has facts of format {facts.format_version}.", "Upgrade cudarig."
        )
    return facts


def read_facts(path: Path) -> Facts:
    try:
        return parse_facts(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
