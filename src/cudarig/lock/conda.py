"""The conda solve, for a described target and not for this machine."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

import rattler
from rattler import exceptions

from cudarig.errors import InputError
from cudarig.lock.conda_contents import Contents
from cudarig.lock.conda_stand_ins import STAND_IN, as_records, torch_stand_ins
from cudarig.lock.conda_terms import Further, Unsolvable, is_for_python, reached_from
from cudarig.lock.download import measure
from cudarig.lock.event_loop import in_thread
from cudarig.lock.gateway import Source, channel_at, connect
from cudarig.lock.installer_tools import tools_worth_having
from cudarig.lock.kept import Kept
from cudarig.lock.model import Kind, LockedFile
from cudarig.lock.solver_input import Supply, Unavailable, smallest_failing
from cudarig.lock.source_checks import channel_error, channel_fault
from cudarig.lock.sources import without_credentials
from cudarig.matrix.candidates import Candidate
from cudarig.matrix.search_space import CUDA
from cudarig.request import canonical_name
from cudarig.versions import shorten


class CondaSolver:
    def __init__(self, channel: str, others: Sequence[str] = ()) -> None:
        self._main = main = connect(channel)
        self.url, self.url_with_login, self._gateway = main.url, main.url_with_login, main.gateway
        self._others = [channel_at(other, "channels") for other in others]
        login = urlsplit(self.url_with_login)
        for url in (one.base_url for one in self._others if login.username):
            if urlsplit(url).hostname != login.hostname:  # One client serves them all.
                message = f"The channel's password would also go to {urlsplit(url).hostname}."
                raise InputError(message, "Keep the password in ~/.netrc, and out of the URL.")
        self.contents = Contents(main.client)
        self.further: dict[str, Further] = defaultdict(Further)  # By system.
        self.kept: dict[str, Kept] = {}

    @property
    def has_further_channels(self) -> bool:
        return bool(self._others)

    async def lock(self, supply: Supply, held: Sequence[str] = ()) -> list[LockedFile]:
        """micromamba first, then the packages in the order that they must be installed.

        `held` are limits on packages that others bring.
        """
        parts = supply.stack.parts
        records = await self._solve(supply, parts, held)
        if records is None:

            async def fails(some: list[Candidate]) -> bool:
                return not await self.can_supply(supply, some)

            culprits = await smallest_failing(parts, fails)
            specs = [
                spec
                for part in culprits
                for spec in (*supply.specs_of(part), *_limits(supply, part))
            ]
            raise Unavailable(self._lack(supply, specs or self._specs(supply, ())), culprits)

        displaced = {part.build.instead_of_conda for part in parts}
        if supply.stack.request.only_needed:  # The project's own pins then choose these.
            roots = [rattler.MatchSpec(spec).name.normalized for spec in self._specs(supply, parts)]
            kept = reached_from(roots, records, stop="pip")
            displaced |= {r.name.normalized for r in records if is_for_python(r)} - kept
        records = [r for r in _install_order(records) if r.name.normalized not in displaced]
        packages = await self.locked(supply, records)
        tools = self._kept_tools(
            supply, [rattler.MatchSpec(supply.target.bootstrap).name.normalized]
        )
        return [
            *(tools or [await self._locked(supply, await self._bootstrap(supply), "bootstrap")]),
            *packages,
        ]

    async def locked(
        self, supply: Supply, records: Sequence[rattler.RepoDataRecord]
    ) -> list[LockedFile]:
        return await asyncio.gather(*(self._locked(supply, r, "conda") for r in records))

    async def version_that_fits(
        self, supply: Supply, part: Candidate, others: Sequence[Candidate]
    ) -> str | None:
        """The version of `part` that `others` drag in when nothing else holds it."""
        records = await self._solve(supply, others) or []
        found = (r for r in records if r.name.normalized in part.component.packages)
        return next((str(record.version) for record in found), None)

    async def can_supply(
        self, supply: Supply, parts: Sequence[Candidate], held: Sequence[str] = ()
    ) -> bool:
        return await self._solve(supply, parts, held) is not None

    async def records(
        self, supply: Supply, names: Sequence[str], subdirs: Sequence[str] = ()
    ) -> list[rattler.RepoDataRecord]:
        subdirs = subdirs or [supply.target.subdir]
        async with self._reading():
            return await self._query(await self._sources(subdirs), subdirs, names)

    async def lock_tools(self, supply: Supply, files: Sequence[LockedFile]) -> list[LockedFile]:
        """The newest of each tool that these files make worth having, if the channel has one."""
        names = tools_worth_having(files) if supply.glibc else []
        if kept := self._kept_tools(supply, names):
            return kept
        records = await self.records(supply, names) if names else []
        fitting = (record for record in records if runs_on(record, supply.glibc or ""))
        in_order = sorted(fitting, key=lambda r: (r.version, r.build_number, r.file_name))
        newest = {record.name.normalized: record for record in in_order}
        return [await self._locked(supply, newest[name], "bootstrap") for name in sorted(newest)]

    async def solve(
        self, supply: Supply, specs: Sequence[str], further: Further
    ) -> list[rattler.RepoDataRecord]:
        limits = [f"{name} {versions.for_conda()}" for name, versions in supply.limits_on_others()]
        glibc = supply.newest_glibc if further.specs else supply.glibc
        kept = self.kept.get(supply.stack.system, Kept())
        limits += [f"{file.name} =={file.version}" for file in kept.moved if file.kind == "conda"]
        earlier = as_records(kept.files, supply.target.subdir)
        locked_urls = {file.url for file in kept.files}
        solve = partial(
            rattler.solve,
            specs=[rattler.MatchSpec(spec) for spec in specs],
            gateway=self._gateway,
            platforms=[rattler.Subdir(supply.target.subdir), "noarch"],
            virtual_packages=_virtual_packages(supply, glibc),
            constraints=[rattler.MatchSpec(limit) for limit in (*limits, *further.limits)],
            pinned_packages=torch_stand_ins(supply) if further.stands_in_for_torch else [],
            channel_priority=rattler.ChannelPriority.Disabled,
            exclude_newer=supply.stack.request.published_before,
            timestamp_policy="allow-missing",
        )
        records = None
        with suppress(exceptions.SolverError):  # If these still do, no channel need be asked.
            records = await solve([], locked_packages=earlier) if earlier else None
        try:
            favoured = {r.name.normalized: r for r in (*further.preferred, *earlier)}
            async with self._reading():
                records = records or await solve(
                    await self._sources([supply.target.subdir, "noarch"]),
                    locked_packages=[*favoured.values()],
                )
        except exceptions.SolverError as error:
            raise Unsolvable(str(error)) from None
        records = [record for record in records if record.file_name != STAND_IN]
        if twins := await self._twins(supply, [r for r in records if r.url not in locked_urls]):
            swapped = [twins.get(record.file_name, record) for record in records]
            with suppress(exceptions.SolverError):  # Something needs that very build.
                records = await solve([], locked_packages=swapped)
        return [record for record in records if record.file_name != STAND_IN]

    async def _twins(
        self, supply: Supply, records: Sequence[rattler.RepoDataRecord]
    ) -> dict[str, rattler.RepoDataRecord]:
        """By file name, the archives that hold the same files and are quicker to install."""
        same = supply.target.same_files
        names = [record.name.normalized for record in records if record.file_name in same]
        found = {r.file_name: r for r in await self.records(supply, names)} if names else {}
        return {slow: found[quick] for slow, quick in same.items() if quick in found}

    async def _solve(
        self, supply: Supply, parts: Sequence[Candidate], held: Sequence[str] = ()
    ) -> list[rattler.RepoDataRecord] | None:
        further = self.further[supply.stack.system]
        limits = [*further.limits, *held, *(n for part in parts for n in _limits(supply, part))]
        limits += (
            supply.cuda_limits() if further.specs and any(p.name == CUDA for p in parts) else ()
        )
        try:
            return await self.solve(
                supply, self._specs(supply, parts), replace(further, limits=limits)
            )
        except Unsolvable:
            return None

    async def _sources(self, subdirs: Sequence[str]) -> list[Source]:
        return [*await self._main.sources(subdirs), *self._others]

    async def _query(
        self,
        sources: Sequence[Source],
        subdirs: Sequence[str],
        specs: Sequence[str | rattler.MatchSpec],
        formats: rattler.PackageFormatSelection | None = None,
    ) -> list[rattler.RepoDataRecord]:
        found = await self._gateway.query(
            sources,  # type: ignore[arg-type]  # Its annotation omits SparseRepoData.
            [rattler.Subdir(subdir) for subdir in subdirs],
            list(specs),
            recursive=False,
            package_format_selection=formats,
        )
        return [record for batch in found for record in batch]

    def _kept_tools(self, supply: Supply, names: Sequence[str]) -> list[LockedFile]:
        files = self.kept.get(supply.stack.system, Kept()).files
        return [file for file in files if file.kind == "bootstrap" and file.name in names]

    def _specs(self, supply: Supply, parts: Sequence[Candidate]) -> list[str]:
        own = (spec for part in parts for spec in supply.specs_of(part))
        return [*supply.basics(supply.target.conda), *own, *self.further[supply.stack.system].specs]

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[None]:
        try:
            yield
        except (exceptions.GatewayError, exceptions.FetchRepoDataError) as error:
            said = without_credentials(str(error).strip().splitlines()[-1]).split("Caused by:")[-1]
            urls = [self.url_with_login, *(other.base_url for other in self._others)]
            faults = await asyncio.gather(*map(channel_fault, urls))
            failed = {
                without_credentials(u).rstrip("/"): f
                for u, f in zip(urls, faults, strict=True)
                if f
            }
            cause = next(iter(failed.values()), said.strip().rstrip("."))
            raise channel_error(", ".join(failed) or self.url, cause) from None

    async def _bootstrap(self, supply: Supply) -> rattler.RepoDataRecord:
        spec = supply.target.bootstrap
        subdirs = [supply.target.subdir]
        # A bare machine can unpack .tar.bz2, but not .conda, which is zstd inside a zip.
        formats = rattler.PackageFormatSelection.ONLY_TAR_BZ2
        sources = await self._main.sources(subdirs)
        records = await self._query(sources, subdirs, [rattler.MatchSpec(spec)], formats)
        if not records:
            raise Unavailable(self._lack(supply, [spec]), [])
        return max(records, key=lambda record: (record.version, record.build_number))

    async def _locked(
        self, supply: Supply, record: rattler.RepoDataRecord, kind: Kind
    ) -> LockedFile:
        for file in self.kept.get(supply.stack.system, Kept()).files:
            if file.url == record.url and file.kind == kind:
                return file
        if record.sha256 and record.md5:
            sha256, md5, size = record.sha256.hex(), record.md5.hex(), record.size
        else:
            measured = await in_thread(
                measure, record.url.replace(self.url, self.url_with_login, 1)
            )
            sha256, md5, size = measured.sha256, measured.md5, measured.size
        name, provides = record.name.normalized, tuple[str, ...]()
        if self.further[supply.stack.system].specs and is_for_python(record):
            provides = await self.contents.pip_names(record)
        return LockedFile(
            kind=kind,
            name=name,
            version=str(record.version),
            filename=record.file_name,
            url=without_credentials(record.url),
            sha256=sha256,
            size=size,
            component=supply.owner_of(name),
            md5=md5,
            build=str(record.build),
            depends=tuple(record.depends),
            vendor=self.has_further_channels and not record.url.startswith(f"{self.url}/"),
            provides=() if provides == (canonical_name(name),) else provides,
        )

    def _lack(self, supply: Supply, specs: Sequence[str]) -> str:
        wanted = " + ".join(f"`{spec}`" for spec in specs)
        return f"the conda channel cannot supply {wanted} for {supply.target.subdir}"


def _limits(supply: Supply, part: Candidate) -> list[str]:
    """Holds a wheel's version if another conda package drags the same thing in."""
    return supply.spell(part, filter(None, [part.build.or_conda]))


def runs_on(record: rattler.RepoDataRecord | LockedFile, glibc: str) -> bool:
    needs = (spec.split() for spec in record.depends)
    ranges = (need[1] for need in needs if need[0] == "__glibc" and need[1:])
    return all(rattler.VersionSpec(text).matches(rattler.Version(glibc)) for text in ranges)


def _virtual_packages(supply: Supply, glibc: str | None) -> list[rattler.GenericVirtualPackage]:
    versions = dict(supply.target.virtual)
    if glibc:
        versions["__glibc"] = glibc
    cuda = supply.stack.choice[CUDA]
    if not cuda.absent:
        versions["__cuda"] = shorten(cuda.version, 2)
    return [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in versions.items()
    ]


def _install_order(records: list[rattler.RepoDataRecord]) -> list[rattler.RepoDataRecord]:
    by_name = {record.name.normalized: record for record in records}
    ordered = rattler.PackageRecord.sort_topologically([by_name[name] for name in sorted(by_name)])
    return [by_name[record.name.normalized] for record in ordered]
