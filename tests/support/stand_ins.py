"""A small stack with real micromamba, Python and wheels, and stand-ins for NVIDIA's files."""

import gzip
import io
import shutil
import tarfile
from pathlib import Path

from cudarig.files.locations import MATRICES
from cudarig.matrix.load import load_matrix
from tests.support import script, sha256
from tests.support.mirror import wheel
from tests.support.server import Server

INSTALLER = "cuda_11.3.1_stand-in_linux.run"
ARCHIVE = "TensorRT-stand-in.tar.gz"
TRTEXEC = b"""#!/bin/sh
[ -z "$TRTEXEC_FAILS" ] || exit 1
for word; do case $word in --saveEngine=*) echo "$1" >"${word#*=}" ;; esac; done
"""
CUDA = """
{name: cuda, title: CUDA, purpose: a test, order: 10, source: [a test], releases: [
  {version: 11.3.1, driver: {linux: {minimum: 450.80.02, recommended: 465.19.01}}, builds: [
    {via: conda, conda: [zlib],
     nvcc: {files: [INSTALLER], arguments: [--toolkit], home: opt/cuda}}]}]}
"""
TENSORRT = """
{name: tensorrt, title: TensorRT, purpose: a test, order: 40, source: [a test], releases: [
  {version: 8.0, builds: [{via: vendor, files: [ARCHIVE], path: [opt/tensorrt/bin],
    archive_wheel: "opt/tensorrt/python/tensorrt-*-{python_tag}-*.whl",
    libraries: ["opt/tensorrt/lib/lib*.so.*"]}]}]}
"""


def toolkit(home: Path, release: str, newest_gcc: int = 11) -> Path:
    script(home / "bin/nvcc", f'echo "Cuda compilation tools, release {release}, V{release}.0"')
    (home / "include/crt").mkdir(parents=True)
    (home / "include/crt/host_config.h").write_text(f"#if __GNUC__ > {newest_gcc}\n")
    return home


def tarball(entries: dict[str, bytes | str]) -> bytes:
    """A text value makes a symbolic link."""
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name, value in entries.items():
            info = tarfile.TarInfo(name)
            if isinstance(value, str):
                info.type, info.linkname = tarfile.SYMTYPE, value
                archive.addfile(info)
            else:
                info.size, info.mode = len(value), 0o755
                archive.addfile(info, io.BytesIO(value))
    return gzip.compress(content.getvalue(), mtime=0)


def runfile(entries: dict[str, bytes | str]) -> bytes:
    """As NVIDIA's behaves: a makeself archive that wants an xterm on a desktop, and whose
    installer, if it is let run, writes outside the toolkit's folder (here, into $HOME)."""
    header = """#!/bin/sh
    case " $* " in *" --nox11 "*) ;; *) [ -z "$DISPLAY" ] || [ -t 1 ] || exec no-such-xterm ;; esac
    case " $* " in *" --keep "*) ;; *) exit 0 ;; esac
    mkdir pkg && sed '1,/^exit 0$/d' "$0" | tar -xzf - -C pkg || exit 1
    case " $* " in *" --noexec "*) ;; *) ln -sfn "$PWD" "${HOME:-.}/usr-local-cuda" ;; esac
    """
    return f"{header}\nexit 0\n".encode() + tarball(entries)


NVCC = b'#!/bin/sh\necho "Cuda compilation tools, release 11.3, V11.3.109"\n'
RUNFILE = runfile(
    {
        "builds/cuda_nvcc/bin/nvcc": NVCC,
        "builds/cuda_cudart/targets/x86_64-linux/include/cuda.h": b"header",
        "builds/cuda_cudart/include": "targets/x86_64-linux/include",
        "builds/libcublas/include/cublas.h": b"header",
        "builds/nsight_systems/bin/nsys": b"",
        "builds/NVIDIA-Linux-x86_64-465.19.01.run": b"the driver",
    }
)


def stand_in_matrix(folder: Path, server: Server, *, checksums: bool = True):
    module = {"tensorrt/__init__.py": '__version__ = "8.0"'}
    server.files[f"/{INSTALLER}"] = RUNFILE
    server.files[f"/{ARCHIVE}"] = tarball(
        {
            "TensorRT/bin": "targets/bin",
            "TensorRT/targets/bin/trtexec": TRTEXEC,
            "TensorRT/lib/libnvinfer.so.8.0": b"",
            "TensorRT/lib/libnvinfer.so.8": "libnvinfer.so.8.0",
            "TensorRT/python/tensorrt-8.0-cp38-none-linux_x86_64.whl": b"for another Python",
            "TensorRT/python/tensorrt-8.0-cp39-none-linux_x86_64.whl": wheel(
                "tensorrt", "8.0", (), module
            ),
        }
    )
    shutil.copytree(MATRICES, folder)
    (folder / "components/cuda.yaml").write_text(CUDA.replace("INSTALLER", INSTALLER))
    (folder / "components/tensorrt.yaml").write_text(TENSORRT.replace("ARCHIVE", ARCHIVE))
    entries = [
        f"- {{name: {name}, url: '{server.url}/{name}', source: [a test]"
        + (f", sha256: {sha256(server.files[f'/{name}'])}}}" if checksums else "}")
        for name in (INSTALLER, ARCHIVE)
    ]
    (folder / "files/stand-ins.yaml").write_text("\n".join(entries))
    return load_matrix(folder)
