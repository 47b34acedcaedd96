"""Makes a project's environment match a lock, which need not be on disk yet."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

import msgspec

from cudarig.engine import registry
from cudarig.engine.install import install
from cudarig.engine.options import Options
from cudarig.engine.prefix import STATE
from cudarig.engine.stack import Stack
from cudarig.engine.survey import read_ledgers_ahead
from cudarig.engine.uninstall import uninstall
from cudarig.errors import CudarigError, InputError
from cudarig.install.installer import CHANNEL_VARIABLE, INDEX_VARIABLE, as_our_errors, logins_for
from cudarig.lock.changes import Change, changes_of
from cudarig.lock.lockfile import installed_lock
from cudarig.lock.model import Lock
from cudarig.lock.network_settings import users_network
from cudarig.lock.sources import find_sources
from cudarig.matrix.load import builtin_matrix
from cudarig.process.progress import Progress, silent
from cudarig.process.signals import interrupts_delayed
from cudarig.request import THIS_SYSTEM

_AGAIN = "Mend the cause, and run this again."


@dataclass(frozen=True)
class How:
    mirrors: tuple[str | None, str | None] = (None, None)  # The channel and the index.
    nvcc: str | None = None
    offline: bool = False
    ignore_hardware: bool = False
    dry_run: bool = False
    inspects: bool = True
    mirror: tuple[str, ...] = ()  # FROM=TO, for any other host.


def is_installed(prefix: str | None) -> bool:
    return bool(prefix) and os.path.isdir(Path(prefix or "", STATE))


def lock_of(prefix: str) -> Lock | None:
    with suppress(InputError):
        return installed_lock(Path(prefix))
    return None


def prepare_to_match() -> None:
    """What needs no new lock, if the command will end in a sync."""
    if read_ledgers_ahead():
        import_module("cudarig.engine.stage")
        import_module("cudarig.bundle.activation").onnx2trt_source()


def match(prefix: str, lock: Lock, folder: Path, how: How, report: Progress) -> list[Change]:
    """`folder` is where the lock's paths start. Gives what changed in the environment."""
    from cudarig.bundle.activation import activation_files

    platform, had = lock.platforms[THIS_SYSTEM], lock_of(prefix)
    sources = find_sources(builtin_matrix().settings.channel, *how.mirrors)
    variables = {**logins_for(platform, sources), **os.environ}
    options = Options(
        str(folder), prefix, nvcc=how.nvcc, offline=how.offline, dry_run=how.dry_run,
        channel=sources.channel if how.mirrors[0] else variables.get(CHANNEL_VARIABLE),
        index_url=sources.index if how.mirrors[1] else variables.get(INDEX_VARIABLE),
        mirror=how.mirror,
        ignore_hardware=how.ignore_hardware, files=activation_files(lock, THIS_SYSTEM),
    )  # fmt: skip
    with as_our_errors(_AGAIN), users_network():
        laid_out = install(Stack(THIS_SYSTEM, msgspec.to_builtins(platform)), options, report)
    found = changes_of(THIS_SYSTEM, had.platforms.get(THIS_SYSTEM) if had else None, platform)
    tools = {file.name for file in platform.of_kind("bootstrap")}
    changes = [change for change in found if change.name not in tools]
    changed = {change.name for change in changes}
    again = (file for file in laid_out if file.name not in changed)
    return changes + [
        Change(THIS_SYSTEM, f.name, f"{f.version} (as found)", f.version, f.size) for f in again
    ]


def remove(prefix: str, report: Progress) -> None:
    with as_our_errors(_AGAIN):
        uninstall("", Options("", prefix), report)


@contextmanager
def restored_on_failure(prefix: str, folder: Path, how: How, report: Progress) -> Iterator[None]:
    """The engine swaps packages in all at once, but a source is built only after that."""
    existed, before = is_installed(prefix), lock_of(prefix)
    owner = Path(registry.owner_of(prefix) or folder)
    try:
        yield
    except BaseException:
        with interrupts_delayed():
            try:
                if before and lock_of(prefix) != before:
                    report("Putting the environment back as it was ...")
                    match(prefix, before, owner, replace(how, ignore_hardware=True), silent)
                elif not existed and is_installed(prefix):
                    remove(prefix, silent)
            except CudarigError as error:
                report(
                    f"warning: {prefix} is not as it was; cudarig sync mends it. {error.message}"
                )
        raise
