"""The tasks that only read the matrix: check, resolve and matrix."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from cudarig.api.arguments import PathLike, Paths, Texts, path_of, task
from cudarig.api.request_arguments import RequestArguments, read_request
from cudarig.api.result import Problem, Result, if_set, not_in_json
from cudarig.errors import Conflict, ConflictError, InputError
from cudarig.process.progress import Progress, silent
from cudarig.request import THIS_SYSTEM, Request

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from cudarig.matrix.overview import Toolkit, TorchBuild


@dataclass(frozen=True)
class Checked(Result):
    compatible: bool
    verdict: Literal["conflict", "unknown", "compatible"]
    conflicts: Sequence[Conflict]
    warnings: Sequence[str]
    unknown: Sequence[str]
    error: Problem | None = if_set()
    request: Request = not_in_json()

    @property
    def exit_code(self) -> int:
        return 0 if self.compatible else ConflictError.exit_code


@dataclass(frozen=True)
class Resolved(Result):
    """Each mapping is by OS. `drivers` has the oldest that will do, or None for a CPU stack."""

    stacks: Mapping[str, Mapping[str, str]]
    warnings: Sequence[str]
    explain: Mapping[str, Mapping[str, str]] | None = if_set()
    drivers: Mapping[str, str | None] = not_in_json()
    components: Sequence[str] = not_in_json()  # In the matrix's order.
    warnings_by_system: Mapping[str, Sequence[str]] = not_in_json()


@dataclass(frozen=True)
class Known(Result):
    """Each mapping is by OS."""

    cuda: Mapping[str, Sequence[Toolkit]]
    torch: Mapping[str, Sequence[TorchBuild]]
    html: str | None = if_set()


@task
def check(*, progress: Progress = silent, **request: Unpack[RequestArguments]) -> Checked:
    """Judge whether the versions named go together, offline. A conflict is a result, no error."""
    from cudarig.matrix.check import check as check_request

    asked, known = read_request(request, progress, defaults={"os": THIS_SYSTEM})
    found = check_request(asked, known)
    return Checked(
        found.compatible,
        "conflict" if found.conflicts else "unknown" if found.unknown else "compatible",
        found.conflicts,
        found.warnings,
        found.unknown,
        error=Problem.of(ConflictError(found.conflicts)) if found.conflicts else None,
        request=asked,
    )


@task
def resolve(
    *, explain: bool = False, progress: Progress = silent, **request: Unpack[RequestArguments]
) -> Resolved:
    """Complete a request to a whole stack for each OS, offline."""
    from cudarig.matrix.resolve import resolve as resolve_request
    from cudarig.matrix.why_chosen import why_chosen

    stacks = resolve_request(*read_request(request, progress))
    warnings = {system: tuple(stack.warnings) for system, stack in stacks.items()}
    reasons = {system: why_chosen(stack) for system, stack in stacks.items() if explain}
    return Resolved(
        {system: stack.versions for system, stack in stacks.items()},
        [f"{system}: {warning}" for system, own in warnings.items() for warning in own],
        explain=reasons or None,
        drivers={system: s.driver.minimum if s.driver else None for system, s in stacks.items()},
        components=tuple(next(iter(stacks.values())).universe.matrix.components),
        warnings_by_system=warnings,
    )


@task
def matrix(
    *,
    cuda: str | None = None,
    torch: str | None = None,
    gpu: Texts | None = None,
    os: Texts | None = None,
    html: PathLike | None = None,
    matrix: Paths | None = None,
    progress: Progress = silent,
) -> Known:
    """What is known about each CUDA release that goes with these, offline."""
    from cudarig.matrix.load import builtin_matrix
    from cudarig.matrix.overview import overviews

    filters = {"cuda": cuda, "torch": torch, "gpu": gpu, "os": os, "matrix": matrix}
    asked, known = read_request(filters, progress)
    views = overviews(asked, known or builtin_matrix())
    if page := path_of("html", html):
        from cudarig.matrix.html_page import render_page

        content = render_page(views, asked)
        try:
            page.parent.mkdir(parents=True, exist_ok=True)
            page.write_text(content, encoding="utf-8", errors="replace")
        except OSError as error:
            raise InputError(f"Cannot write {page}: {error.strerror}.", "Check the path.") from None
    return Known(
        {view.system: view.toolkits() for view in views},
        {view.system: list(view.torch_builds()) for view in views},
        html=str(page.absolute()) if page else None,
    )
