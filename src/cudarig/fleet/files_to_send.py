"""The files of a bundle that a host needs, and their places in its cache."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass, replace
from pathlib import Path

from cudarig.bundle.file_names import ALL_NAMES, SPEC_NAME
from cudarig.bundle.folder import DOWNLOADS, is_foreign
from cudarig.bundle.toolset import files_to_install, toolset_of
from cudarig.engine.shelf import CHECKSUM, MADE, place_of, sound_file_in
from cudarig.engine.stack import File
from cudarig.errors import InputError
from cudarig.fleet.host_paths import SYSTEM, bundle_folder
from cudarig.lock.download import sha256_of
from cudarig.lock.entries import engine_file, engine_stack, with_tools
from cudarig.lock.model import Lock, LockedFile, Platform

_ALWAYS = ("bootstrap", "installer")


@dataclass(frozen=True)
class Cargo:
    """`files` is each source and its sha256, by its path in the cache. `whole` is packed."""

    folder: str
    files: dict[str, tuple[Path, str]]
    whole: bool

    def without_packages(self, platform: Platform) -> Cargo:
        """For a host that has them installed, and lacks at most the toolkit or the activation."""
        packages = {_cached(file) for file in with_tools(platform) if file.kind not in _ALWAYS}
        packages |= {name for name in self.files if name.startswith(f"{MADE}/")}
        packages -= set(map(_cached, toolset_of(SYSTEM, platform)))
        return replace(self, files={n: f for n, f in self.files.items() if n not in packages})


def cargo_of(bundle: Path, lock: Lock) -> Cargo:
    """Nothing but the bundle's own files and those that the lock names leaves this machine."""
    folder, files, whole = bundle_folder(lock), {}, True
    for name in ALL_NAMES:
        path = bundle / name
        wanted = name == SPEC_NAME or not (name.startswith("windows/") or is_foreign(path))
        if wanted and os.path.isfile(path):
            files[f"{folder}/{name}"] = path, hashlib.sha256(path.read_bytes()).hexdigest()
    platform, downloads = lock.platforms[SYSTEM], bundle / DOWNLOADS
    stack = engine_stack(SYSTEM, platform)
    for source in stack.of_kind("source"):
        checkout = _made(downloads / SYSTEM, source.commit) if source.commit else {}
        files |= checkout | _made(downloads / SYSTEM, stack.build_id(source))
        if not (source.sha256 or checkout):
            _require_reachable(source)
            whole &= not source.commit
    for file in files_to_install(SYSTEM, platform):
        places = [downloads / SYSTEM / engine_file(file).packed_as, downloads / file.filename]
        places += [bundle / file.path] if file.path else []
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


def _made(packed: Path, identity: str) -> dict[str, tuple[Path, str]]:
    found = sound_file_in(str(packed / place_of(identity)))
    paths = [Path(found), Path(found + CHECKSUM)] if found else []
    return {f"{place_of(identity)}/{path.name}": (path, sha256_of(path)) for path in paths}


def _require_reachable(source: File) -> None:
    """An absolute path may be on every host, but none has the bundle's surroundings."""
    if source.path and not source.path.startswith("/"):
        raise InputError(
            f"{source.name} comes from the folder {source.path}, which is not sent to hosts.",
            "Run pack first."
            if source.commit
            else "Name it by an absolute path that every host has, or as an archive or repository.",
        )


def _cached(file: LockedFile) -> str:
    """Where the installer keeps its own downloads, so that a later lock sends only what is new."""
    return f"files/{(file.sha256 or '')[:16]}/{file.filename}"
