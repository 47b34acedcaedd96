"""Makes the compilers keep symbols and not optimise, whatever flags the project gives them."""

from __future__ import annotations

import os
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path

import jinja2

from cudarig.files import quoting
from cudarig.files.locations import TEMPLATES

_DEFAULTS = {"CC": ("gcc", "cc", "clang"), "CXX": ("g++", "c++", "clang++"), "CUDAHOSTCXX": ()}


def msvc_debug_variables(variables: Mapping[str, str]) -> dict[str, str]:
    """cl and link read these after their command lines. /FS lets several cl share one .pdb."""
    added = {"_CL_": "/Zi /Od /Ob0 /GL- /FS /UNDEBUG", "_LINK_": "/DEBUG"}
    return {name: f"{variables.get(name, '')} {flags}".strip() for name, flags in added.items()}


def wrap_compilers(variables: Mapping[str, str], folder: Path) -> dict[str, str]:
    """Also under the compilers' own names, first on PATH: a build may name g++ by itself."""
    path = variables.get("PATH", os.defpath)
    usual = [name for names in _DEFAULTS.values() for name in names]
    commands = {name: [found] for name in usual if (found := shutil.which(name, path=path))}
    changed = {"PATH": os.pathsep.join([str(folder), path])}
    for variable, defaults in _DEFAULTS.items():
        default = next((commands[name] for name in defaults if name in commands), [])
        words = _words(variables.get(variable, ""), path) or default
        if programs := [Path(word).name for word in words if not word.startswith("-")]:
            # nvcc puts its own folder first on PATH, and conda keeps a gcc there.
            changed[variable] = f"{programs[-1]}-debug"
            commands[changed[variable]] = words
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "build"),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
    )
    templates.filters["sh"] = quoting.sh
    folder.mkdir(exist_ok=True)
    for name, command in commands.items():
        text = templates.get_template("compiler.sh.j2").render(path=path, compiler=command)
        (folder / name).write_bytes(os.fsencode(text))
        (folder / name).chmod(0o755)
    # These reach a compiler that a build names by its whole path, and show in the log.
    return changed | {"CPPFLAGS": f"{variables.get('CPPFLAGS', '')} -g -O0".strip()}


def _words(command: str, path: str) -> list[str]:
    try:
        return [command] if shutil.which(command, path=path) else shlex.split(command)
    except ValueError:
        return [command]
