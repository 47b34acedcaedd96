"""What a wheel holds. Each answer is kept by the wheel's sha256, and so is read only once."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from cudarig.binaries.bounded import Foreign
from cudarig.binaries.linking import LIBRARY_FILE, torch_imports
from cudarig.files.remembered import remembered_in
from cudarig.lock.download import new_session
from cudarig.lock.inspection.remote_wheel import binary_in, opened
from cudarig.process.progress import Progress

if TYPE_CHECKING:
    import requests

T = TypeVar("T")
_FORMAT = 2  # Of the entries. Raise it when an answer would change.
_LARGE_MB, _LARGEST_METADATA = 20, 1 << 22


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    address: str
    sha256: str | None
    size: int | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


class Listing(Struct, frozen=True):
    requires: tuple[str, ...]
    libraries: dict[str, int]  # What each costs to download.
    built: tuple[int, int, int]  # The date of its files.


class Library(Struct, frozen=True):
    """Of symbols, only torch's."""

    needs: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()
    exports: frozenset[str] = frozenset()


def remembered(key: tuple[str | None, ...], kind: type[T], find: Callable[[], T]) -> T:
    return remembered_in("wheel-facts", (_FORMAT, key), kind, find) if all(key) else find()


class Reader:
    def __init__(self, report: Progress) -> None:
        self._report = report

    @cached_property
    def _session(self) -> requests.Session:
        return new_session()

    def listing(self, wheel: Wheel) -> Listing:
        def read() -> Listing:
            with opened(wheel.address, wheel.size, self._session) as archive:
                entries = archive.infolist()
                texts = []
                for entry in entries:
                    if re.fullmatch(r"[^/]+\.dist-info/METADATA", entry.filename):
                        with archive.open(entry) as file:
                            texts.append(file.read(_LARGEST_METADATA).decode(errors="replace"))
            header = re.split(r"\r?\n\r?\n", "".join(texts[:1]))[0]
            return Listing(
                tuple(re.findall(r"(?mi)^Requires-Dist: *(.*\S)", header)),
                {e.filename: e.compress_size for e in entries if LIBRARY_FILE.match(e.filename)},
                max((entry.date_time[:3] for entry in entries), default=(0, 0, 0)),
            )

        return remembered((wheel.sha256,), Listing, read)

    def library(self, wheel: Wheel, name: str) -> Library:
        def read() -> Library:
            with opened(wheel.address, wheel.size, self._session) as archive:
                if (megabytes := archive.getinfo(name).compress_size // 10**6) >= _LARGE_MB:
                    self._report(
                        f"Reading {name.rpartition('/')[2]} of {wheel} downloads {megabytes} MB, "
                        "once; --no-inspect does without ..."
                    )
                try:
                    binary = binary_in(archive, name)
                except Foreign:
                    return Library()
            imports, exports = torch_imports(binary.imports), torch_imports(binary.exports)
            return Library(tuple(binary.needs), tuple(imports), frozenset(exports))

        return remembered((wheel.sha256, name), Library, read)
