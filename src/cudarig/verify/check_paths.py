"""Dead, misspelt and empty entries in the search paths; stubs; a stale ldconfig cache."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from cudarig.verify.facts import Facts, PathEntry
from cudarig.verify.findings import Finding
from cudarig.verify.fix_commands import Shell
from cudarig.verify.missing_libraries import split_name

_LIBRARIES, _LOADER = "LD_LIBRARY_PATH", "ld.so.conf"
_VARIABLES = ("PATH", _LIBRARIES, "CUDA_HOME", "CUDA_PATH")
_MISSPELT_NAME = 0.9
# Distributions list folders that may never be made, and that is no fault of the user's.
_DISTRIBUTIONS_OWN = re.compile(
    r"/etc/(profile|environment|ld\.so\.conf\.d/(libc|fakeroot-.*|.*-linux-gnu|zz_.*)\.conf)"
)
_USUALLY_ABSENT = re.compile(r".*/(games|snap/bin|\.local/bin)|/(usr/(local/)?)?s?bin")
_NVIDIAS = re.compile("cuda|cudnn|tensorrt|nvidia", re.IGNORECASE)


def check_paths(facts: Facts) -> Iterator[Finding]:
    if facts.paths is None:
        return
    live = [entry for entry in facts.paths if entry.file is None]
    written = [entry for entry in facts.paths if entry.file]
    yield _live(facts, live, written)
    if not facts.windows:
        empty = {entry.variable for entry in live if not entry.text}
        yield _written(facts, "startup-files", [e for e in written if e.variable != _LOADER], empty)
        yield _written(facts, "ld-so-conf", [e for e in written if e.variable == _LOADER], set())
        yield from _stubs(facts, facts.paths)
        yield from _cache(facts, written)


def _complaint(facts: Facts, entry: PathEntry) -> str | None:
    if not entry.text:
        return None if facts.windows else "an empty entry, which means the current folder"
    if entry.exists or (_USUALLY_ABSENT.fullmatch(entry.path) and not entry.nearest):
        return None
    if entry.variable == _LIBRARIES and re.search(r"\$\{?(ORIGIN|LIB|PLATFORM)", entry.text):
        return None  # The loader expands these.
    if entry.nearest:
        return f"{entry.path} does not exist: did you mean {entry.nearest}?"
    if _DISTRIBUTIONS_OWN.fullmatch(entry.file or "") and not _NVIDIAS.search(entry.path):
        return None
    return f"{entry.path} does not exist"


def _live(facts: Facts, entries: Sequence[PathEntry], written: Sequence[PathEntry]) -> Finding:
    evidence, fixes = [], []
    for variable, group in groupby(entries, lambda entry: entry.variable):
        complaints = {entry: _complaint(facts, entry) for entry in group}
        for entry, complaint in complaints.items():
            origins = [w for w in written if (w.variable, w.path) == (variable, entry.path)]
            origin = "".join(f" (set at {w.file}:{w.line})" for w in origins[:1])
            evidence += [f"{variable}{origin}: {complaint}"] if complaint else []
        if any(complaints.values()):
            kept = (entry.nearest if bad else entry.text for entry, bad in complaints.items())
            fixes.append(Shell(facts).export_list(variable, filter(None, kept)))
    names = ", ".join(dict.fromkeys(entry.variable for entry in entries)) or "PATH"
    return _finding("search-paths", evidence, fixes, f"every entry of {names} exists")


def _finding(key: str, evidence: Sequence[str], fixes: Sequence[str], all_well: str) -> Finding:
    if not evidence:
        return Finding(key, "pass", all_well)
    summary = evidence[0] + (f" (and {len(evidence) - 1} more)" if evidence[1:] else "")
    return Finding(key, "warn", summary, "\n".join(evidence), "\n".join(fixes))


def _written(facts: Facts, key: str, entries: Sequence[PathEntry], empty: set[str]) -> Finding:
    shell, evidence, fixes = Shell(facts), [], []
    for (file, line), group in groupby(entries, lambda entry: (entry.file or "", entry.line)):
        members = list(group)
        variable, value = members[0].variable, members[0].value
        if variable not in (*_VARIABLES, _LOADER):
            meant = difflib.get_close_matches(variable, _VARIABLES, 1, _MISSPELT_NAME)
            if not meant:
                continue
            evidence.append(f"{file}:{line}: nothing reads {variable}: did you mean {meant[0]}?")
            fixes.append(shell.substitute(file, line, f"{variable}=", f"{meant[0]}="))
            variable = meant[0]
        mended = value
        for entry in members:
            if complaint := _complaint(facts, entry):
                evidence.append(f"{file}:{line}: {complaint}")
                mended = _with_entry(mended, entry, entry.nearest)
        appended = re.search(rf":\$(\{{{variable}\}}|{variable})(?=\"?$)", mended)
        if variable in empty and variable == _LIBRARIES and appended and "'" not in mended:
            evidence.append(f"{file}:{line}: leaves an empty entry while {variable} is unset")
            mended = mended.replace(appended[0], f"${{{variable}:+:${variable}}}")
        if mended != value:
            fixes.append(_rewrite(shell, members[0], mended))
    if fixes and key == "ld-so-conf":
        fixes.append(shell.changing("/etc/ld.so.cache", "ldconfig"))
    where = "ld.so.conf.d" if key == "ld-so-conf" else "the shell's start-up files"
    return _finding(key, evidence, fixes, f"no dead or empty entry in {where}")


def _with_entry(value: str, entry: PathEntry, folder: str | None) -> str:
    """The value with one entry replaced, or taken out."""
    if not entry.text:
        return re.sub(r"^([\"']?):+|:+([\"']?)$", r"\1\2", re.sub("::+", ":", value))
    # The text was read without its quotes, which may stand anywhere in it.
    text = r"(?<![^:\"'}])" + "[\"']?".join(map(re.escape, entry.text)) + r"(?![^:\"'$])"
    match = re.search(text, value)
    if match is None:
        return value
    before, after = value[: match.start()], value[match.end() :]
    quotes = "".join(re.findall("[\"']", match[0]))
    plain = entry.variable == _LOADER or re.fullmatch(r"[\w/.+@-]+", folder or "")
    if folder and (plain or (not re.search(r"[\"'$`\\]", folder) and re.search("[\"']", value))):
        return before + folder + quotes + after
    rest = before + quotes + after
    return re.sub(r"^([\"']*):+|:+([\"']*)$|(?<=:)([\"']*):", r"\1\2\3", rest)


def _rewrite(shell: Shell, entry: PathEntry, mended: str) -> str:
    file = entry.file or ""
    if mended.strip("\"'"):
        lead = "" if entry.variable == _LOADER else "="
        return shell.substitute(file, entry.line, lead + entry.value, lead + mended)
    # A bare comment could leave an `if` with no body.
    return shell.substitute(file, entry.line, "", "# " if entry.variable == _LOADER else ": # ")


def _stubs(facts: Facts, entries: Sequence[PathEntry]) -> Iterator[Finding]:
    stubs = [
        entry
        for entry in entries
        if entry.variable in (_LIBRARIES, _LOADER)
        and entry.exists
        and facts.pure(entry.path).name == "stubs"
    ]
    lookups = facts.disk.lookups if facts.disk else ()
    taken = [row for row in lookups if facts.pure(row.real or "").parent.name == "stubs"]
    if not (stubs or taken):
        return
    shell = Shell(facts)
    evidence = [f"the loader takes {row.real} for {row.name}" for row in taken]
    evidence += [f"{f'{e.file}:{e.line}' if e.file else e.variable}: {e.path}" for e in stubs]
    fixes = [_rewrite(shell, e, _with_entry(e.value, e, None)) for e in stubs if e.file]
    if live := [entry.path for entry in stubs if not entry.file]:
        fixes.append(shell.drop(_LIBRARIES, live))
    links = {row.path for row in taken if row.path and "/stubs/" not in row.path}
    fixes += [shell.changing(link, "rm", link) for link in sorted(links)]
    if not fixes or any(entry.variable == _LOADER for entry in stubs):
        fixes.append(shell.changing("/etc/ld.so.cache", "ldconfig"))
    summary = "CUDA's stubs/ is on the loader's path; its libraries are only for linking"
    evidence = list(dict.fromkeys(evidence))
    yield Finding(
        "stubs", "fail" if taken else "warn", summary, "\n".join(evidence), "\n".join(fixes)
    )


def _cache(facts: Facts, written: Sequence[PathEntry]) -> Iterator[Finding]:
    if facts.disk is None or facts.disk.cached is None:
        return
    real = {copy.path: facts.pure(copy.real) for copy in facts.disk.copies}

    def series(path: str) -> tuple[object, ...]:
        """Of several releases with one soname in a folder, ldconfig keeps only the last."""
        stem, version = split_name(real[path].name)
        return real[path].parent, stem, version.split(".")[0]

    evidence = [f"it lists {path}, which is gone" for path in facts.disk.cached if path not in real]
    cached = {series(path) for path in facts.disk.cached if path in real}
    folders = {facts.pure(entry.path) for entry in written if entry.variable == _LOADER}
    absent = {series(p): p for p in reversed(real) if facts.pure(p).parent in folders}
    evidence += [f"it lacks {path}" for key, path in absent.items() if key not in cached]
    if evidence:
        fix = Shell(facts).changing("/etc/ld.so.cache", "ldconfig")
        yield Finding("ldconfig", "warn", "the ldconfig cache is stale", "\n".join(evidence), fix)
    elif cached:
        yield Finding("ldconfig", "pass", "the ldconfig cache agrees with the disk")
