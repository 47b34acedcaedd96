"""What cudarig itself adds to a prefix: the activation, the lock, onnx2trt and libraries' links."""

from __future__ import annotations

import hashlib
import os
import posixpath
import re
import shlex
import stat
import sys
from collections.abc import Container, Sequence
from typing import NamedTuple

from .console import Report
from .contents import through_links
from .disk import output_of, programs_called, read
from .failure import BAD_INPUT, Failure
from .options import Options
from .prefix import UNBUILT
from .records import CONTENT, KIND, Records
from .stack import FOR_LINKER, NVIDIA_LIBRARIES, Stack

STAMP = "conda-meta/cudarig-packages"
LOCK_COPY = "conda-meta/cudarig.lock"  # For build, ide and capture, which are given no bundle.
CUDA_HOME_RECORD = "conda-meta/cudarig-cuda-home"
WINDOWS_SCRIPTS = ("activate.bat", "activate.ps1", "cudarig_deactivate.bat")
ONNX2TRT_SCRIPT = "share/cudarig/onnx2trt.py"
_OURS = "cudarig's onnx2trt"


class OwnFile(NamedTuple):
    path: str
    content: bytes
    runs: bool = False
    is_link: bool = False  # Then `content` is its target.

    @property
    def key(self) -> str:
        return f"{hashlib.sha256(self.content).hexdigest()[:16]}/{self.path}"


def own_files(stack: Stack, options: Options, cuda_home: str) -> list[OwnFile]:
    def from_bundle(name: str) -> bytes:
        content = options.files[name] if options.files else read(os.path.join(options.bundle, name))
        if content is None:
            message = f"{os.path.join(options.bundle, name)} is missing."
            raise Failure(BAD_INPUT, message, "Run provision again, or copy the whole bundle.")
        return content

    files = {STAMP: f"{stack.packages_id}\n".encode(), LOCK_COPY: from_bundle("cudarig.lock")}
    if gets_onnx2trt(stack.versions):
        files[ONNX2TRT_SCRIPT] = from_bundle("tools/onnx2trt.py")
    if stack.is_windows:
        files |= {name: from_bundle(f"windows/{name}") for name in WINDOWS_SCRIPTS}
        files |= _cuda_home_record(options.prefix, cuda_home)
    else:
        prefix, has_links = options.prefix, NVIDIA_LIBRARIES in stack.layout["links"]
        for name, paths in {
            "activate.sh": f"_cudarig_prefix='{prefix}'\n_cudarig_cuda_home='{cuda_home}'",
            "bashrc.sh": f"_cudarig_activate='{prefix}/activate.sh'",
            "ld.so.conf": f"{prefix}/{NVIDIA_LIBRARIES}" if has_links else "",
        }.items():
            before, _, rest = from_bundle(f"linux/{name}").partition(b"# Defaults:")
            files[name] = before + os.fsencode(paths) + rest.partition(b"# End of defaults.")[2]
    return [OwnFile(path, content) for path, content in files.items()]


def while_unbuilt(own: list[OwnFile], names: Sequence[str]) -> list[OwnFile]:
    """Until the sources are in, nothing says that the prefix matches the lock."""
    kept = [file for file in own if file.path not in (STAMP, LOCK_COPY)]
    return [*kept, OwnFile(UNBUILT, f"{' '.join(names)}\n".encode())] if names else own


def gets_onnx2trt(components: Container[str]) -> bool:
    return "tensorrt" in components or "tensorrt-rtx" in components


def onnx2trt_path(stack: Stack) -> str:
    return f"{stack.scripts}/onnx2trt{'.bat' * stack.is_windows}"


def onnx2trt_command(stack: Stack, prefix: str, upstream: str | None) -> list[OwnFile]:
    path = onnx2trt_path(stack)
    if not gets_onnx2trt(stack.versions) or upstream == os.path.join(prefix, path):
        return []
    if upstream:  # On Windows it is simply found on PATH.
        return [] if stack.is_windows else [OwnFile(path, os.fsencode(upstream), is_link=True)]
    if stack.is_windows:
        script = ONNX2TRT_SCRIPT.replace("/", "\\")
        text = f'@rem {_OURS}\r\n@"%~dp0..\\python.exe" "%~dp0..\\{script}" %*\r\n'
    else:
        at = shlex.quote(prefix)
        start = f'exec {at}/bin/python {at}/{ONNX2TRT_SCRIPT} "$@"'
        text = f"#!/bin/sh\n# {_OURS}\n. {at}/activate.sh\n{start}\n"
    return [OwnFile(path, os.fsencode(text), runs=True)]


def upstream_onnx2trt(stack: Stack, prefix: str, report: Report) -> str | None:
    """The user's build of upstream's program, provided that it starts with this TensorRT."""
    if "tensorrt" not in stack.versions:
        return None
    variable = "PATH" if stack.is_windows else "LD_LIBRARY_PATH"
    folders = [os.path.join(prefix, f) for f in (NVIDIA_LIBRARIES, *stack.layout["component_path"])]
    search = os.pathsep.join([*folders, *filter(None, [os.environ.get(variable)])])
    for path in programs_called("onnx2trt", [os.path.join(prefix, stack.scripts)]):
        with open(path, "rb") as file:
            is_ours = _OURS.encode() in file.read(300)
        if is_ours or (os.path.islink(path) and path.startswith(prefix + os.sep)):
            continue
        if output_of([path, "-V"], {**os.environ, variable: search}) is not None:
            return path
        report(f"      {path} does not start with this TensorRT, so it is not used.")
    return None


def library_links(stack: Stack, installed: Records) -> dict[str, str]:
    """By path. Each library comes whole from the first pattern that has it, never from two."""
    links = {path: r[CONTENT] for path, r in installed.items() if stat.S_ISLNK(r[KIND])}
    names = [posixpath.basename(p) for patterns in stack.layout["links"].values() for p in patterns]
    starts = tuple({name.partition("*")[0] for name in names})
    shared = "/" + os.path.commonprefix(starts)  # noqa: RUF071  # The quickest sieve comes first.
    possible = (path for path in installed if shared in path or "/" not in path)
    likely = (path for path in possible if path.startswith(starts, path.rfind("/") + 1))
    paths, added, made = "\n" + "\n".join(likely), "", {}
    for place, patterns in stack.layout["links"].items():
        folder, owners = place.removesuffix(FOR_LINKER), dict[str, str]()
        for pattern in patterns:
            spelt = "[^/\n]*".join(map(re.escape, through_links(pattern, links).split("*")))
            find = re.compile(f"\n({spelt})(?=\n|$)").findall
            for library in sorted(find(paths) + find(added)):
                name = posixpath.basename(library)
                path = f"{folder}/{name if place == folder else name.split('.so')[0] + '.so'}"
                is_its_own = owners.setdefault(name.split(".so")[0], pattern) == pattern
                if is_its_own and path not in installed and path not in made:
                    made[path] = posixpath.relpath(f"/{library}", f"/{folder}")
                    added += f"\n{path}"
    return made


def _cuda_home_record(prefix: str, cuda_home: str) -> dict[str, bytes]:
    """activate.bat reads it in the console's code page, so what is in the prefix is left to it."""
    if cuda_home == prefix:
        return {CUDA_HOME_RECORD: b".\r\n"}
    if cuda_home.startswith(prefix + os.sep):
        return {}
    try:
        return {CUDA_HOME_RECORD: f"{cuda_home}\r\n".encode(console_encoding())}
    except UnicodeError:
        message = f"cmd cannot spell {cuda_home} in this machine's code page."
        raise Failure(BAD_INPUT, message, "Move the toolkit to a plainer folder.") from None


def console_encoding() -> str:
    if sys.platform != "win32":
        return "utf-8"
    import ctypes

    page = ctypes.windll.kernel32.GetConsoleOutputCP()
    return f"cp{page}" if page else "oem"
