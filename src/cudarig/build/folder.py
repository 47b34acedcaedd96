"""The folder that a build works in: one build at a time, and nothing stale."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from cudarig.build.checkout import MARKER, OWN_FOLDER, own_folder
from cudarig.build.configuration import Setting
from cudarig.build.model import Order
from cudarig.build.python_project import LINKED, OBJECTS
from cudarig.errors import InputError, OperationError

LOG = "build.log"
_DECIDING = (
    "CC", "CXX", "CUDAHOSTCXX", "CUDA_HOME", "CUDAARCHS", "CFLAGS", "CXXFLAGS", "LDFLAGS", "_CL_",
    "NVCC_APPEND_FLAGS", "NVCC_PREPEND_FLAGS", "CMAKE_GENERATOR", "TENSORRT_ROOT",
)  # fmt: skip


def folder_for(order: Order, root: Path) -> Path:
    if order.folder is None:
        parent = root / "build"  # A project may have a script of that name.
        parent = root / OWN_FOLDER if os.path.lexists(parent) and not parent.is_dir() else parent
        name = f"cudarig-{'debug' if order.debug else 'release'}{'-cpu' if order.cpu else ''}"
        return Path(os.path.realpath(parent / name))
    folder = Path(os.path.realpath(order.folder))
    if root.is_relative_to(folder) or os.pathsep in str(folder) or os.path.isfile(folder):
        raise InputError(f"--build-dir {folder} cannot be built in.", "Name a folder of its own.")
    return folder


@contextlib.contextmanager
def held(folder: Path) -> Iterator[None]:
    lock, log = folder / "cudarig-build.lock", folder / LOG
    try:
        own_folder(folder)
        if os.path.lexists(log) and not lock.exists():  # No build of cudarig's wrote it.
            log.replace(folder / "build.before-cudarig.log")
        file = lock.open("ab")
    except OSError as error:
        message = f"{folder} cannot be built in: {error.strerror}."
        raise InputError(message, "Name another folder with --build-dir.") from None
    with file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise OperationError(f"Another build is using {folder}.", "Wait for it.") from None
        except OSError:  # Some network file systems have no locks.
            pass
        yield


def drop_stale(setting: Setting) -> None:
    """Neither ninja nor CMake's cache notices another environment, or a --define that has gone."""
    order, facts, folder = setting.order, setting.facts, setting.folder
    torch = [facts.torch.version, facts.torch.cuda] if facts.torch else None
    state = {
        "source": str(setting.checkout.root),
        "tools": [facts.python.path, facts.python.version, torch, setting.which("ninja")],
        "versions": [tool and tool.version for tool in (facts.compiler, setting.nvcc)],
        "order": [order.debug, order.cpu, order.cmake, order.defines],
        "variables": {name: setting.variables.get(name) for name in _DECIDING},
    }
    text, marker, cache = json.dumps(state, indent=1), folder / MARKER, folder / "CMakeCache.txt"
    if marker.is_file() and marker.read_bytes() == text.encode():
        return
    if cache.is_file():  # If build did not write it, it holds the user's own choices.
        cache.replace(folder / f"CMakeCache.{'old' if marker.is_file() else 'before-cudarig'}.txt")
    for name in (OBJECTS, LINKED, "CMakeFiles"):
        shutil.rmtree(folder / name, ignore_errors=True)
    marker.write_bytes(text.encode())
