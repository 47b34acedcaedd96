"""What an unpacked package holds."""

from __future__ import annotations

import posixpath
from typing import Any, NamedTuple

from .records import Records

FOR_SITE, FOR_SCRIPTS, FOR_HEADERS = "site-packages/", "python-scripts/", "python-headers/"
TEXT, BINARY, PYTHON_LINE = "text", "binary", "python line"


class Contents(NamedTuple):
    files: Records
    links: dict[str, str]
    rewrites: dict[
        str, list[str]
    ]  # How a file must be made to name the prefix, and in place of what.
    commands: dict[str, str]  # By name, as module:function.
    about: dict[str, Any]  # A conda package's index.json, or a wheel's `dist_info` folder.
    follows_python: bool  # It has paths that start with FOR_SITE and the like.


def through_links(path: str, links: dict[str, str], hops: int = 40) -> str:
    """Where `path` lies once each link among its folders is followed."""
    parts = path.split("/")
    for end in range(1, len(parts)):
        folder = posixpath.normpath("/".join(parts[:end]))
        if folder in links and hops:
            target = posixpath.join(posixpath.dirname(folder), links[folder], *parts[end:])
            return through_links(target, links, hops - 1)
    return posixpath.normpath(path)
