"""Reads a user's own copy of an NVIDIA archive: what it is, and that it is whole."""

from __future__ import annotations

import lzma
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from cudarig.errors import InputError
from cudarig.lock.download import sha256_of
from cudarig.lock.model import ARCHIVE_ENDINGS, OwnArchive
from cudarig.matrix.model import VendorFile

_VERSION = re.compile(r"(?<![0-9.])[0-9]+(?:\.[0-9]+){3}")
_CUDA = re.compile(r"(?:cuda-?|^cudnn-)([0-9]{1,2}(?:\.[0-9])?)(?![0-9])")
_WHEEL = re.compile(r"/python/tensorrt-[^/]*-cp([0-9])([0-9]+)-[^/]*\.whl$")
_OTHER_MACHINES = re.compile(r"aarch64|arm64|sbsa|ppc64|l4t|tegra")
_BROWSERS_COPY = re.compile(r" ?\([0-9]+\)")
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


def read_archive(component: str, path: Path, known: Iterable[VendorFile]) -> OwnArchive:
    flag = f"--{component}-archive"
    if not os.path.isfile(path):
        raise InputError(f"{flag}: {path} is not a file.", "Check the path.")
    sha256 = sha256_of(path)
    # Only its name says which CUDA an archive is for, so a renamed one must be a known file.
    name = next((f.name for f in known if f.sha256 == sha256), _BROWSERS_COPY.sub("", path.name))
    lower = name.lower()
    version, cuda = _VERSION.search(lower), _CUDA.search(lower)
    is_plain = re.fullmatch(r"[\w.+-]+", name, re.ASCII) and name.endswith(ARCHIVE_ENDINGS)
    if not (lower.startswith(component) and is_plain and version and cuda):
        raise InputError(
            f"{flag}: {path.name} is not named as NVIDIA's {component} archives are.",
            "Give it back its name, which says its version, system and CUDA. It must be a tar or "
            "zip archive, not an installer.",
        )
    if _OTHER_MACHINES.search(lower):
        raise InputError(f"{flag}: {name} is not for x86-64.", "Fetch the x86-64 archive.")
    wheels = (_WHEEL.search(entry.replace("\\", "/")) for entry in _entries(path, name))
    pythons = sorted({f"{wheel[1]}.{wheel[2]}" for wheel in wheels if wheel})
    return OwnArchive(
        component=component,
        filename=name,
        version=version[0],
        system="windows" if "windows" in lower else "linux",
        cuda=cuda[1],
        sha256=sha256,
        size=path.stat().st_size,
        pythons=None if name.endswith(".zst") else tuple(pythons),
    )


def _entries(path: Path, name: str) -> list[str]:
    """Reading to the end finds a download that was cut short, before its hash is locked."""
    try:
        if name.endswith(".zst"):  # These hold gigabytes, so only the start is checked.
            with path.open("rb") as file:
                if file.read(len(_ZSTD_MAGIC)) != _ZSTD_MAGIC:
                    raise tarfile.ReadError
            return []
        if name.endswith(".zip"):
            with zipfile.ZipFile(path) as zipped:
                return zipped.namelist()
        with tarfile.open(path) as tar:
            return tar.getnames()
    except (tarfile.TarError, zipfile.BadZipFile, EOFError, OSError, zlib.error, lzma.LZMAError):
        raise InputError(
            f"{path} is damaged, cut short or not an archive.",
            "Fetch it again; without a login, NVIDIA sends a web page under this name.",
        ) from None
