"""The diagnose task."""

from __future__ import annotations

from cudarig import api
from cudarig.cli.command import Flags, command, perform
from cudarig.cli.options import Option
from cudarig.cli.output import show
from cudarig.cli.values import FILE, SYSTEM


@command(
    "diagnose",
    [
        Option("log", "The log's file; standard input by default.", FILE),
        Option(
            "os",
            "linux or windows: the system to give fixes for; the log's by default.",
            SYSTEM,
        ),
    ],
)
def diagnose(flags: Flags) -> int:
    """Name the root cause in a build or run log, and its fix.

    Example: python -m pip install -v . 2>&1 | cudarig diagnose
    """
    return perform(api.diagnose, flags, show_diagnosis).exit_code


def show_diagnosis(diagnosis: api.Diagnosed) -> None:
    for rank, cause in enumerate(diagnosis.causes):
        show(f"\nAlso: {cause.id}" if rank else f"Cause: {cause.id}")
        show(f"  {cause.summary}")
        show(f"  Line {cause.line_number}: {cause.line}")
        show("  Fix: " + cause.fix.replace("\n", "\n    "))
        for source in cause.source:
            show(f"  Source: {source}")
    if not diagnosis.causes:
        found = "No known environment cause." if diagnosis.first_error else "No error found."
        show(found)
    shown = {cause.line_number for cause in diagnosis.causes}
    if diagnosis.first_error and diagnosis.first_error_line_number not in shown:
        show(f"First error, line {diagnosis.first_error_line_number}: {diagnosis.first_error}")
    if diagnosis.hint:
        show(f"Hint: {diagnosis.hint}")
