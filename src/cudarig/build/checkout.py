"""What kind of project a folder holds."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from cudarig.errors import InputError, some_of
from cudarig.files.text import read_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

OWN_FOLDER = ".cudarig"
MARKER = "cudarig-build.json"  # In each folder that build has built in.
_CMAKE = "CMakeLists.txt"
_NOT_SOURCE = (MARKER, "pyvenv.cfg", "conda-meta", "CMakeCache.txt")


class BuildSystem(msgspec.Struct, frozen=True, rename="kebab"):
    requires: tuple[str, ...] = ("setuptools",)
    build_backend: str = "setuptools.build_meta"
    backend_path: tuple[str, ...] = ()

    @property
    def is_setuptools(self) -> bool:
        return self.build_backend.startswith("setuptools.")


@dataclass(frozen=True)
class Checkout:
    root: Path
    python: BuildSystem | None  # None for a CMake project.

    def walk(self) -> Iterator[Path]:
        """Its own files: not those of an environment or a build folder inside it."""
        for folder, folders, files in os.walk(self.root):
            if folder != str(self.root) and any(n in folders or n in files for n in _NOT_SOURCE):
                folders.clear()
                continue
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(files))

    def owns(self, real: Path) -> bool:
        if not real.is_relative_to(self.root):
            return False
        between = real.relative_to(self.root).parents[:-1]
        return not any(
            folder.name == "site-packages"
            or any(os.path.exists(self.root / folder / name) for name in _NOT_SOURCE)
            for folder in between
        )

    @cached_property
    def files(self) -> list[Path]:
        return list(self.walk())

    @cached_property
    def has_kernels(self) -> bool:
        return any(path.suffix == ".cu" for path in self.files)

    @cached_property
    def cmake_text(self) -> str:
        return "\n".join(_text(p) for p in self.files if p.name == _CMAKE or p.suffix == ".cmake")

    @cached_property
    def python_text(self) -> str:
        return _text(self.root / "setup.py") + _text(self.root / "pyproject.toml")

    @property
    def uses_torch(self) -> bool:
        found = re.search(r"(?i)find_package\s*\(\s*torch", self.cmake_text)
        return bool(found or (self.python and "torch" in self.python_text))

    @property
    def has_cuda_ops(self) -> bool:
        return self.python is not None and self.has_kernels and "CUDAExtension" in self.python_text


def read_checkout(source: Path, *, prefer_cmake: bool = False) -> Checkout:
    """One that has both kinds of file is a Python project: its build runs CMake if it needs to."""
    root = Path(os.path.realpath(source))
    if not os.path.isdir(root):
        hint = "Name the project's folder; unpack an archive first."
        raise InputError(f"--source {source} is not a folder.", hint)
    if os.pathsep in str(root):
        raise InputError(f"{root} has a {os.pathsep!r}, which splits a search path.", "Move it.")
    python = None if prefer_cmake else _build_system(root)
    if python is None and not os.path.isfile(root / _CMAKE):
        wanted = [_CMAKE] if prefer_cmake else ["setup.py", "pyproject.toml", _CMAKE]
        below = sorted({path.parent.name for name in wanted for path in root.glob(f"*/{name}")})
        hint = f"These folders in it have one: {some_of(below)}." if below else "Check --source."
        raise InputError(f"{root} has no {' or '.join(wanted)} to build.", hint)
    return Checkout(root, python)


def own_folder(path: Path) -> Path:
    """Made so that git overlooks it, unless it already holds something."""
    path.mkdir(parents=True, exist_ok=True)
    if not any(path.iterdir()):
        (path / ".gitignore").write_text("*\n", encoding="utf-8")
    return path


def _build_system(root: Path) -> BuildSystem | None:
    path = root / "pyproject.toml"
    try:
        document = tomllib.loads(read_text(path)) if os.path.isfile(path) else {}
        system = msgspec.convert(document.get("build-system", {}), BuildSystem)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise InputError(f"{path} cannot be read: {error}.", "Mend it.") from None
    # Either file may hold nothing but a formatter's settings.
    declared = {"build-system", "project"} & set(document) or "[metadata]" in _text(
        root / "setup.cfg"
    )
    return system if declared or os.path.isfile(root / "setup.py") else None


def _text(path: Path) -> str:
    try:
        return read_text(path) if os.path.isfile(path) else ""
    except InputError:
        return ""
