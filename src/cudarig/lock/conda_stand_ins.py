"""Records for conda's solver that no channel gave: a wheel's torch, and an earlier lock's files."""

from __future__ import annotations

from collections.abc import Sequence

import rattler

from cudarig.lock.addon_facts import addons
from cudarig.lock.conda_terms import name_in
from cudarig.lock.model import LockedFile
from cudarig.lock.solver_input import Supply
from cudarig.matrix.model import TORCH

STAND_IN = "stand-in-0-0.conda"


def torch_stand_ins(supply: Supply) -> list[rattler.RepoDataRecord]:
    """Empty packages for the wheels of torch's family, named as PyTorch's channel names them."""
    torch = supply.stack.choice[TORCH]
    if torch.build.via == "conda":
        return []
    family = (part for part in supply.stack.parts if TORCH in (part.name, part.component.follows))
    versions = {part.component.packages[-1]: part.version for part in family}
    versions |= dict.fromkeys(addons().torch_cuda_on_conda, torch.built_for or "0")
    build = rattler.BuildString(f"py{supply.python}_cuda{torch.built_for}_0")
    return [
        rattler.RepoDataRecord(
            rattler.PackageRecord(name, version, build, 0, supply.target.subdir),
            STAND_IN, f"file:///{name}/{STAND_IN}", "file:///",
        )
        for name, version in versions.items()
    ]  # fmt: skip


def as_records(files: Sequence[LockedFile], subdir: str) -> list[rattler.RepoDataRecord]:
    condas, records = [file for file in files if file.kind == "conda"], []
    present = {file.name for file in condas}
    for file in condas:
        # A lock may leave what pip needs to wheels.
        needs = [d for d in file.depends if file.name != "pip" or name_in(d) in present]
        channel, own, _ = (file.url or "").rsplit("/", 2)
        package = rattler.PackageRecord(
            file.name, file.version, rattler.BuildString(file.build or "0"), 0,
            "noarch" if own == "noarch" else subdir, depends=needs,
        )  # fmt: skip
        records.append(
            rattler.RepoDataRecord(package, file.filename, file.url or "", f"{channel}/")
        )
    return records
