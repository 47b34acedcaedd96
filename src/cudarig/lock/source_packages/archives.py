"""Brings the files of an sdist, or of a repository's zip or tar."""

from __future__ import annotations

import lzma
import os
import shutil
import tarfile
import zipfile
import zlib
from pathlib import Path

from cudarig.engine.credentials import without_credentials
from cudarig.engine.failure import Failure
from cudarig.engine.network import Network
from cudarig.engine.records import sha256_of
from cudarig.errors import InputError, OperationError
from cudarig.lock.sources import path_in
from cudarig.process.progress import silent

_GONE = (404, 410)
_BROKEN = (shutil.ReadError, tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


def download(url: str, sha256: str | None, folder: Path) -> tuple[Path, str]:
    path = path_in(url)
    missing = InputError(f"{without_credentials(url)} does not exist.", "Mend its address.")
    if url.startswith("file:") and not os.path.isfile(path):
        raise missing
    archive = folder / ("archive" + "".join(Path(path).suffixes[-2:]).lower())
    try:
        Network(silent).download(url, str(archive), sha256)
    except Failure as failure:
        if getattr(failure.__context__, "status", None) in _GONE:
            raise missing from None
        raise OperationError(failure.message, " ".join(failure.advice)) from None
    return archive, sha256 or sha256_of(str(archive))


def unpack(archive: Path, folder: Path, url: str) -> Path:
    """Gives the folder that holds the package's own files."""
    folder.mkdir()
    try:  # A zip takes no filter: it gets no links, and a name that leads outside is left out.
        shutil.unpack_archive(archive, folder, filter=None if archive.suffix == ".zip" else "data")
    except (*_BROKEN, EOFError) as error:
        why = str(error).replace(str(archive), "it")
        raise InputError(
            f"{without_credentials(url)} cannot be unpacked: {why}.",
            "A source archive is a .zip, .tar, .tar.gz, .tar.bz2 or .tar.xz file.",
        ) from None
    inside = [entry for entry in folder.iterdir() if entry.name != "__MACOSX"]
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else folder
