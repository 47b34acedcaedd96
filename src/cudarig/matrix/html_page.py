"""The grids of CUDA against torch and TensorRT, as one HTML page that loads nothing else."""

from __future__ import annotations

from collections.abc import Sequence

import jinja2

from cudarig.files.locations import TEMPLATES
from cudarig.matrix.model import TORCH
from cudarig.matrix.overview import TENSORRT, Overview
from cudarig.request import Request

_TITLES = {TORCH: "torch", TENSORRT: "TensorRT"}
_SIGNS = {"works": "\N{CHECK MARK}", "warning": "!", "conflict": "\N{MULTIPLICATION SIGN}"}


def render_page(views: Sequence[Overview], request: Request) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    grids = [
        {
            "title": title,
            "system": view.system.title(),
            "cudas": view.cudas,
            "rows": view.grid(name),
        }
        for view in views
        for name, title in _TITLES.items()
    ]
    filters = ", ".join([*(f"{name} {pin}" for name, pin in request.pins.items()), *request.gpus])
    template = environment.get_template("matrix.html.j2")
    return template.render(grids=grids, filters=filters, signs=_SIGNS)
