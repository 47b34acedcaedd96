"""What differs between two locks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cudarig.lock.entries import origin_of
from cudarig.lock.model import Lock, LockedFile, Platform, Recipe


@dataclass(frozen=True)
class Change:
    """`before` is None for something added, and `after` for something removed."""

    os: str
    name: str
    before: str | None
    after: str | None
    size: int | None = field(default=None, compare=False)  # Of the file that comes, or else goes.
    variant: str | None = None

    def __str__(self) -> str:
        where = f"{self.os} {self.variant}" if self.variant else self.os
        if self.before and self.after:
            return f"{where}: {self.name} {self.before} -> {self.after}"
        verb = "added" if self.after else "removed"
        return f"{where}: {verb} {self.name} {self.after or self.before}"


def changes_between(old: Lock | None, new: Lock) -> list[Change]:
    before, after = old.by_variant if old else {}, new.by_variant
    if old and len(before) == 1 and before.keys().isdisjoint(after):
        before = {next(iter(after)): old.platforms}  # The first variant takes its place.
    return [
        replace(change, variant=name or None)
        for name in dict.fromkeys([*before, *after])
        for one, other in [(before.get(name, {}), after.get(name, {}))]
        for system in dict.fromkeys([*one, *other])
        for change in changes_of(system, one.get(system), other.get(system))
    ]


def machine_changes(old: Lock, new: Lock) -> Iterator[str]:
    """How the driver, the glibc and the GPUs that the new lock needs differ."""
    for variant, platforms in new.by_variant.items():
        for system, now in platforms.items():
            if not (was := old.by_variant.get(variant, {}).get(system)):
                continue
            where = f"{system} {variant}".strip()
            drivers = [own.driver.minimum if own.driver else "none" for own in (was, now)]
            for what, before, after in (("driver", *drivers), ("glibc", was.glibc, now.glibc)):
                if before != after:
                    yield f"{where}: the oldest {what} that will do is now {after}, not {before}."
            for verb, one, other in (("no longer runs", now, was), ("now runs", was, now)):
                gpus = [gpu for gpu in one.unfit_gpus if gpu not in other.unfit_gpus]
                if gpus and was.driver and now.driver:
                    yield f"{where}: it {verb} on compute capability {', '.join(gpus)}."


def changes_of(system: str, old: Platform | None, new: Platform | None) -> Iterator[Change]:
    before, after = _files(old), _files(new)
    for key in sorted({*before, *after}):
        one, other = before.get(key), after.get(key)
        if one == other:
            continue
        if one and other:
            told = next(
                ((a, b) for a, b in zip(_ways(one), _ways(other), strict=True) if a != b), None
            )
            if told:
                yield Change(system, key[0], *told, other.size)
        else:
            size = next(file.size for file in (other, one) if file)
            yield Change(
                system, key[0], one.version if one else None, other.version if other else None, size
            )
    # Such as the MSVC toolset, or the cuDNN inside torch.
    with_files = {file.component for file in (*before.values(), *after.values())}
    was, now = (platform.stack if platform else {} for platform in (old, new))
    for name in dict.fromkeys([*was, *now]):
        if name not in with_files and was.get(name) != now.get(name):
            yield Change(system, name, was.get(name), now.get(name))


def _files(platform: Platform | None) -> dict[tuple[str, str], LockedFile]:
    """A toolkit's archives share one name, and are told apart by the start of their own."""

    def sort_of(file: LockedFile) -> str:
        if file.kind == "archive":
            return file.filename.partition("-")[0]
        return "wheel" if file.kind == "source" else file.kind

    return {(file.name, sort_of(file)): file for file in (platform.files if platform else ())}


def _ways(file: LockedFile) -> list[str]:
    """Ways to tell of a file, from the plainest on."""
    checksum = f"sha256 {file.sha256[:12]}" if file.sha256 else "no checksum"
    place = origin_of(file) if file.url or file.path else "by hand"
    plain = place if file.recipe and not file.sha256 else file.build or file.filename
    details = (plain, file.filename, checksum, place, *_ways_of_building(file.recipe))
    return [file.version, *(f"{file.version} ({detail})" for detail in details)]


def _ways_of_building(recipe: Recipe | None) -> list[str]:
    recipe = recipe or Recipe(backend="")
    variables = " ".join(f"{name}={value}" for name, value in recipe.variables.items())
    tools = ", ".join(f"{tool.name} {tool.version}" for tool in recipe.tools)
    return [
        f"in {recipe.subdirectory or 'the top folder'}",
        f"for {recipe.architectures or 'no GPU'}",
        f"with {variables or 'no variables'}",
        f"built by {tools or 'the environment alone'}",
    ]
