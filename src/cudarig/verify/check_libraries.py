"""Which file the loader takes for each of NVIDIA's libraries, and what is wrong with that."""

from __future__ import annotations

from collections.abc import Iterator

from cudarig.verify.facts import Copy, Disk, Facts, Lookup
from cudarig.verify.findings import Finding, Status, merged
from cudarig.verify.fix_commands import Shell
from cudarig.verify.missing_libraries import (
    copies_of,
    is_driver,
    missing_fix,
    missing_in,
    relatives_of,
    split_name,
)
from cudarig.versions import numbers

_FAMILIES = ("cudart", "cublas", "cudnn", "nvinfer")
# As it is imported, a package loads the libraries in these folders of site-packages by itself.
_LOADS_ITSELF = {
    "torch": ("torch", "nvidia"),
    "tensorrt": ("tensorrt", "tensorrt_libs"),
}
_COPIES_SHOWN = 4


def check_libraries(facts: Facts) -> Iterator[Finding]:
    if facts.disk is None:
        return
    lookups = _lookups(facts, facts.disk)
    for family in (*_FAMILIES, "other"):
        key = f"library-{family}"
        rows = [row for row in lookups if _family(row.name) == family]
        faults = [fault for row in rows if (fault := _fault(facts, facts.disk, key, row))]
        found = [row for row in rows if row.path]
        if faults:
            yield merged(key, faults)
        elif found and family != "other":
            first = next((r for r in found if split_name(r.name)[0] == family), found[0])
            evidence = "\n".join(f"{_asker(row)} gets {row.path}" for row in found)
            yield Finding(key, "pass", f"{first.name} is {first.real}", evidence)
        elif family == "nvinfer" and not rows:
            yield from _unreachable_tensorrt(facts, facts.disk, key)


def _family(name: str) -> str:
    return next((family for family in _FAMILIES if split_name(name)[0].startswith(family)), "other")


def _asker(row: Lookup) -> str:
    return row.user or f"a program that asks for {row.name}"


def _lookups(facts: Facts, disk: Disk) -> list[Lookup]:
    """What a package needs, also by its own error; and the rest that can be loaded."""
    rows = [row for row in disk.lookups if row.user]
    for module, found in facts.imports.items():
        rows += [Lookup(name, module, None, None) for name in missing_in(found.error or "")]
    rows = list(dict.fromkeys(rows))
    needed = {row.name for row in rows}
    rows += [row for row in disk.lookups if row.name not in needed]
    return [_as_imported(facts, row) for row in rows if not is_driver(row.name)]


def _as_imported(facts: Facts, row: Lookup) -> Lookup:
    """An import, where there was one, shows what the package's own code made of the search."""
    imported = facts.imported(row.user or "")
    for path in imported.libraries if imported else ():
        if f"{facts.pure(path).name}.".startswith(f"{row.name}.") and path != row.real:
            return Lookup(row.name, row.user, path, path)
    return row


def _fault(facts: Facts, disk: Disk, key: str, row: Lookup) -> Finding | None:
    if row.path:
        return _shadowing(facts, disk, key, row) if key != "library-other" else None
    copies, user = copies_of(facts, row.name), row.user or ""
    tried = facts.imports.get(user)
    complains = bool(tried and row.name in (tried.error or ""))
    if not complains and any(_loads_itself(facts, disk, user, copy) for copy in copies):
        return None
    if copies:
        summary = f"{user} needs {row.name}, which is on disk but not on the loader's path"
        evidence = [f"it is at {copy.path}" for copy in copies[:_COPIES_SHOWN]]
    else:
        summary = f"{user} needs {row.name}, which is missing"
        evidence = [f"the loader finds no {row.name}, nor is it in {', '.join(disk.searched)}"]
        others = relatives_of(facts, row.name)[:_COPIES_SHOWN]
        evidence += [f"another version is at {copy.real}" for copy in others]
    # onnxruntime imports, and falls back to the CPU, unless torch has loaded its libraries first.
    if user == "onnxruntime":
        may_work = any(facts.is_own(copy.path) for copy in copies)
    elif facts.imported(user) and key == "library-other" and not row.name.startswith("zlibwapi"):
        return None
    else:
        may_work = bool(facts.imported(user)) and bool(copies)
    status: Status = "warn" if may_work else "fail"
    return Finding(key, status, summary, "\n".join(evidence), missing_fix(facts, row.name))


def _loads_itself(facts: Facts, disk: Disk, user: str, copy: Copy) -> bool:
    site = facts.pure(facts.locations.get(user, "")).parent
    folders: tuple[str, ...] = _LOADS_ITSELF.get(user, ())
    if user == "tensorrt" and any("tensorrt_libs" in c.path for c in disk.copies):
        folders += ("nvidia",)
    return any(facts.pure(copy.path).is_relative_to(site / name) for name in folders)


def _shadowing(facts: Facts, disk: Disk, key: str, row: Lookup) -> Finding | None:
    """The environment's own copy is meant to win. Any other that wins may be an accident."""
    assert row.path is not None
    if facts.is_own(row.path) or facts.is_own(row.real or ""):
        return None
    shell, pure = Shell(facts), facts.pure
    listed = [pure(folder) for folder in facts.folders(shell.library_path)]
    folder = pure(row.real or row.path).parent
    copies = copies_of(facts, row.name)
    same = [copy for copy in copies if copy.real == row.real]
    winners = [pure(copy.path).parent for copy in same if pure(copy.path).parent in listed]
    hidden = [
        copy
        for copy in copies
        if all((copy.size, pure(copy.real).name) != (c.size, pure(c.real).name) for c in same)
        and pure(copy.real).parent != folder
        and (
            pure(copy.path).parent in listed
            or (row.user and facts.is_own(copy.path))
            or (not winners and copy.path in (disk.cached or ()))
        )
    ]
    if not hidden:
        return None
    wanted = hidden[0]
    if winners and (facts.is_own(wanted.path) or _is_later(facts, wanted.real, row.real or "")):
        fix = shell.drop(shell.library_path, map(str, winners))
        if pure(wanted.path).parent not in listed:
            fix += "\n" + shell.prepend(shell.library_path, str(pure(wanted.path).parent))
    elif winners:
        fix = shell.drop(shell.library_path, [str(pure(copy.path).parent) for copy in hidden])
    else:
        fix = shell.prepend(shell.library_path, str(pure(wanted.path).parent))
    evidence = [f"{_asker(row)} gets {row.real}", *(f"and not {copy.real}" for copy in hidden)]
    summary = f"{row.path} shadows {wanted.path}"
    return Finding(key, "warn", summary, "\n".join(dict.fromkeys(evidence)), fix)


def _is_later(facts: Facts, path: str, other: str) -> bool:
    first, second = (numbers(split_name(facts.pure(p).name)[1]) for p in (path, other))
    return first > second


def _unreachable_tensorrt(facts: Facts, disk: Disk, key: str) -> Iterator[Finding]:
    """For a tensorrt whose files do not say what they need, and which was not imported."""
    if "tensorrt" not in facts.present or "tensorrt" in facts.imports:
        return
    for copy in disk.copies:
        name = facts.pure(copy.path).name
        if split_name(name)[0] == "nvinfer" and not facts.is_own(copy.path):
            summary = f"{name} is on disk but not on the loader's path"
            yield Finding(key, "warn", summary, f"it is at {copy.path}", missing_fix(facts, name))
            return
