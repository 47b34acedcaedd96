"""The files of a bundle that a host needs, and their places in its cache."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass, replace
from pathlib import Path

from cudarig.bundle.folder import DOWNLOADS, is_foreign
from cudarig.bundle.render import ALL_NAMES, SPEC_NAME
from cudarig.bundle.toolset import files_to_install, toolset_of
from cudarig.errors import InputError
from cudarig.fleet.host_paths import SYSTEM, bundle_folder
from cudarig.lock.download import sha256_of
from cudarig.lock.model import Lock, LockedFile, Platform


@dataclass(frozen=True)
class Cargo:
    """`files` is each source and its sha256, by its path in the cache. `whole` is packed."""

    folder: str
    files: dict[str, tuple[Path, str]]
    whole: bool

    def without_packages(self, platform: Platform) -> Cargo:
        """For a host that has them installed, and lacks at most the toolkit or the activation."""
        packages = {_cached(file) for file in platform.of_kind("conda", "wheel", "archive")}
        packages -= set(map(_cached, toolset_of(SYSTEM, platform)))
        return replace(self, files={n: f for n, f in self.files.items() if n not in packages})


def cargo_of(bundle: Path, lock: Lock) -> Cargo:
    """Nothing else in the bundle's folder leaves this machine."""
    folder, files, whole = bundle_folder(lock), {}, True
    for name in ALL_NAMES:
        path = bundle / name
        wanted = name == SPEC_NAME or not (name.startswith("windows/") or is_foreign(path))
        if wanted and os.path.isfile(path):
            files[f"{folder}/{name}"] = path, hashlib.sha256(path.read_bytes()).hexdigest()
    for file in files_to_install(SYSTEM, lock.platforms[SYSTEM]):
        places = (bundle / DOWNLOADS / SYSTEM / file.filename, bundle / DOWNLOADS / file.filename)
        packed = next(filter(os.path.isfile, places), None)
        if packed is None:
            whole = False
        elif not file.sha256:
            files[f"{folder}/{DOWNLOADS}/{file.filename}"] = packed, sha256_of(packed)
        elif file.size is not None and packed.stat().st_size != file.size:
            raise InputError(f"{packed} is not the locked file.", "Run pack again.")
        else:
            files[_cached(file)] = packed, file.sha256
    return Cargo(folder, files, whole)


def _cached(file: LockedFile) -> str:
    """Where the installer keeps its own downloads, so that a later lock sends only what is new."""
    return f"files/{(file.sha256 or '')[:16]}/{file.filename}"
