"""Runs the solvers' coroutines so that an interrupt ends them at once, and cleanly."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_GLANCE_S = 0.05
_CLEANING_S = 5


def run_to_end(
    start: Callable[[], Awaitable[T]], meanwhile: Callable[[], object] | None = None
) -> T:
    """The loop has a thread of its own, so the caller may have a loop too, as Jupyter does.

    A KeyboardInterrupt then never lands inside asyncio. There it would cancel asyncio's own tasks,
    and a child process that was just starting would be waited for without end.

    `meanwhile` only gets work ready early, so a fault in it is left for whoever needs that work.
    """
    interrupted = threading.Event()

    async def watch() -> T:
        work = asyncio.ensure_future(start())
        while not (work.done() or interrupted.is_set()):
            await asyncio.wait([work], timeout=_GLANCE_S)
        work.cancel()
        return await work

    outcome: Future[T] = Future()
    try:
        _start_thread(outcome, lambda: asyncio.run(watch()))
        wait([outcome], _GLANCE_S)  # The solvers' own start comes first.
        # In a thread too, since an import turns an interrupt into other errors.
        both: list[Future[Any]] = [outcome, in_background(meanwhile)] if meanwhile else [outcome]
        while wait(both, _GLANCE_S).not_done:  # A wait with no limit does not see every signal.
            pass
    except BaseException:
        interrupted.set()
        wait([outcome], _CLEANING_S)
        raise
    return outcome.result()


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """As `asyncio.to_thread`, but an interrupt does not wait for a silent server's time limit."""
    return await asyncio.wrap_future(in_background(lambda: function(*args, **kwargs)))


def in_background(function: Callable[[], T]) -> Future[T]:
    outcome: Future[T] = Future()
    _start_thread(outcome, function)
    return outcome


def _start_thread(outcome: Future[T], function: Callable[[], T]) -> None:
    def run() -> None:
        try:
            outcome.set_result(function())
        except BaseException as error:
            outcome.set_exception(error)

    outcome.set_running_or_notify_cancel()
    threading.Thread(target=run, daemon=True).start()
