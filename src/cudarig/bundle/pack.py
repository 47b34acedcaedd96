"""Gathers every locked file into the bundle, for a machine with no network."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cudarig.bundle.folder import DOWNLOADS, check_writable, link_or_copy
from cudarig.bundle.provision import current_lock
from cudarig.bundle.summary import human_size
from cudarig.bundle.toolset import files_to_install
from cudarig.engine.failure import Failure
from cudarig.engine.jobs import Stopped, run_all
from cudarig.engine.network import AT_ONCE, Network
from cudarig.errors import CudarigError, InputError, OperationError
from cudarig.files.locations import cache_folder
from cudarig.lock.download import sha256_of
from cudarig.lock.mirrors import Mirrors
from cudarig.lock.model import LockedFile, Platform
from cudarig.lock.network_settings import users_network

_FAULTS_SHOWN = 12
_WORTH_A_LINE = 10**7


@dataclass(frozen=True)
class Packed:
    files: int
    bytes: int
    fetched: int


def pack(
    bundle: Path,
    systems: Sequence[str] = (),
    mirrors: Mirrors | None = None,
    *,
    allow_unverified: bool = False,
    report: Callable[[str], None] = lambda _message: None,
) -> dict[str, Packed]:
    """Takes all that it can before it fails, and a second run goes on from there."""
    lock = current_lock(bundle)
    for system in set(systems) - set(lock.platforms):
        raise InputError(f"The bundle has no stack for {system}.", "Change --os.")
    check_writable(bundle)
    with users_network():
        mirrors = mirrors or Mirrors.parse(None, None, ())
        packer = _Packer(bundle, mirrors, allow_unverified, report)
        packed = {s: packer.pack(s, lock.platforms[s]) for s in systems or lock.platforms}
    if packer.faults:
        raise _failure(packer.faults, list(packed))
    return packed


class _Packer:
    def __init__(
        self, bundle: Path, mirrors: Mirrors, allow_unverified: bool, report: Callable[[str], None]
    ) -> None:
        self._downloads, self._mirrors = bundle / DOWNLOADS, mirrors
        self._allow_unverified, self._report = allow_unverified, report
        self._network, self._turns = Network(report), threading.Semaphore(AT_ONCE)
        self._sizes: dict[LockedFile, int] = {}
        self.faults: list[tuple[str, LockedFile, CudarigError]] = []

    def pack(self, system: str, platform: Platform) -> Packed:
        files = files_to_install(system, platform)
        total, fetched = sum(file.size or 0 for file in files), []
        self._sizes = {}

        def gather(file: LockedFile) -> None:
            target = self._downloads / system / file.filename
            try:
                with self._turns:
                    path, was_fetched = self._gather(file, target, platform)
            except CudarigError as error:
                self.faults.append((system, file, error))
                return
            self._sizes[file] = path.stat().st_size
            fetched.append(was_fetched)

        def gauge() -> tuple[float, str]:
            done = sum(list(self._sizes.values()))
            return done / max(total, 1), f"{human_size(done)} of {human_size(total)}"

        self._report(f"Packing {len(files)} files for {system} ...")
        (self._downloads / system).mkdir(parents=True, exist_ok=True)
        largest_first = sorted(files, key=lambda file: -(file.size or 0))
        jobs = [partial(gather, file) for file in largest_first]
        run_all(jobs, self._network.stop, gauge, self._report)
        return Packed(len(files), sum(self._sizes.values()), sum(fetched))

    def _gather(self, file: LockedFile, target: Path, platform: Platform) -> tuple[Path, bool]:
        if not (file.sha256 or self._allow_unverified):
            raise InputError(
                f"no checksum is known for it. Get it from {file.page or file.url}, and lock your "
                "copy with provision, or pass --allow-unverified."
            )
        if self._network.stop.is_set():
            raise Stopped
        supplied = self._downloads / file.filename
        for path in (target, supplied):
            if _is_sound(path, file):
                return path, False
        # A file that cannot be fetched again may be the user's only copy.
        by_hand = file.fetch_by_hand and not (file.url and not file.sha256)
        for path in (target, supplied) if by_hand else ():
            if path.exists():
                raise InputError(f"{path} does not match the locked sha256 {file.sha256}.")
        if by_hand:
            origin = file.page or file.url or "its vendor"
            raise InputError(f"fetch it by hand from {origin}, into {self._downloads}.")
        if cached := _in_installers_cache(file):
            link_or_copy(cached, target)
            return target, False
        if file.size is None or file.size > _WORTH_A_LINE:
            self._report(f"  {file.filename} {human_size(file.size) if file.size else ''}")
        url = self._mirrors.url_of(file, platform, self._network)
        on_size = partial(self._sizes.__setitem__, file)
        try:
            self._network.download(url, str(target), file.sha256, file.size, on_size)
        except Failure as failure:
            raise OperationError(failure.message) from None
        return target, True


def _is_sound(path: Path, file: LockedFile) -> bool:
    return os.path.isfile(path) and (not file.sha256 or sha256_of(path) == file.sha256)


def _in_installers_cache(file: LockedFile) -> Path | None:
    try:
        path = cache_folder() / "files" / (file.sha256 or "")[:16] / file.filename
    except RuntimeError:
        return None
    return path if file.sha256 and _is_sound(path, file) else None


def _failure(
    faults: list[tuple[str, LockedFile, CudarigError]], systems: list[str]
) -> CudarigError:
    lines = sorted(f"  {file.filename}: {error.message}" for _, file, error in faults)
    more = [f"  and {len(lines) - _FAULTS_SHOWN} more"] if len(lines) > _FAULTS_SHOWN else []
    whole = [system for system in systems if all(system != fault[0] for fault in faults)]
    kind = OperationError if any(isinstance(f[2], OperationError) for f in faults) else InputError
    hint = "The rest is in place. Mend these and run pack again."
    return kind(
        "\n".join(["The bundle is not whole. It lacks:", *lines[:_FAULTS_SHOWN], *more]),
        hint + (f" It is whole for {whole[0]}: --os {whole[0]} packs just that." if whole else ""),
    )
