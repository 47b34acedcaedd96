"""What the user asked for, parsed once from flags or a spec file."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from cudarig.errors import InputError, did_you_mean
from cudarig.versions import VersionRange
from cudarig.yamlio import read_yaml

SYSTEMS = ("linux", "windows")
THIS_SYSTEM = "windows" if os.name == "nt" else "linux"
VERSION_KEYS = (
    "cuda", "cudnn", "tensorrt", "torch", "torchvision", "onnx", "setuptools", "numpy",
    "protobuf", "python", "gcc", "msvc", "driver",
)  # fmt: skip
LIST_KEYS = ("os", "with")
KEYS = (*VERSION_KEYS, *LIST_KEYS, "nvcc")
NVCC_AUTO, NVCC_NONE = "auto", "none"

Fields = dict[str, Any]


@dataclass(frozen=True)
class Request:
    pins: Mapping[str, VersionRange] = field(default_factory=dict)
    systems: tuple[str, ...] = SYSTEMS
    extras: tuple[str, ...] = ()
    nvcc: str = NVCC_AUTO

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> Request:
        """Build from a mapping whose keys are the flags' names and whose values are text."""
        for key, value in fields.items():
            _check_field(key, value)
        pins = {key: _version(key, fields[key]) for key in VERSION_KEYS if key in fields}
        extras = set()
        for requirement in map(_requirement, _as_list(fields.get("with"))):
            if requirement.name not in VERSION_KEYS:
                extras.add(str(requirement))
            elif requirement.specifier:
                pin = _version(requirement.name, str(requirement.specifier))
                if pins.setdefault(requirement.name, pin) != pin:
                    raise InputError(f"{requirement.name} is pinned twice.", "Keep one pin.")
        systems = _systems(_as_list(fields.get("os")))
        return cls(pins, systems, tuple(sorted(extras)), _nvcc(fields.get("nvcc", NVCC_AUTO)))

    def fields(self) -> Fields:
        """The inverse of `parse`, in a fixed order."""
        pins = {key: str(self.pins[key]) for key in VERSION_KEYS if key in self.pins}
        extras = {"with": list(self.extras)} if self.extras else {}
        return {**pins, "os": list(self.systems), **extras, "nvcc": self.nvcc}

    @property
    def extra_names(self) -> list[str]:
        return [Requirement(extra).name for extra in self.extras]

    def nvcc_for(self, system: str) -> str:
        """A toolkit's path serves the system it is spelt for; the other falls back to auto."""
        if self.nvcc in (NVCC_AUTO, NVCC_NONE):
            return self.nvcc
        spelt_for = "windows" if PureWindowsPath(self.nvcc).is_absolute() else "linux"
        return self.nvcc if system == spelt_for else NVCC_AUTO


def read_spec(path: Path) -> Fields:
    document = read_yaml(path)
    if not isinstance(document, dict):
        raise InputError(f"{path} is not a cudarig spec.", "Write lines such as `cuda: 11.3`.")
    fields = {key.strip().lower(): value for key, value in document.items()}
    if len(fields) < len(document):
        raise InputError(f"{path} gives one key twice, in different letter case.", "Keep one.")
    fields = {key: value for key, value in fields.items() if value != "" or key not in KEYS}
    try:
        Request.parse(fields)
    except InputError as error:
        raise InputError(f"{path}: {error.message}", error.hint) from None
    return fields


def _check_field(key: str, value: object) -> None:
    if key not in KEYS:
        raise InputError(f"{key!r} is not part of a request.", did_you_mean(key, KEYS))
    values = value if key in LIST_KEYS and isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in values):
        raise InputError(f"{key} takes plain text, not {value!r}.", "Write one value per key.")


def _as_list(value: str | Sequence[str] | None) -> list[str]:
    return [value] if isinstance(value, str) and value else list(value or [])


def _version(key: str, text: str) -> VersionRange:
    try:
        return VersionRange(text)
    except ValueError as error:
        raise InputError(
            f"{key}: {error}.", "Write a version (1.10), a range (>=1.10,<1.12) or none."
        ) from None


def _requirement(text: str) -> Requirement:
    try:
        requirement = Requirement(text.strip())
    except InvalidRequirement:
        requirement = None
    if requirement is None or requirement.url or requirement.marker:
        raise InputError(f"with: {text!r} is not a package name.", "Write NAME or NAME==VERSION.")
    requirement.name = canonicalize_name(requirement.name)
    return requirement


def _systems(values: Sequence[str]) -> tuple[str, ...]:
    names = {name.strip().lower() for value in values for name in value.split(",")}
    for name in sorted(names - set(SYSTEMS)):
        raise InputError(f"os: {name!r} is not supported.", did_you_mean(name, SYSTEMS))
    return tuple(system for system in SYSTEMS if system in names) or SYSTEMS


def _nvcc(text: str) -> str:
    if text.strip().lower() in (NVCC_AUTO, NVCC_NONE):
        return text.strip().lower()
    if text.isprintable() and text:
        # An absolute path may belong to the target machine; a relative one can only be here.
        if text.startswith("/") or PureWindowsPath(text).is_absolute():
            return text
        local = Path(os.path.expanduser(text))
        if os.path.exists(local):
            return str(local.absolute())
    raise InputError(f"nvcc: {text!r} does not exist.", "Give auto, none or a CUDA toolkit's path.")
