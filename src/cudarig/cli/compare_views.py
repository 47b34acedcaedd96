"""The differences between two boxes as text for a person."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cudarig.cli.output import show
from cudarig.errors import some_of
from cudarig.verify.report_formats import one_line

if TYPE_CHECKING:
    from cudarig.api import Verified
    from cudarig.verify.differences import Difference

_PACKAGES_SHOWN, _NAMES_SHOWN, _WIDTH = 20, 40, 100


def difference_lines(differences: Sequence[Difference], a: str, b: str) -> Iterator[str]:
    packages = [one for one in differences if one.kind == "package"]
    for one in differences:
        if one.kind == "package":
            continue
        yield one_line(f"{one.kind} {one.name}: {one.why}")
        sides = one.sides(a, b)
        width = max(len(label) for label, _ in sides)
        yield from (one_line(f"    {label:<{width}}  {value}") for label, value in sides)
    # Another version says more than a package that one lacks, of which there can be hundreds.
    packages.sort(key=lambda one: not (one.a and one.b))
    for one in packages[:_PACKAGES_SHOWN]:
        yield one_line(f"package {one.name}: {a} {one.a or '(none)'}, {b} {one.b or '(none)'}")
    if len(packages) > _PACKAGES_SHOWN:
        yield f"and {len(packages) - _PACKAGES_SHOWN} more packages; --json has them all"


def show_comparison(compared: Verified) -> None:
    differences = compared.differences or ()
    show(f"{one_line(f'A: {compared.a}')}\n{one_line(f'B: {compared.b}')}")
    for weight, title in (("matters", "Matters:"), ("unknown", "May matter:")):
        if chosen := [one for one in differences if one.weight == weight]:
            show(f"\n{title}")
            show(textwrap.indent("\n".join(difference_lines(chosen, "A", "B")), "  "))
    if noise := [one_line(one.name) for one in differences if one.weight == "noise"]:
        show("\nDoes not matter:")
        show(textwrap.indent(textwrap.fill(some_of(noise, _NAMES_SHOWN), _WIDTH), "  "))
    show()
    for note in compared.notes or ():
        show(one_line(f"Note: {note}"))
    show(compared.summary)
