"""Gathers a box's facts, puts it to work, and runs every check."""

from __future__ import annotations

from collections.abc import Callable

from cudarig.errors import InputError
from cudarig.lock.model import Lock, Platform
from cudarig.verify.box import Box
from cudarig.verify.check_box import check_cudnn, check_gpu, check_imports, check_lock
from cudarig.verify.check_work import check_extensions, check_tensorrt
from cudarig.verify.facts import Facts
from cudarig.verify.findings import Report
from cudarig.verify.trials import Trials, run_trials


def examine(
    box: Box,
    lock: Lock | None = None,
    *,
    quick: bool = False,
    strict: bool = False,
    report: Callable[[str], None] = lambda _message: None,
) -> Report:
    report(f"Examining {box.python} ...")
    facts = box.facts(quick=quick)
    if quick:
        return judge(facts, Trials("--quick runs and compiles nothing"), lock, strict=strict)
    platform_of(lock, facts.system)
    if facts.present:
        report("Converting a model and compiling extensions, which can take a minute ...")
    return judge(facts, run_trials(box, facts), lock, strict=strict)


def judge(
    facts: Facts, trials: Trials, lock: Lock | None = None, *, strict: bool = False
) -> Report:
    platform = platform_of(lock, facts.system)
    findings = (
        *check_lock(facts, platform),
        *check_gpu(facts, platform),
        *check_imports(facts, platform),
        *check_cudnn(facts),
        *check_tensorrt(facts, trials, platform),
        *check_extensions(facts, trials, platform),
    )
    return Report(findings, strict)


def platform_of(lock: Lock | None, system: str) -> Platform | None:
    if lock and system not in lock.platforms:
        raise InputError(
            f"The bundle has no stack for {system}.", f"Provision it with --os {system}."
        )
    return lock.platforms[system] if lock else None
