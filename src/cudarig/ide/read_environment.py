"""Looks at an environment on this machine."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path, PurePath

from cudarig.errors import InputError
from cudarig.ide import activation
from cudarig.ide.workspace import Workspace
from cudarig.lock.lockfile import installed_lock

_PLACES = "[sysconfig.get_paths()['include']] + [p for p in sys.path if p]"
# Line breaks and other controls, and bytes that are not UTF-8.
_UNWRITABLE = re.compile("[\0-\x1f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def survey(
    project: Path, prefix: Path, python: Path, own: Mapping[str, str], warn: Callable[[str], None]
) -> Workspace:
    """`own` is a spec's `env:`, which goes over that of the installed lock."""
    prefix, python = _normal(prefix), _normal(python)
    for path in (project, prefix):
        if _UNWRITABLE.search(str(path)):
            raise InputError(f"{str(path)!r} cannot be written into settings.", "Rename it.")
    if os.pathsep in str(prefix):
        raise InputError(f"{prefix} cannot be on PATH, as it holds {os.pathsep}", "Rename it.")
    variables = activation.variables_of(prefix, python)
    if installed := variables.get("CUDARIG_PREFIX"):  # It may have been named through a link.
        prefix, python = Path(installed), Path(installed, python.relative_to(prefix))
    lock = installed_lock(prefix)
    for layer in (lock.request.get("env", {}) if lock else {}, own):
        variables = activation.with_own(variables, layer, prefix)
    for name, value in list(variables.items()):
        if _UNWRITABLE.search(name + value) and name != "PATH":
            warn(f"{name} is left out: it is not one line of text.")
            del variables[name]
    headers, *import_path = map(Path, activation.ask(python, _PLACES, variables))
    return Workspace(
        project=project,
        prefix=prefix,
        python=python,
        variables=variables,
        system_path=activation.system_path(),
        python_headers=headers,
        import_path=import_path,
        listing=_listing,
    )


def _normal(path: Path) -> Path:
    """Without .., but with its links: a venv's Python is one."""
    if ".." not in path.parts:
        return path
    *_, last = (parent for parent in reversed((path, *path.parents)) if parent.name == "..")
    return last.resolve() / path.relative_to(last)


def _listing(folder: PurePath) -> list[str]:
    try:
        return [entry.name for entry in Path(folder).iterdir()]
    except OSError:
        return []
