"""Which CUDA build of torch a file means when its version does not say."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from cudarig.spec.inventory import Inventory, Package
from cudarig.spec.links import build_named_by
from cudarig.spec.ranges import padded, split_tag
from cudarig.spec.repeated_pins import one_version
from cudarig.versions import cuda_of_tag, shorten

_RUNTIME_WHEEL = re.compile(r"nvidia-cuda-runtime(-cu[0-9]+)?")


def add_builds(chosen: dict[str, Package], everything: Sequence[Package], found: Inventory) -> None:
    for name in ("torch", "torchvision"):
        package = chosen.get(name)
        if not package or package.from_conda or package.tag or split_tag(package.specifier)[1]:
            continue
        tag = _from_indexes(package, found)
        if not tag and name == "torch":
            tag = _from_runtime_wheels(package, everything, found)
        chosen[name] = replace(package, tag=tag)


def _from_indexes(package: Package, inventory: Inventory) -> str | None:
    main, others = build_named_by(inventory.index or ""), inventory.other_indexes
    if main and not any(_may_hold_torch(other, main) for other in others):
        return main
    offered = main or next(filter(None, map(build_named_by, others)), None)
    if offered and package.name == "torch":
        inventory.remark(
            package.place,
            f"torch may come from more than one index, so any build of it is allowed. "
            f"Add +{offered} to its version to ask for that one.",
        )
    return None


def _may_hold_torch(other_index: str, build: str) -> bool:
    """mmcv's and detectron2's pages are named for the same build, and offer no other."""
    return build_named_by(other_index) != build


def _from_runtime_wheels(
    torch: Package, everything: Sequence[Package], inventory: Inventory
) -> str | None:
    """The index's own torch has no +tag, but a freeze lists the CUDA runtime that it brought."""
    wheels = (package for package in everything if _RUNTIME_WHEEL.fullmatch(package.name))
    runtimes = {shorten(one_version(wheel) or "", 2) for wheel in wheels}
    component = inventory.names.matrix.components["torch"]
    return next(
        (
            build.tag
            for release in component.releases
            if padded(torch.specifier) == f"=={release.version}"
            for build in component.builds_of(release)
            if build.via == "index" and cuda_of_tag(build.tag) in runtimes
        ),
        None,
    )
