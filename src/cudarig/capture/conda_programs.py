"""conda's packages that are not Python's: `with` entries where the matrix knows them, or gaps."""

from __future__ import annotations

from collections.abc import Mapping

from packaging.requirements import Requirement

from cudarig.capture.dependency_graph import Graph
from cudarig.capture.model import CondaRecord, Evidence, Gap
from cudarig.matrix.model import Component, Matrix
from cudarig.request import VERSION_KEYS, canonical_name
from cudarig.spec import conda_names, implied_packages
from cudarig.spec.names import Names
from cudarig.versions import shorten


def conda_programs(
    evidence: Evidence, graph: Graph, matrix: Matrix, asked: Mapping[str, Requirement]
) -> tuple[list[str], list[Gap]]:
    facts, records = evidence.facts, graph.origins.conda
    needed = {name for record in records.values() for name in record.depends}
    holders, tools, names = set(graph.holders.values()), _tools(matrix), Names(matrix)
    supplied = {name for target in matrix.settings.targets.values() for name in target.conda}
    supplied |= {file.name for file in evidence.locked.files} if evidence.locked else set()
    extras, gaps = [], []
    for package, installed in sorted(facts.conda.items()):
        name, record, tool = canonical_name(package), records.get(package), tools.get(package)
        if record:
            chosen = record.requested or package not in needed
        else:  # Only its name can tell, and torch brings programs of its own, such as ffmpeg.
            chosen = conda_names.is_program(name) and (bool(tool) or "torch" not in graph.holders)
        chosen |= bool(tool and tool.name in asked)
        if not chosen or package in holders or name in facts.distributions:
            continue
        if tool and tool.left_to_solvers:  # Its wheels need not have conda's patch.
            extras.append(f"{tool.name}=={shorten(installed.version, 2)}.*")
        elif tool:
            extras.append(f"{tool.name}=={installed.version}")
        elif not (
            package in supplied
            or names.of_package(conda_names.ON_PIP.get(name, name))
            or _stands_for_another(package, record or CondaRecord(), holders)
        ):
            gaps.append(conda_only(package, installed.version))
    return extras, gaps


def conda_only(package: str, version: str) -> Gap:
    return Gap("conda-only", f"{package} {version}", "a conda package, and `with` takes wheels")


def _tools(matrix: Matrix) -> dict[str, Component]:
    """The optional components that are no Python packages, by conda's name for each."""
    found = {}
    for component in matrix.components.values():
        if not component.optional or component.name in VERSION_KEYS:
            continue
        builds = [build for release in component.releases for build in component.builds_of(release)]
        if builds and all(build.conda for build in builds):
            found[builds[0].conda[0].split()[0]] = component
        elif not (builds or component.packages):
            found[component.name] = component
    return found


def _stands_for_another(package: str, record: CondaRecord, holders: set[str]) -> bool:
    name = canonical_name(package)
    renamed = any(package in one or one in package for one in holders & set(record.depends))
    plumbing = conda_names.is_plumbing(name) and not (record.requested and name.startswith("lib"))
    return renamed or plumbing or implied_packages.is_tooling(name)
