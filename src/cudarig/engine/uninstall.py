"""Removes what the installer put on this machine, except its cache."""

from __future__ import annotations

import os
import shutil  # noqa: F401 (this may run on the very Python that it deletes)
from itertools import islice

from . import outside
from .console import Report
from .failure import BAD_INPUT, Failure
from .install import ledger_of
from .options import Options
from .prefix import STATE, Prefix

_MOST_LISTED = 10


def uninstall(name: str, options: Options, report: Report) -> None:
    options = options.with_folders(name)
    prefix = Prefix(options.prefix, report)
    if not (prefix.is_claimed and os.listdir(prefix.at(STATE))):
        message = f"{prefix.root} was not installed by cudarig."
        raise Failure(BAD_INPUT, message, "Nothing was removed.")
    if not os.access(prefix.at(STATE), os.W_OK):
        advice = "Run this as the user who installed it."
        raise Failure(BAD_INPUT, f"Cannot write to {prefix.root}.", advice)
    with prefix.held():
        ledger = ledger_of(prefix, None)
        if not ledger.is_saved:  # So that a removal that is cut short can be run again.
            prefix.save(ledger)
        outside.undo(prefix, options, report)
        history = prefix.at("conda-meta/history")
        if os.path.isfile(history):
            os.unlink(history)
        prefix.remove(ledger.all_files(), keeping_in_place=True)
    prefix.release()
    _tell_what_stays(prefix.root, report)


def _tell_what_stays(root: str, report: Report) -> None:
    walk = os.walk(root)
    paths = (
        os.path.join(top, n) for top, folders, files in walk for n in files or [""] * (not folders)
    )
    names = (os.path.relpath(path, root) for path in paths)
    kept = list(
        islice((n for n in names if n != "." and not n.startswith(STATE)), _MOST_LISTED + 1)
    )
    if not kept:
        report(f"Removed {root}")
        return
    report(f"Removed the stack from {root}. Files that cudarig did not install were kept:")
    for name in (*kept[:_MOST_LISTED], *["..."] * (len(kept) > _MOST_LISTED)):
        report(f"  {name}")
