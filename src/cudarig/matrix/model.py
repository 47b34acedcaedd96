"""The schema of the files in matrices/. docs/matrix.md explains each field."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cudarig.versions import VersionRange

System = Literal["linux", "windows"]
Via = Literal["conda", "index", "vendor", "bundled", "system"]
Version = Annotated[str, Meta(pattern=r"^[0-9]+(\.[0-9]+)*$")]
Sources = Annotated[tuple[str, ...], Meta(min_length=1)]
Sha256 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]

BOTH: tuple[System, ...] = ("linux", "windows")


class Record(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Nvcc(Record, frozen=True):
    """The part of a CUDA build that `--nvcc none` and `--nvcc PATH` leave out."""

    conda: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()
    home: str | None = None


class Build(Record, frozen=True):
    """One way to supply a release."""

    via: Via
    source: tuple[str, ...] = ()
    os: tuple[System, ...] = BOTH
    tag: str | None = None
    cpu_only: bool = False
    caution: str | None = None
    glibc: Version | None = None
    facts: dict[str, Any] = {}

    requires: dict[str, VersionRange] = {}
    needs: tuple[str, ...] = ()
    beside: dict[str, tuple[Via, ...]] = {}
    carries: tuple[str, ...] = ()

    conda: tuple[str, ...] = ()
    wheels: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    or_conda: str | None = None
    instead_of_conda: str | None = None
    files: tuple[str, ...] = ()
    wheel_requires: tuple[str, ...] = ()
    archive_wheel: str | None = None
    nvcc: Nvcc | None = None

    path: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    links: dict[str, tuple[str, ...]] = {}
    variables: dict[str, str] = {}


class Driver(Record, frozen=True):
    minimum: Version
    recommended: Version


class Release(Record, frozen=True):
    version: Version
    source: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    os: tuple[System, ...] = BOTH
    facts: dict[str, Any] = {}
    requires: dict[str, VersionRange] = {}
    requires_on: dict[System, dict[str, VersionRange]] = {}
    driver: dict[System, Driver] = {}
    builds: tuple[Build, ...] = ()


class Component(Record, frozen=True):
    name: str
    title: str
    purpose: str
    order: int
    releases: tuple[Release, ...]
    source: tuple[str, ...] = ()
    os: tuple[System, ...] = BOTH
    series: bool = False
    required: bool = False
    part_of: str | None = None
    follows: str | None = None
    packages: tuple[str, ...] = ()
    builds: tuple[Build, ...] = ()


class Rule(Record, frozen=True):
    when: dict[str, VersionRange]
    requires: dict[str, VersionRange]
    reason: str
    source: Sources
    os: tuple[System, ...] = BOTH
    severity: Literal["conflict", "warning"] = "conflict"


class VendorFile(Record, frozen=True):
    name: str
    source: Sources
    url: str | None = None
    page: str | None = None
    sha256: Sha256 | None = None
    md5: str | None = None
    size: int | None = None
    login: bool = False


class Recommendation(Record, frozen=True):
    """The stack to start from for one CUDA release, or for `none`."""

    cuda: VersionRange
    reason: str
    stack: dict[str, VersionRange]
    stack_on: dict[System, dict[str, VersionRange]] = {}


class Target(Record, frozen=True):
    subdir: str
    site_packages: str
    bootstrap: str
    conda: tuple[str, ...] = ()
    wheels: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    glibc: Version | None = None
    virtual: dict[str, str] = {}


class Settings(Record, frozen=True):
    channel: str
    targets: dict[System, Target]
    wheel_names: dict[str, str] = {}


class Matrix(Record, frozen=True):
    components: dict[str, Component]
    rules: tuple[Rule, ...]
    recommended: tuple[Recommendation, ...]
    files: tuple[VendorFile, ...]
    settings: Settings
