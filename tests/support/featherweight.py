"""A stack that install.sh builds in about a second, served from the loopback server.

micromamba and pip are the real ones. The Python package is a virtual environment over the
interpreter that runs the tests.
"""

import ensurepip
import functools
import io
import json
import os
import random
import shutil
import subprocess
import sys
import tarfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests
from msgspec.structs import replace

from cudarig.bundle.folder import write_bundle
from cudarig.bundle.provision import provision
from cudarig.bundle.render import render_bundle
from cudarig.lock.lockfile import LOCK_NAME, read_lock
from cudarig.lock.model import LockedFile
from tests.support import request, run, script, sha256
from tests.support.mirror import wheel
from tests.support.server import Server
from tests.support.stand_ins import ARCHIVE, INSTALLER, RUNFILE, stand_in_matrix, tarball

TINY = "cuda=11.3 os=linux torch=none cudnn=none gcc=none onnx=none numpy=none protobuf=none"
SITE = "lib/python{}.{}/site-packages".format(*sys.version_info)
PAYLOAD = "/channel/linux-64/payload-{}-0.tar.bz2"
WHEEL = "extra_tool-1.0+local-py3-none-any.whl"
VENDOR = f"/vendor/{ARCHIVE}"


def _bz2(entries: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:bz2", compresslevel=1) as archive:
        for name, value in entries.items():
            info = tarfile.TarInfo(name)
            info.size, info.mode = len(value), 0o755
            archive.addfile(info, io.BytesIO(value))
    return content.getvalue()


def conda_package(name: str, version: str, files: dict[str, bytes]) -> bytes:
    index = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": []}
    paths = [
        {"_path": path, "path_type": "hardlink", "sha256": sha256(data), "size_in_bytes": len(data)}
        for path, data in files.items()
    ]
    info = {"index": index, "paths": {"paths": paths, "paths_version": 1}}
    return _bz2(files | {f"info/{key}.json": json.dumps(info[key]).encode() for key in info})


@functools.cache
def _real_parts(session_folder: Path):
    """A solved lock to start from, and the micromamba that it names."""
    folder, server = session_folder / "featherweight", Server()
    provision(request(TINY), folder / "out", matrix=stand_in_matrix(folder / "matrices", server))
    server.close()
    lock = read_lock(folder / "out" / LOCK_NAME)
    bootstrap = requests.get(lock.platforms["linux"].of_kind("bootstrap")[0].url, timeout=120)
    with tarfile.open(fileobj=io.BytesIO(bootstrap.content)) as archive:
        (folder / "micromamba").write_bytes(archive.extractfile("bin/micromamba").read())
    (folder / "micromamba").chmod(0o755)
    (pip,) = Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl")
    return lock, folder / "micromamba", pip


class Box:
    """A home folder, a cache, a prefix and a server for one test."""

    def __init__(self, folder: Path, server: Server, session_folder: Path):
        self.folder, self.server = folder, server
        self.lock, self.micromamba, self.pip = _real_parts(session_folder)
        self.home, self.cache, self.prefix = folder / "home", folder / "cache", folder / "envs/a"
        self.home.mkdir()
        self.env = {}
        self._bundles = 0

    def _publish(self, kind, name, path, content, **fields):
        self.server.files[path] = content
        return LockedFile(
            kind=kind, name=name, version="1", filename=path.rpartition("/")[2],
            url=self.server.url + path, sha256=sha256(content), size=len(content), **fields,
        )  # fmt: skip

    def bundle(
        self,
        version="1",
        *,
        wheels=False,
        nvcc="none",
        ballast=0,
        library=None,
        edit=None,
        tools=None,
        **platform,
    ):
        """`ballast` is bytes that the lock's sizes do not show; `edit` changes each locked file."""
        python = f'#!/bin/bash\nexec -a "$0" {os.path.realpath(sys.executable)} "$@"\n'
        home = Path(os.path.realpath(sys.executable)).parent
        interpreter = {
            "bin/python": python.encode(),
            "pyvenv.cfg": f"home = {home}\ninclude-system-site-packages = false\n".encode(),
            f"{SITE}/pip.pth": f"{self.pip}\n".encode(),
        }
        payload = {f"{SITE}/payload.py": f"version = {version}".encode()}
        payload[f"data-{version}/noise"] = random.Random(0).randbytes(20_000)
        archive = {
            "TensorRT/lib/libnvinfer.so.8": library or random.Random(1).randbytes(50_000),
            "TensorRT/ballast": bytes(ballast),
        }
        launcher = _bz2({"bin/micromamba": f'#!/bin/sh\nexec {self.micromamba} "$@"\n'.encode()})
        conda = {"md5": "0" * 32, "build": "0"}
        channel, put = "/channel/linux-64", self._publish
        files = [
            put("bootstrap", "micromamba", f"{channel}/micromamba-1-0.tar.bz2", launcher),
            put("conda", "snake", f"{channel}/snake-1-0.tar.bz2",
                conda_package("snake", "1", interpreter), **conda),
            put("conda", "payload", PAYLOAD.format(version),
                conda_package("payload", version, payload), **conda),
            put("installer", "cuda", f"/vendor/{INSTALLER}", RUNFILE, vendor=True),
            put("archive", "tensorrt", VENDOR, tarball(archive), vendor=True, component="tensorrt"),
        ]  # fmt: skip
        for name, (filename, content) in (tools or {}).items():
            files.append(put("bootstrap", name, f"{channel}/{filename}", content))
        if wheels:
            content = wheel("extra-tool", "1.0+local", (), {"extra_tool.py": ""})
            files.append(put("wheel", "Extra_Tool", f"/files/{WHEEL}", content))
        base = self.lock.platforms["linux"]
        linux = replace(
            base,
            files=tuple(map(edit or (lambda file: file), files)),
            channel=f"{self.server.url}/channel",
            toolkit=replace(base.toolkit, choice=nvcc),
            layout=replace(base.layout, archive_wheels=()),
            **platform,
        )
        self._bundles += 1
        out = self.folder / f"bundle{self._bundles}"
        write_bundle(out, render_bundle(replace(self.lock, platforms={"linux": linux})))
        return out

    def pack(self, bundle: Path) -> Path:
        folder = bundle / "downloads/linux"
        folder.mkdir(parents=True)
        for path, content in self.server.files.items():
            (folder / path.rpartition("/")[2]).write_bytes(content)
        return folder

    def command(self, bundle, *options, prefix=None, shell="/bin/sh"):
        places = ["--prefix", prefix or self.prefix, "--cache", self.cache]
        return [str(word) for word in (shell, bundle / "linux/install.sh", *places, *options)]

    def run(self, *command, env=None):
        variables = {"HOME": self.home, **self.env, **(env or {})}
        return run(*command, env=variables, cwd=self.folder, timeout=200, start_new_session=True)

    def attempt(self, bundle, *options, env=None, **where):
        return self.run(*self.command(bundle, *options, **where), env=env)

    def install(self, bundle, *options, **rest):
        done = self.attempt(bundle, *options, **rest)
        assert done.returncode == 0, done.stderr
        return done

    def uninstall(self, bundle, prefix=None, env=None):
        uninstaller = bundle / "linux/uninstall.sh"
        return self.run("/bin/sh", uninstaller, "--prefix", prefix or self.prefix, env=env)

    @contextmanager
    def started(self, bundle, *options, **where):
        variables = {**os.environ, "HOME": self.home, **self.env}
        command = self.command(bundle, *options, **where)
        with subprocess.Popen(
            command, env=variables, stderr=subprocess.PIPE, text=True, start_new_session=True
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, 9)

    def version(self, prefix=None) -> str:
        """Of the environment that works in the prefix; empty if none does."""
        program = """
            . "$0/activate.sh" && test -s "$0/lib/nvidia/libnvinfer.so.8" &&
            python -c 'import payload; print(payload.version)'
        """
        variables = {"PYTHONDONTWRITEBYTECODE": ""}
        return self.run(
            "/bin/sh", "-c", program, prefix or self.prefix, env=variables
        ).stdout.strip()

    def hide(self, *programs):
        """From here on, PATH has every system program but these."""
        folder = self.folder.with_name(f"{self.folder.name}-bin")
        folder.mkdir()
        for program in Path("/usr/bin").iterdir():
            if program.name not in programs:
                (folder / program.name).symlink_to(program)
        self.env["PATH"] = str(folder)

    def shim(self, name, body) -> dict[str, str]:
        """Variables that put a script ahead of the program `name`, which it gets as $real."""
        script(self.folder / "shims" / name, f"real={shutil.which(name)}\n{body}")
        return {"PATH": f"{self.folder}/shims:{self.env.get('PATH', os.environ['PATH'])}"}

    def untouched(self) -> bool:
        return not (self.prefix.parent.exists() or self.cache.exists() or any(self.home.iterdir()))

    def fetched(self) -> list[str]:
        return [path for method, path in self.server.requests if method == "GET"]


@pytest.fixture(name="box")
def box_fixture(tmp_path, tmp_path_factory, server, monkeypatch):
    for name in ("CONDA_PKGS_DIRS", "CUDARIG_CHANNEL", "CUDARIG_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    yield Box(tmp_path, server, tmp_path_factory.getbasetemp())
    for gate in server.gates.values():
        gate.set()


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)


def need_namespaces():
    if run("unshare", "-mn", "true").returncode:
        pytest.skip("needs root, and private mount and network namespaces")


def expect(done, code, *phrases):
    assert done.returncode == code, done.stderr
    assert all(phrase in done.stderr for phrase in phrases), done.stderr
