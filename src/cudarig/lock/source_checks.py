"""Says why the channel or the index fails. The solvers do not, and wait for minutes on silence."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable
from typing import TYPE_CHECKING, TypeVar

from cudarig.errors import OperationError
from cudarig.lock.event_loop import in_thread
from cudarig.lock.sources import without_credentials
from cudarig.process.progress import Progress, silent

if TYPE_CHECKING:
    from cudarig.engine.network import Unreachable

T = TypeVar("T")
PATIENCE_S, _LINE_EVERY_S = 5, 15
_CHECK = "Check the network, your login and your proxy settings, or name a mirror with"


def channel_error(url: str, cause: object) -> OperationError:
    message = f"Cannot read the conda channel {without_credentials(url)}: {cause}."
    return OperationError(message, f"{_CHECK} --channel URL.")


def index_error(cause: object) -> OperationError:
    return OperationError(f"Cannot read the package index: {cause}.", f"{_CHECK} --index-url URL.")


async def channel_fault(url: str, report: Progress = silent) -> Unreachable | None:
    return await in_thread(_fault, f"{url.rstrip('/')}/noarch/repodata.json", report)


async def watched(work: Awaitable[T], channel: str, index: str | None, report: Progress) -> T:
    """A solve that is slow says so, and ends once a source is found to be silent."""

    async def watch() -> None:
        began = time.monotonic()
        await asyncio.sleep(PATIENCE_S)
        report("Still locking. Asking whether the channel and the index answer ...")
        page = f"{index.rstrip('/')}/pip/" if index else None
        faults = await asyncio.gather(
            channel_fault(channel, report), in_thread(_fault, page, report)
        )
        # A refusal proves nothing, since the solvers have logins of their own.
        stalls = [f if f and (f.is_silence or f.retry_after) else None for f in faults]
        if any(stalls):
            raise channel_error(channel, stalls[0]) if stalls[0] else index_error(stalls[1])
        while True:
            await asyncio.sleep(_LINE_EVERY_S)
            report(f"Still locking, after {time.monotonic() - began:.0f} s ...")

    solving, watching = asyncio.ensure_future(work), asyncio.ensure_future(watch())
    try:
        await asyncio.wait([solving, watching], return_when=asyncio.FIRST_COMPLETED)
        if not solving.done():
            await watching
        return solving.result()
    finally:
        solving.cancel()
        watching.cancel()
        await asyncio.gather(solving, watching, return_exceptions=True)


def _fault(url: str | None, report: Progress) -> Unreachable | None:
    from cudarig.engine.network import Network, Unreachable

    try:
        if url:
            Network(report).probe(url, tries=1)
    except Unreachable as error:
        return error
    return None
