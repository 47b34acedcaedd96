"""Runs a build's commands into one log, shows their progress, and leaves none of them running."""

from __future__ import annotations

import contextlib
import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from cudarig.build.model import BuildError
from cudarig.diagnose import Diagnosis, diagnose_stream
from cudarig.diagnose.catalogue import builtin_catalogue
from cudarig.diagnose.log_chunks import utf8_chunks
from cudarig.files.locations import TARGET
from cudarig.process.signals import handling
from cudarig.request import THIS_SYSTEM
from cudarig.target.build_jobs import MARK

_POLL_S, _GRACE_S = 0.2, 3
_STEP = re.compile(r"\s*(\[ *\d+(?:/\d+|%)\]) (.*)")
_COMPILED = re.compile(r"[^\s/\\'\"]+\.(?:c|cc|cpp|cxx|cu)(?![\w.])")
Command = Sequence[str | Path]


class Runner:
    """Commands write straight to the log: a pipe would stay open in a compiler cache's server."""

    def __init__(self, log: Path, progress: Callable[[str], None], *, verbose: bool) -> None:
        self.log, self.progress, self._verbose = log, progress, verbose
        self._start = 0  # Where the latest command's output starts.
        log.unlink(missing_ok=True)
        log.touch()

    def note(self, heading: str, output: str = "") -> None:
        with self.log.open("ab") as file:
            file.write(f"{heading}\n".encode(errors="replace"))
            self._start = file.tell()
            file.write(output.encode(errors="replace"))

    def run(self, command: Command, folder: Path, variables: Mapping[str, str]) -> bool:
        self.note(f"\n$ {shlex.join(map(str, command))}")
        with self.log.open("ab") as output, self.log.open("rb") as written, _hangup_interrupts():
            written.seek(self._start)
            try:
                process = subprocess.Popen(
                    command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, stdout=output,
                    stderr=output, start_new_session=True,
                )  # fmt: skip
            except OSError as error:
                raise BuildError(f"{command[0]} cannot be run: {error.strerror}.") from None
            try:
                while process.poll() is None:
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        process.wait(_POLL_S)
                    self._show(written)
            except BaseException:
                _end_tree(process)
                raise
            if process.returncode < 0:
                output.write(f"{signal.strsignal(-process.returncode)}\n".encode())
        return process.returncode == 0

    def job(
        self, python: Path, call: Sequence[Any], folder: Path, variables: Mapping[str, str]
    ) -> tuple[bool, list[Any]]:
        """Calls a function of build_jobs.py in the box, and gives each result that it printed."""
        ok = self.run(job_command(python, *call), folder, variables)
        lines = self.latest_text().splitlines()
        return ok, [json.loads(line[len(MARK) :]) for line in lines if line.startswith(MARK)]

    def latest_text(self) -> str:
        with self.log.open("rb") as file:
            file.seek(self._start)
            chunks = utf8_chunks(file, builtin_catalogue().reading.code_pages)
            return b"".join(chunks).decode(errors="replace")

    def diagnose_latest(self) -> Diagnosis:
        """Errors that --fix has since mended are no cause, but lines count from the log's top."""
        with self.log.open("rb") as file:
            earlier = sum(1 for _ in io.BytesIO(file.read(self._start)))
            found = diagnose_stream(file, THIS_SYSTEM)
        first = found.first_error_line_number
        return replace(
            found,
            causes=tuple(replace(c, line_number=c.line_number + earlier) for c in found.causes),
            first_error_line_number=first and first + earlier,
        )

    def _show(self, written: BinaryIO) -> None:
        for raw in written:
            if not raw.endswith(b"\n"):
                written.seek(-len(raw), os.SEEK_CUR)
                return
            line = raw.decode(errors="replace").rstrip()
            if self._verbose:
                self.progress(line)
            elif (step := _STEP.match(line)) and (files := _COMPILED.findall(step[2])):
                self.progress(f"  {step[1]} {files[-1]}")


def job_command(python: Path, name: str, *arguments: Any) -> list[str | Path]:
    return [python, TARGET / "build_jobs.py", name, json.dumps(arguments)]


def _hangup_interrupts() -> contextlib.AbstractContextManager[None]:
    """A closed terminal does not reach the build, which has a session of its own."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGHUP) != signal.SIG_DFL:
        return contextlib.nullcontext()
    return handling(signal.default_int_handler, signal.SIGHUP)


def _end_tree(process: subprocess.Popen[bytes]) -> None:
    """ninja gives each compiler a process group of its own, so the whole session is ended."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    else:
        # Asked first, make and the compilers remove their half-written files.
        with handling(signal.SIG_IGN, signal.SIGINT):
            for ending in (signal.SIGTERM, signal.SIGKILL):
                deadline = time.monotonic() + _GRACE_S
                while (members := list(_session(process.pid))) and time.monotonic() < deadline:
                    for member in members:
                        with contextlib.suppress(OSError):
                            os.kill(member, ending)
                    time.sleep(_POLL_S)
    process.kill()
    process.wait()


def _session(leader: int) -> Iterator[int]:
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, ValueError):
            state, _, _, session, *_ = (entry / "stat").read_bytes().rpartition(b")")[2].split()
            if int(session) == leader and state != b"Z":
                yield int(entry.name)
