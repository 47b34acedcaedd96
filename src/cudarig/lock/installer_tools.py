"""Programs that make a large Linux install quicker. The installer can do without each.

They are locked as `bootstrap` files after micromamba, and never enter the environment.
"""

from __future__ import annotations

from collections.abc import Sequence

from cudarig.lock.model import LockedFile

UNPACKER = "lbzip2"  # micromamba unpacks bzip2 on one core.
WHEEL_INSTALLER = "uv"  # So does pip with wheels.
_LARGE_BZIP2_BYTES = 5 * 10**6
_MANY_WHEEL_BYTES = 100 * 10**6


def is_large_bzip2(file: LockedFile) -> bool:
    is_bzip2 = file.kind == "conda" and file.filename.endswith(".tar.bz2")
    return is_bzip2 and (file.size or 0) >= _LARGE_BZIP2_BYTES


def tools_worth_having(files: Sequence[LockedFile]) -> list[str]:
    # Only the vendors, whose wheels are large, give no size.
    wheel_bytes = sum(file.size or _MANY_WHEEL_BYTES for file in files if file.kind == "wheel")
    worth = {
        UNPACKER: any(map(is_large_bzip2, files)),
        WHEEL_INSTALLER: wheel_bytes >= _MANY_WHEEL_BYTES,
    }
    return [name for name, is_worth in worth.items() if is_worth]
