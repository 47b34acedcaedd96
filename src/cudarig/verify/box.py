"""An environment on this machine, and commands run inside it as its user would run them."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from cudarig.errors import InputError
from cudarig.resources import TARGET
from cudarig.verify.facts import Facts, Run, parse_facts

_TIMEOUT_S = 900
_PYTHONS = ("bin/python", "python.exe", "Scripts/python.exe")
_PRINT_VARIABLES = "import json, os; print(json.dumps(dict(os.environ)))"


class Box:
    def __init__(self, python: Path, prefix: Path) -> None:
        self.python = python
        self._running: set[subprocess.Popen[bytes]] = set()
        self._stopped = False
        self._variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
        self._variables = self._activated(prefix)

    @classmethod
    def at_prefix(cls, prefix: Path) -> Box:
        prefix = prefix.absolute()
        python = next((prefix / name for name in _PYTHONS if os.path.isfile(prefix / name)), None)
        if python is None:
            raise InputError(f"{prefix} has no Python.", "Run the installer, or check --prefix.")
        return cls(python, prefix)

    @classmethod
    def of_interpreter(cls, interpreter: str | None = None) -> Box:
        interpreter = interpreter or shutil.which("python") or "python3"
        found = shutil.which(os.path.expanduser(interpreter))
        if found is None:
            raise InputError(f"{interpreter} is not a program that can be run.", "Check the path.")
        python = Path(found).absolute()
        in_bin = python.parent.name in ("bin", "Scripts")
        return cls(python, python.parents[1] if in_bin else python.parent)

    def facts(self, *, quick: bool) -> Facts:
        run = self.run(
            [self.python, TARGET / "probe.py", *(["--quick"] if quick else [])], quiet=True
        )
        if not run.ok:
            raise InputError(
                f"{self.python} could not run the probe: {run.output.strip()[-500:]}",
                "Name a working Python, or run the installer again.",
            )
        return parse_facts(run.output.encode(), f"The output of {self.python}")

    def run(
        self,
        command: Sequence[str | Path],
        folder: Path | None = None,
        variables: Mapping[str, str] | None = None,
        *,
        quiet: bool = False,
    ) -> Run:
        """With `quiet`, stderr is reported only if the command fails."""
        shown = subprocess.list2cmdline(command)
        if self._stopped:
            return Run(shown, None, "Interrupted.")
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            try:
                process = subprocess.Popen(
                    command, cwd=folder, env={**self._variables, **(variables or {})},
                    stdin=subprocess.DEVNULL, stdout=output, stderr=errors if quiet else output,
                    start_new_session=True,
                )  # fmt: skip
            except OSError as error:
                return Run(shown, None, f"{command[0]}: {error.strerror}")
            status = self._wait(process)
            output.seek(0)
            errors.seek(0)
            text = output.read() + (errors.read() if status != 0 else b"")
        ending = f"\nNo answer in {_TIMEOUT_S} s." if status is None else ""
        return Run(shown, status, text.decode(errors="replace") + ending)

    def stop(self) -> None:
        self._stopped = True
        for process in list(self._running):
            _kill(process)

    def _wait(self, process: subprocess.Popen[bytes]) -> int | None:
        self._running.add(process)
        try:
            return process.wait(_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            return None
        finally:
            self._running.discard(process)
            if process.returncode is None:
                _kill(process)

    def _activated(self, prefix: Path) -> dict[str, str]:
        script = prefix / ("activate.bat" if os.name == "nt" else "activate.sh")
        if not (script.is_file() and (prefix / ".cudarig-install").is_dir()):
            path = os.pathsep.join([str(self.python.parent), os.environ.get("PATH", os.defpath)])
            return {**self._variables, "PATH": path}
        show = [sys.executable, "-I", "-c", _PRINT_VARIABLES]
        if os.name == "nt":
            run = self.run(["cmd", "/d", "/c", "call", script, ">nul", "&&", *show], quiet=True)
        else:
            run = self.run(["/bin/sh", "-c", '. "$0" >&2 && exec "$@"', script, *show], quiet=True)
        if not run.ok:
            raise InputError(f"{script} failed: {run.output.strip()}", "Run the installer again.")
        return dict(json.loads(run.output))


def _kill(process: subprocess.Popen[bytes]) -> None:
    """The whole group: a compiler outlives the build tool that started it."""
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
