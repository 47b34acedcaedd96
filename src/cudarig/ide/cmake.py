"""A configure preset and a build preset, for CMakeUserPresets.json."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from cudarig.build.linking import conda_link_defines
from cudarig.errors import InputError
from cudarig.ide.folder import Folder
from cudarig.ide.jsonc import Document
from cudarig.ide.settings_merge import Default
from cudarig.ide.workspace import Workspace

NAME = "cudarig"
USER_FILE = "CMakeUserPresets.json"
_FORMAT_WITHOUT_BUILD_PRESETS = 1


def presets(space: Workspace, format_in_use: object, preset: str = NAME) -> dict[str, Any]:
    cache: dict[str, Any] = {
        "CMAKE_BUILD_TYPE": Default("Debug"),
        "CMAKE_EXPORT_COMPILE_COMMANDS": Default("ON"),
        "CMAKE_PREFIX_PATH": Default(";".join(map(_path, space.cmake_roots))),
        # FindPython, FindPython3 and the older FindPythonInterp each have their own.
        **{f"{name}_EXECUTABLE": _path(space.python) for name in ("Python", "Python3", "PYTHON")},
    }
    if toolkit := space.toolkit:
        cache |= dict.fromkeys(("CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR"), _path(toolkit))
    for name in ("CUDNN_ROOT", "TENSORRT_ROOT"):
        if root := space.variables.get(name):
            cache[name] = _path(space.project / root)
    if space.has(space.prefix / "conda-meta") and not space.windows:
        compiler = space.compiler
        if space.torch or (compiler and compiler.is_relative_to(space.prefix)):
            cache |= {k: Default(_text(v)) for k, v in conda_link_defines(space.prefix).items()}
    make = "NMake Makefiles" if space.windows else "Unix Makefiles"
    # A build folder remembers its compiler, so each environment gets its own.
    folder = re.sub(r"[^A-Za-z0-9.]+", "-", space.prefix.name)
    taken = space.is_file(space.project / "build")  # A project may have a script of that name.
    configure = {
        "name": preset,
        "generator": Default("Ninja" if space.program("ninja") else make),
        "binaryDir": Default(f"${{sourceDir}}/build{'-' if taken else '/'}preset-{folder}"),
        "warnings": Default({"unusedCli": False}),
        "cacheVariables": cache,
        "environment": {name: _text(value) for name, value in space.variables.items()},
    }
    if format_in_use == _FORMAT_WITHOUT_BUILD_PRESETS:
        return {"configurePresets": [configure]}
    build = {"name": preset, "configurePreset": preset}
    return {"configurePresets": [configure], "buildPresets": [build]}


def free_name(folder: Folder, own: Document, warn: Callable[[str], None]) -> str:
    """With two presets of one name, CMake refuses all of the project's."""
    taken: set[str] = set()
    waiting, seen = ["CMakePresets.json", *_includes(own.get(), ".")], {USER_FILE}
    while waiting:
        if (file := os.path.normpath(waiting.pop())) in seen:
            continue
        seen.add(file)
        with contextlib.suppress(InputError):  # CMake will tell of it.
            content = Document(folder.read(file), file).get()
            waiting += _includes(content, PurePath(file).parent)
            entries = [*_listed(content, "configurePresets"), *_listed(content, "buildPresets")]
            taken |= {str(entry.get("name")) for entry in entries if isinstance(entry, dict)}
    names = itertools.chain([NAME], (f"{NAME}-{number}" for number in itertools.count(2)))
    name = next(name for name in names if name not in taken)
    if name != NAME:
        warn(f"The project has a CMake preset named {NAME}, so this environment's is {name}.")
    return name


def _listed(content: dict[str, Any], key: str) -> list[Any]:
    value = content.get(key)
    return value if isinstance(value, list) else []


def _includes(content: dict[str, Any], base: str | PurePath) -> list[str]:
    return [str(PurePath(base, str(name))) for name in _listed(content, "include")]


def _text(value: str) -> str:
    """Only before a { can a $ open a macro. Then all are escaped, as a bare one hides the next."""
    return value.replace("$", "${dollar}") if "{" in value else value


def _path(path: PurePath) -> str:
    return _text(path.as_posix())
