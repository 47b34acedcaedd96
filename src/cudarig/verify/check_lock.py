"""Every difference between a box and its bundle's lock."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from packaging.utils import canonicalize_version

from cudarig.lock.model import Platform
from cudarig.request import canonical_name
from cudarig.verify.facts import Facts
from cudarig.verify.findings import Finding
from cudarig.verify.fix_commands import REINSTALL, Shell, note
from cudarig.versions import numbers

# A line of evidence, and the requirement that undoes it where pip can.
_Difference = tuple[str, str | None]


def check_lock(
    facts: Facts, lock: Platform | None, bundle: Path | None = None
) -> Iterator[Finding]:
    if lock is None:
        return
    differences = dict(_differences(facts, lock))
    count = len(lock.of_kind("conda", "wheel"))
    if differences:
        summary = f"the box differs from the lock in {len(differences)} of {count} packages"
        wheels = [wheel for wheel in differences.values() if wheel]
        by_pip = Shell(facts).pip("install", "--no-deps", *wheels)
        fix = by_pip if len(wheels) == len(differences) else _reinstall(facts, bundle)
        yield Finding("lock", "fail", summary, "\n".join(differences), fix)
    else:
        yield Finding("lock", "pass", f"all {count} locked packages are installed")
    yield from _additions(facts, lock)
    uncompiled = [
        name
        for name, part in lock.parts.items()
        if part.via == "source"
        and not {name, f"{name}-full"} & {*facts.distributions, *facts.present}
    ]
    if uncompiled:
        summary = f"{' and '.join(uncompiled)} must still be compiled and installed"
        fix = Shell(facts).command(
            "cudarig", "build", "--source", "CHECKOUT", "--prefix", facts.python.prefix
        )
        yield Finding("source-packages", "warn", summary, "the bundle does not install them", fix)


def _reinstall(facts: Facts, bundle: Path | None) -> str:
    if bundle is None:
        return REINSTALL
    shell, prefix = Shell(facts), facts.python.prefix
    if facts.windows:
        return shell.command(str(bundle / "windows/install.bat"), "-Prefix", prefix)
    return shell.command("sh", str(bundle / "linux/install.sh"), "--prefix", prefix)


def _differences(facts: Facts, lock: Platform) -> Iterator[_Difference]:
    for file in lock.of_kind("conda", "wheel"):
        pip_name = file.name if file.kind == "wheel" else file.component or file.name
        by_pip = facts.distributions.get(pip_name)
        requirement = None if file.vendor else f"{pip_name}=={file.version}"
        if file.kind == "wheel":
            if by_pip is None or canonicalize_version(by_pip) != canonicalize_version(file.version):
                yield f"{file.name}: locked {file.version}, found {by_pip or 'none'}", requirement
            continue
        package = facts.conda.get(file.name)
        if package is None or (package.version, package.build) != (file.version, file.build):
            found = f"{package.version} {package.build}" if package else "none"
            yield f"{file.name}: locked {file.version} {file.build}, found {found}", None
            continue
        # pip replaces a package without telling conda. Some conda builds misreport their patch.
        may_be_replaced = file.component or pip_name in (facts.by_pip or ())
        if may_be_replaced and by_pip and not _same_release(by_pip, file.version):
            # The wheel of a CUDA package is another build than conda's.
            undo = None if "cuda" in (file.build or "") else requirement
            yield f"{file.name}: locked {file.version}, but pip has put in {by_pip}", undo


def _additions(facts: Facts, lock: Platform) -> Iterator[Finding]:
    if facts.by_pip is None:
        return
    known = {canonical_name(name) for name in (*(f.name for f in lock.files), *facts.conda)}
    # What comes in a vendor's archive, or is compiled afterwards, is no file of the lock.
    known |= {f"{name}{ending}" for name in lock.stack for ending in ("", "-full")}
    wheels = [name for name in facts.by_pip if name not in known and name in facts.distributions]
    packages = sorted(set(facts.conda) - {file.name for file in lock.of_kind("conda")})
    if not (wheels or packages):
        return
    shell = Shell(facts)
    evidence = [f"{name} {facts.distributions[name]} (pip)" for name in wheels]
    evidence += [f"{name} {facts.conda[name].version} (conda)" for name in packages]
    fix = [note("To keep one, provision again with --with NAME. To remove them:")]
    fix += [shell.pip("uninstall", "-y", *wheels)] if wheels else []
    fix += [shell.conda("remove", *packages)] if packages else []
    summary = f"the lock lacks {len(evidence)} of the installed packages"
    yield Finding("lock-additions", "warn", summary, "\n".join(evidence), "\n".join(fix))


def _same_release(reported: str, locked: str) -> bool:
    precision = 2 if "a0" in reported else len(numbers(locked))
    return numbers(reported)[:precision] == numbers(locked)[:precision]
