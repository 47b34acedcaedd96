"""Takes over a prefix from the shell installers of earlier releases, which kept no ledger."""

from __future__ import annotations

import base64
import csv
import glob
import json
import os
import posixpath
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from . import disk
from .ledger import Installed, Ledger
from .metadata import distributions_in
from .own_files import (
    CUDA_HOME_RECORD,
    LOCK_COPY,
    ONNX2TRT_SCRIPT,
    STAMP,
    WINDOWS_SCRIPTS,
    console_encoding,
)
from .prefix import STATE, Prefix
from .records import NEVER_TRUSTED, Records, content_of, is_bytecode, record_of
from .stack import NVIDIA_LIBRARIES, Stack
from .toolkit import nvcc_release

_BOOKKEEPING = (STAMP, LOCK_COPY, CUDA_HOME_RECORD, "conda-meta/cudarig-files")
_WRITTEN = (
    "activate.sh", "bashrc.sh", "ld.so.conf", *WINDOWS_SCRIPTS, "bin/onnx2trt",
    "Scripts/onnx2trt.bat", ONNX2TRT_SCRIPT, ".messages.txt",
)  # fmt: skip
_LINKED = (NVIDIA_LIBRARIES, "lib/python*/site-packages/nvidia")
_UNPACKED, _TOOLKIT = ("opt/cudnn", "opt/tensorrt"), "opt/cuda"
_THEIR_WHEELS = re.compile(r"/\.cudarig-install/|/files/([0-9a-f]{16}|unverified)/|/opt/tensorrt/")


def put_back_what_was_set_aside(prefix: Prefix) -> None:
    """After a kill in the middle of their upgrade. The half-built one may hold the user's files."""
    for name in ("previous", "moving"):
        aside = prefix.at(f"{STATE}/{name}")
        for top in os.listdir(aside) if os.path.isdir(aside) else ():
            if os.path.lexists(prefix.at(top)):
                prefix.keep(top)
            os.rename(os.path.join(aside, top), prefix.at(top))
        disk.remove_tree(aside)
    for name in ("discarded", "replaced"):
        if os.path.isdir(prefix.at(f"{STATE}/{name}")):
            prefix.keep(f"{STATE}/{name}")
    disk.remove_tree(prefix.at(f"{STATE}/work"))
    # uv made a wheel's empty folders, and no record names them.
    for folder in glob.glob(f"{glob.escape(prefix.root)}/lib/python*/site-packages/*.libs"):
        with suppress(OSError):
            os.rmdir(folder)


def adopt(prefix: Prefix, stack: Stack | None) -> Ledger:
    """Theirs is what a package's record names, or is in their own places and predates the stamp."""
    ledger = Ledger(prefix.root)
    if not os.path.isfile(prefix.at(STAMP)):
        return ledger
    survey = _Survey(prefix)
    packages = [*survey.conda_packages(), *survey.wheels(), *survey.the_rest(stack)]
    for key, label, files in packages:
        ledger.packages[key] = Installed(
            label=label, files=files, shadowed=[], distributions=distributions_in(files), site=None
        )
    activation = os.fsdecode(disk.read(prefix.at("activate.sh")) or b"")
    named = re.search(r"(?m)^_cudarig_cuda_home='(.*)'$", activation)
    recorded = (disk.read(prefix.at(CUDA_HOME_RECORD)) or b"").decode(console_encoding(), "replace")
    ledger.cuda_home = named[1] if named else recorded.strip().rstrip(".") or None
    return ledger


class _Survey:
    def __init__(self, prefix: Prefix) -> None:
        self._prefix, self._stamp = prefix, os.stat(prefix.at(STAMP))
        self._seen: set[str] = set()
        platforms = self._json(LOCK_COPY).get("platforms", {}).values()
        self._locked = {f["filename"]: f["sha256"] for p in platforms for f in p["files"]}

    def conda_packages(self) -> Iterator[tuple[str, str, Records]]:
        for path in filter(self._is_from_then, self._matching("conda-meta/*.json")):
            about = self._json(path)
            listed = about.get("paths_data", {}).get("paths", ())
            sums = {e["_path"].replace("\\", "/"): e.get("sha256_in_prefix") for e in listed}
            sums = {**dict.fromkeys(f.replace("\\", "/") for f in about.get("files", ())), **sums}
            label = " ".join(str(about.get(key)) for key in ("name", "version", "build"))
            key = f"{str(about.get('sha256'))[:16]}/{about.get('fn')}"
            yield key, label, self._named({**sums, path: None})

    def wheels(self) -> Iterator[tuple[str, str, Records]]:
        for path in self._matching(
            "[Ll]ib/site-packages/*/RECORD", "lib/python*/site-packages/*/RECORD"
        ):
            info = posixpath.dirname(path)
            url = self._json(f"{info}/direct_url.json").get("url")
            is_theirs = self._is_from_then(path) and (not url or _THEIR_WHEELS.search(url))
            if path in self._seen or not is_theirs:
                continue
            text = (disk.read(self._prefix.at(path)) or b"").decode(errors="replace")
            sums = {
                posixpath.normpath(f"{info}/../{row[0]}".replace("\\", "/")): _as_hex(row[1])
                for row in csv.reader(text.splitlines())
                if len(row) > 1
            }
            name = re.sub("%2B", "+", (url or info).rpartition("/")[2], flags=re.IGNORECASE)
            label = posixpath.basename(info).removesuffix(".dist-info").replace("-", " ")
            yield f"{str(self._locked.get(name))[:16]}/{name}", label, self._named(sums)

    def the_rest(self, stack: Stack | None) -> Iterator[tuple[str, str, Records]]:
        at, then = self._prefix.at, self._stamp.st_ctime
        written = [*filter(os.path.lexists, map(at, _WRITTEN)), *self._below(*_UNPACKED)]
        written += filter(os.path.islink, self._below(*_LINKED))
        marker = at(f"{_TOOLKIT}/.cudarig-complete")
        if os.path.isfile(marker):  # It can have been added long after the rest.
            key, toolkit = "earlier/toolkit", self._below(_TOOLKIT)
            if stack and stack.installer and nvcc_release(at(_TOOLKIT)) == stack.cuda:
                key = stack.installer.key
            yield key, "the toolkit", self._unchanged(toolkit, os.stat(marker).st_ctime)
        else:
            written += self._below(_TOOLKIT)
        files = self._unchanged(written, then)
        files |= self._unchanged(
            [p for p in map(at, _BOOKKEEPING) if os.path.isfile(p)], float("inf")
        )
        yield "earlier/files", "", files

    def _named(self, sums: dict[str, str | None]) -> Records:
        records: Records = {}
        for path, sha256 in sums.items():
            if path.startswith("../") or path in self._seen or is_bytecode(path, sums):
                continue
            self._seen.add(path)
            real = self._prefix.at(path)
            if not os.path.lexists(real):
                records[path] = [0, NEVER_TRUSTED, stat.S_IFREG, ""]
            elif not self._is_from_then(path):
                records[path] = record_of(real, sha256 or "", trusted=False)
            elif not os.path.isdir(real) or os.path.islink(real):
                known = None if os.path.islink(real) else sha256
                records[path] = record_of(real, known or content_of(real) or "")
        return records

    def _unchanged(self, paths: list[str], since: float) -> Records:
        """By the time of the last change to the inode, which no copy or move can set back."""
        skip = len(self._prefix.at("x")) - 1
        old = (path for path in paths if os.lstat(path).st_ctime <= since)
        records = {p[skip:].replace(os.sep, "/"): record_of(p, content_of(p) or "") for p in old}
        return {path: record for path, record in records.items() if path not in self._seen}

    def _is_from_then(self, path: str) -> bool:
        return os.lstat(self._prefix.at(path)).st_mtime <= self._stamp.st_mtime

    def _matching(self, *patterns: str) -> list[str]:
        root = self._prefix.root
        found = (p for pattern in patterns for p in glob.glob(f"{glob.escape(root)}/{pattern}"))
        return sorted(os.path.relpath(path, root).replace(os.sep, "/") for path in found)

    def _below(self, *patterns: str) -> list[str]:
        walks = (os.walk(self._prefix.at(folder)) for folder in self._matching(*patterns))
        paths = (os.path.join(top, n) for walk in walks for top, a, b in walk for n in (*a, *b))
        return [path for path in paths if os.path.islink(path) or os.path.isfile(path)]

    def _json(self, path: str) -> dict[str, Any]:
        try:
            return dict(json.loads(disk.read(self._prefix.at(path)) or b"{}"))
        except (ValueError, TypeError):
            return {}


def _as_hex(written: str) -> str | None:
    kind, _, digest = written.partition("=")
    try:
        return base64.urlsafe_b64decode(digest + "==").hex() if kind == "sha256" else None
    except ValueError:
        return None
