"""Runs a bundle's own installer on this machine."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from cudarig.errors import EXIT_INTERRUPTED, InputError, OperationError
from cudarig.lock.model import Platform
from cudarig.lock.network_settings import users_network
from cudarig.lock.sources import Sources, without_credentials
from cudarig.process.progress import Progress
from cudarig.request import THIS_SYSTEM


def default_prefix(platform: Platform) -> Path:
    """The same place as the installers' own default."""
    return Path.home() / ".cudarig" / "envs" / platform.name


def logins_for(platform: Platform, sources: Sources) -> dict[str, str]:
    """The installer's variables for mirrors whose credentials the lock leaves out."""
    channel, index = sources.channel.rstrip("/"), sources.index or ""
    variables = {}
    if channel != platform.channel == without_credentials(channel):
        variables["CUDARIG_CHANNEL"] = channel
    if index != without_credentials(index):
        variables["CUDARIG_INDEX_URL"] = index
    return variables


def run_installer(
    bundle: Path,
    prefix: Path,
    *,
    ignore_hardware: bool = False,
    logins: Mapping[str, str] | None = None,
    report: Progress = lambda line: print(line, file=sys.stderr, flush=True),
) -> None:
    folder = bundle.absolute() / THIS_SYSTEM
    if os.name == "nt":
        shell = ["powershell", "-NoProfile", "-ExecutionPolicy", "Bypass", "-File"]
        command = [*shell, str(folder / "install.ps1"), "-Prefix", str(prefix)]
    else:
        command = ["/bin/sh", str(folder / "install.sh"), "--prefix", str(prefix)]
    if ignore_hardware:
        command.append("-IgnoreHardware" if os.name == "nt" else "--ignore-hardware")
    with (
        users_network(),
        subprocess.Popen(
            command,
            env={**(logins or {}), **os.environ},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process,
    ):
        try:
            error = _relay(process, report)
        except BaseException:  # An interrupt, or the failure of `report` itself.
            process.terminate()  # The installer then puts the previous environment back.
            process.communicate()
            raise
    if process.returncode == EXIT_INTERRUPTED:
        raise KeyboardInterrupt
    if process.returncode:
        kind = InputError if process.returncode == InputError.exit_code else OperationError
        message = error[0] if error else "its output is above."
        hint = "\n".join(error[1:]) or "The bundle is whole; mend the cause and run this again."
        raise kind(f"The installer stopped: {message}", hint)


def _relay(process: subprocess.Popen[bytes], report: Progress) -> list[str]:
    """Shows the installer's progress, and holds back its closing error for our own report."""
    assert process.stdout is not None
    error: list[str] = []
    for raw in process.stdout:
        line = raw.decode(errors="replace").rstrip("\r\n")
        if line.startswith("cudarig: error: "):
            error = [line.removeprefix("cudarig: error: ").strip()]
        elif error and line.startswith("  "):
            error.append(line.removeprefix("  "))
        else:
            report(line)
    return error
