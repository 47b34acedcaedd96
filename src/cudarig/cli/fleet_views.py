"""A report on many hosts as text for a person."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from cudarig.cli.compare_views import difference_lines
from cudarig.cli.output import print_columns, show
from cudarig.fleet.report import FleetReport, HostReport
from cudarig.verify.report_formats import details, one_line


def show_fleet(fleet: FleetReport) -> None:
    installs = any(host.install for host in fleet.hosts)
    rows = [
        [one_line(host.name), host.status, *[host.install or ""] * installs, one_line(host.summary)]
        for host in fleet.hosts
    ]
    print_columns(["host", "status", *["install"] * installs, "summary"], rows)
    for number, group in enumerate(fleet.groups, 1):
        show("\n" + one_line(f"Group {number}: {', '.join(group.names)}"))
        if group.differences:
            show("  How it differs from group 1:")
            _indented(difference_lines(group.differences, "group 1", f"group {number}"), 4)
        _show_faults(group.hosts[0])
    for host in fleet.ungrouped:
        show("\n" + one_line(f"{host.name}: {host.status}"))
        _show_faults(host)
    show("\n" + one_line(fleet.summary))


def _show_faults(host: HostReport) -> None:
    for finding in host.faults:
        show(one_line(f"  {finding.status}  {finding.id}  {finding.summary}"))
        _indented(details(finding).splitlines(), 8)


def _indented(lines: Iterable[str], width: int) -> None:
    if text := "\n".join(lines):
        show(textwrap.indent(text, " " * width))
