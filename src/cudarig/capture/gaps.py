"""What a request has no words for: packages that no index has, and files put there by hand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote, urlsplit

from cudarig.capture.dependency_graph import Graph
from cudarig.capture.model import Evidence, Gap
from cudarig.errors import some_of
from cudarig.lock.sources import without_credentials
from cudarig.request import canonical_name
from cudarig.verify.facts import Facts

_CUDARIGS_OWN = re.compile(r"/\.cudarig-install/|/cudarig/files/")
_SYSTEMS_OWN = ("/usr/lib/", "/usr/lib64/")
_INSTALLED_BY_HAND = re.compile(
    r"(lib)?(cudnn|nvinfer|nvonnxparser|nvparsers|nccl|myelin|zlibwapi)"
)
_BUILD = "run cudarig build --source on it in the new box"


def is_as_locked(name: str, evidence: Evidence) -> bool:
    """Whether it is the wheel that cudarig's installer put there."""
    wheel = evidence.origins.wheels.get(name) if evidence.origins else None
    url = wheel.url if wheel else None
    if (wheel and wheel.installer == "cudarig") or (url and _CUDARIGS_OWN.search(url)):
        return True
    files = evidence.locked.of_kind("wheel") if evidence.locked else ()
    version = evidence.facts.distributions.get(name)
    return any(
        (canonical_name(file.name), file.version) == (name, version)
        and (not url or unquote(url).endswith(file.filename))
        for file in files
    )


def origin_gap(name: str, evidence: Evidence, graph: Graph, *, known: bool) -> Gap | None:
    """Why no index can supply this distribution. The matrix has sources for a `known` one."""
    if name in graph.holders or is_as_locked(name, evidence):
        return None
    facts, wheel = evidence.facts, graph.wheel(name)
    if wheel.installer == "conda":  # Of the environment below a venv; its URL is a build's folder.
        return None
    version = facts.distributions[name]
    label, place = f"{name} {version}", _shown(wheel.url or "")
    folder = facts.pure(wheel.path or facts.locations.get(name, "")).parent
    if wheel.editable:
        return Gap("editable", label, f"an editable install of {place}; {_BUILD}")
    if wheel.commit:
        return Gap("vcs", label, f"installed from {place} at {wheel.commit}")
    if folder.is_absolute() and not folder.name.endswith("-packages") and not wheel.installer:
        return Gap("editable", label, f"imported from {folder}; {_BUILD}")
    if known and (not place or place.endswith(".whl")):
        return None
    if wheel.url:
        return Gap(
            "local" if wheel.url.startswith("file:") else "url", label, f"installed from {place}"
        )
    if wheel.path.startswith(_SYSTEMS_OWN) and wheel.installer not in ("pip", "uv"):
        return Gap("system", name, "")
    if wheel.path.endswith((".egg", ".egg-info")) or any("-linux_" in tag for tag in wheel.tags):
        return Gap(
            "compiled", label, "built from source on the box, and provision locks only wheels"
        )
    if "+" in version:
        return Gap("compiled", label, "a build that the package index does not have")
    return None


def hand_copied(evidence: Evidence) -> Iterator[Gap]:
    facts, origins = evidence.facts, evidence.origins
    inside = list(origins.libraries) if origins else []
    yield from _by_folder(facts, inside, "no package installed {} there")
    for path in origins.modules if origins else ():
        # A checkout is listed by its name, and its link would only repeat that.
        project = canonical_name(facts.pure(path).stem)
        if not (path.endswith(".egg-link") and project in facts.distributions):
            yield Gap("hand-copied", path, "no package installed it")
    outside = (path for path in _libraries_in_use(facts) if not facts.is_own(path))
    yield from _by_folder(facts, outside, "the box takes {} from there, outside the environment")
    for name, module in facts.locations.items():
        if not facts.is_own(module) and not any(name in one for one in facts.distributions):
            yield Gap("hand-copied", module, f"{name} is imported from there")


def settings_left_behind(evidence: Evidence) -> Iterator[Gap]:
    for name in evidence.origins.variable_names if evidence.origins else ():
        yield Gap(
            "variable", name, "conda sets it on activation; add it under env if it is no secret"
        )
    for archive in evidence.lock.archives if evidence.lock else ():
        if archive.system == evidence.facts.system:
            detail = f"your own archive; give it to provision with --{archive.component}-archive"
            yield Gap("archive", archive.filename, detail)
    if evidence.lock and evidence.lock.matrix:
        yield Gap("archive", "matrix", "the box was locked with --matrix; give the same folders")
    if evidence.origins is None:
        detail = (
            "the facts do not say where packages came from, so editable, local and hand-copied "
            "ones may be missed"
        )
        yield Gap("unknown", "origins", detail)


def _libraries_in_use(facts: Facts) -> Iterator[str]:
    """Those that a package loads, but for the driver's; and cuDNN or TensorRT on a path."""
    searched = set(map(facts.pure, facts.folders("PATH" if facts.windows else "LD_LIBRARY_PATH")))
    nvidias = {copy.real for copy in facts.disk.copies} if facts.disk else set()
    for row in facts.disk.lookups if facts.disk else ():
        if row.user and row.real in nvidias and not row.name.startswith("libcuda."):
            yield row.real
    for copy in facts.disk.copies if facts.disk else ():
        path = facts.pure(copy.path)
        if path.parent in searched and _INSTALLED_BY_HAND.match(path.name):
            yield copy.real


def _by_folder(facts: Facts, paths: Iterable[str], sentence: str) -> Iterator[Gap]:
    folders: dict[str, list[str]] = {}
    for path in map(facts.pure, sorted(set(paths))):
        folders.setdefault(str(path.parent), []).append(path.name)
    for folder, names in folders.items():
        yield Gap("hand-copied", folder, sentence.format(some_of(names, 20)))


def _shown(url: str) -> str:
    if not url.startswith("file:"):
        return without_credentials(url)
    return re.sub(r"^/(?=[A-Za-z]:)", "", unquote(urlsplit(url).path))
