"""Work on several threads, whose progress shows and which an interrupt stops at once."""

from __future__ import annotations

import queue
import threading
import time
from collections.abc import Callable, Sequence

from .console import Console, Report

Gauge = Callable[[], "tuple[float, str]"]  # The share that is done, and the same in words.
_GLANCE_S, _LINE_EVERY_S, _STOPPING_S = 0.2, 10, 1


class Stopped(Exception):
    """Ends a job once another has failed, or the run was interrupted."""


def run_all(
    jobs: Sequence[Callable[[], object]], stop: threading.Event, gauge: Gauge, report: Report
) -> None:
    """Each gets a thread, in order; they limit themselves. The first failure is raised."""
    ends: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

    def run(job: Callable[[], object]) -> None:
        try:
            job()
        except BaseException as error:
            ends.put(error)
        else:
            ends.put(None)

    # As daemons, so that none that waits on a silent server holds up the exit.
    threads = [threading.Thread(target=run, args=[job], daemon=True) for job in jobs]
    console = report if isinstance(report, Console) else None
    left, last_line = len(threads), time.monotonic()
    try:
        for thread in threads:
            thread.start()
        while left:
            try:
                if error := ends.get(timeout=_GLANCE_S):
                    raise error
                left -= 1
            except queue.Empty:
                share, words = gauge()
                has_bar = console and console.draw_bar(share, words)
                if not has_bar and time.monotonic() > last_line + _LINE_EVERY_S:
                    last_line = time.monotonic()
                    report(f"      {words}")
    except BaseException:
        stop.set()
        deadline = time.monotonic() + _STOPPING_S
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(max(deadline - time.monotonic(), 0))
        raise
    finally:
        if console:
            console.clear_bar()
