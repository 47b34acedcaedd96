"""Installs a Python project editable, against the environment's own torch."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

from cudarig.build.artifacts import MODULE_ENDINGS
from cudarig.build.checkout import BuildSystem
from cudarig.build.cmake_project import cmake_defines
from cudarig.build.configuration import Setting, Warn
from cudarig.build.conventions import conventions
from cudarig.build.load_check import prove_loading
from cudarig.build.model import BuildError, Outcome
from cudarig.build.requirements import Packages, comes_from
from cudarig.build.runner import Runner, job_command
from cudarig.files.locations import TARGET
from cudarig.lock.lockfile import installed_lock
from cudarig.request import THIS_SYSTEM
from cudarig.target.build_hook import PLAN
from cudarig.versions import numbers

OBJECTS, LINKED = "cudarig-objects", "cudarig-linked"
_OPTIONAL_FAILED = re.compile(r'building extension "([\w.]+)" failed')


class PythonProject:
    def __init__(self, setting: Setting, system: BuildSystem, runner: Runner, warn: Warn) -> None:
        self._setting, self._system, self._runner, self._warn = setting, system, runner, warn
        self._root, self._python = setting.checkout.root, setting.box.python
        self._packages = Packages(setting, runner, warn)
        self._record = setting.folder / "cudarig-record.jsonl"
        self._variables = {**setting.variables, **self._hook(), **self._for_cmake()}
        self._develops = False
        self._before: dict[Path, int] = {}
        self.left_out: tuple[str, ...] = ()  # Optional extensions that did not compile.

    def prepare(self) -> None:
        system, packages = self._system, self._packages
        packages.provide_for_build(system.requires)
        if not system.is_setuptools:
            call = ["backend_needs", system.build_backend, system.backend_path]
            ok, said = self._runner.job(self._python, call, self._root, self._setting.variables)
            package = re.split("[.:]", system.build_backend)[0]
            if not ok and f"No module named '{package}" in self._runner.latest_text():
                raise BuildError(
                    f"The build backend {system.build_backend} is not installed.",
                    "Check [build-system] in pyproject.toml; --no-deps installs none of it.",
                )
            packages.provide_for_build(said[0] if said else [])
        elif setuptools := packages.installed().get("setuptools"):
            wanted = conventions().editable_setuptools
            self._develops = numbers(setuptools.version) < numbers(wanted)
            writer = Path(str(setuptools.locate_file("setuptools/command/bdist_wheel.py")))
            packages.provide_for_build([] if self._develops or writer.is_file() else ["wheel"])
            if self._develops and not _has_setup_file(self._root):
                raise BuildError(
                    f"setuptools here is older than {wanted}, and needs a setup.py.",
                    f'Add one, or provision with --setuptools ">={wanted}" if torch allows.',
                )
        self._before = self._binaries_in_checkout()

    def compile(self) -> bool:
        self._record.unlink(missing_ok=True)
        self.left_out = ()
        if not self._develops:
            options = ["-v", "--no-build-isolation", "--no-deps", "-e", "."]
            return self._run(self._packages.pip("install", *options))
        # A new pip no longer runs `setup.py develop`, which is all that an old setuptools has.
        setup = job_command(self._python, "develop")
        if not self._run([*setup, "egg_info", "build_ext", "--inplace"]):
            return False
        name = self._noted()[0]
        other = self._packages.installed().get(name)
        if other and not Path(str(other.locate_file(""))).is_relative_to(self._root):
            self._run(self._packages.pip("uninstall", name))  # It would hide this one.
        return self._run([*setup, "develop", "--no-deps"], built=True)

    def finish(self, outcome: Outcome) -> None:
        name, modules = self._noted()
        installed = self._packages.installed()
        own = installed.get(name) or next(
            (one for one in installed.values() if comes_from(one, self._root)), None
        )
        modules = {**_modules_of(own), **modules} if own else modules
        binaries = self._binaries_in_checkout()
        others = [path for path, time in binaries.items() if self._before.get(path) != time]
        # A setup.py that runs CMake may put its library elsewhere than setuptools expects.
        modules = {name: path for name, path in modules.items() if path.is_file()}
        for path in others:
            if path not in modules.values() and (found := _module_name(path)):
                modules.setdefault(found, path)
        for name in self.left_out:
            stale = modules.pop(name, None)
            others = [path for path in others if path != stale]
            kept = f" {stale} is from an earlier build." if stale else ""
            self._warn(f"The optional extension {name} did not compile; see the log.{kept}")
        symbols = symbol_files(self._setting.folder, modules) if self._setting.order.debug else []
        outcome.artifacts = sorted({*modules.values(), *others, *symbols})
        if own:
            self._warn_if_locked(own.name)
            self._packages.provide(own.requires or [], own.name)
        if not (outcome.artifacts or self.left_out):
            lists = (self._root / "CMakeLists.txt").is_file()
            hint = " --cmake builds its CMakeLists.txt." if lists else ""
            self._warn(f"The project is installed, but its build compiled nothing.{hint}")
        outcome.modules = prove_loading(self._setting, modules, self._runner, self._warn)

    def _run(self, command: list[str | Path], *, built: bool = False) -> bool:
        plan = json.dumps({**json.loads(self._variables[PLAN]), "force": not built})
        ok = self._runner.run(command, self._root, {**self._variables, PLAN: plan})
        failed = _OPTIONAL_FAILED.findall(self._runner.latest_text())
        self.left_out = tuple(dict.fromkeys([*self.left_out, *failed]))
        return ok

    def _warn_if_locked(self, name: str) -> None:
        lock = installed_lock(self._setting.box.prefix)
        platform = lock.platforms.get(THIS_SYSTEM) if lock else None
        locked = [*platform.stack, *(file.name for file in platform.files)] if platform else []
        if canonicalize_name(name) in map(canonicalize_name, locked):
            self._warn(f"This build replaces the locked {name}, which verify will call drift.")

    def _noted(self) -> tuple[str, dict[str, Path]]:
        """The project's name and its modules, if setuptools built it."""
        lines = self._record.read_text("utf-8").splitlines() if self._record.exists() else []
        notes = [json.loads(line) for line in lines]
        modules = {name: Path(path) for note in notes for name, path in note["modules"].items()}
        return canonicalize_name(notes[-1]["name"]) if notes else "", modules

    def _binaries_in_checkout(self) -> dict[Path, int]:
        # setuptools stages its libraries in build/lib.*.
        files = (p for p in self._setting.checkout.walk() if p.suffix in (*MODULE_ENDINGS, ".dll"))
        own = (p for p in files if not p.is_relative_to(self._root / "build") and p.is_file())
        return {path: path.stat().st_ctime_ns + path.stat().st_mtime_ns for path in own}

    def _hook(self) -> dict[str, str]:
        setting, folder = self._setting, self._setting.folder / "cudarig-hook"
        folder.mkdir(exist_ok=True)
        shutil.copyfile(TARGET / "build_hook.py", folder / "sitecustomize.py")
        absent = setting.architectures if not setting.facts.driver.gpus else None
        plan = {
            "source": str(self._root),
            "objects": str(setting.folder / OBJECTS),
            "linked": str(setting.folder / LINKED),
            "record": str(self._record),
            "cuda": setting.nvcc is not None,
            "pretended_gpus": [divmod(number, 10) for number in absent.numbers] if absent else [],
        }
        path = filter(None, [str(folder), setting.variables.get("PYTHONPATH")])
        return {PLAN: json.dumps(plan), "PYTHONPATH": os.pathsep.join(path)}

    def _for_cmake(self) -> dict[str, str]:
        """scikit-build reads CMAKE_ARGS, and so by custom does a setup.py that runs CMake."""
        setting = self._setting
        if not setting.checkout.cmake_text:
            if setting.order.defines:
                self._warn("--define goes to CMake, and this project has no CMake files.")
            return {}
        defines = cmake_defines(setting)
        build_type = defines.pop("CMAKE_BUILD_TYPE")
        # Some split it at spaces, quoted or not, and CMake also has these in its variables.
        flags = [f"-D{k}={v}" for k, v in defines.items() if k in setting.order.defines or _bare(v)]
        return {
            "CMAKE_ARGS": f"{setting.variables.get('CMAKE_ARGS', '')} {shlex.join(flags)}".strip(),
            "CMAKE_BUILD_TYPE": build_type,
            "SKBUILD_CMAKE_BUILD_TYPE": build_type,
            "SKBUILD_BUILD_DIR": str(setting.folder / OBJECTS),
            **({"SKBUILD_INSTALL_STRIP": "false"} if setting.order.debug else {}),
        }


def symbol_files(folder: Path, modules: dict[str, Path]) -> list[Path]:
    """setuptools copies a .pyd into the checkout, and leaves its .pdb behind."""
    copies = []
    for name, path in modules.items():
        beside = path.with_suffix(".pdb")
        linked = folder.joinpath(LINKED, *name.split(".")[:-1], beside.name)
        if linked.is_file():
            shutil.copyfile(linked, beside)
        copies += [beside] if beside.is_file() else []
    return copies


def _has_setup_file(root: Path) -> bool:
    return (root / "setup.py").is_file() or (root / "setup.cfg").is_file()


def _bare(value: str) -> bool:
    return shlex.quote(value) == value


def _modules_of(distribution: metadata.Distribution) -> dict[str, Path]:
    """Other backends than setuptools install the compiled part into the environment."""
    recorded = distribution.files if distribution.read_text("RECORD") else None
    return {
        ".".join([*file.parts[:-1], file.name.partition(".")[0]]): Path(str(file.locate()))
        for file in recorded or ()
        if file.suffix in MODULE_ENDINGS and all(part.isidentifier() for part in file.parts[:-1])
    }


def _module_name(path: Path) -> str | None:
    """For a library in a package."""
    parts = [path.name.partition(".")[0]]
    for folder in path.parents:
        if not (folder / "__init__.py").is_file():
            break
        parts.insert(0, folder.name)
    return ".".join(parts) if len(parts) > 1 and path.suffix in MODULE_ENDINGS else None
