"""The two jobs for many hosts: verify, and install and then verify."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from cudarig.fleet.host_paths import CACHE, SYSTEM, bundle_folder, usual_prefix
from cudarig.fleet.hosts import Fleet
from cudarig.fleet.outcome import Outcome
from cudarig.fleet.pool import each_host
from cudarig.lock.model import Lock
from cudarig.process.progress import Progress, silent
from cudarig.verify.examine import platform_of

if TYPE_CHECKING:
    from cudarig.fleet.remote import Remote


def verify_hosts(
    fleet: Fleet,
    lock: Lock | None = None,
    *,
    prefix: str | None = None,
    interpreter: str | None = None,
    quick: bool = False,
    report: Progress = silent,
) -> list[Outcome]:
    platform_of(lock, SYSTEM)
    prefix = prefix or (usual_prefix(lock) if lock else None)
    python = interpreter or (_python_in(prefix) if prefix else None)

    def job(remote: Remote, outcome: Outcome) -> None:
        _examine(remote, outcome, python, lock, quick)

    return each_host(fleet, job, lambda outcome: report(_ending(outcome)))


def install_on_hosts(
    fleet: Fleet,
    bundle: Path,
    lock: Lock,
    prefix: str,
    *,
    ignore_hardware: bool = False,
    logins: Mapping[str, str] | None = None,
    quick: bool = False,
    report: Progress = silent,
) -> list[Outcome]:
    from cudarig.fleet.files_to_send import cargo_of

    cargo = cargo_of(bundle, lock)
    if not cargo.whole:
        report("Each host fetches what the bundle lacks. After cudarig pack, none needs a network.")

    def job(remote: Remote, outcome: Outcome) -> None:
        from cudarig.fleet.remote_install import Installation

        platform = lock.platforms[SYSTEM]
        installation = Installation(bundle, platform, cargo, prefix, ignore_hardware, logins or {})
        installation.run(remote, outcome, report)
        _examine(remote, outcome, _python_in(prefix), lock, quick)

    outcomes = each_host(fleet, job, lambda outcome: report(_ending(outcome)))
    for outcome in outcomes:
        outcome.install = outcome.install or "unfinished"
    return outcomes


def _examine(
    remote: Remote, outcome: Outcome, python: str | None, lock: Lock | None, quick: bool
) -> None:
    from cudarig.fleet.remote_box import examine_host

    bundle = f"{CACHE}/{bundle_folder(lock)}" if lock else "/nonexistent"
    examine_host(remote, outcome, python, bundle, quick=quick)


def _python_in(prefix: str) -> str:
    return f"{prefix.rstrip('/')}/bin/python"


def _ending(outcome: Outcome) -> str:
    return f"{outcome.name}: {outcome.error.status if outcome.error else 'examined'}"
