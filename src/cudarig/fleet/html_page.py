"""A report on many hosts as one HTML page that loads nothing else."""

from __future__ import annotations

import jinja2

from cudarig.files.locations import TEMPLATES
from cudarig.fleet.report import FleetReport
from cudarig.verify.report_formats import details, printable


def as_page(fleet: FleetReport) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    anchors = {name: f"group{n}" for n, g in enumerate(fleet.groups, 1) for name in g.names}
    anchors |= {host.name: f"host{n}" for n, host in enumerate(fleet.ungrouped, 1)}
    template = environment.get_template("fleet.html.j2")
    return template.render(fleet=fleet, anchors=anchors, details=details)
