"""Where the matrices, templates and standalone target files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

MATRICES = _DATA / "matrices"
TEMPLATES = _DATA / "templates"
TARGET = _PACKAGE / "target"
