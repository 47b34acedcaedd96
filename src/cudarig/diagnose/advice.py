"""Words a cause's summary and fix with the log's versions and the matrix's answers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from cudarig.diagnose.catalogue import Wordings
from cudarig.diagnose.result import Cause
from cudarig.diagnose.scan import Hit
from cudarig.files.secrets import without_secrets
from cudarig.versions import cuda_of_tag, shorten

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
# Only such a word may pass from a log into a command: no shell reads anything into it.
_HARMLESS = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.+-]{0,79}")
_VERSION = re.compile(r"([0-9]+(?:\.[0-9]+)*)(?:\+([a-z0-9]+))?")


def explain(hits: Sequence[Hit], versions: Mapping[str, str], system: str) -> Cause:
    best, entry = hits[0], hits[0].entry
    system = entry.os or system
    values = dict(_usable(versions))
    for hit in reversed(hits):
        values.update(_usable(hit.values))
    reason, source = "", entry.source
    if entry.ask or "max_ir" in values:
        from cudarig.diagnose.mending_versions import answers  # Loads the matrix.

        fits, conflict = answers(entry.ask, values, system)
        values |= fits
        if conflict:
            reason, source = conflict.reason, (*source, conflict.source)
    values = dict(_short_forms(values)) | values
    fix = next((fix for os, fix in entry.fix_on.items() if os == system), entry.fix)
    return Cause(
        entry.id,
        without_secrets(f"{_worded(entry.summary, values)} {reason}".strip()),
        without_secrets(_worded(fix, values)),
        without_secrets(best.line.text),
        best.line.number,
        tuple(dict.fromkeys(source)),
    )


def _usable(values: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        if not _HARMLESS.fullmatch(value):
            continue
        if name == "sm":
            yield "gpu", f"{value[:-1]}.{value[-1]}"
        elif name in ("cp", "wheel_cp"):
            yield name.replace("cp", "python"), f"{value[0]}.{value[1:]}"
        elif name == "driver_api" and value.isdigit():
            yield "driver_cuda", f"{int(value) // 1000}.{int(value) % 1000 // 10}"
        elif name == "torch" and (cuda := cuda_of_tag(value.partition("+")[2])):
            yield "torch_cuda", cuda
        yield name, value


def _short_forms(values: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        if version := _VERSION.fullmatch(value):
            yield f"{name}_release", version[1]
            yield f"{name}_major", shorten(version[1], 1)
            if "." in version[1]:
                yield f"{name}_series", shorten(version[1], 2)
            if version[2]:
                yield f"{name}_tag", version[2]


def _worded(wordings: Wordings, values: Mapping[str, str]) -> str:
    choices = [wordings] if isinstance(wordings, str) else wordings
    wording = next(text for text in choices if set(PLACEHOLDER.findall(text)) <= set(values))
    return PLACEHOLDER.sub(lambda name: values[name[1]], wording).strip()
