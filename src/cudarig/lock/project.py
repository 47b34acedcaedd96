"""What locking has found out about one system's further packages. Its solves all share this."""

from __future__ import annotations

import asyncio
import os
from collections import defaultdict
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from pathlib import Path

from cudarig.lock.index_pages import IndexPages
from cudarig.lock.kept import Kept
from cudarig.lock.model import LeftOut, LockedFile
from cudarig.lock.no_solution import NoSolution
from cudarig.lock.source_packages.facts import SourceFacts
from cudarig.lock.uv_answers import Answers
from cudarig.lock.uv_run import Indexes
from cudarig.process.progress import Progress, silent
from cudarig.request import Line, Request
from cudarig.request.lines import absolute
from cudarig.request.model import FIND_LINKS, INDEXES
from cudarig.versions import VersionRange


@dataclass(frozen=True)
class Source:
    """A package to build. It has a `line` where the request links to it."""

    facts: SourceFacts
    address: str  # A URL or an absolute path.
    subdirectory: str = ""
    line: Line | None = None


class Project:
    def __init__(
        self,
        request: Request,
        index: str | None,
        report: Progress = silent,
        kept: Kept | None = None,
    ) -> None:
        def located(key: str) -> tuple[str, ...]:
            entries = map(os.path.expandvars, request.for_solvers.get(key, ()))
            return tuple(
                text if "://" in text else absolute(text, request.root) for text in entries
            )

        self.indexes = Indexes(index, located(INDEXES), located(FIND_LINKS))
        self.kept = kept or Kept()
        self.pages, self.answers, self.report = IndexPages(self.indexes), Answers(self.kept), report
        self.root = Path(request.root).resolve()
        self.places = {**request.places, **{n.name: n.place for n in request.lines if n.place}}

        self.linked: dict[str, Source] = {}
        self.linked_wheels: dict[str, str] = {}
        self.sources: dict[tuple[str, str], Source] = {}  # The index's, by name and version.
        # By Python: packages with releases that have wheels for other targets only.
        self.unfit: dict[str, dict[str, set[str]]] = defaultdict(dict)
        self.compiled_anyway: set[str] = set()
        self.published: dict[tuple[str, ...], LockedFile | None] = {}
        self.may_change_python = False
        self.preferred: dict[str, VersionRange] = {}  # What planning chose, by component.
        self.wished = self.kept.versions  # The versions that uv is to try first.
        # That no package declares.
        moved = (
            f
            for f in self.kept.moved
            if f.kind in ("wheel", "source") and not (f.component or f.vendor or f.path)
        )
        self.limits = [f"{file.name}=={file.version}" for file in moved]
        self.floors: list[str] = []  # Against backsliding.
        self.refused: dict[str, NoSolution] = {}  # Lines that the others' limits rule out.
        self.cuda_is_in_wheels = False
        self.has_conda_lines = any(line.prefix for line in request.lines)

        self.notes: list[str] = []
        self.warnings: list[str] = []
        self.left_out: list[LeftOut] = []
        self._ahead: list[asyncio.Future[object]] = []

    def ask_ahead(self, job: Awaitable[object]) -> None:
        """For a job that waits on the network, and whose answer is kept for whoever needs it."""
        self._ahead.append(asyncio.ensure_future(job))

    async def close(self) -> None:
        for job in self._ahead:
            job.cancel()
        await asyncio.gather(*self._ahead, self.answers.close(), return_exceptions=True)

    def facts_of(self, files: Iterable[LockedFile]) -> list[SourceFacts]:
        read = {source.facts.name: source for source in self.sources.values()} | self.linked
        return [read[file.name].facts for file in files]

    def note_if_run(self, facts: SourceFacts) -> None:
        note = f"the build script of {facts.name} was run, to learn what it needs."
        if facts.ran_code and note not in self.notes:
            self.notes.append(note)

    def portable(self, note: str) -> str:
        """So that the same project gives the same lock wherever it is checked out."""
        place, colon, rest = note.partition(": ")
        return f"{Path(place).name}: {rest}" if colon and place in self.places.values() else note

    def at(self, *names: str) -> str:
        """`file:line: `, for the packages that a file names."""
        found = dict.fromkeys(filter(None, map(self.places.get, names)))
        return f"{', '.join(found)}: " if found else ""
