"""Lets a change take an answer from uv's cache, so as not to fetch a page for each locked package.

That cache may be old. So its answer stands only if each file in it is one that the earlier lock
has, or that the index has just offered.
"""

from __future__ import annotations

from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import replace

from cudarig.errors import OperationError
from cudarig.lock.kept import Kept
from cudarig.lock.no_solution import NoSolution
from cudarig.lock.uv_run import Answer, Package, Question, UnreadSource, ask_uv, files_of
from cudarig.request import parse_line


class CacheFirst:
    def __init__(self, kept: Kept) -> None:
        self._names = set(kept.versions)
        self._is_a_change = bool(self._names)
        self._hashes = {file.sha256 for file in kept.files if file.sha256}
        self._looked_up: set[str] = set()
        self._newest: Awaitable[Answer] | None = None

    def expect(self, lines: Iterable[str], newest: Awaitable[Answer]) -> None:
        """The index is being asked for the newest release of each of these."""
        self._looked_up, self._newest = {parse_line(line).name for line in lines}, newest

    async def ask(self, question: Question) -> Answer:
        if question.offline or not (self._is_a_change and question.follows_needs):
            return await ask_uv(question)
        answer = await self._from_cache(question) or await ask_uv(question)
        self._names.update(package["name"] for package in answer.packages)
        self._hashes.update(*map(_hashes_of, answer.packages))
        return answer

    async def _from_cache(self, question: Question) -> Answer | None:
        if {parse_line(line).name for line in question.lines} <= self._names | self._looked_up:
            with suppress(NoSolution, UnreadSource, OperationError):
                answer = await ask_uv(replace(question, offline=True))
                return answer if await self._is_current(answer, question) else None
        return None

    async def _is_current(self, cached: Answer, question: Question) -> bool:
        preferred, stand_ins = dict(question.preferred), {one.name for one in question.stand_ins}
        real = [package for package in cached.packages if package["name"] not in stand_ins]
        # Offline, uv passes over a release that it has never read.
        if any(preferred.get(p["name"]) not in (None, p.get("version")) for p in real):
            return False
        new = [package for package in real if self._hashes.isdisjoint(_hashes_of(package))]
        if new and self._newest and self._looked_up.issuperset(p["name"] for p in new):
            newest = [_hashes_of(package) for package in (await self._newest).packages]
            return all(hashes and hashes in newest for hashes in map(_hashes_of, new))
        return not new


def _hashes_of(package: Package) -> set[str]:
    return {file.get("hashes", {}).get("sha256") for file in files_of(package)} - {None}
