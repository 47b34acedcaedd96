"""Locks and bundles as text for a person."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from cudarig.api.bundles import Packed, Provisioned
from cudarig.api.projects import Initialized
from cudarig.bundle import summary
from cudarig.cli.output import print_columns, show

_MOST_CHANGES = 40


def show_locked(locked: Provisioned | Initialized, *, updated: bool) -> None:
    variants = locked.lock.by_variant.items()
    labelled = {f"{s} {name}".strip(): own for name, one in variants for s, own in one.items()}
    for label, platform in labelled.items():
        rows = [(row.name, row.version, row.supplier, row.size) for row in summary.rows(platform)]
        print_columns([label, "version", "from", "download"], rows)
        show(f"Download size: {summary.download_size(platform)}")
        show(f"Minimum driver: {summary.driver_need(platform.driver)}")
        if platform.glibc:
            show(f"Minimum glibc: {platform.glibc}")
        show(f"nvcc: {summary.nvcc_source(platform)}")
        for file in platform.files:
            if file.fetch_by_hand:
                show(f"Fetch by hand: {file.filename} (the bundle's README says how)")
        for kind, lines in (("Warning", platform.warnings), ("Note", platform.notes)):
            for line in lines:
                show(f"{kind}: {line}")
        show()
    if locked.had_lock and (locked.changes or updated):
        show("Changes to the lock:" if locked.changes else "No locked file has changed.")
        for change in locked.changes[:_MOST_CHANGES]:
            show(f"  {change}")
        if rest := locked.changes[_MOST_CHANGES:]:
            show(f"  and {len(rest)} more; --json lists them")
        show()


def show_initialized(done: Initialized, *, updated: bool) -> None:
    show_locked(done, updated=updated)
    for remark in done.remarks:
        show(f"Note: {remark}")
    show("The project is locked in cudarig.yaml and cudarig.lock. To install it: cudarig sync")


def show_outcome(done: Provisioned, *, out: Path, prefix: str | None) -> None:
    """How the box fared, or else how to install the bundle."""
    if done.verified:
        from cudarig.cli.report_views import show_verified

        show_verified(done.verified)
        return
    folder = os.path.expanduser(out)
    show(f"The bundle is in {folder}. To install it:")
    if "linux" in done.stacks:
        script = shlex.quote(f"{Path(folder).as_posix()}/linux/install.sh")
        show(f"  sh {script} --prefix {shlex.quote(prefix or 'DIR')}")
    if "windows" in done.stacks:
        show("  windows\\install.bat -Prefix DIR    (from a copy of the bundle)")


def show_packed(done: Packed, *, bundle: Path) -> None:
    for system, total in done.packed.items():
        size = summary.human_size(total.bytes)
        show(f"{system}: {total.files} files ({size}), of which {total.fetched} were fetched now")
    show(f"Copy {bundle} to the machine, and install with --offline (-Offline on Windows).")
