"""The main job: from a request to a bundle on disk."""

from __future__ import annotations

import os
import sysconfig
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path

from cudarig.bundle.file_names import CONDA_LOCK_NAME, EXTRA_NAMES, SPEC_NAME
from cudarig.bundle.folder import (
    DOWNLOADS,
    is_foreign,
    link_or_copy,
    read_if_present,
    write_bundle,
)
from cudarig.bundle.locking import difference, new_lock, why_stale
from cudarig.errors import InputError, UsageError
from cudarig.lock.lockfile import LOCK_NAME, read_lock
from cudarig.lock.model import Lock, OwnArchive
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.model import Matrix
from cudarig.request import Request
from cudarig.spec import read as read_spec

Report = Callable[[str], None]


def provision(
    request: Request,
    out: Path,
    *,
    update: bool = False,
    frozen: bool = False,
    channel: str | None = None,
    index: str | None = None,
    matrix: Matrix | None = None,
    archives: Mapping[str, Sequence[Path]] | None = None,
    report: Report = lambda _message: None,
    inspects: bool = True,
) -> Lock:
    """Writes the bundle. With a lock there for the same request, nothing is solved or fetched.

    `archives` is the user's own copies, by component. A component that it does not name keeps the
    lock's, and one that it names with no copy loses them.
    """
    if frozen and update:
        raise UsageError("--frozen forbids what --update asks for.", "Give one of them.")
    request = request.under(out)
    must_open = frozen or (not update and os.path.lexists(out / LOCK_NAME))
    lock = read_lock(out / LOCK_NAME) if must_open else lock_if_sound(out)
    given = _read_archives(archives or {}, matrix, report)
    kept = [a for a in (lock.archives if lock else ()) if a.component not in (archives or {})]
    stale = why_stale(lock, request, matrix, [*given, *kept]) if lock else "there is no lock"
    if frozen and stale:
        raise _stale_error(out, stale)
    if frozen:
        current_lock(out, matrix)
    if lock and not (stale or update):
        report(f"{out / LOCK_NAME} is up to date; --update solves again.")
    else:
        sysconfig.get_config_vars()  # Both threads need them, and filling them is not thread-safe.
        lock = new_lock(
            request, lock, (channel, index), matrix, report, (list(given), kept),
            inspects=inspects, meanwhile=_load_the_writers,
        )  # fmt: skip
    _write(out, lock, request, matrix, frozen, report)
    for archive, path in given.items():
        link_or_copy(path, out / DOWNLOADS / archive.system / archive.filename)
    return lock


def lock_if_sound(out: Path) -> Lock | None:
    try:
        return read_lock(out / LOCK_NAME)
    except InputError:
        return None


def current_lock(bundle: Path, matrix: Matrix | None = None) -> Lock:
    """The bundle's lock, provided that its cudarig.yaml still asks for the same."""
    lock = read_lock(bundle / LOCK_NAME)
    if os.path.lexists(bundle / SPEC_NAME):
        stale = difference(lock, Request.parse(read_spec(bundle / SPEC_NAME, matrix)).under(bundle))
        if stale:
            raise _stale_error(bundle, f"{SPEC_NAME} has changed, and {stale}")
    return lock


def _read_archives(
    archives: Mapping[str, Sequence[Path]], matrix: Matrix | None, report: Report
) -> dict[OwnArchive, Path]:
    found: dict[OwnArchive, Path] = {}
    for component, path in ((name, path) for name, paths in archives.items() for path in paths):
        from cudarig.lock.own_archive_files import read_archive

        report(f"Reading {path} ...")
        archive = read_archive(component, path, (matrix or builtin_matrix()).files)
        if any((a.component, a.system) == (component, archive.system) for a in found):
            raise InputError(f"Two {component} archives are for {archive.system}.", "Give one.")
        found[archive] = path
    return found


def _stale_error(bundle: Path, why: str) -> InputError:
    return InputError(
        f"{bundle / LOCK_NAME} is stale: {why}.", "Run provision, without --frozen, to lock again."
    )


def _load_the_writers() -> None:
    """While the solvers wait: conda-lock's models alone take a tenth of a second."""
    import_module("cudarig.bundle.render")
    import_module("cudarig.lock.conda_lock_file")


def _write(
    out: Path, lock: Lock, request: Request, matrix: Matrix | None, frozen: bool, report: Report
) -> None:
    from cudarig.bundle.render import generated_spec, render_bundle

    insists = request.insists_on_nvcc
    own_spec = (
        read_if_present(out / SPEC_NAME) if _states(out / SPEC_NAME, request, matrix) else None
    )
    # Only whether `nvcc: auto` is written out has changed, in a file that nobody has edited.
    if not frozen and own_spec == generated_spec(lock, insists_on_nvcc=not insists).encode():
        own_spec = None
    earlier = read_if_present(out / CONDA_LOCK_NAME) or b""
    files = render_bundle(lock, earlier, own_spec, insists_on_nvcc=insists)
    keep = [name for name in EXTRA_NAMES if name in files and is_foreign(out / name)]
    for name in keep:
        report(f"{out / name} is your own, so cudarig's is not written.")
    keep += [SPEC_NAME] * bool(own_spec) + [LOCK_NAME] * frozen
    write_bundle(out, files, keep)


def _states(spec: Path, request: Request, matrix: Matrix | None) -> bool:
    """A spec that already says this is left as its author wrote it, comments and all."""
    try:
        return Request.parse(read_spec(spec, matrix)).under(spec.parent) == request
    except InputError:
        return False
