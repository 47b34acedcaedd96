"""What is changed outside the prefix, and only on request."""

from __future__ import annotations

import os
import sys

from .console import Report
from .failure import BAD_INPUT, Failure
from .options import IS_WINDOWS, Options, absolute, spelt
from .prefix import STATE, Prefix
from .stack import Stack
from .user_path import read_list, set_entries, write_list

# Windows PowerShell and PowerShell 7 have a profile each, and either may run the uninstaller.
_PROFILES, _PATH_ENTRIES = f"{STATE}/profiles.txt", f"{STATE}/path-entries.txt"


def check(options: Options, report: Report) -> None:
    if options.bashrc:
        from .startup_file import StartupFile

        advice = f"Drop {spelt('add-to-profile' if options.profile else 'bashrc')}."
        StartupFile(_startup_path(options), report).require_writable(advice)


def update(
    prefix: Prefix,
    stack: Stack,
    options: Options,
    cuda_home: str,
    has_changed: bool,
    report: Report,
) -> None:
    """An upgrade also keeps true what an earlier run's --system wrote."""
    if options.bashrc:
        from .startup_file import StartupFile

        path = _startup_path(options)
        if options.profile:
            write_list(prefix.at(_PROFILES), [*read_list(prefix.at(_PROFILES)), path])
        StartupFile(path, report).add(prefix.root)
        report(f"      {path} activates it in new shells")
    if IS_WINDOWS and (options.system or os.path.exists(prefix.at(_PATH_ENTRIES))):
        folders = [os.path.join(prefix.root, *f.split("/")) for f in stack.layout["component_path"]]
        folders += [os.path.join(cuda_home, "bin")] * (cuda_home != prefix.root)
        set_entries(folders, prefix.at(_PATH_ENTRIES))
        report("      NVIDIA's libraries are on your PATH from the next sign-in")
    elif sys.platform != "win32" and (options.system or has_changed):
        from . import loader_path

        if not (options.system or loader_path.entries_of(prefix.root)):
            return
        if os.geteuid():
            report("warning: run this with --system, as root, to update its files in /etc.")
        else:
            home = cuda_home if stack.cuda else None
            loader_path.add(prefix.root, stack.name, home, stack.packages_id, report)


def undo(prefix: Prefix, options: Options, report: Report) -> None:
    from . import loader_path
    from .startup_file import StartupFile

    paths = [*read_list(prefix.at(_PROFILES)), options.profile or os.path.expanduser("~/.bashrc")]
    files = [StartupFile(path, report) for path in paths if os.access(path, os.R_OK)]
    files = [file for file in files if file.names(prefix.root)]
    for file in files:
        file.require_writable("Make it writable, or take cudarig's block out of it by hand.")
    if sys.platform != "win32":
        if loader_path.entries_of(prefix.root) and os.geteuid():
            message = f"{prefix.root} was installed with --system."
            raise Failure(BAD_INPUT, message, "Run this as root.")
        loader_path.remove_entries(prefix.root, report)
    elif os.path.exists(prefix.at(_PATH_ENTRIES)):
        set_entries([], prefix.at(_PATH_ENTRIES))
    for file in files:
        if file.names(prefix.root):
            file.remove(prefix.root)


def _startup_path(options: Options) -> str:
    return options.profile or absolute("~/.bashrc")
