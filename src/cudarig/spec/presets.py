"""Named requests: spec files in a matrix's presets/ folder."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cudarig.errors import InputError, did_you_mean
from cudarig.files.locations import MATRICES
from cudarig.request import PRESET, Fields
from cudarig.spec.layering import laid_over

if TYPE_CHECKING:
    from cudarig.matrix.model import Matrix

FOLDER = "presets"


def preset_names(overlays: Sequence[Path] = ()) -> list[str]:
    return sorted(_files(overlays))


def over_preset(fields: Fields, matrix: Matrix | None = None) -> Fields:
    """`fields` with what its `preset` key names filled in. Packages and variables add up."""
    return _over_preset(fields, matrix, ())


def _over_preset(fields: Fields, matrix: Matrix | None, within: tuple[str, ...]) -> Fields:
    own = dict(fields)
    name = own.pop(PRESET, None)
    if name is None:
        return own
    from cudarig.files.text import read_text
    from cudarig.spec import own_yaml
    from cudarig.spec.names import Names

    files = _files(matrix.overlays if matrix else ())
    if not isinstance(name, str) or name not in files:
        raise InputError(f"There is no preset called {name!r}.", did_you_mean(str(name), [*files]))
    if name in within:
        raise InputError(f"The preset {name} starts from itself.", "Remove its `preset` line.")
    written = own_yaml.read(read_text(files[name]), files[name], Names(matrix))
    return laid_over(_over_preset(written, matrix, (*within, name)), own, matrix)


def _files(overlays: Sequence[Path]) -> dict[str, Path]:
    folders = (folder / FOLDER for folder in (MATRICES, *overlays))
    return {path.stem: path for folder in folders for path in sorted(folder.glob("[!.]*.y*ml"))}
