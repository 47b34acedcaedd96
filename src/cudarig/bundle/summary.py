"""What a platform's lock comes to, in words and sizes. The terminal and the README share it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from cudarig.engine.console import human_size as human_size
from cudarig.lock.model import DriverNeed, LockedFile, Platform
from cudarig.request import NVCC_AUTO, NVCC_NONE

_SUPPLIERS = {
    "conda": "conda",
    "index": "wheel",
    "vendor": "vendor",
    "bundled": "inside torch",
    "system": "this machine",
    "source": "compile it yourself",
}


@dataclass(frozen=True)
class Row:
    name: str
    version: str
    supplier: str
    size: str
    purpose: str


def rows(platform: Platform) -> list[Row]:
    found, shares = [], _shares(platform)
    for name, version in platform.stack.items():
        part = platform.parts[name]
        files = shares[name]
        supplier = "by hand" if any(f.fetch_by_hand for f in files) else _SUPPLIERS[part.via]
        if part.tag and part.tag not in version:
            supplier += f" ({part.tag})"
        found.append(Row(name, version, supplier, _sum(files), part.purpose))
    rest = [file for file in platform.files if not any(file in own for own in shares.values())]
    found.append(Row(f"{len(rest)} more", "", "", _sum(rest), "further dependencies and tools"))
    return found


def _shares(platform: Platform) -> dict[str, list[LockedFile]]:
    """Each component's files, with the conda packages it is nearest to: gxx itself is tiny."""
    loose = {file.name: file for file in platform.of_kind("conda") if not file.component}
    queue = [(file.component, file) for file in platform.files if file.component in platform.stack]
    for owner, file in queue:
        names = (spec.split()[0] for spec in file.depends)
        queue += [(owner, loose.pop(name)) for name in names if name in loose]
    return {name: [file for owner, file in queue if owner == name] for name in platform.stack}


def download_size(platform: Platform) -> str:
    unknown = sum(file.size is None for file in platform.files)
    known = human_size(sum(file.size or 0 for file in platform.files))
    plural = "s" if unknown > 1 else ""
    return f"{known}, plus {unknown} vendor file{plural} of unknown size" if unknown else known


def driver_need(driver: DriverNeed | None) -> str:
    if driver is None:
        return "none"
    if driver.recommended == driver.minimum:
        return driver.minimum
    return f"{driver.minimum} ({driver.recommended} or later is recommended)"


def nvcc_source(platform: Platform) -> str:
    toolkit = platform.toolkit
    if toolkit is None or toolkit.choice == NVCC_NONE:
        return "none"
    if toolkit.choice != NVCC_AUTO:
        return toolkit.choice
    if toolkit.in_packages:
        return "installed with the stack"
    return "a matching toolkit on the machine, or else NVIDIA's installer (toolkit only)"


def _sum(files: Collection[LockedFile]) -> str:
    known = sum(file.size or 0 for file in files)
    if any(file.size is None for file in files):
        return f"over {human_size(known)}" if known else "unknown"
    return human_size(known) if files else ""
