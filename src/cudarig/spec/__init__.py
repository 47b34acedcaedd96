"""Reads a request from the files that people already have. docs/specs.md lists the formats.

Start with `read` below. `file_formats.py` picks a reader, the reader fills an `Inventory`, and
`to_request.py` turns that into a request's fields. `layering.py` lays flags over those.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cudarig.files.text import read_text
from cudarig.request import PRESET, Fields
from cudarig.spec.file_formats import Form, form_of, without_paste_marks
from cudarig.spec.names import Names
from cudarig.spec.presets import over_preset

if TYPE_CHECKING:
    from cudarig.matrix.model import Matrix


def read(
    path: Path,
    matrix: Matrix | None = None,
    report: Callable[[str], None] | None = None,
    preset: str | None = None,
) -> Fields:
    """Fields for `Request.parse`. `report` gets a line for whatever could not be carried over.

    `preset` lies under the file, in place of any that the file names.
    """
    fields = read_alone(path, matrix, report)
    return over_preset({**fields, PRESET: preset} if preset else fields, matrix)


def read_alone(
    path: Path, matrix: Matrix | None = None, report: Callable[[str], None] | None = None
) -> Fields:
    """What the file itself says: a preset stays a name."""
    text = without_paste_marks(read_text(path))
    form, names = form_of(text, path), Names(matrix)
    if form is Form.CUDARIG:
        from cudarig.spec import own_yaml

        return own_yaml.read(text, path, names)

    from cudarig.spec import collect_env, environment, listings, requirements
    from cudarig.spec.inventory import Inventory
    from cudarig.spec.to_request import fields_of

    readers = {
        Form.REQUIREMENTS: requirements.read,
        Form.PIP_LIST: listings.read_pip_list,
        Form.CONDA_LIST: listings.read_conda_list,
        Form.ENVIRONMENT: environment.read,
        Form.COLLECT_ENV: collect_env.read,
    }
    inventory = Inventory(path, names)
    readers[form](text, inventory)
    fields = fields_of(inventory)
    if report:
        for note in inventory.notes():
            report(note)
    return fields
