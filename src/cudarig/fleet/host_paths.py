"""Where cudarig keeps things on a host: the installer's own defaults."""

from __future__ import annotations

from cudarig.lock.lockfile import digest_of
from cudarig.lock.model import Lock

SYSTEM = "linux"
CACHE = '"${XDG_CACHE_HOME:-$HOME/.cache}"/cudarig'  # A word of sh.


def bundle_folder(lock: Lock) -> str:
    """Within the cache."""
    return f"bundles/{digest_of(lock)[:16]}"


def usual_prefix(lock: Lock) -> str:
    return f"~/.cudarig/envs/{lock.platforms[SYSTEM].name}"
