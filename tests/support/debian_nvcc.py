"""A real nvcc 11.8 as a CUDA_HOME, from Debian 12's non-free packages. It installs nothing."""

import shutil
import subprocess
from pathlib import Path

PACKAGES = [
    "nvidia-cuda-toolkit", "nvidia-cuda-dev", "libthrust-dev", "libcub-dev", "libcu++-dev",
    "libcudart11.0",
]  # fmt: skip
PROFILE = """\
TOP = $(_HERE_)/..
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(TOP)/nvvm/bin:$(_HERE_):
INCLUDES += "-I$(TOP)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64"
"""


def debian_mirror() -> str:
    listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"]
    for line in subprocess.check_output(listing, text=True).splitlines():
        release, mirror = line.split()
        if release == "bookworm":
            return mirror
    raise RuntimeError("this machine's apt sources have no Debian 12 mirror")


def build_toolkit(folder: Path) -> Path:
    apt, root, home = folder / "apt", folder / "root", folder / "cuda-11.8"
    for name in ("lists/partial", "cache/archives/partial"):
        (apt / name).mkdir(parents=True)
    keyring = "signed-by=/usr/share/keyrings/debian-archive-keyring.gpg"
    (apt / "sources.list").write_text(f"deb [{keyring}] {debian_mirror()} bookworm main non-free\n")
    private = {
        "Dir::Etc::sourcelist": apt / "sources.list",
        "Dir::Etc::sourceparts": "/dev/null",
        "Dir::State::lists": apt / "lists",
        "Dir::Cache": apt / "cache",
    }
    apt_get = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in private.items())]
    subprocess.run([*apt_get, "update"], check=True)
    subprocess.run([*apt_get, "download", *PACKAGES], check=True, cwd=apt)
    for package in apt.glob("*.deb"):
        subprocess.run(["dpkg-deb", "-x", package, root], check=True)

    usr = root / "usr"
    own = usr / "lib/nvidia-cuda-toolkit"
    tools = ("ptxas", "fatbinary", "nvlink", "cudafe++", "cuobjdump")
    moves = {
        "bin": [own / "bin/nvcc", own / "bin/crt", *(usr / "bin" / tool for tool in tools)],
        "nvvm/bin": [own / "bin/cicc"],
        "nvvm": [own / "libdevice"],
        "lib64": list(usr.glob("lib/x86_64-linux-gnu/libcudart*")),
        ".": [usr / "include"],
    }
    for target, sources in moves.items():
        (home / target).mkdir(parents=True, exist_ok=True)
        for source in sources:
            shutil.move(source, home / target)
    (home / "bin/nvcc.profile").write_text(PROFILE)
    shutil.rmtree(apt)
    shutil.rmtree(root)
    return home
