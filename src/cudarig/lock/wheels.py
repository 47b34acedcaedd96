"""The wheel solve with uv, around what conda and the vendors already supply."""

from __future__ import annotations

import asyncio
import os
import re
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import msgspec
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version
from uv import find_uv_bin

from cudarig.errors import OperationError
from cudarig.lock.download import measure, size_of
from cudarig.lock.event_loop import in_thread
from cudarig.lock.model import LockedFile
from cudarig.lock.old_python_wheels import lock_old_wheels
from cudarig.lock.solver_input import PYTHON, Supply, Unavailable, smallest_failing
from cudarig.lock.source_checks import index_error
from cudarig.lock.sources import without_credentials
from cudarig.lock.vendor import best_wheel
from cudarig.matrix.candidates import Candidate

_UV_NO_SOLUTION = 1

Wanted = Candidate | str  # A part of the stack, or one of the user's --with requirements.


class _NoSolution(Exception):
    pass


@dataclass(frozen=True)
class WheelSolver:
    supply: Supply
    index: str | None
    settled: Sequence[LockedFile]

    async def lock(self) -> list[LockedFile]:
        if self.supply.stack.choice[PYTHON].build.pinned_wheels:
            index, owned = self.index or await _default_index(), self._owned(self.settled)
            return await in_thread(lock_old_wheels, self.supply, index, owned)
        wanted: list[Wanted] = [*self.supply.stack.parts, *self.supply.stack.extras]
        try:
            packages = await self._solve(wanted)
        except _NoSolution:
            raise await self._blame(wanted) from None
        return list(await asyncio.gather(*map(self._locked, packages)))

    def asks_the_same_as(self, other: WheelSolver) -> bool:
        def question(solver: WheelSolver) -> tuple[dict[str, str], str]:
            return solver._owned(solver.settled), solver._python_version()

        return self.supply is other.supply and question(self) == question(other)

    async def version_that_fits(self, part: Candidate, extras: Sequence[str]) -> str | None:
        """The version of `part` that uv picks for `extras` when nothing else holds it."""
        try:
            packages = await self._solve(extras)
        except _NoSolution:
            return None
        return next((p["version"] for p in packages if p["name"] in part.component.packages), None)

    async def too_new_for(self, wanted: Sequence[Wanted]) -> dict[LockedFile, str]:
        """What conda brought unasked that stands in the way, with the newest version that fits."""
        brought = [f for f in self.settled if f.component is None and self._owned([f])]
        needed = [file for file in self.settled if file not in brought]

        async def versions(beside: Sequence[LockedFile]) -> dict[str, str] | None:
            try:
                packages = await replace(self, settled=[*needed, *beside])._solve(wanted)
            except _NoSolution:
                return None
            return {package["name"]: package["version"] for package in packages}

        free, found = await versions([]) or {}, {}
        for file in brought:
            ((name, version),) = self._owned([file]).items()
            if (
                Version(free.get(name, version)) < Version(version)
                and await versions([file]) is None
            ):
                found[file] = free[name]
        return found

    async def _blame(self, wanted: list[Wanted]) -> Unavailable:
        reasons: list[str] = []

        async def fails(some: list[Wanted]) -> bool:
            try:
                await self._solve(some)
            except _NoSolution as error:
                reasons.append(str(error))
                return True
            return False

        wanted = [item for item in wanted if isinstance(item, str) or self._concerns_pip(item)]
        await fails(wanted)
        culprits = await smallest_failing(wanted, fails)
        parts = [item for item in culprits if isinstance(item, Candidate)]
        extras = [item for item in culprits if isinstance(item, str)]
        if parts and not extras:  # Wheels are per Python, so another Python may have them.
            parts.append(self.supply.stack.choice[PYTHON])
        why = f"the package index has no solution for {self.supply.stack.system}: {reasons[-1]}"
        return Unavailable(why, parts, extras)

    def _concerns_pip(self, part: Candidate) -> bool:
        files = [file for file in self.settled if file.component == part.name]
        return bool(part.build.wheels or part.name in self.supply.prebuilt or self._owned(files))

    async def _solve(self, wanted: Sequence[Wanted]) -> list[dict[str, Any]]:
        supply = self.supply
        parts = [item for item in wanted if isinstance(item, Candidate)]
        names = {part.name for part in parts}
        settled = [file for file in self.settled if file.component in (None, *names)]
        owned = self._owned(settled)
        lines = [*supply.target.wheels, *(item for item in wanted if isinstance(item, str))]
        for part in parts:
            lines += supply.requirements_of(part)
        excluded = [name for part in parts for name in part.build.without]
        asked_for = {canonicalize_name(Requirement(line).name) for line in lines}

        with tempfile.TemporaryDirectory(prefix="cudarig-") as scratch:
            folder = Path(scratch)
            stubs = [
                f"{name} @ {_stub(folder, name, version).as_uri()}"
                for name, version in owned.items()
            ]
            (folder / "wanted.in").write_text("\n".join([*lines, *stubs]), encoding="utf-8")
            (folder / "excluded.in").write_text(
                "\n".join(n for n in excluded if n not in asked_for)
            )
            limits = ((name, versions.for_pip()) for name, versions in supply.limits_on_others())
            (folder / "limits.in").write_text("\n".join(n + pin for n, pin in limits if pin))
            pylock = await self._run_uv(folder)
        packages = msgspec.toml.decode(pylock).get("packages", [])
        return [package for package in packages if package["name"] not in owned]

    def _owned(self, settled: Sequence[LockedFile]) -> dict[str, str]:
        """The Python distributions that pip must leave alone, by pip's name for them."""
        owned: dict[str, str] = {}
        for file in settled:
            needs_python = any(re.match(r"python(_abi)?(\s|$)", d) for d in file.depends)
            if file.kind == "wheel" or (file.kind == "conda" and needs_python):
                name = self.supply.matrix.settings.wheel_names.get(file.name, file.name)
                try:
                    owned[canonicalize_name(name, validate=True)] = str(Version(file.version))
                except (InvalidVersion, ValueError):
                    continue  # No wheel can ask for a name or version that pip cannot spell.
        return owned

    async def _run_uv(self, folder: Path) -> bytes:
        glibc = self.supply.glibc
        platform = (
            f"x86_64-manylinux_{glibc.replace('.', '_')}" if glibc else "x86_64-pc-windows-msvc"
        )
        environment = {"UV_HTTP_RETRIES": "1", **os.environ}
        if self.index:  # Not an argument, where other users could read its password.
            environment["UV_DEFAULT_INDEX"] = self.index
            if "/t/" in self.index:  # uv keeps a password out of its cache, but not a token.
                environment["UV_NO_CACHE"] = "1"
        process = await asyncio.create_subprocess_exec(
            find_uv_bin(), "pip", "compile", "wanted.in", "--excludes", "excluded.in",
            "--constraints", "limits.in",
            "--format", "pylock.toml", "--no-header", "--no-build", "--quiet", "--color", "never",
            "--output-file", "pylock.toml",
            "--python", sys.executable, "--no-python-downloads",
            "--python-version", self._python_version(), "--python-platform", platform,
            cwd=folder, env=environment, stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.PIPE,
        )  # fmt: skip
        try:
            _, errors = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode == 0:
            return (folder / "pylock.toml").read_bytes()
        text = without_credentials(errors.decode(errors="replace"))
        causes = [" ".join(cause.split()) for cause in re.split(r"\n\s*cause:", text)]
        # uv takes an index that refuses it for one that lacks the package, and adds a hint.
        if refusal := re.search(r"\b(401 Unauthorized|403 Forbidden)", " ".join(text.split())):
            raise index_error(f"the server answered {refusal[1]}")
        if process.returncode == _UV_NO_SOLUTION and "No solution found" in text:
            raise _NoSolution(causes[-1].rstrip("."))
        shown = dict.fromkeys([*causes[1:2], causes[-1]])
        raise index_error(": ".join(shown).rstrip("."))

    def _python_version(self) -> str:
        solved = (file.version for file in self.settled if file.component == PYTHON)
        return next(solved, self.supply.python)

    async def _locked(self, package: dict[str, Any]) -> LockedFile:
        by_address = [package["archive"]] if "archive" in package else []
        wheels = {_filename(wheel): wheel for wheel in package.get("wheels", by_address)}
        filename = best_wheel(self.supply, wheels)
        if filename is None:
            raise OperationError(
                f"{package['name']} has no wheel for {self.supply.stack.system}.",
                "Pin another version of it with --with.",
            )
        wheel = wheels[filename]
        url, size = _address(wheel), wheel.get("size")
        sha256 = wheel.get("hashes", {}).get("sha256")
        if not sha256:
            measured = await in_thread(measure, url)
            sha256, size = measured.sha256, measured.size
        return LockedFile(
            kind="wheel",
            name=package["name"],
            version=package["version"],
            filename=filename,
            url=without_credentials(url),
            sha256=sha256,
            size=size or await in_thread(size_of, url),
            component=self.supply.owner_of(package["name"]),
            vendor=bool(by_address),
        )


async def _default_index() -> str:
    process = await asyncio.create_subprocess_exec(
        find_uv_bin(), "pip", "compile", "-", "--emit-index-url", "--no-header", "--offline",
        "--python", sys.executable, "--color", "never",
        stdin=asyncio.subprocess.DEVNULL, stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )  # fmt: skip
    named = re.search(r"--index-url (\S+)", (await process.communicate())[0].decode())
    if not named:
        raise OperationError("uv names no package index.", "Give one with --index-url URL.")
    return named[1]


def _address(wheel: dict[str, Any]) -> str:
    return str(wheel["url"]) if "url" in wheel else Path(wheel["path"]).resolve().as_uri()


def _filename(wheel: dict[str, Any]) -> str:
    return unquote(urlsplit(_address(wheel)).path.rsplit("/", 1)[-1])


def _stub(folder: Path, name: str, version: str) -> Path:
    """An empty wheel that shows uv a settled version, so that what needs it is held to it."""
    stem = f"{name.replace('-', '_')}-{version}"
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path
