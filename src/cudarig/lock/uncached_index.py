"""Reads an index past rattler's cache, where that cache could not spare the download.

That is so if the channel sends no ETag, date or lifetime. rattler then hashes the cached copy,
fetches the index regardless, hashes that and writes it out, which is two thirds of its reading.
"""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Sequence
from mmap import mmap
from tempfile import NamedTemporaryFile, TemporaryDirectory

import rattler
from rattler.package_streaming import download_bytes

from cudarig.files.locations import cache_folder

Indexes = dict[str, rattler.SparseRepoData]  # By subdir.

_CHUNK = 4 << 20  # After each the thread waits its turn to run Python; larger ones miss the cache.
_MEANS_OF_REUSE = {"etag", "mod", "cache_control"}
_RECORD_HOLDS_S = 7 * 24 * 3600  # Then rattler reads again, in case the channel has changed.


async def read_uncached(
    channel: rattler.Channel, subdirs: Sequence[str], client: rattler.Client
) -> Indexes:
    """Nothing, for a channel that is better left to rattler."""
    urls = {subdir: f"{channel.base_url}{subdir}/repodata.json.zst" for subdir in subdirs}
    if not _never_reused().issuperset(urls.values()):
        return {}
    packed = await asyncio.gather(*(download_bytes(client, url) for url in urls.values()))
    # In turn, which leaves a core to the rest of the lock.
    found = [_opened(channel, subdir, one) for subdir, one in zip(urls, packed, strict=True)]
    return {index.subdir: index for index in found if index} if all(found) else {}


def _opened(channel: rattler.Channel, subdir: str, packed: bytes) -> rattler.SparseRepoData | None:
    """Through a file, since the index of a whole channel is hundreds of megabytes."""
    from cudarig.engine.zstandard import zstd

    with (
        TemporaryDirectory(prefix="cudarig-", ignore_cleanup_errors=True) as scratch,
        NamedTemporaryFile(dir=scratch) as file,  # Windows can delete no other while it is mapped.
    ):
        unpacking = zstd.ZstdDecompressor()
        file.write(unpacking.decompress(packed, _CHUNK))
        while not (unpacking.eof or unpacking.needs_input):
            file.write(unpacking.decompress(b"", _CHUNK))
        file.flush()
        with mmap(file.fileno(), 0) as content:
            if content.find(b'"channel_relations"') >= 0:  # Only rattler follows those.
                return None
        return rattler.SparseRepoData(channel, subdir, file.name)


def _never_reused() -> set[str]:
    """The addresses, by the record that rattler keeps of each index's last fetch."""
    paths = cache_folder().with_name("rattler").glob("cache/*.info.json")
    recent = (path for path in paths if time.time() - path.stat().st_mtime < _RECORD_HOLDS_S)
    records = (json.loads(path.read_bytes()) for path in recent)
    return {record["url"] for record in records if _MEANS_OF_REUSE.isdisjoint(record)}
