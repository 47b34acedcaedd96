"""The tasks that write a bundle: provision and pack."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cudarig.api.verdicts as verdicts
from cudarig.api.arguments import (
    Number,
    PathLike,
    Paths,
    Texts,
    mirrors_of,
    needed_path,
    output_file,
    path_of,
    task,
    texts_of,
)
from cudarig.api.host_arguments import fleet_of, path_on_hosts
from cudarig.api.projects import LeftOutLine, left_out_of
from cudarig.api.request_arguments import RequestArguments, spec_of
from cudarig.api.result import Result, if_set, not_in_json
from cudarig.api.stack_request import stack_request, what_was_added
from cudarig.api.verdicts import Host, HostGroup, Verified
from cudarig.errors import CudarigError, UsageError
from cudarig.files.locations import USUAL_BUNDLE
from cudarig.process.progress import Progress, silent
from cudarig.request import THIS_SYSTEM
from cudarig.request.systems import parse_systems
from cudarig.versions import NONE

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from cudarig.bundle.pack import Packed as Total
    from cudarig.lock.changes import Change
    from cudarig.lock.model import Lock
    from cudarig.lock.packages import Package
    from cudarig.project.history import Moment
    from cudarig.request import Request
    from cudarig.verify.findings import Finding


@dataclass(frozen=True)
class Provisioned(Result):
    out: str
    stacks: Mapping[str, Mapping[str, str]]
    warnings: Sequence[str]
    notes: Sequence[str]
    changes: Sequence[Change]
    packages: Mapping[str, Sequence[Package]] = field(default_factory=dict, kw_only=True)
    left_out: Sequence[LeftOutLine] = field(default=(), kw_only=True)
    # With `install`.
    prefix: str | None = if_set()
    ok: bool | None = if_set()
    summary: str | None = if_set()
    findings: Sequence[Finding] | None = if_set()
    # With `hosts`.
    hosts: Sequence[Host] | None = if_set()
    groups: Sequence[HostGroup] | None = if_set()
    html: str | None = if_set()
    lock: Lock = not_in_json()
    had_lock: bool = not_in_json(False)
    verified: Verified | None = not_in_json()

    @property
    def exit_code(self) -> int:
        return self.verified.exit_code if self.verified else 0


@dataclass(frozen=True)
class Packed(Result):
    bundle: str
    packed: Mapping[str, Total]


@task
def provision(
    *,
    out: PathLike | None = None,
    update: bool = False,
    frozen: bool = False,
    no_inspect: bool = False,
    tensorrt_archive: Paths | None = None,
    cudnn_archive: Paths | None = None,
    install: bool = False,
    prefix: PathLike | None = None,
    ignore_hardware: bool = False,
    nvcc: PathLike | None = None,
    channel: PathLike | None = None,
    index_url: PathLike | None = None,
    quick: bool = False,
    hosts: Paths | None = None,
    timeout: Number | None = None,
    connect_timeout: Number | None = None,
    parallel: Number | None = None,
    html: PathLike | None = None,
    progress: Progress = silent,
    on_locked: Callable[[Provisioned], None] | None = None,
    **request: Unpack[RequestArguments],
) -> Provisioned:
    """Resolve, lock and write a bundle; with `install`, then install it and verify the box.

    `on_locked` gets the result so far once the bundle is written, before any install.
    """
    from cudarig.bundle import provision as bundles
    from cudarig.bundle.file_names import SPEC_NAME
    from cudarig.project.history import Moment

    folder = path_of("out", out) or Path(USUAL_BUNDLE)
    earlier, before = bundles.lock_if_sound(folder), Moment.now(folder)
    asked, known, remarks = stack_request(
        request, progress, nvcc, folder, earlier if frozen else None
    )
    names = texts_of("hosts", hosts)
    for flag in ["hosts"] * bool(names) + ["quick"] * quick if not install else ():
        raise UsageError(f"--{flag} goes with --install.", "Add that, or drop this.")
    fleet = fleet_of(names, timeout, connect_timeout, parallel, html)
    page = output_file("html", html, [*names, request.get("spec")])
    there = path_on_hosts("prefix", prefix) if fleet else None
    system, target = ("linux", "Linux hosts") if fleet else (THIS_SYSTEM, "this machine")
    if install and (system not in asked.systems or (sys.platform == "darwin" and not fleet)):
        raise UsageError(
            f"--install needs a stack for {target}.", "Change --os, or drop --install."
        )

    mirror, index = mirrors_of(channel, index_url)
    lock = bundles.provision(
        asked, folder, update=update, frozen=frozen, channel=mirror, index=index, matrix=known,
        archives=_archives(tensorrt=tensorrt_archive, cudnn=cudnn_archive), report=progress,
        inspects=not no_inspect,
    )  # fmt: skip
    for remark in filter(
        None, [what_was_added(request, asked, lock), _dropped(folder, before, asked)]
    ):
        progress(remark)
        remarks.append(remark)
    locked = _locked(folder, lock, earlier, remarks)
    if on_locked:
        on_locked(locked)
    if not install:
        return locked

    from cudarig.install import installer
    from cudarig.lock.sources import find_sources
    from cudarig.matrix.load import builtin_matrix
    from cudarig.verify.box import Box
    from cudarig.verify.examine import examine

    known, platform = known or builtin_matrix(), lock.platforms[system]
    sources = find_sources(known.settings.channel, mirror, index)
    options: dict[str, Any] = {
        "ignore_hardware": ignore_hardware,
        "logins": installer.logins_for(platform, sources),
    }
    if fleet:
        from cudarig.fleet.host_paths import usual_prefix
        from cudarig.fleet.jobs import install_on_hosts
        from cudarig.fleet.own_process import in_own_process
        from cudarig.fleet.report import judge_fleet

        there = there or usual_prefix(lock)
        job = partial(install_on_hosts, fleet, folder, lock, there, quick=quick, **options)
        judged = judge_fleet(in_own_process(job, progress), lock)
        return _installed(locked, there, verdicts.of_fleet(judged, progress, page))
    here = (path_of("prefix", prefix) or installer.default_prefix(platform)).absolute()
    from cudarig.project.losses import note_install

    if taken := note_install(folder, here, lock, before):
        progress(taken)
        locked = replace(locked, notes=[*locked.notes, taken])
    try:
        insists = asked.insists_on_nvcc
        installer.run_installer(folder, here, insists_on_nvcc=insists, report=progress, **options)
    except CudarigError as error:
        from cudarig.api.alternatives import add_alternatives

        stated = {**request, "spec": spec_of(request, folder / SPEC_NAME)}
        others = {
            "nvcc": nvcc, "out": out, "prefix": prefix, "channel": mirror, "index_url": index,
            "ignore_hardware": ignore_hardware, "quick": quick,
        }  # fmt: skip
        add_alternatives(error, platform, stated, others, known, sources, progress)
        raise
    report = examine(Box.at_prefix(here), lock, quick=quick, report=progress)
    return _installed(locked, str(here), verdicts.of_box(report))


@task
def pack(
    *,
    bundle: PathLike | None = None,
    os: Texts | None = None,
    channel: PathLike | None = None,
    index_url: PathLike | None = None,
    mirror: Texts | None = None,
    allow_unverified: bool = False,
    progress: Progress = silent,
) -> Packed:
    """Gather every locked file into the bundle, so that it installs with no network."""
    from cudarig.bundle.pack import pack as pack_bundle
    from cudarig.lock.mirrors import Mirrors

    folder = path_of("bundle", bundle) or Path(USUAL_BUNDLE)
    systems = parse_systems(named) if (named := texts_of("os", os)) else ()
    mirrors = Mirrors.parse(*mirrors_of(channel, index_url), texts_of("mirror", mirror))
    totals = pack_bundle(
        folder, systems, mirrors, allow_unverified=allow_unverified, report=progress
    )
    return Packed(str(folder.absolute()), totals)


def _dropped(folder: Path, before: Moment, asked: Request) -> str | None:
    if not before.lock or before == before.now(folder):
        return None
    from cudarig.project.losses import note_new_request

    return note_new_request(folder, before, asked.under(folder))


def _archives(**given: Paths | None) -> dict[str, list[Path]]:
    """By component. `none` names a component with no archive, which drops the lock's."""
    return {
        name: [needed_path(f"{name}-archive", text) for text in texts if text != NONE]
        for name, paths in given.items()
        if (texts := texts_of(f"{name}-archive", paths))
    }


def _locked(folder: Path, lock: Lock, earlier: Lock | None, remarks: list[str]) -> Provisioned:
    from cudarig.lock.changes import changes_between
    from cudarig.lock.packages import packages_of

    platforms = lock.platforms.items()
    return Provisioned(
        str(folder.absolute()),
        lock.stacks,
        [f"{system}: {warning}" for system, own in platforms for warning in own.warnings],
        [*(f"{system}: {note}" for system, own in platforms for note in own.notes), *remarks],
        changes_between(earlier, lock) if earlier else [],
        packages={system: packages_of(own) for system, own in platforms},
        left_out=left_out_of(lock),
        lock=lock,
        had_lock=earlier is not None,
    )


def _installed(locked: Provisioned, prefix: str, verified: Verified) -> Provisioned:
    shared = ("ok", "summary", "findings", "hosts", "groups", "html")
    found = {name: getattr(verified, name) for name in shared}
    return replace(locked, prefix=prefix, verified=verified, **found)
