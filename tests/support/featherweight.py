"""A stack that installs in a moment, served from the loopback server.

Its Python, and the toolset's, are the interpreter that runs the tests; micromamba is tar. The real
ones are in tests/engine/test_real_python.py.
"""

import ensurepip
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
from msgspec.structs import replace

from cudarig.bundle import toolset
from cudarig.bundle.folder import write_bundle
from cudarig.bundle.render import render_bundle
from cudarig.lock.model import Layout, LockedFile
from tests.support import run, script, sha256
from tests.support.mirror import wheel
from tests.support.server import Server
from tests.support.stand_ins import ARCHIVE, INSTALLER, RUNFILE, tarball

TINY = "cuda=11.3 os=linux torch=none cudnn=none gcc=none onnx=none numpy=none protobuf=none"
PYTHON = "{}.{}".format(*sys.version_info)
SITE = f"lib/python{PYTHON}/site-packages"
PAYLOAD = "/channel/linux-64/payload-{}-0.tar.bz2"
WHEEL = "extra_tool-1.0+local-py3-none-any.whl"
VENDOR = f"/vendor/{ARCHIVE}"
TOOLSET = "/channel/linux-64/python-3.14-0.tar.bz2"
PLACEHOLDER = "/" + "placehold_" * 25
REAL_PYTHON = os.path.realpath(sys.executable)
on_both_systems = pytest.mark.parametrize("system", ["linux", "windows"])
VENV = f"home = {Path(REAL_PYTHON).parent}\ninclude-system-site-packages = false\n"
MICROMAMBA = b'#!/bin/sh\nPATH=/usr/bin:/bin; mkdir "$4" && tar -xf "$3" -C "$4"\n'
TOOLSETS_PYTHON = f'#!/bin/sh\nexec {REAL_PYTHON} "$@"\n'


def _bz2(entries: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:bz2", compresslevel=1) as archive:
        for name, value in entries.items():
            info = tarfile.TarInfo(name)
            info.size, info.mode = len(value), 0o755
            archive.addfile(info, io.BytesIO(value))
    return content.getvalue()


def conda_package(name: str, version: str, files: dict[str, bytes], commands=None) -> bytes:
    """With `commands`, even none, it is a noarch Python package."""
    index = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": []}
    paths = [{"_path": path, "sha256": sha256(data)} for path, data in files.items()]
    for entry, data in zip(paths, files.values(), strict=True):
        if PLACEHOLDER.encode() in data:
            entry |= {
                "prefix_placeholder": PLACEHOLDER,
                "file_mode": "binary" if 0 in data else "text",
            }
    info = {"index": index, "paths": {"paths": paths, "paths_version": 1}}
    if commands is not None:
        index["noarch"], info["link"] = "python", {"noarch": {"entry_points": commands}}
    return _bz2(files | {f"info/{key}.json": json.dumps(info[key]).encode() for key in info})


def small_toolset(server: Server, folder: Path, monkeypatch, channel: str = "/channel") -> None:
    content = _bz2({"bin/python3": TOOLSETS_PYTHON.encode()})
    path = TOOLSET.removeprefix("/channel/")
    server.files[f"{channel}/{path}"] = content
    entry = {
        "name": "python",
        "version": "3",
        "path": path,
        "sha256": sha256(content),
        "size": len(content),
    }
    pinned = {"conda": {"linux": [entry], "windows": [entry]}, "windows_unpacker": entry}
    (folder / "toolset.yaml").write_text(json.dumps(pinned))
    monkeypatch.setattr(toolset, "TOOLSET_FILE", folder / "toolset.yaml")


class Box:
    """A home folder, a cache, a prefix and a server for one test.

    For `windows`, the engine is started without its script, and lays files out as there.
    """

    def __init__(self, folder: Path, server: Server, lock, system: str):
        self.folder, self.server, self.lock, self.system = folder, server, lock, system
        self.home, self.cache, self.prefix = folder / "home", folder / "cache", folder / "envs/a"
        self.home.mkdir()
        self.site = SITE if system == "linux" else "Lib/site-packages"
        self.activation = "activate.sh" if system == "linux" else "activate.bat"
        self.toolset = script(
            self.cache / toolset.toolset_name("linux") / "bin/python3", ""
        ).parents[1]
        (self.toolset / "bin/python3").write_text(TOOLSETS_PYTHON)
        self.env = {}
        self._bundles = 0

    def publish(self, kind, name, path, content, version="1", **fields):
        self.server.files[path] = content
        return LockedFile(
            kind=kind, name=name, version=version, filename=path.rpartition("/")[2],
            url=self.server.url + path, sha256=sha256(content), size=len(content), **fields,
        )  # fmt: skip

    def conda(self, name, version, files, commands=None):
        path, content = (
            f"/channel/linux-64/{name}-{version}-0.tar.bz2",
            conda_package(name, version, files, commands),
        )
        return self.publish("conda", name, path, content, version, md5="0" * 32, build="0")

    def wheel(self, name, version, files):
        path = f"/files/{name}-{version}-py3-none-any.whl"
        return self.publish("wheel", name, path, wheel(name, version, (), files), version)

    def bundle(
        self, version="1", *, wheels=False, nvcc="none", ballast=0, library=None, edit=None,
        more=(), **platform,
    ):  # fmt: skip
        """`ballast` is bytes that the lock's sizes do not show; `edit` changes each locked file."""
        (pip,) = Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl")
        interpreter = {
            "bin/python": f'#!/bin/bash\nexec -a "$0" {REAL_PYTHON} "$@"\n'.encode(),
            "pyvenv.cfg": VENV.encode(),
            f"{self.site}/pip.pth": f"{pip}\n".encode(),
            "Lib/site-packages/pip/_vendor/distlib/t64.exe": b"launcher",
        }
        payload = {"site-packages/payload.py": f"version = {version}".encode()}
        payload[f"data-{version}/noise"] = random.Random(0).randbytes(20_000)
        archive = {
            "TensorRT/lib/libnvinfer.so.8": library or random.Random(1).randbytes(50_000),
            "TensorRT/ballast": bytes(ballast),
        }
        unpacker = _bz2({"bin/micromamba": MICROMAMBA})
        put = self.publish
        files = [
            put("bootstrap", "micromamba", "/channel/linux-64/micromamba-1-0.tar.bz2", unpacker),
            self.conda("snake", "1", interpreter),
            self.conda("payload", version, payload, commands=[]),
            put("installer", "cuda", f"/vendor/{INSTALLER}", RUNFILE, vendor=True),
            put("archive", "tensorrt", VENDOR, tarball(archive), vendor=True, component="tensorrt"),
            *more,
        ]
        if wheels:
            content = wheel("extra-tool", "1.0+local", (), {"extra_tool.py": ""})
            files.append(put("wheel", "Extra_Tool", f"/files/{WHEEL}", content))
        base = self.lock.platforms["linux"]
        links = {"lib/nvidia": ("opt/tensorrt/lib/lib*.so.*",)}
        fields = {
            "files": tuple(map(edit or (lambda file: file), files)),
            "stack": {**base.stack, "python": PYTHON, **platform.pop("stack", {})},
            "channel": f"{self.server.url}/channel",
            "toolkit": replace(base.toolkit, choice=nvcc),
            "layout": Layout(
                path=("bin",), component_path=(), variables={}, links=links, archive_wheels=()
            ),
        }
        self._bundles += 1
        out, platforms = (
            self.folder / f"bundle{self._bundles}",
            {self.system: replace(base, **fields | platform)},
        )
        write_bundle(out, render_bundle(replace(self.lock, platforms=platforms)))
        return out

    def pack(self, bundle: Path) -> Path:
        folder = bundle / "downloads" / self.system
        folder.mkdir(parents=True)
        for path, content in self.server.files.items():
            (folder / path.rpartition("/")[2]).write_bytes(content)
        return folder

    def command(self, bundle, *options, prefix=None, shell="/bin/sh", task="install", hook=None):
        """`hook` is code that gets each audit `event` of the engine, and its `arguments`."""
        places = ["--prefix", prefix or self.prefix, "--cache", self.cache]
        start = [shell, bundle / f"linux/{task}.sh"]
        if hook or self.system != "linux":
            code = HOOKED.format(hook=(hook or "pass").replace("\n", "\n    "))
            start = [
                REAL_PYTHON,
                "-ISBc",
                code,
                bundle / "tools/start.py",
                task,
                self.system,
                "x",
                bundle,
            ]
        return [str(word) for word in (*start, *places, *options)]

    def run(self, *command, env=None):
        variables = {"HOME": self.home, **self.env, **(env or {})}
        return run(*command, env=variables, cwd=self.folder, timeout=200, start_new_session=True)

    def attempt(self, bundle, *options, env=None, **where):
        return self.run(*self.command(bundle, *options, **where), env=env)

    def install(self, bundle, *options, **rest):
        done = self.attempt(bundle, *options, **rest)
        assert done.returncode == 0, done.stderr
        return done

    def uninstall(self, bundle, prefix=None, **rest):
        return self.attempt(bundle, prefix=prefix, task="uninstall", **rest)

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
        start = (
            '. "$0/activate.sh" && python'
            if self.system == "linux"
            else 'PYTHONPATH="$0/Lib/site-packages" "$0/bin/python"'
        )
        program = f"""test -s "$0/lib/nvidia/libnvinfer.so.8" &&
            {start} -c 'import payload; print(payload.version)'"""
        return self.run("/bin/sh", "-c", program, prefix or self.prefix).stdout.strip()

    def pip(self, *words):
        done = self.run(self.prefix / "bin/python", "-m", "pip", "--isolated", *words)
        assert done.returncode == 0, done.stderr
        return done.stdout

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
        cached = set(self.cache.iterdir()) - {self.toolset}
        return not (self.prefix.parent.exists() or cached or any(self.home.iterdir()))

    def fetched(self) -> list[str]:
        return [path for method, path in self.server.requests if method == "GET"]


HOOKED = """
import os, runpy, signal, sys
calls = []
def hook(event, arguments):
    {hook}
sys.addaudithook(hook)
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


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
