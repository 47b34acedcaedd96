"""From the packages that uv chose to files with checksums."""

from __future__ import annotations

from collections.abc import Sequence

from cudarig.errors import OperationError
from cudarig.lock.download import measure, size_of
from cudarig.lock.event_loop import in_thread
from cudarig.lock.model import LockedFile
from cudarig.lock.project import Project
from cudarig.lock.solver_input import Supply
from cudarig.lock.source_choice import filename_of, wheels_of
from cudarig.lock.sources import path_in, without_credentials
from cudarig.lock.uv_run import Package
from cudarig.lock.wheel_tags import best_of, glibc_needed
from cudarig.request.lines import relative
from cudarig.versions import numbers


def glibc_for(supply: Supply, packages: Sequence[Package]) -> str | None:
    """The oldest that has a wheel of each of them."""
    floor, ceiling = supply.glibc, supply.newest_glibc
    if not (floor and ceiling):
        return None
    needs = (glibc_needed(wheels_of(p), supply.python, floor, ceiling) for p in packages)
    return max([floor, *needs], key=numbers)


async def lock_wheel(
    package: Package, supply: Supply, project: Project, glibc: str | None
) -> LockedFile:
    name, wheels = package["name"], wheels_of(package)
    filename = best_of(wheels, supply.python, glibc)
    if filename is None:
        raise OperationError(
            f"{name} has no wheel for {supply.stack.system}.",
            "Pin another version of it with --with.",
        )
    url, size = wheels[filename]["url"], wheels[filename].get("size")
    sha256 = wheels[filename].get("hashes", {}).get("sha256")
    if not sha256:
        measured = await in_thread(measure, url)
        sha256, size = measured.sha256, measured.size
    size = size or next((file.size for file in project.kept.files if file.sha256 == sha256), None)
    vendor = "archive" in package or await is_from_elsewhere(name, url, project)
    path = path_of(url, project) if vendor else None
    return LockedFile(
        kind="wheel",
        name=name,
        version=package["version"],
        filename=filename,
        url=None if path else without_credentials(url),
        sha256=sha256,
        size=size or await in_thread(size_of, url),
        component=supply.owner_of(name),
        vendor=vendor and not path,
        path=path,
    )


async def is_from_elsewhere(name: str, url: str, project: Project) -> bool:
    """Than the package index, whose mirror would not have it."""
    indexes = project.indexes
    others = (*indexes.further, *indexes.find_links)
    if not any(url.startswith("file:") != other.startswith("http") for other in others):
        return False
    return not await project.pages.is_on_main_index(name, filename_of(url))


def path_of(address: str, project: Project) -> str | None:
    """As the lock has it, for a file on this machine."""
    if address.startswith("file:"):
        address = path_in(address)
    return None if "://" in address else relative(address, project.root)
