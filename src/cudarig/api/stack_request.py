"""provision's request. Beside a project's own file, the rest of the stack is an addition."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cudarig.api.arguments import PathLike
from cudarig.api.request_arguments import is_projects_file, read_request
from cudarig.errors import ConflictError, InputError
from cudarig.process.progress import Progress, silent
from cudarig.request import Request
from cudarig.versions import NONE, VersionRange

if TYPE_CHECKING:
    from cudarig.lock.model import Lock
    from cudarig.matrix.model import Matrix


def stack_request(
    arguments: Mapping[str, Any],
    progress: Progress,
    nvcc: PathLike | None,
    bundle: Path,
    frozen: Lock | None,
) -> tuple[Request, Matrix | None, list[str]]:
    """With what was said of the spec on the way."""
    from cudarig.bundle.file_names import SPEC_NAME

    remarks: list[str] = []

    def report(line: str) -> None:
        remarks.append(line)
        progress(line)

    options: dict[str, Any] = {"nvcc": nvcc, "fallback": bundle / SPEC_NAME}
    if frozen and frozen.format_version == 1:  # It may be from when lines were passed over.
        asked, matrix = read_request(arguments, silent, **options)
        if asked.fields() == frozen.request:
            return asked, matrix, []
    asked, matrix = read_request(arguments, report, whole=True, **options)
    if is_projects_file(arguments) and not asked.only_needed:
        asked = _without_what_does_not_fit(asked, matrix, report)
    return asked, matrix, remarks


def what_was_added(arguments: Mapping[str, Any], asked: Request, lock: Lock) -> str | None:
    from cudarig.matrix.load import builtin_matrix

    locked = {name for stack in lock.stacks.values() for name in stack}
    named = {*asked.pins, *asked.places}
    added = [n for n in builtin_matrix().settings.added_to_projects if n in locked - named]
    if not (added and is_projects_file(arguments)) or asked.only_needed:
        return None
    return (
        f"provision added {', '.join(added)} to what the file names. Leave one out as with "
        f"--{added[0]} none, or lock only what the file needs with `cudarig init`."
    )


def _without_what_does_not_fit(asked: Request, matrix: Matrix | None, report: Progress) -> Request:
    """What the file does not name is no reason to refuse it."""
    from cudarig.matrix.load import builtin_matrix
    from cudarig.matrix.resolve import resolve

    known = matrix or builtin_matrix()
    unasked = [n for n in known.settings.added_to_projects if n not in {*asked.pins, *asked.places}]
    for names in (names for size in range(3) for names in combinations(unasked, size)):
        request = replace(asked, pins={**asked.pins, **dict.fromkeys(names, VersionRange(NONE))})
        try:
            resolve(request, known)
        except ConflictError:
            continue
        except InputError:
            break
        if names:
            report(f"{' and '.join(names)} would not go with the file's pins, so it is not added.")
        return request
    return asked
