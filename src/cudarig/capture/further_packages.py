"""Which of the box's other packages go under `with`."""

from __future__ import annotations

import re

from cudarig.capture.conda_programs import conda_only, conda_programs
from cudarig.capture.dependency_graph import Graph
from cudarig.capture.gaps import is_as_locked, origin_gap
from cudarig.capture.model import Evidence, Gap
from cudarig.errors import InputError, some_of
from cudarig.matrix.model import Component, Matrix
from cudarig.matrix.resolve import Stack
from cudarig.request import VERSION_KEYS, canonical_name, parse_requirement
from cudarig.spec import conda_names, implied_packages
from cudarig.spec.names import Names

_PYTHON_2_OWN = ("python", "wsgiref", "argparse")
# conda's pip brings the first, and its torch and torchvision the rest. A pin cannot move those.
_WITH_CONDAS_PIP = frozenset({"packaging"})
_WITH_CONDAS_TORCH = frozenset({
    "cffi", "filelock", "fsspec", "future", "gmpy2", "jinja2", "markupsafe", "mkl", "mpmath",
    "networkx", "optree", "pillow", "pybind11", "pybind11-global", "pycparser", "sympy",
    "torchvision-extra-decoders", "typing-extensions",
})  # fmt: skip


class Extras:
    def __init__(self, evidence: Evidence, matrix: Matrix) -> None:
        self._evidence, self._matrix, self._names = evidence, matrix, Names(matrix)
        self._graph, self._facts = Graph(evidence), evidence.facts
        self._asked = {r.name: r for r in map(parse_requirement, evidence.asked.get("with", ()))}
        self._origins = {
            name: gap
            for name in self._facts.distributions
            if not (implied_packages.is_tooling(name) or name in _PYTHON_2_OWN)
            and (gap := origin_gap(name, evidence, self._graph, known=bool(self._component(name))))
        }
        self.gaps = [gap for gap in self._origins.values() if gap.kind != "system"]
        if systems := [gap.name for gap in self._origins.values() if gap.kind == "system"]:
            detail = f"the system's package manager installed {some_of(systems, 20)}"
            self.gaps.append(Gap("system", "system packages", detail))

    def choose(self, stack: Stack | None, *, everything: bool) -> list[str]:
        """`stack` is what the components resolve to, which says what comes without asking."""
        graph, installed = self._graph, self._facts.distributions
        given = self._given_by(stack)
        core = {name for name in installed if self._is_core(name) or name in given}
        others = set(installed) - core - set(self._origins)
        condas, comes_along = self._condas(stack, core), graph.brought_by(core)
        needed = {need for name in others for need in graph.needs(name)} | comes_along
        chosen = {
            name
            for name in others
            if everything or self._is_wanted(name) or not (name in needed or self._is_wrapped(name))
        }
        # Packages that need each other are no leaves, and would all be lost.
        wrapped = filter(self._is_wrapped, others)
        chosen |= others - graph.brought_by([*chosen, *wrapped]) - comes_along
        extras = []
        for name in sorted(chosen):
            if name not in condas:
                extras += self._pinned(name)
            elif name in self._asked and name in graph.holders:
                extras.append(str(self._asked[name]))
            elif name not in comes_along and (self._evidence.origins or name not in graph.holders):
                extras.append(name)
                detail = f"the box has {installed[name]}; conda supplies it, so it is not pinned"
                self.gaps.append(Gap("version", name, detail))
        for name in sorted(condas & comes_along & others):
            if name not in graph.holders and name in self._facts.conda:
                detail = f"pip put {installed[name]} over conda's, and the new box gets conda's"
                self.gaps.append(Gap("version", name, detail))
        if extras and stack and any(part.build.pinned_wheels for part in stack.parts):
            detail = f"cudarig locks no further wheels for this Python: {some_of(extras, 50)}"
            self.gaps.append(Gap("version", "with", detail))
            extras = []
        programs, gaps = conda_programs(self._evidence, graph, self._matrix, self._asked)
        self.gaps += gaps
        return [*extras, *programs]

    def _component(self, name: str) -> Component | None:
        return self._names.of_package(implied_packages.principal_of(name))

    def _is_core(self, name: str) -> bool:
        component = self._component(name)
        has_torch = "torch" in self._facts.distributions
        is_companion = implied_packages.is_tooling(name) or implied_packages.is_cuda_part(
            name, has_torch
        )
        is_companion |= name in _PYTHON_2_OWN
        return is_companion or bool(component and component.name in VERSION_KEYS)

    def _is_wanted(self, name: str) -> bool:
        """The matrix judges it, or someone asked for it by name. uv marks all as requested."""
        wheel, holder = self._graph.wheel(name), self._graph.holders.get(name)
        if name in self._asked or self._component(name):
            return True
        if holder:
            record = self._graph.origins.conda.get(holder)
            return bool(record and record.requested)
        by_hand = wheel.installer == "pip" and not is_as_locked(name, self._evidence)
        return by_hand and wheel.requested

    def _is_wrapped(self, name: str) -> bool:
        """A conda package needs it, and is not just another name for it as matplotlib is."""
        holder = self._graph.holders.get(name)
        return holder is not None and any(
            holder in record.depends and not (package in holder or holder in package)
            for package, record in self._graph.origins.conda.items()
        )

    def _given_by(self, stack: Stack | None) -> set[str]:
        """What the matrix's recipes install beside a component, such as Polygraphy."""
        if stack:
            builds = [part.build for part in stack.parts]
        else:
            owners = filter(None, map(self._component, self._facts.distributions))
            builds = [build for owner in owners for build in owner.recipes.values()]
        lines = [line for b in builds for line in (*b.wheels, *b.wheel_requires, *b.pinned_wheels)]
        lines += self._matrix.settings.targets[self._facts.system].wheels  # type: ignore[index]
        names = {canonical_name(re.split(r"[^\w.-]", line)[0]) for line in lines}
        return {name for name in names if not self._component(name)}

    def _condas(self, stack: Stack | None, core: set[str]) -> set[str]:
        """The distributions that conda will supply in the new box, at versions of its choice."""
        graph = self._graph
        torches = [p for p in stack.parts if p.name == "torch"] if stack else []
        condas_torch = torches[0].build.via == "conda" if torches else "torch" in graph.holders
        if not condas_torch:
            return set(_WITH_CONDAS_PIP)
        brought = graph.conda_brought_by(graph.holders[name] for name in core & set(graph.holders))
        if "torch" not in graph.holders or not graph.origins.conda or not self._evidence.lock:
            return {*_WITH_CONDAS_PIP, *_WITH_CONDAS_TORCH}
        held = {name for name, holder in graph.holders.items() if holder in brought}
        return {*_WITH_CONDAS_PIP, *held, *map(canonical_name, brought)}

    def _pinned(self, name: str) -> list[str]:
        version, holder = self._facts.distributions[name], self._graph.holders.get(name)
        if holder and conda_names.is_program(canonical_name(holder)):
            self.gaps.append(conda_only(holder, self._facts.conda[holder].version))
            return []
        if holder and holder in self._facts.conda and not self._component(name):
            version = self._facts.conda[holder].version
            # Under another name its wheel may count builds too: opencv-python 4.10.0.84.
            version += ".*" * (canonical_name(holder) != name)
        options = ",".join(sorted(self._asked[name].extras)) if name in self._asked else ""
        text = f"{name}{f'[{options}]' if options else ''}=={version.partition('+')[0]}"
        try:
            return [str(parse_requirement(text))]
        except InputError:
            self.gaps.append(Gap("version", name, f"pip cannot ask for its version, {version}"))
            return []
