"""What came of examining one box, two, or many, and the report files that were asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cudarig.api.result import Result, if_set, not_in_json
from cudarig.errors import EXIT_VERIFY_FAILED, InputError
from cudarig.process.progress import Progress

if TYPE_CHECKING:
    from cudarig.fleet.report import FleetReport
    from cudarig.verify.differences import Difference
    from cudarig.verify.findings import Finding, Report


@dataclass(frozen=True)
class Host:
    name: str
    status: str
    ok: bool
    summary: str
    group: int | None
    findings: Sequence[Finding]
    install: str | None = if_set()
    sent_bytes: int | None = if_set()


@dataclass(frozen=True)
class HostGroup:
    """Hosts that are alike, and how they differ from the first group."""

    hosts: Sequence[str]
    differences: Sequence[Difference]


@dataclass(frozen=True)
class Verified(Result):
    ok: bool
    summary: str
    findings: Sequence[Finding]
    # With `compare`.
    a: str | None = if_set()
    b: str | None = if_set()
    notes: Sequence[str] | None = if_set()
    differences: Sequence[Difference] | None = if_set()
    # With `hosts`.
    hosts: Sequence[Host] | None = if_set()
    groups: Sequence[HostGroup] | None = if_set()
    html: str | None = if_set()
    junit: str | None = if_set()
    fleet: FleetReport | None = not_in_json()
    has_unwritten_file: bool = not_in_json(False)
    markdown: str | None = not_in_json()

    @property
    def exit_code(self) -> int:
        if self.fleet:
            return self.fleet.exit_code or self.has_unwritten_file * InputError.exit_code
        return 0 if self.ok else EXIT_VERIFY_FAILED


def of_box(report: Report, junit: Path | None = None, *, markdown: bool = False) -> Verified:
    from cudarig.verify.report_formats import as_junit, as_markdown

    if junit:
        junit.write_bytes(as_junit(report))
    text = as_markdown(report) if markdown else None
    return Verified(report.ok, report.summary, report.findings, markdown=text)


def of_fleet(
    fleet: FleetReport,
    progress: Progress,
    html: Path | None = None,
    junit: Path | None = None,
    *,
    strict: bool = False,
    markdown: bool = False,
) -> Verified:
    from cudarig.fleet.html_page import as_page
    from cudarig.verify.report_formats import as_junit

    flat = fleet.as_report(strict=strict)
    numbers = {name: n for n, group in enumerate(fleet.groups, 1) for name in group.names}
    hosts = [
        Host(
            host.name, host.status, host.status == "ok", host.summary, numbers.get(host.name),
            host.findings, install=host.install, sent_bytes=host.sent if host.install else None,
        )
        for host in fleet.hosts
    ]  # fmt: skip
    page = _written(html, as_page(fleet).encode(), progress) if html else None
    tests = _written(junit, as_junit(flat), progress) if junit else None
    return replace(
        of_box(flat, markdown=markdown),
        ok=fleet.ok,
        summary=fleet.summary,
        findings=[finding for finding in flat.findings if finding.status != "pass"],
        hosts=hosts,
        groups=[HostGroup(group.names, group.differences) for group in fleet.groups],
        html=page,
        junit=tests,
        fleet=fleet,
        has_unwritten_file=bool((html and not page) or (junit and not tests)),
    )


def _written(path: Path, content: bytes, progress: Progress) -> str | None:
    try:
        path.write_bytes(content)
    except OSError as error:  # The report took long to gather, and is still given.
        progress(f"error: Cannot write {path}: {error.strerror}.")
        return None
    return str(path.absolute())
