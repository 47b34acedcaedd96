"""Spares uv a question that it has answered, and a source package that has been read before."""

from __future__ import annotations

import asyncio
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
from packaging.specifiers import SpecifierSet

from cudarig.files.locations import cache_folder
from cudarig.lock.kept import Kept
from cudarig.lock.uv_cache import CacheFirst
from cudarig.lock.uv_run import Answer, Metadata, Package, Question
from cudarig.request import parse_line

_MOST_KEPT = 300


class Answers:
    def __init__(self, kept: Kept) -> None:
        self._uv = CacheFirst(kept)
        self._asked: dict[Question, asyncio.Task[Answer]] = {}
        self._known: dict[str, list[Metadata]] = {}
        self._unsaved: set[str] = set()

    async def to(self, question: Question) -> Answer:
        for earlier, task in self._asked.items():
            is_solved = task.done() and not (task.cancelled() or task.exception())
            if is_solved and _still_holds(earlier, task.result(), question):
                return task.result()
        answer = await self._begun(question)
        if question.takes_sources and question.follows_needs:
            self._save(question)
        return answer

    async def newest(self, alone: Question) -> list[Package]:
        """For a question that follows no needs."""
        self._uv.expect(alone.lines, self._begun(alone))
        return (await self._begun(alone)).packages

    def _begun(self, question: Question) -> asyncio.Task[Answer]:
        if question not in self._asked:
            known = tuple(self._of(question)) if question.takes_sources else ()
            asking = self._uv.ask(replace(question, known=known))
            self._asked[question] = asyncio.create_task(asking)
        return self._asked[question]

    def learn(self, question: Question, source: Metadata) -> bool:
        """False if uv had been told already."""
        known = self._of(question)
        if source in known:
            return False
        known[:] = [*(one for one in known[-_MOST_KEPT:] if one[:2] != source[:2]), source]
        self._asked.pop(question, None)
        self._unsaved.add(self._target(question))
        return True

    def _save(self, question: Question) -> None:
        """Only what uv has taken, so that one odd package cannot spoil later runs."""
        if self._target(question) in self._unsaved:
            self._unsaved.remove(self._target(question))
            with suppress(OSError, RuntimeError):  # A torn or missing file only costs time.
                self._file(question).parent.mkdir(parents=True, exist_ok=True)
                self._file(question).write_bytes(msgspec.json.encode(self._of(question)))

    async def close(self) -> None:
        for task in self._asked.values():
            task.cancel()
        await asyncio.gather(*self._asked.values(), return_exceptions=True)

    def _of(self, question: Question) -> list[Metadata]:
        target = self._target(question)
        if target not in self._known:
            self._known[target] = []
            with suppress(OSError, RuntimeError, msgspec.DecodeError):
                content = self._file(question).read_bytes()
                self._known[target] = msgspec.json.decode(content, type=list[Metadata])
        return self._known[target]

    def _target(self, question: Question) -> str:
        where = zlib.crc32(repr(question.indexes).encode())
        return f"{question.python}-{question.platform}-{where:08x}"

    def _file(self, question: Question) -> Path:
        return cache_folder() / f"unread-sources/{self._target(question)}.json"


def _still_holds(earlier: Question, answer: Answer, question: Question) -> bool:
    """The question has only grown stricter, and the answer meets all of it."""
    if replace(earlier, lines=question.lines, constraints=question.constraints) != question:
        return False
    versions = {package["name"]: package["version"] for package in answer.packages}
    new = [parse_line(text) for text in set(question.lines) - set(earlier.lines)]
    # A line may give way only to one that names a single version.
    exact = {line.named for line in new if line.exact}
    if any(
        parse_line(text).named not in exact for text in set(earlier.lines) - set(question.lines)
    ):
        return False
    if any(line.link or line.extras or line.name not in versions for line in new):
        return False
    pinned = {
        parse_line(text).name for text in set(earlier.constraints) - set(question.constraints)
    }
    if not pinned <= exact:
        return False
    limits = [*new, *map(parse_line, set(question.constraints) - set(earlier.constraints))]
    return all(
        SpecifierSet(line.specifier).contains(versions[line.name], prereleases=True)
        for line in limits
        if line.name in versions
    )
