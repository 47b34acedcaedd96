"""The tasks for a user's own source: build and ide."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cudarig.api.arguments import PathLike, Texts, box_of, path_of, task, text_of, texts_of
from cudarig.api.logs import Diagnosed
from cudarig.api.request_arguments import read_request
from cudarig.api.result import Problem, Result, if_set, not_in_json
from cudarig.errors import InputError, OperationError, UsageError
from cudarig.process.progress import Progress, silent

if TYPE_CHECKING:
    from cudarig.build.model import Fix


@dataclass(frozen=True)
class Built(Diagnosed):
    ok: bool
    artifacts: Sequence[str]
    modules: Sequence[str]
    architectures: Sequence[str]
    fixes: Sequence[Fix]
    undo: str | None
    warnings: Sequence[str]
    log: str
    build_dir: str
    error: Problem | None = if_set()
    source: Path = not_in_json()

    @property
    def exit_code(self) -> int:
        return 0 if self.ok else OperationError.exit_code


@dataclass(frozen=True)
class EditorSettings(Result):
    prefix: str
    python: str
    project: str
    files: Sequence[str]
    changed: Sequence[str]
    variables: Mapping[str, str]
    warnings: Sequence[str]


@task
def build(
    *,
    source: PathLike | None = None,
    prefix: PathLike | None = None,
    debug: bool = False,
    cpu: bool = False,
    fix: bool = False,
    define: Texts | None = None,
    gpu: Texts | None = None,
    jobs: int | str | None = None,
    cmake: bool = False,
    build_dir: PathLike | None = None,
    no_deps: bool = False,
    verbose: bool = False,
    progress: Progress = silent,
) -> Built:
    """Build a checkout in an environment. One that fails is a result, with its causes."""
    from cudarig.build.model import Order
    from cudarig.build.run import build as build_order

    checkout, gpus = path_of("source", source), texts_of("gpu", gpu)
    if checkout is None:
        raise UsageError("build needs --source DIR.", "For this folder: cudarig build --source .")
    if cpu and gpus:
        raise UsageError("--cpu builds for no GPU.", "Drop --cpu or --gpu.")
    order = Order(
        checkout, debug=debug, cpu=cpu, fix=fix, cmake=cmake, install_requirements=not no_deps,
        jobs=None if jobs is None else _count(text_of("jobs", jobs)),
        defines=dict(map(_definition, texts_of("define", define))), gpus=tuple(gpus),
        folder=path_of("build-dir", build_dir), verbose=verbose,
    )  # fmt: skip
    done = build_order(order, box_of(prefix), progress)
    return Built(
        **vars(done.diagnosis), ok=done.ok, artifacts=[str(path) for path in done.artifacts],
        modules=done.modules, architectures=done.architectures, fixes=done.fixes,
        undo=str(done.undo) if done.undo else None, warnings=done.warnings, log=str(done.log),
        build_dir=str(done.folder), error=Problem.of(done.error), source=checkout,
    )  # fmt: skip


@task
def ide(
    *,
    prefix: PathLike | None = None,
    project: PathLike | None = None,
    spec: PathLike | None = None,
    progress: Progress = silent,
) -> EditorSettings:
    """Give VS Code, PyCharm, Visual Studio and CMake an environment's variables and paths."""
    from cudarig.bundle.file_names import SPEC_NAME
    from cudarig.ide.files import files_for
    from cudarig.ide.folder import Folder
    from cudarig.ide.read_environment import survey

    named = path_of("project", project) or Path.cwd()
    if not os.path.isdir(named):
        raise InputError(f"{named} is not a folder.", "Check --project.")
    root = named.resolve()
    asked, _ = read_request({"spec": spec}, progress, fallback=root / SPEC_NAME)
    box, folder = box_of(prefix), Folder(root)
    warnings: list[str] = []
    space = survey(root, box.prefix, box.python, dict(asked.env), warnings.append)
    files = files_for(space, folder, warnings.append)
    changed = folder.write(files)
    for warning in warnings:
        progress(f"warning: {warning}")
    return EditorSettings(
        str(space.prefix), str(space.python), str(root), [str(root / name) for name in files],
        [str(root / name) for name in changed], space.variables, warnings,
    )  # fmt: skip


def _count(jobs: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,3}", jobs):
        raise InputError(f"jobs: {jobs!r} is not a count.", "Give a number from 1 up.")
    return int(jobs)


def _definition(text: str) -> tuple[str, str]:
    if not (parts := re.fullmatch(r"(?:-D)?([A-Za-z_][\w.+/-]*(?::[A-Za-z]+)?)=(.*)", text)):
        raise InputError(f"define: {text!r} is not K=V.", "Write --define USE_LLVM=ON.")
    return parts[1], parts[2]
