"""The task that serves a shell: completion."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import PureWindowsPath

from cudarig.api.arguments import task
from cudarig.api.result import Result
from cudarig.errors import InputError, UsageError, did_you_mean
from cudarig.files.locations import COMPLETION_SCRIPTS
from cudarig.process.progress import Progress, silent

_ALSO_CALLED = {"pwsh": "powershell"}


@dataclass(frozen=True)
class Completion(Result):
    shell: str
    script: str


@task
def completion(*, shell: str | None = None, progress: Progress = silent) -> Completion:
    """The script that makes a shell complete tasks, flags and values; by default for $SHELL."""
    usual = os.environ.get("SHELL") or ("powershell" if os.name == "nt" else "")
    name = PureWindowsPath(usual if shell is None else shell).stem.lower()
    name, known = _ALSO_CALLED.get(name, name), list(COMPLETION_SCRIPTS)
    if name in known:
        return Completion(name, COMPLETION_SCRIPTS[name].read_text(encoding="utf-8"))
    if shell is None:
        raise UsageError("Which shell?", f"Name one of: {', '.join(known)}.")
    raise InputError(f"There is no completion for {shell!r}.", did_you_mean(shell, known))
