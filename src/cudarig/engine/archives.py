"""Writes an archive's files into a folder, recording each. Links are noted, and never made here."""

from __future__ import annotations

import hashlib
import os
import posixpath
import subprocess
import tarfile
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, cast

from .disk import link_or_copy, remove
from .jobs import Stopped
from .records import CHUNK, Records, folder_at, record_of

Placing = Callable[[str], "str | None"]  # From an entry's name to its path; None leaves it out.
# Small enough to stay in a core's cache from the decoder to the write.
_PIECE, _TAR_BLOCK = 1 << 18, 1 << 16
_MOST_THREADS = 8  # Each takes some 20 MB.


class BadArchive(Exception):
    pass


class Tree:
    def __init__(self, root: str, stop: threading.Event, *, hashes: bool = True) -> None:
        """Without `hashes`, the caller fills them in from the package's own list."""
        self.folder, self._stop, self._hashes = folder_at(root), stop, hashes
        self.files: Records = {}
        self.links: dict[str, str] = {}
        self.folders: list[str] = []  # Those that a tar lists, which may be empty.
        self._made: set[str] = set()

    def add_zip(self, archive: str, place: Placing) -> None:
        # In the past, so that any later edit has another time.
        seconds = int(time.time()) - 2
        with zipfile.ZipFile(archive) as zipped:
            for entry in zipped.infolist():
                if not entry.is_dir() and (path := place(_checked(entry.filename))):
                    with zipped.open(entry) as content:
                        self.add_file(path, content, entry.external_attr >> 16, seconds)

    def add_tar(self, archive: str, place: Placing, lbzip2: str | None = None) -> None:
        with open(archive, "rb") as file:
            if archive.endswith(".zst"):
                with zstd_reader(file) as stream:
                    self.add_tar_stream(stream, place)
            elif lbzip2 and archive.endswith(".bz2"):
                self._add_through(lbzip2, file, place)
            else:
                self.add_tar_stream(file, place, "r|*")

    def add_tar_stream(self, stream: IO[bytes], place: Placing, mode: str = "r:") -> None:
        """The default mode needs a stream that can seek, and copies each byte less often."""
        with tarfile.open(fileobj=stream, mode=mode, bufsize=_TAR_BLOCK) as tar:  # type: ignore[call-overload]
            for entry in tar:
                if not (path := place(_checked(entry.name))):
                    continue
                if entry.issym():
                    self.links[path] = entry.linkname
                elif entry.islnk():
                    self._add_twin(path, place(_checked(entry.linkname)) or "")
                elif entry.isdir():
                    self.folders.append(path)
                elif entry.isfile():
                    seconds = min(int(entry.mtime), int(time.time()) - 2)
                    self.add_file(path, tar.extractfile(entry).raw, entry.mode, seconds)
            # tarfile takes the end of the data for the end of the archive.
            if tar.fileobj.tell() < tar.offset + tarfile.BLOCKSIZE:
                raise BadArchive("it is cut short")

    def add_file(self, path: str, content: IO[bytes], mode: int, seconds: int) -> None:
        target, digest = self._make_room(path), hashlib.sha256()
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with open(os.open(target, flags, 0o777 if mode & 0o100 else 0o666), "wb") as file:
            while chunk := content.read(_PIECE):
                if self._stop.is_set():
                    raise Stopped
                file.write(chunk)
                if self._hashes:
                    digest.update(chunk)
        os.utime(target, (seconds, seconds))  # A package's own bytecode goes by it.
        self.files[path] = record_of(target, digest.hexdigest() if self._hashes else "")

    def _add_twin(self, path: str, original: str) -> None:
        if original in self.links:
            target = posixpath.join("/", posixpath.dirname(original), self.links[original])
            self.links[path] = posixpath.relpath(target, "/" + posixpath.dirname(path))
        elif original not in self.files:
            raise BadArchive(f"{path} is a link to a file that it lacks")
        elif path != original:
            link_or_copy(self.folder(original), self._make_room(path))
            self.files[path] = list(self.files[original])

    def _make_room(self, path: str) -> str:
        parent = posixpath.dirname(path)
        if parent not in self._made:
            os.makedirs(self.folder(parent), exist_ok=True)
            self._made.add(parent)
        if path in self.files:
            remove(self.folder(path))
        return self.folder(path)

    def _add_through(self, program: str, file: IO[bytes], place: Placing) -> None:
        threads = min(os.cpu_count() or 1, _MOST_THREADS)
        with subprocess.Popen(
            [program, "-dc", f"-n{threads}"],
            stdin=file,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"},  # bzip2 jumps about in 4 MB tables.
            pipesize=CHUNK,
        ) as process:
            try:
                self.add_tar_stream(cast("IO[bytes]", process.stdout), place, "r|")
            finally:
                process.kill()


@contextmanager
def zstd_reader(file: IO[bytes]) -> Iterator[IO[bytes]]:
    from .zstandard import zstd

    # NVIDIA packs with a window that is larger than zstd allows by default.
    options: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 31}
    with zstd.ZstdFile(file, options=options) as reader:
        yield cast("IO[bytes]", reader)


def _checked(name: str) -> str:
    path = name.replace("\\", "/")
    is_drive = path[1:2] == ":" or (os.name == "nt" and ":" in path)
    if path.startswith("/") or is_drive or ".." in path.split("/"):
        raise BadArchive(f"an entry points outside its folder: {name}")
    return posixpath.normpath(path)
