"""-System on Windows: the prefix's entries on the user's PATH.

They go through the registry, because setx cuts a long PATH short.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence

from .disk import read, write_whole


def read_list(path: str) -> list[str]:
    return (read(path) or b"").decode("utf-8-sig").splitlines()


def write_list(path: str, lines: Sequence[str]) -> None:
    write_whole(path, "\r\n".join(dict.fromkeys(lines)).encode())


def set_entries(folders: Sequence[str], record: str) -> None:
    """`record` lists those that an earlier run added."""
    if sys.platform != "win32":
        raise OSError("only Windows has a registry")
    import winreg

    ours = read_list(record)
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            old, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            old, kind = "", winreg.REG_EXPAND_SZ
        theirs = [entry for entry in old.split(";") if old and entry not in ours]
        added = [f for f in dict.fromkeys(folders) if f.lower() not in map(str.lower, theirs)]
        if (new := ";".join([*added, *theirs])) == old:
            return
        write_list(record, [*ours, *added])
        if new:
            winreg.SetValueEx(key, "Path", 0, kind, new)
        else:
            winreg.DeleteValue(key, "Path")
        write_list(record, added)
