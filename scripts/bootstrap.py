"""Run a project tool in .venv, which is created and filled on first use.

python3 scripts/bootstrap.py invoke provision --cuda 11.3
python3 scripts/bootstrap.py pytest
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
STAMP = VENV / "cudarig-bootstrap"


def run_quietly(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        print(done.stdout + done.stderr, file=sys.stderr)
        print(f"error: could not set up {VENV}; the cause is above.", file=sys.stderr)
        sys.exit(5)


def ensure_environment() -> None:
    # The path is part of the stamp because a venv stops working when its checkout moves.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if STAMP.is_file() and STAMP.read_text() == wanted:
        return
    print(f"Installing cudarig and its tools into {VENV} ...", file=sys.stderr)
    create = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if importlib.util.find_spec("ensurepip") or not importlib.util.find_spec("pip"):
        run_quietly(*create)
        pip = [str(BIN / "python"), "-m", "pip"]
    else:  # Debian packages ensurepip apart from Python and pip.
        run_quietly(*create, "--without-pip")
        pip = [sys.executable, "-m", "pip", "--python", str(BIN / "python")]
    run_quietly(*pip, "install", "--editable", f"{ROOT}[dev]")
    STAMP.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < (3, 10):  # noqa: UP036 (this file is the first thing a user runs)
        sys.exit("error: cudarig needs Python 3.10 or later.")
    ensure_environment()
    if not arguments:
        print(f"Ready. The tools are in {BIN}.", file=sys.stderr)
        return 0
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])
    if arguments[0] == "invoke":
        # The same tasks, from any folder, and with none of the user's own invoke settings.
        arguments = ["cudarig", *arguments[1:]]
    if arguments[0] == "cudarig":  # For the commands that it suggests.
        spell = subprocess.list2cmdline if os.name == "nt" else shlex.join
        python = Path(sys.orig_argv[0]).name
        os.environ["CUDARIG_COMMAND"] = spell([python, sys.argv[0], "invoke"])
    try:
        if os.name == "nt":
            return subprocess.call([str(BIN / arguments[0]), *arguments[1:]])
        os.execvp(arguments[0], arguments)
    except FileNotFoundError:
        sys.exit(f"error: no tool is called {arguments[0]}. Try invoke, pytest, ruff or mypy.")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
