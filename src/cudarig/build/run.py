"""One build, from the order to the outcome."""

from __future__ import annotations

from collections.abc import Callable

from cudarig.build.architectures import capabilities_of
from cudarig.build.artifacts import has_kernels, surprises
from cudarig.build.checkout import read_checkout
from cudarig.build.cmake_project import CMakeProject
from cudarig.build.configuration import Setting, Warn, settle
from cudarig.build.debugging import msvc_debug_variables, wrap_compilers
from cudarig.build.folder import LOG, drop_stale, folder_for, held
from cudarig.build.model import BuildError, Order, Outcome
from cudarig.build.python_project import PythonProject
from cudarig.build.runner import Runner
from cudarig.build.source_fixes import Mender
from cudarig.diagnose import Diagnosis
from cudarig.verify.box import Box


def build(order: Order, box: Box, progress: Callable[[str], None]) -> Outcome:
    """A build that fails is an outcome too. Only bad input raises."""
    checkout = read_checkout(order.source, prefer_cmake=order.cmake)
    folder = folder_for(order, checkout.root)
    capabilities_of(order.gpus)  # A misspelt one is refused even where nothing would use it.
    facts = box.facts(quick=True)
    outcome = Outcome(folder / LOG, folder)

    def warn(message: str) -> None:
        if message not in outcome.warnings:
            outcome.warnings.append(message)
            progress(f"warning: {message}")

    with held(folder):
        runner = Runner(outcome.log, progress, verbose=order.verbose)
        try:
            _build(settle(order, checkout, box, facts, folder, warn), runner, outcome, warn)
        except BuildError as error:
            outcome.error = error
            outcome.diagnosis = (
                Diagnosis((error.cause,)) if error.cause else runner.diagnose_latest()
            )
            runner.note(f"\ncudarig: {error.message}")
    return outcome


def _build(setting: Setting, runner: Runner, outcome: Outcome, warn: Warn) -> None:
    order, variables, system = setting.order, setting.variables, setting.checkout.python
    drop_stale(setting)
    if order.debug and setting.facts.windows:
        variables |= msvc_debug_variables(variables)
    elif order.debug:
        variables |= wrap_compilers(variables, setting.folder / "cudarig-compilers")
    _announce(setting, runner)
    project = (
        PythonProject(setting, system, runner, warn)
        if system
        else CMakeProject(setting, runner, warn)
    )
    project.prepare()
    mender = Mender(setting.checkout, setting.folder, warn)
    while not (built := project.compile()) or project.left_out:
        edits = mender.edits_for(runner.latest_text())
        if not (edits and order.fix):
            if built:
                break
            raise BuildError("The build failed.", _hint(setting, runner, mendable=bool(edits)))
        fixes = mender.apply(edits)
        outcome.fixes += fixes
        outcome.undo = mender.undo
        for fix in fixes:
            runner.progress(f"Mended {fix.file}:{fix.line}: {fix.summary}")
        runner.progress(f"Building again; {mender.undo} undoes the changes.")
    project.finish(outcome)
    if setting.architectures and has_kernels(outcome.artifacts):
        outcome.architectures = setting.architectures.capabilities
    for surprise in surprises(setting, outcome.artifacts):
        warn(surprise)


def _announce(setting: Setting, runner: Runner) -> None:
    active = setting.box.variables
    changed = [f"{k}={v}" for k, v in sorted(setting.variables.items()) if active.get(k) != v]
    changed += [f"unset {name}" for name in active if name not in setting.variables]
    runner.note("\n".join([f"Python: {setting.box.python}", *changed]))
    traits = ["debug" if setting.order.debug else "release"]
    if setting.checkout.has_kernels and setting.nvcc:
        gpus = ", ".join(setting.architectures.capabilities if setting.architectures else ())
        traits.append(f"nvcc {setting.nvcc.version} for {gpus or 'its default GPU'}")
    elif setting.checkout.has_kernels:
        traits.append("no CUDA")
    traits.append(f"{setting.jobs} job{'s' * (setting.jobs > 1)}")
    runner.progress(f"Building {setting.checkout.root} ({'; '.join(traits)}) ...")
    runner.progress(f"The log is {runner.log}")


def _hint(setting: Setting, runner: Runner, *, mendable: bool) -> str:
    if mendable:
        return "Run it again with --fix, which can mend the source."
    causes = {cause.id for cause in runner.diagnose_latest().causes}
    if "build-cannot-see-torch" in causes and setting.facts.torch is None:
        return "The project needs torch, and this environment has none. Name another with --prefix."
    needs_nvcc = setting.checkout.uses_torch and setting.checkout.has_cuda_ops
    if "cuda-home-not-set" in causes and needs_nvcc and setting.nvcc is None:
        return "The project cannot be built without CUDA: it needs nvcc and a CUDA torch."
    return ""
