"""A matrix in which the user's own archives are the only way to have their components."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace as with_fields
from typing import cast

from msgspec.structs import replace

from cudarig.errors import Conflict, ConflictError, InputError
from cudarig.lock.model import OwnArchive
from cudarig.matrix.candidates import candidates_of
from cudarig.matrix.cuda_limits import Toolkits
from cudarig.matrix.model import CUDA, PYTHON, Build, Component, Matrix, Release, System, VendorFile
from cudarig.request import Request
from cudarig.versions import VersionRange, numbers

_SOURCE = ("your copy",)


def with_archives(matrix: Matrix, archives: Sequence[OwnArchive], request: Request) -> Matrix:
    components, files = dict(matrix.components), {file.name: file for file in matrix.files}
    for archive in archives:
        cuda = _cuda_range(matrix, archive)
        _check_fits(matrix, archive, cuda, request)
        build = _build(matrix, archive, cuda, files.get(archive.filename))
        components[archive.component] = _only_from(components[archive.component], archive, build)
        files[archive.filename] = _file(archive, files.get(archive.filename))
    return with_fields(matrix, components=components, read_files=lambda: tuple(files.values()))


def _cuda_range(matrix: Matrix, archive: OwnArchive) -> VersionRange:
    """The matrix's word for a file that it knows, or else every toolkit of that family."""
    system = cast(System, archive.system)
    for known in candidates_of(matrix, matrix.components[archive.component], system):
        if archive.filename in known.build.files and CUDA in known.build.requires:
            return known.build.requires[CUDA]
    return VersionRange(Toolkits(matrix.components[CUDA], system).family(archive.cuda))


def _check_fits(matrix: Matrix, archive: OwnArchive, cuda: VersionRange, request: Request) -> None:
    name, pins = archive.component, request.pins
    if archive.system not in request.systems:
        message = f"{archive.filename} is for {archive.system}, which this request leaves out."
        raise InputError(message, "Change --os, or give the other system's archive.")
    if name in pins and not pins[name].admits(archive.version):
        message = (
            f"{archive.filename} is {name} {archive.version}, and the request has {pins[name]}."
        )
        raise InputError(message, f"Drop --{name}: the archive says which version it is.")
    fitting = [r.version for r in matrix.components[CUDA].releases if cuda.admits(r.version)]
    if not fitting or (CUDA in pins and not any(map(pins[CUDA].admits, fitting))):
        asked = pins.get(CUDA, "that cudarig knows")
        reason = f"{archive.filename} is made for CUDA {archive.cuda}, not CUDA {asked}."
        conflict = Conflict((CUDA, f"{name}-archive"), reason, "the archive's name")
        raise ConflictError([conflict], "Fetch the archive for this CUDA, or change --cuda.")


def _build(
    matrix: Matrix, archive: OwnArchive, cuda: VersionRange, known: VendorFile | None
) -> Build:
    """It unpacks as the nearest release's archive of the same kind does."""
    component, own = matrix.components[archive.component], numbers(archive.version)
    ending = archive.filename.rpartition(".")[2]
    vendors = [
        found
        for found in candidates_of(matrix, component, cast(System, archive.system))
        if found.build.via == "vendor"
    ]
    model = min(
        vendors,
        key=lambda found: (
            not found.build.files[0].endswith((ending, "*")),
            [abs(a - b) for a, b in zip(numbers(found.version), own, strict=False)],
        ),
    ).build
    requires, wheel, cautions = {CUDA: cuda}, model.archive_wheel, []
    if archive.pythons:
        requires[PYTHON] = VersionRange("|".join(archive.pythons))
    elif archive.pythons is not None and component.name == "tensorrt":
        wheel = None
        cautions.append("Your archive has no Python module; onnx2trt and convert use trtexec.")
    if known and known.sha256 not in (None, archive.sha256):
        cautions.append(
            f"Your copy differs from the one on record, whose sha256 is {known.sha256}."
        )
    return replace(
        model, files=(archive.filename,), requires=requires, archive_wheel=wheel, source=_SOURCE,
        caution=" ".join(cautions) or None,
    )  # fmt: skip


def _only_from(component: Component, archive: OwnArchive, build: Build) -> Component:
    def elsewhere(release: Release) -> Iterator[Build]:
        yield Build(via="listed")
        for other in component.builds_of(release):
            yield replace(
                other, os=tuple(system for system in other.os if system != archive.system)
            )

    releases = {r.version: replace(r, builds=tuple(elsewhere(r))) for r in component.releases}
    if archive.version not in releases:
        minor = numbers(archive.version)[:2]
        sibling = next((r for r in component.releases if numbers(r.version)[:2] == minor), None)
        unknown = Release(version=archive.version, source=_SOURCE)
        releases[archive.version] = replace(sibling or unknown, version=archive.version, builds=())
    own = releases[archive.version]
    releases[archive.version] = replace(own, builds=(*own.builds, build))
    return replace(component, releases=tuple(releases.values()))


def _file(archive: OwnArchive, known: VendorFile | None) -> VendorFile:
    file = known or VendorFile(name=archive.filename, source=_SOURCE)
    if file.sha256 not in (None, archive.sha256):  # Its URL would serve other bytes.
        file = replace(file, url=None, page=None)
    return replace(file, sha256=archive.sha256, size=archive.size)
