"""A program that makes a large Linux install quicker. The installer can do without it.

It is locked as a `bootstrap` file after micromamba, and never enters the environment.
"""

from __future__ import annotations

from collections.abc import Sequence

from cudarig.engine.stack import LARGE_BZIP2_BYTES
from cudarig.engine.stack import UNPACKER as UNPACKER
from cudarig.lock.model import LockedFile


def is_large_bzip2(file: LockedFile) -> bool:
    is_bzip2 = file.kind == "conda" and file.filename.endswith(".tar.bz2")
    return is_bzip2 and (file.size or 0) >= LARGE_BZIP2_BYTES


def tools_worth_having(files: Sequence[LockedFile]) -> list[str]:
    return [UNPACKER] if any(map(is_large_bzip2, files)) else []
