"""Whether the box has one cuDNN, and whether its headers are those of its library."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cudarig.request import Request
from cudarig.verify.facts import CudnnInstall, CudnnLibrary, Facts
from cudarig.verify.findings import Finding, Status, merged
from cudarig.verify.fix_commands import Shell, note
from cudarig.verify.missing_libraries import cuda_major, split_name
from cudarig.versions import numbers


def cudnn_packages(facts: Facts) -> dict[str, str]:
    """Those that something here asks for come first, and conda's before a wheel."""
    found = {"cudnn": facts.conda["cudnn"].version} if "cudnn" in facts.conda else {}
    found |= {
        n: v for n, v in facts.distributions.items() if re.fullmatch(r"nvidia-cudnn-cu\d+", n)
    }
    needed, suffix = _needed_majors(facts), f"-cu{cuda_major(facts)}"
    torch_has_wheels = "torch" in facts.present and not Shell(facts).from_conda("torch")

    def rank(name: str) -> tuple[bool, ...]:
        unneeded = numbers(found[name])[:1] not in needed
        return (
            unneeded,
            name == "cudnn" if torch_has_wheels else name != "cudnn",
            suffix not in name,
        )

    return {name: found[name] for name in sorted(found, key=rank)}


def _needed_majors(facts: Facts) -> set[tuple[int, ...]]:
    names = (split_name(row.name) for row in (facts.disk.lookups if facts.disk else ()) if row.user)
    return {numbers(version)[:1] for stem, version in names if stem == "cudnn"}


def check_cudnn(facts: Facts) -> Iterator[Finding]:
    loaded = {
        path: module
        for module, found in facts.imports.items()
        for path in found.libraries
        if facts.pure(path).name.startswith("libcudnn.so")
    }
    evidence = [f"{module} loads {path}" for path, module in loaded.items()]
    packages = cudnn_packages(facts)
    if len(packages) > 1:
        listed = [f"{name} {version}" for name, version in packages.items()]
        summary = f"more than one cuDNN is installed: {' and '.join(listed)}"
        lookups = facts.disk.lookups if facts.disk else ()
        evidence += [
            f"{row.user} needs {row.name}"
            for row in lookups
            if row.user and split_name(row.name)[0] == "cudnn"
        ]
        yield Finding("cudnn", "warn", summary, "\n".join(evidence or listed), _keep_one(facts))
    elif len(loaded) > 1:
        summary = "more than one cuDNN is in use, so import order decides which a program gets"
        shell, kept = Shell(facts), min(loaded, key=lambda path: not facts.is_own(path))
        fix = shell.prepend(shell.library_path, str(facts.pure(kept).parent))
        fix = f"{note('Remove all but one, or offer one to all:')}\n{fix}"
        yield Finding("cudnn", "warn", summary, "\n".join(evidence), fix)
    elif loaded:
        yield Finding("cudnn", "pass", "one cuDNN is in use", "\n".join(evidence))


def _keep_one(facts: Facts) -> str:
    shell, packages = Shell(facts), cudnn_packages(facts)
    kept, *others = packages
    lines = [
        shell.conda("remove", "--force", name)
        if name == "cudnn"
        else shell.pip("uninstall", "-y", name)
        for name in others
    ]
    if len(_needed_majors(facts)) > 1:
        lines.insert(
            0, note("Its packages need different cuDNNs. Replace the one that needs this:")
        )
    if kept != "cudnn" and others != ["cudnn"]:  # The wheels share one folder.
        lines.append(shell.reinstall(kept))
    return "\n".join(lines)


def check_cudnn_headers(facts: Facts) -> Iterator[Finding]:
    installs = facts.disk.cudnn if facts.disk else ()
    compared = [one for one in installs if one.used and one.headers and _linked(facts, one)]
    faults = [fault for install in compared for fault in _mismatches(facts, install)]
    if faults:
        yield merged("cudnn-header", faults)
    elif compared:
        evidence = [f"{path}: {v}" for install in compared for path, v in install.headers.items()]
        summary = "cuDNN's headers are those of its library"
        yield Finding("cudnn-header", "pass", summary, "\n".join(evidence))


def _version(library: CudnnLibrary) -> str:
    if library.number and library.number > 0:
        pin = Request.parse({"cudnn": str(library.number)}).pins["cudnn"]
        return str(pin) if "." in str(pin) else library.version or ""
    return library.version or ""


def _agrees(header: str, library: CudnnLibrary) -> bool:
    known = numbers(_version(library))[: len(numbers(header))]
    return bool(known) and numbers(header)[: len(known)] == known


def _linked(facts: Facts, install: CudnnInstall) -> list[CudnnLibrary]:
    """What -lcudnn gives; with no such link, any may be meant."""
    known = [library for library in install.libraries if _version(library)]
    return [one for one in known if facts.pure(one.path).name == "libcudnn.so"] or known


def _mismatches(facts: Facts, install: CudnnInstall) -> Iterator[Finding]:
    linked = _linked(facts, install)
    for header, version in install.headers.items():
        if any(_agrees(version, library) for library in linked):
            continue
        library = linked[0]
        homes = [facts.variables.get(name) for name in ("CUDA_HOME", "CUDA_PATH")]
        chosen = facts.is_own(header) or any(
            facts.pure(library.path).is_relative_to(home) for home in homes if home
        )
        other_major = numbers(version)[:1] != numbers(_version(library))[:1]
        status: Status = "fail" if chosen and other_major else "warn"
        name = facts.pure(header).name
        summary = f"{name} is of cuDNN {version}, and the library is {_version(library)}"
        evidence = f"{header}: {version}\n{library.path}: {_version(library)}"
        yield Finding(
            "cudnn-header", status, summary, evidence, _match(facts, install, header, library)
        )


def _match(facts: Facts, install: CudnnInstall, header: str, library: CudnnLibrary) -> str:
    shell, pure = Shell(facts), facts.pure
    version, folder = install.headers[header], str(pure(header).parent)
    fitting = [one for one in install.libraries if _agrees(version, one)]
    if fitting and len(set(install.headers.values())) == 1 and library.path.endswith(".so"):
        return shell.changing(library.path, "ln", "-sf", fitting[0].path, library.path)
    if pure(header).name != "cudnn.h" and any(
        _agrees(v, library) for v in install.headers.values()
    ):
        return shell.changing(header, "mv", header, f"{header}.old")  # Left by a later cuDNN.
    for other in facts.disk.cudnn if facts.disk else ():
        if other.headers and all(_agrees(v, library) for v in other.headers.values()):
            source = str(pure(next(iter(other.headers))).parent)
            if facts.windows:
                return shell.command("Copy-Item", str(pure(source) / "cudnn*.h"), folder)
            copy = shell.changing(header, "cp", "--remove-destination", "-t", folder)
            return f"{copy} {shell.quote(source)}/cudnn*.h"
    if facts.is_own(header) and shell.from_conda("cudnn"):
        return shell.reinstall("cudnn")
    return note(f"Copy include/cudnn*.h of cuDNN {_version(library)} into {folder}.")
