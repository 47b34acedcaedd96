"""What the user asked for, parsed once from flags or a spec file."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any

from cudarig.errors import InputError, did_you_mean
from cudarig.request.systems import SYSTEMS, parse_systems
from cudarig.request.variables import parse_variables
from cudarig.versions import ANY, VERSION_KEYS, VersionRange, cuda_of_tag

if TYPE_CHECKING:
    from packaging.requirements import Requirement

LIST_KEYS = ("gpu", "os", "with")
NVCC = "nvcc"
KEYS = (*VERSION_KEYS, *LIST_KEYS, NVCC, "env")
PRESET = "preset"  # A key of specs and flags that is gone once a request is parsed.
NVCC_AUTO, NVCC_NONE = "auto", "none"
# The key `onnxruntime` stands for the GPU package. The package of that name is the CPU one.
PACKAGES_WITH_KEYS = frozenset(VERSION_KEYS) - {"onnxruntime"}
_CUDNN_NUMBER = re.compile(r"([0-9])([0-9])([0-9]{2})|([0-9])([0-9]{2})([0-9]{2})")

Fields = dict[str, Any]


@dataclass(frozen=True)
class Request:
    pins: Mapping[str, VersionRange] = field(default_factory=dict)
    systems: tuple[str, ...] = SYSTEMS
    extras: tuple[str, ...] = ()
    nvcc: str = NVCC_AUTO
    gpus: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    # `auto` was written out, so having no nvcc is a failure. It locks the same files either way.
    insists_on_nvcc: bool = field(default=False, compare=False)

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> Request:
        """Build from a mapping whose keys are the flags' names and whose values are text."""
        for key, value in fields.items():
            _check_field(key, value)
        pins = {key: _version(key, fields[key]) for key in VERSION_KEYS if key in fields}
        extras, wanted = set(), []
        for requirement in map(parse_requirement, as_list(fields.get("with"))):
            if requirement.name not in PACKAGES_WITH_KEYS:
                extras.add(str(requirement))
            elif requirement.specifier:
                pin = _version(requirement.name, str(requirement.specifier))
                if pins.setdefault(requirement.name, pin) != pin:
                    raise InputError(f"{requirement.name} is pinned twice.", "Keep one pin.")
            else:
                wanted.append(requirement.name)
        # A `none` takes other components with it, which must not be one that was asked for.
        for name in wanted if any(pin.is_none for pin in pins.values()) else ():
            if pins.setdefault(name, ANY).is_none:
                raise InputError(f"{name} is both asked for and left out.", "Keep one of the two.")
        systems = parse_systems(as_list(fields.get("os")))
        nvcc = _nvcc(fields.get("nvcc", NVCC_AUTO))
        gpus, env = _gpus(as_list(fields.get("gpu"))), parse_variables(fields.get("env", {}))
        insists = NVCC in fields and nvcc == NVCC_AUTO
        return cls(pins, systems, tuple(sorted(extras)), nvcc, gpus, env, insists)

    def fields(self) -> Fields:
        """What is locked, in a fixed order. `parse` makes an equal request of it."""
        pins = {key: str(self.pins[key]) for key in VERSION_KEYS if key in self.pins}
        extras = {"with": list(self.extras)} if self.extras else {}
        gpus = {"gpu": list(self.gpus)} if self.gpus else {}
        env = {"env": dict(self.env)} if self.env else {}
        return {**pins, **gpus, "os": list(self.systems), **extras, "nvcc": self.nvcc, **env}

    @property
    def extra_names(self) -> list[str]:
        return [parse_requirement(extra).name for extra in self.extras]

    def nvcc_for(self, system: str) -> str:
        """A toolkit's path serves the system it is spelt for; the other falls back to auto."""
        if self.nvcc in (NVCC_AUTO, NVCC_NONE):
            return self.nvcc
        spelt_for = "windows" if PureWindowsPath(self.nvcc).is_absolute() else "linux"
        return self.nvcc if system == spelt_for else NVCC_AUTO


def parse_requirement(text: str) -> Requirement:
    from packaging.requirements import InvalidRequirement, Requirement

    try:
        requirement = Requirement(text.strip())
    except InvalidRequirement:
        requirement = None
    if requirement is None or requirement.url or requirement.marker:
        raise InputError(f"with: {text!r} is not a package name.", "Write NAME or NAME==VERSION.")
    requirement.name = canonical_name(requirement.name)
    return requirement


def canonical_name(package: str) -> str:
    return re.sub(r"[-_.]+", "-", package).lower()


def _check_field(key: str, value: object) -> None:
    if key not in KEYS:
        raise InputError(f"{key!r} is not part of a request.", did_you_mean(key, KEYS))
    if key == "env":
        return
    values = value if key in LIST_KEYS and isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in values):
        raise InputError(f"{key} takes plain text, not {value!r}.", "Write one value per key.")


def as_list(value: str | Sequence[str] | None) -> list[str]:
    return [value] if isinstance(value, str) and value else list(value or [])


def _version(key: str, text: str) -> VersionRange:
    try:
        pin = VersionRange(_respelt(key, text))
    except ValueError as error:
        raise InputError(
            f"{key}: {error}.", "Write a version (1.10), a range (>=1.10,<1.12) or none."
        ) from None
    if pin.is_empty:
        raise InputError(f"{key}: no version is {pin.in_words()}.", "Widen the range.")
    return pin


def _respelt(key: str, text: str) -> str:
    """A version as the tools print it: cu113, cuDNN's 8200 and 90100, vs2019."""
    word = text.strip().lower()
    if key == "cuda":
        return cuda_of_tag(word) or re.sub(r"^cuda[ -]?(?=[0-9]+\.)", "", word)
    if key == "cudnn" and (match := _CUDNN_NUMBER.fullmatch(word)):
        return ".".join(str(int(part)) for part in match.groups() if part)
    if key == "msvc":
        return re.sub(r"^(vs|visual studio) ?", "", word)
    return text


def _gpus(values: Sequence[str]) -> tuple[str, ...]:
    names = (" ".join(name.split()) for value in values for name in re.split("[,;]", value))
    gpus = tuple(dict.fromkeys(filter(None, names)))
    if (values and not gpus) or not all(name.isprintable() for name in gpus):
        raise InputError("gpu: that names no GPU.", "Write 8.6, sm_86 or a name: RTX 3060.")
    return gpus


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
