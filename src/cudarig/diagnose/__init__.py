"""Names the root cause in a log. `verify`, `build` and `convert` send their failures here too.

Start with `diagnose_stream` below. `scan.py` finds the signs that `matrices/causes/` lists,
`ranking.py` orders them, and `advice.py` words the fix.
"""

from __future__ import annotations

import io
from typing import BinaryIO

from cudarig.diagnose.advice import explain
from cudarig.diagnose.catalogue import builtin_catalogue
from cudarig.diagnose.log_chunks import utf8_chunks
from cudarig.diagnose.machine_clues import system_of, versions_in
from cudarig.diagnose.passage import passages
from cudarig.diagnose.ranking import first_real_error, hint_for, ranked
from cudarig.diagnose.result import Cause, Diagnosis
from cudarig.diagnose.scan import scan
from cudarig.files.secrets import without_secrets
from cudarig.request import THIS_SYSTEM

__all__ = ["Cause", "Diagnosis", "diagnose_stream", "diagnose_text"]


def diagnose_text(text: str, system: str | None = None) -> Diagnosis:
    """`system` is linux or windows. Without it, the log's own paths and tools decide."""
    return diagnose_stream(io.BytesIO(text.encode("utf-8", "replace")), system)


def diagnose_stream(stream: BinaryIO, system: str | None = None) -> Diagnosis:
    catalogue = builtin_catalogue()
    reading = catalogue.reading
    found = scan(passages(utf8_chunks(stream, reading.code_pages)), catalogue)
    system = system or system_of(found.excerpts, catalogue) or THIS_SYSTEM
    groups = ranked(found, catalogue)
    versions = versions_in(found.excerpts, catalogue) if groups else {}
    error = first_real_error(found)
    hint = None if groups else hint_for(error, catalogue, system)
    if error is None and found.wrapper:
        error, hint = found.wrapper, None if groups else reading.only_wrappers
    return Diagnosis(
        tuple(explain(hits, versions, system) for hits in groups),
        without_secrets(error.text) if error else None,
        error.number if error else None,
        hint,
    )
