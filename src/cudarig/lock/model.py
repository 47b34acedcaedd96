"""cudarig.lock, format 1. It alone decides what a bundle installs; docs/bundle.md describes it."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from cudarig.engine.stack import NVIDIA_LIBRARIES as NVIDIA_LIBRARIES
from cudarig.versions import shorten

FORMAT_VERSION = 1
ARCHIVE_ENDINGS = (".zip", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst")

Kind = Literal["bootstrap", "conda", "wheel", "archive", "installer"]


class Entry(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class LockedFile(Entry, frozen=True, omit_defaults=True):
    kind: Kind
    name: str
    version: str
    filename: str
    url: str | None
    sha256: str | None
    size: int | None
    component: str | None = None
    vendor: bool = False
    fetch_by_hand: bool = False
    page: str | None = None
    md5: str | None = None
    build: str | None = None
    depends: tuple[str, ...] = ()


class Part(Entry, frozen=True):
    via: str
    purpose: str
    tag: str | None


class DriverNeed(Entry, frozen=True):
    minimum: str
    recommended: str


class Toolkit(Entry, frozen=True):
    """Where nvcc comes from. `choice` is auto, none or a path; `home` is inside the prefix."""

    choice: str
    in_packages: bool
    home: str | None
    arguments: tuple[str, ...]


class Layout(Entry, frozen=True, omit_defaults=True):
    """Paths and glob patterns relative to the prefix, with forward slashes."""

    path: tuple[str, ...]
    component_path: tuple[str, ...]
    variables: dict[str, str]
    links: dict[str, tuple[str, ...]]
    archive_wheels: tuple[str, ...]
    # The spec's `env:`, as plain text: variables to set, and entries to put in front of a list.
    own_variables: dict[str, str] = {}
    own_paths: dict[str, tuple[str, ...]] = {}


class Platform(Entry, frozen=True, omit_defaults=True):
    stack: dict[str, str]
    parts: dict[str, Part]
    subdir: str
    channel: str
    glibc: str | None
    driver: DriverNeed | None
    toolkit: Toolkit | None
    toolsets: tuple[str, ...]
    layout: Layout
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    files: tuple[LockedFile, ...]
    unfit_gpus: tuple[str, ...] = ()  # The compute capabilities that the stack cannot run on.

    @property
    def name(self) -> str:
        """Names the default prefix and the system files."""
        cuda = self.stack.get("cuda")
        return f"cuda-{shorten(cuda, 2)}" if cuda else "cpu"

    @property
    def vendor_files(self) -> list[LockedFile]:
        """What the stack needs from outside the channel and the index. nvcc can be done without."""
        return [file for file in self.files if file.vendor and file.kind != "installer"]

    def of_kind(self, *kinds: Kind) -> list[LockedFile]:
        return [file for file in self.files if file.kind in kinds]


class OwnArchive(Entry, frozen=True):
    """A user's copy of a vendor archive. `pythons` is those it has wheels for, if that was read."""

    component: str
    filename: str
    version: str
    system: str
    cuda: str
    sha256: str
    size: int
    pythons: tuple[str, ...] | None


class Lock(Entry, frozen=True, omit_defaults=True):
    format_version: int
    request: dict[str, Any]
    platforms: dict[str, Platform]
    matrix: str | None = None  # A digest of the --matrix folders.
    archives: tuple[OwnArchive, ...] = ()

    @property
    def stacks(self) -> dict[str, dict[str, str]]:
        return {system: platform.stack for system, platform in self.platforms.items()}
