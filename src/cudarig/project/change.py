"""One change to a project: its request, lock and environment move together, or not at all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cudarig.bundle.file_names import SPEC_NAME
from cudarig.bundle.locking import new_lock, why_stale
from cudarig.engine.disk import holding
from cudarig.engine.own_files import LOCK_COPY, STAMP
from cudarig.engine.prefix import UNFINISHED
from cudarig.errors import InputError, did_you_mean
from cudarig.lock.changes import Change
from cudarig.lock.kept import Kept, names_in
from cudarig.lock.lockfile import LOCK_NAME
from cudarig.lock.model import Lock
from cudarig.lock.source_packages.read import files_naming_needs
from cudarig.lock.sources import find_sources, without_credentials
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.model import Matrix
from cudarig.process.progress import Progress
from cudarig.process.signals import interrupts_delayed
from cudarig.project import environment, folder
from cudarig.project.environment import How
from cudarig.project.history import History, Moment
from cudarig.project.own_request import Edit, Stated, read_project
from cudarig.project.state import State, look_at
from cudarig.project.variant_choice import check_variant, choose_variant
from cudarig.request import AS_OF, GLIBC, THIS_SYSTEM, Request, canonical_name, parse_line
from cudarig.request.model import CHANNELS, INDEX

_MACHINE_FILES = ("/etc/machine-id", "/dev/nvidiactl")


@dataclass
class Project:
    """Held by this process alone, from `opened` on."""

    home: Path
    state: State
    how: How
    report: Progress
    found: Moment  # Its two files, as it was opened.
    matrix: Matrix | None = None
    lock: Lock | None = None  # As it is on disk.
    variant: str = ""
    notes: list[str] = field(default_factory=list)
    _as_read: dict[str, list[int]] = field(default_factory=dict)

    def read(self, edit: Edit | None = None) -> Stated:
        stated = read_project(self.home, edit or Edit(), self.lock, self.matrix)
        self._as_read = look_at(map(str, stated.files))
        return stated

    def why_stale(self, request: Request) -> str | None:
        lock = self.lock
        return why_stale(lock, request, self.matrix, lock.archives) if lock else "there is no lock"

    def current_lock(self, stated: Stated, *, frozen: bool = False) -> Lock:
        """The one on disk, or else one that keeps of it all that it can."""
        stale = self.why_stale(stated.request)
        if stale and frozen:
            raise InputError(
                f"{self.home / LOCK_NAME} is stale: {stale}.", "Run cudarig sync, to lock again."
            )
        if self.lock and not stale:
            return self.lock
        return self._lock(stated.request, self._kept(self.lock, stated.request))

    def upgraded_lock(self, stated: Stated, names: Sequence[str]) -> Lock:
        """With no names, all of it is solved anew."""
        wanted = {canonical_name(parse_line(name).name) for name in names}
        known = names_in(self.lock) if self.lock else wanted
        for name in sorted(wanted - known):
            otherwise = f"To have it, run cudarig add {name}."
            hint = did_you_mean(name, sorted(known), otherwise=otherwise)
            raise InputError(f"The lock has no {name}.", hint)
        fresh = self._lock(stated.request, None)
        if not (wanted and (kept := self._kept(self.lock, stated.request))):
            return fresh
        matrix, newest = self.matrix or builtin_matrix(), self._kept(fresh, stated.request)
        moved = {
            variant: {
                system: own.upgraded(wanted, newest[variant][system], matrix)
                for system, own in one.items()
            }
            for variant, one in kept.items()
        }
        return self._lock(stated.request, moved)

    def commit(
        self, stated: Stated, lock: Lock, *, syncs: bool, records: bool = True
    ) -> list[Change]:
        """The environment first, so that the files change only once all has worked."""
        if self.how.dry_run:
            return self._match(self._aim(lock), lock) if syncs else []
        changes = []
        with ExitStack() as undoing:
            if syncs:
                prefix = self._aim(lock)
                undoing.enter_context(
                    environment.restored_on_failure(prefix, self.home, self.how, self.report)
                )
                changes = self._match(prefix, lock)
            with interrupts_delayed():
                is_untouched = look_at(self._as_read) == self._as_read
                is_written = self._write(stated, lock)
                undoing.pop_all().close()
                if records and is_written:
                    self._record(stated)
                in_step = syncs and is_written and is_untouched
                self.state.watch(self._watched(stated, lock) if in_step else ())
                self.state.save()
        return changes

    def _match(self, prefix: str, lock: Lock) -> list[Change]:
        own = lock.of_variant(self.variant)
        return environment.match(prefix, own, self.home, self.how, self.report)

    def _write(self, stated: Stated, lock: Lock) -> bool:
        """An install can take an hour, and what the user has edited meanwhile must stay."""
        new = None if lock is self.lock else lock
        if Moment.now(self.home) == self.found:
            folder.write(self.home, stated.content, new, self.lock)
            return True
        if new or stated.content != self.found.spec:
            raise InputError(
                f"{SPEC_NAME} or {LOCK_NAME} was edited while this ran, so nothing was changed.",
                "Run it again.",
            )
        return False

    def _record(self, stated: Stated) -> None:
        """An edit by hand that called for a new lock is itself the change to roll back."""
        by_hand = stated.content == self.found.spec and self.why_stale(stated.request)
        History(self.state.folder).record(self.found, Moment.now(self.home), keep_edits=not by_hand)

    def name_variant(self, name: str | None, lock: Lock) -> None:
        """From now on. With None, each sync takes the machine's best."""
        if name is not None:
            check_variant(lock, name)
        self.state.named_variant = name

    def _aim(self, lock: Lock) -> str:
        state = self.state
        # The one that was named may have left the project since.
        named = state.named_variant if state.named_variant in lock.by_variant else None
        self.variant, reason = choose_variant(lock, named)
        if reason:
            self.notes.append(f"The variant is {self.variant}: {reason}.")
            if not self.how.dry_run:  # The notes come only after the install.
                self.report(self.notes[-1])
        state.prefix = state.prefix_for(self.variant)
        return state.prefix

    def _watched(self, stated: Stated, lock: Lock) -> list[str]:
        """Nothing, where only the engine can tell whether the environment is in step."""
        if not stated.files:
            return []
        paths = [*stated.files, self.home / LOCK_NAME]
        for file in lock.by_variant[self.variant][THIS_SYSTEM].files:
            if not file.path:
                continue
            if not (file.recipe and file.recipe.metadata):
                paths.append(self.home / file.path)
            elif file.recipe.editable:
                paths += files_naming_needs(self.home / file.path)
            else:  # Any edit in that folder calls for a build.
                return []
        if lock.variants:  # A home folder may be shared, and then another machine chooses anew.
            paths += map(Path, _MACHINE_FILES)
        marks = (STAMP, LOCK_COPY, UNFINISHED, "activate.sh", "activate.bat")
        paths += (Path(self.state.prefix or "", name) for name in marks)
        return list(map(str, paths))

    def _kept(self, lock: Lock | None, request: Request) -> dict[str, dict[str, Kept]]:
        asked, matrix = request.fields(), self.matrix or builtin_matrix()
        if lock is None or any(
            asked.get(k) != lock.request.get(k) for k in (AS_OF, GLIBC, INDEX, CHANNELS)
        ):
            return {}
        links = {parse_line(text).link for text in asked.get("with", ())}
        new = frozenset(links - {parse_line(text).link for text in lock.request.get("with", ())})

        def kept_for(variant: str, system: str) -> Kept:
            """A new variant starts from the first that the lock has."""
            platforms = lock.by_variant.get(variant, lock.platforms)
            kept = Kept.of(platforms[system], matrix) if system in platforms else Kept()
            own = kept if variant in lock.by_variant else kept.for_another_cuda(matrix)
            return replace(own, new_links=new)

        return {
            variant: {system: kept_for(variant, system) for system in request.systems}
            for variant in request.variants or [""]
        }

    def _lock(self, request: Request, kept: dict[str, dict[str, Kept]] | None) -> Lock:
        channel, index = self.how.mirrors
        if self.lock and not channel:  # The project stays with the mirror that it was locked from.
            locked = next(iter(self.lock.platforms.values())).channel
            usual = find_sources(builtin_matrix().settings.channel).channel
            channel = locked if "://" not in usual or without_credentials(usual) != locked else None
        archives = self.lock.archives if self.lock else ()
        return new_lock(
            request, self.lock, (channel, index), self.matrix, self.report, ((), archives), kept,
            inspects=self.how.inspects, meanwhile=environment.prepare_to_match,
        )  # fmt: skip


@contextmanager
def opened(
    home: Path,
    how: How,
    report: Progress,
    matrix: Matrix | None = None,
    *,
    mends_lock: bool = False,
) -> Iterator[Project]:
    """Waits for any other task on it, so that of two changes at once neither is lost."""
    waiting = "Waiting for another cudarig in this project ..."
    with holding(State(home).folder, lambda _line: report(waiting)):
        found, lock = Moment.now(home), folder.lock_in(home, update=mends_lock)
        yield Project(home, State(home), how, report, found, matrix, lock)
