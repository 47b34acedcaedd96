"""Pins the toolset that install.sh and install.ps1 fetch, to the newest that the sources have.

python3 scripts/bootstrap.py python scripts/toolset.py INDEX_URL
"""

from __future__ import annotations

import asyncio
import sys
from typing import Any
from urllib.parse import urlsplit

import rattler
import yaml
from packaging.utils import parse_wheel_filename

from cudarig.bundle.toolset import TOOLSET_FILE
from cudarig.lock.download import measure, read_page
from cudarig.lock.simple_index import links_in
from cudarig.lock.sources import find_sources
from cudarig.matrix.load import builtin_matrix

PYTHON = "python 3.14.* *_cp314"  # The first whose standard library reads zstd.
# Of all that Python brings, what the modules of the engine load.
LIBRARIES = {"python", "openssl", "libzlib", "bzip2", "liblzma", "zstd"}
ALSO = {"linux": {"libgcc"}, "windows": {"vc14_runtime", "libffi"}}
HEADING = """\
# The Python that install.sh and install.ps1 fetch to run the engine, from scripts/toolset.py.
# A path is below the lock's conda channel; cmake's is below the package index's host for files.
"""


async def conda_files(system: str) -> list[dict[str, Any]]:
    settings = builtin_matrix().settings
    target = settings.targets[system]  # type: ignore[index]
    virtual = {**target.virtual, **({"__glibc": target.glibc} if target.glibc else {})}
    records = await rattler.solve(
        [find_sources(settings.channel).channel],
        [PYTHON],
        platforms=[rattler.Subdir(target.subdir), "noarch"],
        virtual_packages=[
            rattler.GenericVirtualPackage(
                rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
            )
            for name, version in virtual.items()
        ],
    )
    return [
        {
            "name": record.name.normalized, "version": str(record.version),
            "path": f"{record.subdir}/{record.file_name}", "sha256": (record.sha256 or b"").hex(),
            "size": record.size,
        }
        for record in sorted(records, key=lambda record: record.file_name)
        if record.name.normalized in LIBRARIES | ALSO[system]
    ]  # fmt: skip


def cmake_wheel(index: str) -> dict[str, Any]:
    links = links_in(*read_page(f"{index.rstrip('/')}/cmake/"))
    wheels = {parse_wheel_filename(w.name)[1]: w for w in links if w.name.endswith("win_amd64.whl")}
    version = max(version for version in wheels if not version.is_prerelease)
    url = wheels[version].url
    measured = measure(url)
    return {
        "name": "cmake", "version": str(version), "path": urlsplit(url).path.lstrip("/"),
        "sha256": measured.sha256, "size": measured.size,
    }  # fmt: skip


if __name__ == "__main__":
    document = {
        "source": ["conda-forge's repodata", "PyPI wheel of cmake"],
        "conda": {system: asyncio.run(conda_files(system)) for system in ALSO},
        "windows_unpacker": cmake_wheel(sys.argv[1]),
    }
    TOOLSET_FILE.write_text(HEADING + yaml.safe_dump(document, sort_keys=False), encoding="utf-8")
