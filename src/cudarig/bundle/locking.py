"""From a request to its lock: the one that is there if it still holds, or else a new one."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from cudarig.bundle.folder import check_writable
from cudarig.errors import ConflictError, CudarigError, InputError, UnsuppliedError, some_of
from cudarig.install.named_toolkit import check_named_toolkit
from cudarig.lock.kept import Kept
from cudarig.lock.lockfile import in_oldest_format
from cudarig.lock.model import Lock, LockedFile, OwnArchive
from cudarig.lock.network_settings import users_network
from cudarig.lock.sources import find_sources
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.model import Matrix
from cudarig.matrix.resolve import Stack, resolve
from cudarig.request import NVCC_NONE, Request, parse_line
from cudarig.request.model import INDEX

Report = Callable[[str], None]


def new_lock(
    request: Request,
    earlier: Lock | None,
    mirrors: tuple[str | None, str | None],
    matrix: Matrix | None,
    report: Report,
    archives: tuple[Sequence[OwnArchive], Sequence[OwnArchive]] = ((), ()),
    kept: Mapping[str, Mapping[str, Kept]] | None = None,
    *,
    inspects: bool = True,
    meanwhile: Callable[[], object] | None = None,
) -> Lock:
    """`mirrors` are the channel and the index; `archives` those given now, and those kept.

    `kept`, by variant and system, is what should stay as it is. `meanwhile` is called while the
    solvers work.
    """
    lock_one = partial(_lock_one, inspects=inspects, meanwhile=meanwhile)
    if not request.variants:
        return lock_one(request, earlier, mirrors, matrix, report, archives, (kept or {}).get(""))
    from cudarig.lock.variants import in_locking_order, shared_start

    locks: dict[str, Lock] = {}
    for name in in_locking_order(request):
        report(f"Variant {name}:")
        start = shared_start(request, matrix or builtin_matrix(), list(locks.values()))
        had = (kept or {}).get(name, {})
        own = {system: had.get(system, Kept()).filled_from(start[system]) for system in start}
        try:
            locks[name] = lock_one(
                request.of_variant(name), None, mirrors, matrix, report, archives, own
            )
        except CudarigError as error:
            error.message = f"Variant {name}: {error.message}"
            raise
    first, *rest = request.variants
    others = {name: locks[name].platforms for name in rest}
    whole = msgspec.structs.replace(locks[first], request=request.fields(), variants=others)
    return in_oldest_format(whole)


def _lock_one(
    request: Request,
    earlier: Lock | None,
    mirrors: tuple[str | None, str | None],
    matrix: Matrix | None,
    report: Report,
    archives: tuple[Sequence[OwnArchive], Sequence[OwnArchive]],
    kept: Mapping[str, Kept] | None,
    *,
    inspects: bool,
    meanwhile: Callable[[], object] | None,
) -> Lock:
    try:
        stacks, used = _resolve(
            request, matrix or builtin_matrix(), list(archives[0]), list(archives[1]), report
        )
    except UnsuppliedError as error:
        raise _with_other_faults(error, request, mirrors, matrix, report) from None
    except ConflictError as error:
        if places := dict.fromkeys(
            filter(None, map(request.places.get, error.conflicts[0].between))
        ):
            error.message = f"{', '.join(places)}: {error.message}"
        raise
    for system, stack in stacks.items():
        check_named_toolkit(request.nvcc_for(system), stack.versions.get("cuda"), report)
    check_writable(request.root)
    channel, index = mirrors
    named = [os.path.expandvars(url) for url in request.for_solvers.get(INDEX, ())]
    settings = next(iter(stacks.values())).universe.matrix.settings
    sources = find_sources(settings.channel, channel, index or next(iter(named), None))
    report(f"Locking for {' and '.join(stacks)} ...")
    from cudarig.lock.solve import lock_stacks

    with users_network():
        lock = lock_stacks(
            request, stacks, sources, earlier, report, kept, inspects=inspects, meanwhile=meanwhile
        )
    return msgspec.structs.replace(lock, archives=used)


def why_stale(
    lock: Lock, request: Request, matrix: Matrix | None, archives: Sequence[OwnArchive]
) -> str | None:
    # Without --matrix, a lock that was made with one stands: it alone decides what is installed.
    if matrix and matrix.overlay_digest not in (None, lock.matrix):
        return "the --matrix files are not the ones it was made with"
    if set(archives) != set(lock.archives):
        return "the archives are not the ones it was made with"
    toolkits = (platform.toolkit for platform in lock.platforms.values())
    if request.insists_on_nvcc and any(kit and kit.choice == NVCC_NONE for kit in toolkits):
        return "it has no nvcc"
    local = (file for platform in lock.platforms.values() for file in platform.files if file.path)
    changed = (f"{file.path} has changed" for file in local if _has_changed(file, request.root))
    return difference(lock, request) or next(changed, None)


def difference(lock: Lock, request: Request) -> str | None:
    asked = request.fields()
    for key in {**asked, **lock.request}:
        now, then = (fields.get(key, "not given") for fields in (asked, lock.request))
        if key == "with" and now != then:
            new, old = asked.get(key, ()), lock.request.get(key, ())
            if added := [line for line in new if line not in old]:
                return f"the request asks for {some_of(added)}, and the lock was not made for that"
            if dropped := [line for line in old if line not in new]:
                return f"the request no longer asks for {some_of(dropped)}"
        if now != then:
            return f"{key} is {now} in the request, but {then} in the lock"
    return None


def _has_changed(file: LockedFile, root: Path) -> bool:
    from cudarig.engine.records import sha256_of
    from cudarig.lock.source_packages.read import metadata_digest

    path = root / (file.path or "")
    if file.recipe and file.recipe.metadata:
        return os.path.isdir(path) and metadata_digest(path) != file.recipe.metadata
    return bool(file.sha256) and os.path.isfile(path) and sha256_of(str(path)) != file.sha256


def _with_other_faults(
    error: UnsuppliedError,
    request: Request,
    mirrors: tuple[str | None, str | None],
    matrix: Matrix | None,
    report: Report,
) -> CudarigError:
    """A file's other lines are tried without this one, so that one run names all that are bad."""
    name = error.component
    if name not in request.places:
        return error
    error.message = f"{request.places[name]}: {error.message}"
    rest = replace(
        request,
        pins={key: pin for key, pin in request.pins.items() if key != name},
        extras=tuple(text for text in request.extras if parse_line(text).name != name),
        places={key: place for key, place in request.places.items() if key != name},
    )
    try:
        if rest.places:
            new_lock(rest, None, mirrors, matrix, report)
    except InputError as other:
        error.message += f" {error.hint}\n{other.message}"
        error.hint = other.hint
    except CudarigError:
        pass  # Without that line it proves nothing.
    return error


def _resolve(
    request: Request,
    matrix: Matrix,
    given: list[OwnArchive],
    kept: list[OwnArchive],
    report: Report,
) -> tuple[dict[str, Stack], tuple[OwnArchive, ...]]:
    if not (given or kept):
        return resolve(request, matrix), ()
    from cudarig.lock.own_archive_matrix import with_archives

    archives = tuple(sorted([*given, *kept], key=lambda archive: archive.filename))
    try:
        return resolve(request, with_archives(matrix, archives, request)), archives
    except (ConflictError, InputError):
        if not kept:
            raise
    found = _resolve(request, matrix, given, [], report)
    report(
        f"The new lock does without {' and '.join(a.filename for a in kept)}, which no longer fit."
    )
    return found
