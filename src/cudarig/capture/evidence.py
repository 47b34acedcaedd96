"""Gathers what there is to know about a box. Nothing else in a capture touches the machine."""

from __future__ import annotations

import tempfile
from pathlib import Path

import msgspec

from cudarig.capture.model import Evidence, Gap, Origins
from cudarig.errors import InputError
from cudarig.files.text import text_of
from cudarig.lock.lockfile import installed_lock
from cudarig.verify.box import Box
from cudarig.verify.facts import parse_facts
from cudarig.verify.probe_source import probe_source

# The probe's functions without its main part. A .pth file may print too, so this is one line.
_ASK_ORIGINS = '__name__ = "probe"\n{}\nprint("\\n" + json.dumps(as_text(origins())))\n'
_STATES_ITS_VERSION = ("tensorrt", "onnx", "torchvision")


class _Saved(msgspec.Struct):
    origins: Origins | None = None


def of_box(box: Box) -> Evidence:
    origins: list[Origins | None] = []
    facts = box.facts(quick=True, meanwhile=lambda: origins.append(_origins(box)))
    # A module that was copied into place has no metadata, so only an import tells its version.
    unlisted = set(_STATES_ITS_VERSION) & set(facts.present)
    if any(not any(module in name for name in facts.distributions) for module in unlisted):
        facts = box.facts(quick=False)
    try:
        return Evidence(facts, origins[0], installed_lock(box.prefix))
    except InputError as error:
        gap = Gap("unknown", "lock", f"{error.message} Its env and GPUs are not carried over.")
        return Evidence(facts, origins[0], gaps=(gap,))


def of_saved(path: Path) -> Evidence:
    try:
        raw = path.read_bytes()  # Once, since it may be a pipe.
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    facts = parse_facts(raw, str(path))
    try:
        return Evidence(facts, msgspec.json.decode(text_of(raw), type=_Saved).origins)
    except msgspec.DecodeError as error:
        raise InputError(f"{path} is damaged: {error}.", "Run probe.py again.") from None


def _origins(box: Box) -> Origins | None:
    with tempfile.TemporaryDirectory(prefix="cudarig-probe-") as folder:
        script = Path(folder, "origins.py")
        script.write_text(_ASK_ORIGINS.format(probe_source()), encoding="utf-8")
        run = box.run([box.python, script], quiet=True)
    lines = [line for line in run.output.splitlines() if line.startswith('{"')]
    try:
        return msgspec.json.decode(lines[-1], type=Origins) if run.ok and lines else None
    except msgspec.DecodeError:
        return None
