"""What activating an environment sets, learnt in a shell that holds nothing of the caller's."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath, PureWindowsPath
from typing import Any

from cudarig.errors import InputError
from cudarig.files.text import read_text
from cudarig.request.variables import SEARCH_PATHS, with_variables

_TIMEOUT_S = 120
_ANSWER = "cudarig-answer:"
_SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_WINDOWS_PATH = ("system32", "", "System32/Wbem", "System32/WindowsPowerShell/v1.0")
_CONDA_ON_WINDOWS = (
    "", "Library/mingw-w64/bin", "Library/usr/bin", "Library/bin", "Scripts", "bin",
)  # fmt: skip
# Scripts may read these. One reaches the settings only if a script changes it.
_LENT = re.compile(
    r"HOME|USER(NAME|PROFILE)?|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|PATHEXT|OS|TE?MP|PROCESSOR_\w+"
    r"|(COMMON)?PROGRAM(FILES|FILES\(X86\)|W6432|DATA)|(LOCAL)?APPDATA|ALLUSERSPROFILE"
)
# The shell's own, and what a script keeps in order to undo itself.
_BOOKKEEPING = re.compile(
    r"_|PS1|PROMPT|(OLD)?PWD|SHLVL|=.*|_CUDARIG_.*|_OLD_.*|CONDA_BACKUP_.*|BASH_FUNC_.*",
    re.IGNORECASE,
)
# A sound script may end on a false test; a syntax error gives 2.
_SOURCE_ALL = (
    '_cudarig_python=$1 _cudarig_code=$2; shift 2; for _cudarig_script; do . "$_cudarig_script"'
    ' >&2; [ $? -lt 2 ] || exit; done; exec "$_cudarig_python" -I -S -X utf8 -c "$_cudarig_code"'
)


def system_path() -> str:
    """Where every PATH that is written ends. The caller's own differs from shell to shell."""
    if os.name != "nt":
        return _SYSTEM_PATH
    return ";".join(str(Path(os.environ["SYSTEMROOT"], folder)) for folder in _WINDOWS_PATH)


def variables_of(prefix: Path, python: Path) -> dict[str, str]:
    windows = os.name == "nt"
    ending = ".bat" if windows else ".sh"
    if os.path.exists(prefix / ".cudarig-install"):
        script = prefix / f"activate{ending}"
        if not os.path.isfile(script):
            raise InputError(f"{script} is missing.", "Run the installer again.")
        found = _activated({}, [script])
        if not _same(found.get("CUDARIG_PREFIX"), prefix):
            raise InputError(f"{script} was written for another folder.", "Install again here.")
        return found
    if os.path.isfile(prefix / "pyvenv.cfg"):
        script = python.with_name("activate.bat" if windows else "activate")
        found = _activated({}, [script] if os.path.isfile(script) else [])
        if _same(found.get("VIRTUAL_ENV"), prefix):  # Not so in a venv that was moved.
            return found
        return _activated({"VIRTUAL_ENV": str(prefix), "PATH": str(python.parent)}, [])
    if not os.path.exists(prefix / "conda-meta"):
        return _activated({"PATH": str(python.parent)}, [])
    path = os.pathsep.join(
        str(prefix / name) for name in (_CONDA_ON_WINDOWS if windows else ["bin"])
    )
    first = {"CONDA_PREFIX": str(prefix), "PATH": path, **_conda_variables(prefix)}
    return _activated(first, sorted((prefix / "etc/conda/activate.d").glob(f"*{ending}")))


def changes(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    return {
        name: value
        for name, value in sorted(after.items())
        if (name == "PATH" or before.get(name) != value) and not _BOOKKEEPING.fullmatch(name)
    }


def with_own(
    variables: Mapping[str, str], own: Mapping[str, str], prefix: PurePath
) -> dict[str, str]:
    """With a spec's `env:`, and no empty entry in a search path: it means the current folder."""
    windows = isinstance(prefix, PureWindowsPath)
    if windows:
        known = {name.upper(): name for name in (*SEARCH_PATHS, *variables)}
        own = {known.get(name.upper(), name): value for name, value in own.items()}
    tidied = dict.fromkeys(SEARCH_PATHS & set(variables), "")
    return dict(
        sorted(with_variables(variables, {**tidied, **own}, ";" if windows else ":").items())
    )


def ask(python: Path, expression: str, variables: Mapping[str, str]) -> Any:
    """`expression` may use os, sys and sysconfig, and must suit Python 2.7 too."""
    command = [str(python), "-B", "-E", "-c", _printing(expression)]
    return _answer(command, {**_bare(), **variables}, python)


def _activated(first: Mapping[str, str], scripts: Sequence[Path]) -> dict[str, str]:
    start = with_variables(_bare(), first, os.pathsep)
    return changes(_after([], _bare()), _after(scripts, start))


def _after(scripts: Sequence[Path], start: Mapping[str, str]) -> dict[str, str]:
    code = _printing("dict(os.environ)")
    command: str | list[str]
    if os.name == "nt":
        # cmd parses a path on its command line, but not one in a quoted variable.
        named = {f"_CUDARIG_SCRIPT{number}": str(path) for number, path in enumerate(scripts)}
        calls = "".join(f'call "%{name}%" >nul && ' for name in named)
        start = {**start, **named, "_CUDARIG_PYTHON": sys.executable}
        cmd = Path(start["SYSTEMROOT"], "system32", "cmd.exe")
        command = f'"{cmd}" /d /v:off /s /c "{calls}"%_CUDARIG_PYTHON%" -I -S -c "{code}""'
    else:
        shell = shutil.which("bash", path=_SYSTEM_PATH) or "/bin/sh"  # conda's scripts need it.
        command = [shell, "-c", _SOURCE_ALL, "sh", sys.executable, code, *map(str, scripts)]
    culprit = scripts[0].parent if len(scripts) > 1 else next(iter(scripts), Path(sys.executable))
    return dict(_answer(command, start, culprit))


def _bare() -> dict[str, str]:
    lent = {name: value for name, value in os.environ.items() if _LENT.fullmatch(name)}
    return {**lent, "PATH": system_path()}


def _printing(expression: str) -> str:
    return f"import json, os, sys, sysconfig; print('{_ANSWER}' + json.dumps({expression}))"


def _answer(command: str | list[str], variables: Mapping[str, str], culprit: Path) -> Any:
    hint = "Mend it, or run the installer again."
    try:
        # In an empty folder, where no json.py of the user's is found first.
        with tempfile.TemporaryDirectory(prefix="cudarig-") as folder:
            done = subprocess.run(
                command, env=variables, cwd=folder, stdin=subprocess.DEVNULL,
                capture_output=True, timeout=_TIMEOUT_S,
            )  # fmt: skip
    except subprocess.TimeoutExpired:
        raise InputError(f"{culprit} gave no answer in {_TIMEOUT_S} s.", hint) from None
    except OSError as error:
        raise InputError(f"Cannot run {culprit}: {error.strerror}.", hint) from None
    if found := re.search(f"{_ANSWER}(.*)", done.stdout.decode(errors="replace")):
        return json.loads(found[1])
    said = done.stderr.decode(errors="replace").strip()[-500:] or f"exit {done.returncode}"
    raise InputError(f"{culprit} failed: {said}", hint)


def _conda_variables(prefix: Path) -> dict[str, str]:
    """Those of its packages, then those of `conda env config vars`."""
    found: dict[str, str] = {}
    state = prefix / "conda-meta/state"
    for path in filter(os.path.isfile, [*sorted(prefix.glob("etc/conda/env_vars.d/*")), state]):
        try:
            stated = json.loads(read_text(path).strip() or "{}")
            pairs = (stated.get("env_vars", {}) if path == state else stated).items()
        except (ValueError, AttributeError):
            raise InputError(f"{path} does not hold conda's variables.", "Mend it.") from None
        found |= {name: str(value) for name, value in pairs}
    return {name: value for name, value in found.items() if value != "***unset***"}


def _same(named: str | None, prefix: Path) -> bool:
    return bool(named and os.path.exists(named) and prefix.samefile(named))
