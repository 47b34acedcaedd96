"""--system on Linux: a file in profile.d that names the prefix, and its twin in ld.so.conf.d."""

from __future__ import annotations

import glob
import hashlib
import os
import re

from .console import Report
from .disk import holding, read, remove, remove_tree, write_whole
from .failure import FAILED, Failure

_BACKUP = "/etc/ld.so.cache.cudarig-backup"
_REFRESHED = f"{_BACKUP}/refreshed"
_LOADER_CACHES = ("/etc/ld.so.cache", "/var/cache/ldconfig/aux-cache")
_HEADING = "# Written by cudarig for "


def entries_of(prefix: str) -> list[str]:
    found = []
    for path in sorted(glob.glob("/etc/profile.d/cudarig-*.sh")):
        text = os.fsdecode(read(path) or b"") if os.access(path, os.R_OK) else ""
        named = re.search(f"(?m)^{_HEADING}(.*)", text)
        if named and os.path.realpath(named[1]) == os.path.realpath(prefix):
            found.append(os.path.basename(path).removesuffix(".sh"))
    return found


def add(prefix: str, name: str, cuda_home: str | None, packages_id: str, report: Report) -> None:
    with holding("/etc", report, ours=False):
        entry = f"cudarig-{name}"
        if any(map(os.path.lexists, _files(entry))):
            entry += f"-{hashlib.sha256(os.fsencode(prefix)).hexdigest()[:8]}"
        profile, loader = _files(next(iter(entries_of(prefix)), entry))
        export = f"export CUDA_HOME='{cuda_home}'\n" if cuda_home else ""
        _write(profile, os.fsencode(f"{_HEADING}{prefix}/\n{export}"))
        folders, knows = (
            read(f"{prefix}/ld.so.conf") or b"",
            f"{prefix}/.cudarig-install/loader-knows",
        )
        if read(loader) != folders or read(knows) != packages_id.encode():
            remove(knows)
            _save_loader_caches()
            _write(loader, folders)
            _refresh()
            write_whole(knows, packages_id.encode())
    report("      NVIDIA's libraries are on the system's loader path")


def remove_entries(prefix: str, report: Report) -> None:
    for entry in entries_of(prefix):
        with holding("/etc", report, ours=False):
            profile, loader = _files(entry)
            remove(loader)
            _refresh()
            if not _is_any_listed():
                _restore_loader_caches()
            remove(profile)


def _files(entry: str) -> tuple[str, str]:
    return f"/etc/profile.d/{entry}.sh", f"/etc/ld.so.conf.d/{entry}.conf"


def _is_any_listed() -> bool:
    return bool(glob.glob("/etc/ld.so.conf.d/cudarig-*.conf"))


def _write(path: str, content: bytes) -> None:
    if read(path) != content:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        write_whole(path, content)
        os.chmod(path, 0o644)


def _refresh() -> None:
    """With -X it adds no links of its own to the prefix."""
    import shutil
    import subprocess

    program = shutil.which("ldconfig", path=f"{os.environ.get('PATH')}:/sbin:/usr/sbin")
    done = subprocess.run([program or "ldconfig", "-X"], capture_output=True, text=True)
    if done.returncode:
        raise Failure(FAILED, f"ldconfig failed: {done.stderr.strip()}")


def _save_loader_caches() -> None:
    import shutil

    if _is_any_listed() or os.path.exists(_REFRESHED):
        return
    os.makedirs(_BACKUP, exist_ok=True)
    for path in filter(os.path.isfile, _LOADER_CACHES):
        shutil.copy2(path, _BACKUP)
    _refresh()
    shutil.copy(_LOADER_CACHES[0], _REFRESHED)


def _restore_loader_caches() -> None:
    """The old bytes go back only if no other library has come or gone since they were saved."""
    import shutil

    for path in _LOADER_CACHES if read(_REFRESHED) == read(_LOADER_CACHES[0]) else ():
        saved = os.path.join(_BACKUP, os.path.basename(path))
        if os.path.isfile(saved):
            os.replace(shutil.copy2(saved, f"{path}~"), path)
        else:
            remove(path)
    remove_tree(_BACKUP)
