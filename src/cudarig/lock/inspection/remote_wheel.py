"""A wheel of which only the parts that are read are downloaded."""

from __future__ import annotations

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, TYPE_CHECKING, cast

from cudarig.binaries.bounded import Unreadable
from cudarig.binaries.reader import Binary
from cudarig.lock.sources import path_in

if TYPE_CHECKING:
    import requests

_TIMEOUT_S, _PARTIAL = 30, 206
_FIRST_READ, _LONGEST_READ = 1 << 17, 1 << 23
_SMALL_WHEEL, _LARGEST_MEMBER = 1 << 24, 1 << 32
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


class _Ranges(io.RawIOBase):
    """Reads further ahead for as long as it is read in order."""

    def __init__(self, url: str, size: int, session: requests.Session) -> None:
        self._url, self._size, self._session = url, size, session
        self._at = self._start = 0
        self._held = b""
        self._fetch(max(0, size - _FIRST_READ), _FIRST_READ)  # The directory, and often METADATA.

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(0, offset + (0, self._at, self._size)[whence])
        return self._at

    def read(self, size: int | None = -1) -> bytes:
        end = self._size if size is None or size < 0 else min(self._size, self._at + size)
        found = b""
        while self._at < end:
            if not 0 <= self._at - self._start < len(self._held):
                is_next = self._at == self._start + len(self._held)
                ahead = min(2 * len(self._held), _LONGEST_READ) if is_next else _FIRST_READ
                self._fetch(self._at, max(ahead, end - self._at))
            piece = self._held[self._at - self._start : end - self._start]
            found, self._at = found + piece, self._at + len(piece)
        return found

    def _fetch(self, start: int, length: int) -> None:
        last = min(start + length, self._size) - 1
        headers = {"Range": f"bytes={start}-{last}"}
        with self._session.get(self._url, headers=headers, stream=True, timeout=_TIMEOUT_S) as got:
            got.raise_for_status()
            if got.status_code != _PARTIAL:
                if self._size > _SMALL_WHEEL:
                    raise Unreadable("its server sends only whole files")
                start, last = 0, self._size - 1
            self._start, self._held = start, got.content
        if len(self._held) != last - start + 1:
            raise Unreadable("its server sent another size than it lists")


@contextmanager
def opened(address: str, size: int | None, session: requests.Session) -> Iterator[zipfile.ZipFile]:
    """Whatever goes wrong while it is open is `Unreadable`, in words that hold no address."""
    from cudarig.lock.download import size_of

    try:
        with ExitStack() as stack:
            if address.startswith(("http:", "https:")):
                if not (size := size or size_of(address)):
                    raise Unreadable("it cannot be downloaded")
                file = cast(IO[bytes], _Ranges(address, size, session))
            else:
                path = path_in(address) if "://" in address else address
                file = stack.enter_context(open(path, "rb"))  # noqa: PTH123
            yield stack.enter_context(zipfile.ZipFile(file))
    except OSError:  # requests' errors are OSErrors too.
        raise Unreadable("it cannot be downloaded") from None
    except _BAD_ZIP:
        raise Unreadable("it is damaged") from None


def binary_in(wheel: zipfile.ZipFile, name: str) -> Binary:
    """Its tables lie at both ends, and a compressed file can only be read from its start."""
    if wheel.getinfo(name).file_size > _LARGEST_MEMBER:
        raise Unreadable(f"{name} is too large")
    with wheel.open(name) as member, tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(member, copy, 1 << 20)
        return Binary(copy, name.rpartition("/")[2], exports=True)
