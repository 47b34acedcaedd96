"""A verify report as text for a person."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from cudarig.cli.output import show
from cudarig.verify.report_formats import details, printable

if TYPE_CHECKING:
    from cudarig.api import Verified


def show_verified(verified: Verified) -> None:
    if verified.markdown is not None:
        show(verified.markdown)
    elif verified.fleet:
        from cudarig.cli.fleet_views import show_fleet

        show_fleet(verified.fleet)
    elif verified.differences is not None:
        from cudarig.cli.compare_views import show_comparison

        show_comparison(verified)
    else:
        _show_findings(verified)


def _show_findings(report: Verified) -> None:
    width = max(len(finding.id) for finding in report.findings)
    for finding in report.findings:
        show(printable(f"{finding.status:<8} {finding.id:<{width}}  {finding.summary}"))
        if finding.status in ("fail", "warn"):
            show(textwrap.indent(details(finding), " " * 9))
    show()
    show(report.summary)
