"""Real win-64 stacks under wine, served from loopback, and stand-ins for what wine lacks."""

import io
import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

import requests

from cudarig.bundle.provision import provision
from cudarig.bundle.toolset import files_to_install
from cudarig.matrix.load import matrix_with
from tests.support import request, sha256
from tests.support.file_host import FileHost
from tests.support.mirror import wheel
from tests.support.wine import Result, Running, Wine

LOGIN = "me:s3cret"
INSTALLER = "cuda_11.3.1_465.89_win10.exe"
TENSORRT = "TensorRT-8.4.3.1.Windows10.x86_64.cuda-11.6.cudnn8.4.zip"
CUDNN = "cudnn-windows-x86_64-8.4.0.27_cuda11.6-archive.zip"
TOOLKIT = r"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.3"
# One program is both NVIDIA's installer and the nvcc that it leaves.
INSTALL_TOOLKIT = f"""
import os, shutil, sys
home = {TOOLKIT!r}
if "--version" in sys.argv:
    print("Cuda compilation tools, release 11.3, V11.3.109")
else:
    os.makedirs(home + "/bin")
    shutil.copy(sys.path[0], home + "/bin/nvcc.exe")
    print(*sys.argv[1:], file=open(home + "/arguments", "w"), flush=True)
"""


def zipped(entries: dict[str, bytes | str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, value in entries.items():
            archive.writestr(name, value)
    return content.getvalue()


@dataclass
class Rig:
    wine: Wine
    host: FileHost

    def program(self, python: Path, code: str) -> bytes:
        """A Windows .exe that runs Python code, made as pip makes its own."""
        launcher = python.parent / "Lib/site-packages/pip/_vendor/distlib/t64.exe"
        shebang = f'#!"{self.wine.path(python)}"\r\n'.encode()
        return launcher.read_bytes() + shebang + zipped({"__main__.py": code})

    def stand_in_vendor(self, python: Path):
        module = wheel("tensorrt", "8.4.3.1", (), {"tensorrt/__init__.py": "__version__ = 'trt'"})
        files = {
            INSTALLER: self.program(python, INSTALL_TOOLKIT),
            CUDNN: zipped({"top/bin/cudnn64_8.dll": "", "top/include/cudnn.h": ""}),
            TENSORRT: zipped(
                {
                    "top/bin/trtexec.exe": "",
                    "top/lib/nvinfer.dll": "",
                    "top/include/NvInfer.h": "",
                    "top/python/tensorrt-8.4.3.1-cp38-none-win_amd64.whl": "for another Python",
                    "top/python/tensorrt-8.4.3.1-cp39-none-win_amd64.whl": module,
                }
            ),
        }
        self.host.files |= {f"/vendor/{name}": content for name, content in files.items()}
        entries = [
            {"name": name, "url": f"{self.host.url}/vendor/{name}", "sha256": sha256(content)}
            | {"login": "false", "source": ["a test"]}
            for name, content in files.items()
        ]
        overlay = self.wine.drive / "overlay"
        (overlay / "files").mkdir(parents=True)
        (overlay / "files/stand-ins.yaml").write_text(json.dumps(entries))
        return matrix_with([overlay])

    def stack(self, text: str, prefix: str, matrix=None) -> "Stack":
        bundle = self.wine.drive / f"捆绑 (x86) & {len(list(self.wine.drive.glob('捆绑*')))}!"
        lock = provision(request(f"{text} os=windows"), bundle, matrix=matrix)
        platform, paths = lock.platforms["windows"], {}
        for file in files_to_install("windows", platform):
            if file.vendor:
                paths[file.filename] = f"/vendor/{file.filename}"
                continue
            path = "/channel" + file.url.removeprefix(platform.channel)
            if file.kind == "wheel":
                path = f"/elsewhere/{file.filename}"
                page = f"/simple/{re.sub(r'[-_.]+', '-', file.name.lower())}/"
                link = f'<a href="../..{path}#sha256={file.sha256}">it</a>'.encode()
                self.host.files[page] = self.host.files.get(page, b"") + link
            if path not in self.host.files:
                self.host.files[path] = requests.get(file.url, timeout=300).content
            paths[file.filename] = path
        return Stack(self, bundle, self.wine.drive / prefix, paths)


@dataclass
class Stack:
    rig: Rig
    bundle: Path
    prefix: Path
    paths: dict[str, str]  # Where the mirror has each locked file.
    first: Result | None = None

    @property
    def installed(self) -> bool:
        return (self.prefix / "conda-meta/cudarig-packages").exists()

    def start(self, options: str = "", cache: str = "the cache", network: bool = True) -> Running:
        mirror = self.rig.host.url.replace("//", f"//{LOGIN}@")
        command = f'"%BUNDLE%\\windows\\install.bat" -Prefix "%PREFIX%" -Cache "C:\\{cache}"'
        return self.rig.wine.start(
            f"{command} -IndexUrl {mirror}/simple {options}",
            network=network,
            BUNDLE=self.bundle,
            PREFIX=self.prefix,
            CUDARIG_CHANNEL=f"{mirror}/channel",
        )

    def install(self, options: str = "", cache: str = "the cache") -> Result:
        return self.start(options, cache).wait()

    def uninstall(self) -> Result:
        return self.run('"%BUNDLE%\\windows\\uninstall.bat" -Prefix "%PREFIX%"')

    def run(self, lines: str, **variables: str | Path) -> Result:
        return self.rig.wine.run(lines, BUNDLE=self.bundle, PREFIX=self.prefix, **variables)

    def python(self, code: str) -> str:
        """The last line that the code prints in the activated stack."""
        lines = f'call "%PREFIX%\\activate.bat"\npython -B -c "{code}"'
        return self.run(lines).output.splitlines()[-1]
