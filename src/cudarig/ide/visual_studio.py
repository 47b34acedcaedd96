"""A property sheet for CUDA, cuDNN and TensorRT."""

from __future__ import annotations

import re
from collections.abc import Callable

import jinja2

from cudarig.bundle.plan import MARKER
from cudarig.files.locations import TEMPLATES
from cudarig.ide.workspace import Workspace

FILE = "cudarig.props"


def property_sheet(space: Workspace, warn: Callable[[str], None]) -> str:
    for name, value in space.variables.items():
        if space.windows and (found := re.search(r"%\w+%", value)):
            warn(f"Visual Studio's debugger may expand {found[0]} in {name}.")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "ide"),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        keep_trailing_newline=True,
        newline_sequence="\r\n",
    )
    environment.filters |= {
        "property": lambda value: _escaped(value, "%$@"),
        "item": lambda value: _escaped(value, "%$@;"),
    }
    libraries = space.libraries
    return environment.get_template(f"{FILE}.j2").render(
        marker=MARKER,
        space=space,
        library_folders=list(dict.fromkeys(path.parent for path in libraries)),
        library_names=[path.name for path in libraries],
    )


def _escaped(value: object, special: str) -> str:
    return "".join(f"%{ord(letter):02X}" if letter in special else letter for letter in str(value))
