"""Which Python distributions a conda package holds, by its own list of files."""

from __future__ import annotations

import asyncio
import re
from contextlib import suppress

import rattler
from rattler.exceptions import IoError

from cudarig.files.locations import cache_folder
from cudarig.request import canonical_name

_AT_ONCE = 16
_METADATA = re.compile(r"(?:^|/)site-packages/([^/]+?)-[0-9][^/]*\.(?:dist|egg)-info(?:/|$)")


class Contents:
    def __init__(self, client: rattler.Client) -> None:
        self._client, self._turns = client, asyncio.Semaphore(_AT_ONCE)

    async def pip_names(self, record: rattler.RepoDataRecord) -> tuple[str, ...]:
        """None of them, for a program or a package that only brings others."""
        entry = f"pip-names/{(record.sha256 or record.md5 or b'').hex()}{record.file_name}"
        with suppress(OSError, RuntimeError):
            text = (cache_folder() / entry).read_text(encoding="utf-8")
            if text.endswith("\n"):  # Or else it is torn.
                return tuple(text.split())
        try:
            async with self._turns:
                listed = await rattler.PathsJson.from_remote_url(self._client, record.url)
        except (OSError, IoError):
            return ()
        paths = (path.relative_path for path in (listed.paths if listed else ()))
        found = (_METADATA.search(str(path).replace("\\", "/")) for path in paths)
        names = tuple(sorted({canonical_name(match[1]) for match in found if match}))
        with suppress(OSError, RuntimeError):
            (cache_folder() / entry).parent.mkdir(parents=True, exist_ok=True)
            (cache_folder() / entry).write_text(" ".join(names) + "\n", encoding="utf-8")
        return names
