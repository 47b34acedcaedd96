"""A scratch folder with the peers, a bundle and private caches in it."""

from __future__ import annotations

import os
import shutil
import sys
import tarfile
import threading
from functools import cached_property
from pathlib import Path

from cudarig.lock.download import fetch
from cudarig.lock.lockfile import LOCK_NAME, read_lock
from cudarig.lock.network_settings import users_network
from cudarig.lock.sources import find_sources
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.resolve import resolve
from cudarig.request import Request
from peers.projects import Work, filenames_in
from peers.timing import run, say

CUDARIG = Path(sys.executable).with_name("cudarig")
CONDA_LOCK = Path(sys.executable).with_name("conda-lock")
_CACHES = ("XDG_CACHE_HOME", "RATTLER_CACHE_DIR", "UV_CACHE_DIR", "PIXI_CACHE_DIR")


class Bench:
    def __init__(self, folder: Path, cuda: str) -> None:
        self.folder, self.cuda = folder, cuda
        self.bundle = folder / "bundle"
        self.notes: dict[str, None] = {}
        for name in ("PYTHONDONTWRITEBYTECODE", "CONDA_PKGS_DIRS"):
            os.environ.pop(name, None)
        os.environ.update(self.caches("shared"), MAMBA_REGISTER_ENVS="false")

    def caches(self, owner: str) -> dict[str, str]:
        """The variables that keep all of a tool's caches in one folder."""
        folder = self.folder / f"{owner}-caches"
        return {name: str(folder / name) for name in (*_CACHES, "MAMBA_ROOT_PREFIX")}

    def empty_caches(self, owner: str) -> None:
        remove(self.folder / f"{owner}-caches")

    def provision(self, out: Path, *flags: str) -> list[str | Path]:
        return [CUDARIG, "provision", "--cuda", self.cuda, *flags, "--out", out]

    @cached_property
    def work(self) -> Work:
        """No peer can run NVIDIA's installer, so the bundle has no nvcc."""
        run(self.provision(self.bundle, "--os", "linux", "--nvcc", "none"))
        lock, matrix = read_lock(self.bundle / LOCK_NAME), builtin_matrix()
        stack = resolve(Request.parse(lock.request), matrix)["linux"]
        return Work(lock.platforms["linux"], stack, find_sources(matrix.settings.channel).index)

    @cached_property
    def micromamba(self) -> Path:
        """The one that the lock names. It is conda-lock's fastest solver."""
        file, program = self.work.platform.of_kind("bootstrap")[0], self.folder / "micromamba"
        with users_network():
            fetch(file.url or "", self.folder / file.filename, file.sha256, threading.Event())
        with tarfile.open(self.folder / file.filename) as archive:
            content = archive.extractfile("bin/micromamba")
            assert content is not None
            program.write_bytes(content.read())
        program.chmod(0o755)
        return program

    @cached_property
    def pixi(self) -> Path:
        prefix, channel = self.folder / "pixi", self.work.platform.channel
        say("Installing pixi ...")
        run([self.micromamba, "create", "--yes", "--prefix", prefix, "--channel", channel, "pixi"])
        self.notes[f"{run([prefix / 'bin/pixi', '--version']).strip()}."] = None
        return prefix / "bin/pixi"

    def check_lock(self, peer: str, lock: Path, *, exactly: bool = False) -> None:
        """A solver may choose other builds of what it was not asked for, but no other stack."""
        ours, theirs = self.work.filenames, filenames_in(lock)
        files, spared = self.work.platform.of_kind("conda", "wheel"), self.work.left_out()
        needed = {f.filename for f in files if f.component and f.component not in spared}
        if (ours != theirs) if exactly else not needed <= theirs:
            sys.exit(f"{peer} locked {sorted(theirs - ours)}, and not {sorted(ours - theirs)}.")
        note = f"{peer} locked {len(theirs)} files, {len(ours & theirs)} of cudarig's {len(ours)}."
        self.notes[note] = None


def remove(*folders: Path) -> None:
    for folder in folders:
        if folder.exists():
            shutil.rmtree(folder)
