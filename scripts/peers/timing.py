"""Runs commands as whole processes, and measures their time and memory."""

from __future__ import annotations

import os
import resource
import shlex
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

Words = Sequence[str | Path]
_SAMPLE_S, _SLOW_SAMPLE_S = 0.005, 0.5


@dataclass(frozen=True)
class Job:
    """`before` and `after` are not timed: one sets the scene, the other checks the result."""

    name: str
    words: Words
    variables: Mapping[str, str] = field(default_factory=dict)
    before: Callable[[], object] = lambda: None
    after: Callable[[str], object] = lambda _stdout: None
    is_long: bool = False  # Then its memory is sampled too.


@dataclass
class Times:
    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)
    peak_bytes: int = 0

    @property
    def median(self) -> float:
        return statistics.median(self.wall)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(words: Words, variables: Mapping[str, str] | None = None) -> str:
    done = subprocess.run(
        words,
        env={**os.environ, **(variables or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        sys.exit(f"{shlex.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def in_turn(jobs: Sequence[Job], runs: int, *, warm_up: bool = True) -> list[Times]:
    """Round after round, so that a change in the machine's load falls on all of them."""
    found = [Times() for _ in jobs]
    for counted in [False] * warm_up + [True] * runs:
        for job, times in zip(jobs, found, strict=True):
            job.before()
            os.sync()  # What the last job wrote must not slow this one.
            start, cpu_start = time.perf_counter(), _cpu_of_children()
            with _sampling(times) if job.is_long else nullcontext():
                stdout = run(job.words, job.variables)
            wall, cpu = time.perf_counter() - start, _cpu_of_children() - cpu_start
            job.after(stdout)
            say(f"  {job.name}: {wall:.2f} s, CPU {cpu:.2f} s{'' if counted else ' (warm-up)'}")
            if counted:
                times.wall.append(wall)
                times.cpu.append(cpu)
    return found


@contextmanager
def _sampling(times: Times) -> Iterator[None]:
    ended = threading.Event()

    def sample() -> None:
        while not ended.wait(_SLOW_SAMPLE_S):
            held = sum(map(_high_water, _children(os.getpid())))
            times.peak_bytes = max(times.peak_bytes, held)

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def peak_bytes(words: Words, variables: Mapping[str, str]) -> int:
    """The most that the process and its descendants held at once.

    A sample can miss a peak, so each living process counts with its own high-water mark.
    """
    peak, quiet = 0, subprocess.DEVNULL
    with subprocess.Popen(words, env={**os.environ, **variables}, stdout=quiet) as process:
        while process.poll() is None:
            peak = max(peak, _high_water(process.pid))
            time.sleep(_SAMPLE_S)
    if process.returncode:
        sys.exit(f"{shlex.join(map(str, words))} failed.")
    return peak


def _high_water(process: int) -> int:
    total, folder = 0, Path("/proc", str(process))
    with suppress(OSError, IndexError):  # It has ended.
        total = int((folder / "status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    return total + sum(map(_high_water, _children(process)))


def _children(parent: int) -> list[int]:
    """Not every kernel lists them, so each process is asked for its parent."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            status = (folder / "stat").read_bytes()
            if int(status.rpartition(b")")[2].split()[1]) == parent:
                found.append(int(folder.name))
    return found


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
