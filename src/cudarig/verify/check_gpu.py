"""The driver and the GPUs."""

from __future__ import annotations

from collections.abc import Iterator

from cudarig.lock.model import Platform
from cudarig.verify.facts import Facts
from cudarig.verify.findings import Finding, excerpt
from cudarig.verify.fix_commands import Shell, note
from cudarig.versions import numbers

_NO_DEVICE = 100  # CUDA_ERROR_NO_DEVICE
_STUB = 34  # CUDA_ERROR_STUB_LIBRARY
_MISMATCH = 803  # CUDA_ERROR_SYSTEM_DRIVER_MISMATCH


def driver_fix(facts: Facts, minimum: str | None) -> str:
    wanted = f"NVIDIA driver {minimum} or later" if minimum else "NVIDIA's driver"
    if facts.windows:
        return note(f"Install {wanted}, and restart.")
    return f"{note(f'Install {wanted}, and restart. On Ubuntu:')}\nsudo ubuntu-drivers install"


def check_gpu(facts: Facts, lock: Platform | None) -> Iterator[Finding]:
    driver = facts.driver
    if lock and lock.driver is None:
        return
    minimum = lock.driver.minimum if lock and lock.driver else None
    fix = driver_fix(facts, minimum)
    if driver.status == _STUB:
        fix = note("A stub stands in the driver's place: take stubs/ off the loader's path.")
    elif driver.status == _MISMATCH:
        fix = f"{note('The driver was updated while its old module was loaded.')}\nsudo reboot"
    evidence = driver.error or (
        f"cuInit returned {driver.status}"
        if driver.installed
        else "the driver's library does not load"
    )
    if driver.gpus:
        names = ", ".join(f"{gpu.name} (sm {gpu.capability})" for gpu in driver.gpus)
        evidence = f"driver {driver.version or 'of unknown version'}, for CUDA up to {driver.cuda}"
        if minimum and driver.version and numbers(driver.version) < numbers(minimum):
            yield Finding(
                "gpu", "fail", f"driver {driver.version} is older than {minimum}", evidence, fix
            )
        else:
            yield Finding("gpu", "pass", names, evidence)
    elif driver.status == _NO_DEVICE and driver.cards:
        fix = note("Check that a container was given the GPU: docker run --gpus all.")
        if (visible := facts.variables.get("CUDA_VISIBLE_DEVICES")) is not None:
            evidence += f"; CUDA_VISIBLE_DEVICES is {visible!r}"
            fix = Shell(facts).export("CUDA_VISIBLE_DEVICES", "")
        yield Finding("gpu", "fail", "the driver sees none of the NVIDIA cards", evidence, fix)
    elif driver.cards or driver.error or driver.status not in (None, 0, _NO_DEVICE, _STUB):
        yield Finding("gpu", "fail", "there is no working NVIDIA driver", excerpt(evidence), fix)
    else:
        fix = "Run verify on a machine with a GPU to prove the rest."
        yield Finding("gpu", "warn", "no NVIDIA GPU was found", evidence, fix)
