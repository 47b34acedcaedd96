"""Wheels for a Python that uv cannot lock for. The matrix pins them, so nothing is searched."""

from __future__ import annotations

import threading
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from email.message import Message
from email.parser import BytesParser
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import Version

from cudarig.errors import InputError, NotFoundError, OperationError
from cudarig.lock.download import fetch, read_page, sha256_of
from cudarig.lock.model import LockedFile
from cudarig.lock.simple_index import Link, links_in
from cudarig.lock.solver_input import PYTHON, Supply, Unavailable
from cudarig.lock.sources import without_credentials
from cudarig.lock.vendor import best_wheel


def lock_old_wheels(supply: Supply, index: str, owned: Mapping[str, str]) -> list[LockedFile]:
    """What a --with package brings beyond the pins is taken at its newest, and never revised."""
    stack = supply.stack
    asked = [
        *(line for part in stack.parts for line in supply.requirements_of(part)),
        *stack.extras,
    ]
    queue = [(Requirement(line), "the request") for line in asked]
    limits = [Requirement(pin) for pin in stack.choice[PYTHON].build.pinned_wheels]
    limits += [requirement for requirement, _ in queue]
    versions, files = dict(owned), []
    for requirement, wanted_by in queue:
        name = canonicalize_name(requirement.name)
        if name not in versions:
            specifier = requirement.specifier
            for limit in limits:
                if canonicalize_name(limit.name) == name:
                    specifier &= limit.specifier
            file, needs = _newest(supply, index, name, specifier)
            versions[name] = file.version
            files.append(file)
            queue += [(need, name) for need in _applying(supply, needs, requirement.extras)]
        if not requirement.specifier.contains(versions[name], prereleases=True):
            raise InputError(
                f"Cannot lock the stack: {wanted_by} needs {requirement}, and Python "
                f"{supply.python} got {name} {versions[name]}.",
                f"Pin one that suits both with --with {name}==VERSION.",
            )
    return sorted(files, key=lambda file: file.name)


def _newest(
    supply: Supply, index: str, name: str, specifier: SpecifierSet
) -> tuple[LockedFile, list[str]]:
    releases: dict[Version, dict[str, Link]] = {}
    for link in _links(index, name):
        try:
            version = parse_wheel_filename(link.name)[1]
        except InvalidWheelFilename:
            continue
        if not link.yanked and _takes(link.requires_python, supply):
            releases.setdefault(version, {})[link.name] = link
    for version in sorted(specifier.filter(releases), reverse=True):
        if filename := best_wheel(supply, releases[version]):
            link = releases[version][filename]
            sha256, size, metadata = _read(link)
            if _takes(metadata.get("Requires-Python", ""), supply):  # Not every index repeats it.
                file = LockedFile(
                    kind="wheel", name=name, version=str(version), filename=filename,
                    url=without_credentials(link.url), sha256=sha256, size=size,
                    component=supply.owner_of(name),
                )  # fmt: skip
                return file, metadata.get_all("Requires-Dist", [])
    why = f"the package index has no wheel of {name}{specifier} for Python {supply.python}"
    parts = [part for part in supply.stack.parts if name in part.component.packages]
    if not parts:
        raise InputError(f"Cannot lock the stack: {why}.", "Check the name and version.")
    raise Unavailable(why, parts)


def _links(index: str, name: str) -> list[Link]:
    try:
        return links_in(*read_page(f"{index.rstrip('/')}/{name}/"))
    except NotFoundError:
        return []
    except OperationError as error:
        hint = "Check the network and your proxy settings, or name a mirror with --index-url URL."
        raise OperationError(f"The package index failed: {error.message}", hint) from None


def _read(link: Link) -> tuple[str, int, Message]:
    with TemporaryDirectory(prefix="cudarig-") as scratch:
        path = Path(scratch, "package.whl")
        fetch(link.url, path, link.sha256, threading.Event())
        try:
            with zipfile.ZipFile(path) as wheel:
                entry = min(n for n in wheel.namelist() if n.endswith(".dist-info/METADATA"))
                metadata = BytesParser().parsebytes(wheel.read(entry))
        except (zipfile.BadZipFile, ValueError):
            raise OperationError(f"{link.name} on the package index is not a wheel.") from None
        return sha256_of(path), path.stat().st_size, metadata


def _takes(requires_python: str, supply: Supply) -> bool:
    try:
        return SpecifierSet(requires_python).contains(supply.python)
    except ValueError:  # pip passes over one that it cannot read.
        return True


def _applying(supply: Supply, needs: Sequence[str], extras: set[str]) -> Iterator[Requirement]:
    target = {
        "python_version": supply.python, "python_full_version": supply.python, "os_name": "posix",
        "sys_platform": "linux2", "platform_system": "Linux", "platform_machine": "x86_64",
        "platform_python_implementation": "CPython", "implementation_name": "",
    }  # fmt: skip
    for need in map(Requirement, needs):
        markers = (target | {"extra": extra} for extra in ("", *extras))
        if need.marker is None or any(map(need.marker.evaluate, markers)):
            yield need
