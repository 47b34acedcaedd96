"""An early look at the toolkit named by --nvcc PATH, which the installer checks again."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from cudarig.errors import InputError
from cudarig.request import NVCC_AUTO, NVCC_NONE
from cudarig.versions import numbers

_TIMEOUT_S = 30


def check_named_toolkit(choice: str, cuda: str | None, report: Callable[[str], None]) -> None:
    if choice in (NVCC_AUTO, NVCC_NONE):
        return
    if cuda is None:
        raise InputError("--nvcc names a toolkit, but this stack has no CUDA.", "Drop --nvcc.")
    hint = f"Name a CUDA {numbers(cuda)[0]} toolkit, or use --nvcc auto or --nvcc none."
    path = Path(choice)
    if not path.exists():
        report(f"{choice} is not on this machine; the installer will look for it on the target.")
        return
    places = [str(path / "bin"), str(path)]
    nvcc = shutil.which(choice) or next(
        filter(None, (shutil.which("nvcc", path=p) for p in places)), None
    )
    release = _release(nvcc) if nvcc else None
    if release is None:
        raise InputError(f"{choice} holds no nvcc that runs.", hint)
    if numbers(release)[0] != numbers(cuda)[0]:
        raise InputError(f"{nvcc} is nvcc {release}, which cannot build for CUDA {cuda}.", hint)


def _release(nvcc: str) -> str | None:
    try:
        done = subprocess.run([nvcc, "--version"], capture_output=True, timeout=_TIMEOUT_S)
    except (OSError, subprocess.TimeoutExpired):
        return None
    match = re.search(rb"release ([0-9]+\.[0-9]+)", done.stdout)
    return match[1].decode() if match else None
