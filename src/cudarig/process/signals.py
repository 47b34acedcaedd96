"""Signal handlers for the length of a block."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

Handler = Callable[[int, FrameType | None], object] | signal.Handlers


@contextmanager
def handling(handler: Handler, *numbers: int) -> Iterator[None]:
    """Python gives signals to the main thread alone, so in another this does nothing."""
    is_main = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, handler) for number in numbers if is_main}
    try:
        yield
    finally:
        for number, earlier in previous.items():
            signal.signal(number, earlier)


@contextmanager
def interrupts_noted() -> Iterator[list[int]]:
    """Ctrl-C and termination raise nothing, and are added to the list."""
    caught: list[int] = []
    with handling(lambda number, _frame: caught.append(number), signal.SIGINT, signal.SIGTERM):
        yield caught


@contextmanager
def interrupts_delayed() -> Iterator[None]:
    """For a few steps that must not be left half done."""
    caught: list[int] = []
    try:
        with interrupts_noted() as caught:
            yield
    finally:
        for number in caught:
            signal.raise_signal(number)
