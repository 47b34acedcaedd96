"""Whether compiled code was built for this torch, CUDA and GPU."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from cudarig.verify.build_obstacles import sm_number
from cudarig.verify.facts import Compiled, Facts
from cudarig.verify.findings import Finding, Status, merged
from cudarig.verify.fix_commands import Shell, note
from cudarig.verify.missing_libraries import split_name
from cudarig.versions import numbers

# How g++ mangles std::string under the old ABI.
_OLD_STRING = re.compile(r"RKSs|ESs|Ss[A-Z]?$")


def check_torch_kernels(facts: Facts) -> Iterator[Finding]:
    """By torch's own list, which also covers a build that the matrix does not know."""
    torch = facts.imported("torch")
    if not (torch and torch.cuda and torch.architectures and facts.driver.gpus):
        return
    evidence = f"torch has {' '.join(torch.architectures)}"
    for gpu in facts.driver.gpus:
        if not any(_runs_on(kernel, sm_number(gpu.capability)) for kernel in torch.architectures):
            fix = Shell(facts).command("cudarig", "provision", "--gpu", gpu.capability, "--install")
            summary = f"none of torch's kernels runs on this {gpu.name} (sm {gpu.capability})"
            yield Finding("torch-kernels", "fail", summary, evidence, fix)
            return
    yield Finding("torch-kernels", "pass", "torch has code for every GPU here", evidence)


def check_compiled(facts: Facts) -> Iterator[Finding]:
    extensions = facts.extensions or ()
    for package in dict.fromkeys(extension.package for extension in extensions):
        key, own = f"{package}-build", [one for one in extensions if one.package == package]
        built = [one for one in own if _is_for_this_python(facts, one)] or own
        faults = [Finding(key, *fault) for one in built for fault in _faults(facts, one)]
        evidence = "\n".join(f"{one.path} {' '.join(one.kernels or ())}".strip() for one in built)
        if faults:
            found = merged(key, faults)
            fix = _rebuild(facts, package)
            yield replace(found, evidence=f"{found.evidence}\n{evidence}", fix=fix)
        elif facts.imported(package) or all(one.unresolved is not None for one in built):
            yield Finding(key, "pass", f"{package} is built for this torch", evidence)
        else:
            yield Finding(key, "skipped", "its symbols were not compared with torch's", evidence)


def _is_for_this_python(facts: Facts, extension: Compiled) -> bool:
    tag = re.search(r"\.(?:cpython-|cp)(\d+)", facts.pure(extension.path).name)
    return tag is None or tag[1] == "".join(map(str, numbers(facts.python.version)[:2]))


def _faults(facts: Facts, extension: Compiled) -> Iterator[tuple[Status, str, str]]:
    name, cuda = extension.package, facts.torch_cuda
    if extension.error:
        yield "fail", f"{name}'s compiled part is damaged", extension.error
        return
    if not _is_for_this_python(facts, extension):
        yield "fail", f"{name} is built for another Python", f"this is {facts.python.version}"
    if extension.unresolved:
        symbols = "\n".join(f"torch has no {symbol}" for symbol in extension.unresolved[:3])
        old = any(map(_OLD_STRING.search, extension.unresolved)) and not extension.cxx11_abi
        if old if extension.torch_cxx11_abi else extension.cxx11_abi:
            setting = f"torch has _GLIBCXX_USE_CXX11_ABI={int(extension.torch_cxx11_abi)}"
            yield "fail", f"{name} is built for another C++ ABI than torch", f"{setting}\n{symbols}"
        else:
            yield "fail", f"{name} is built for another torch", symbols
    runtimes = [need for need in extension.needs if split_name(need)[0] == "cudart"]
    for runtime in runtimes:
        major = split_name(runtime)[1].split(".")[0]
        major = major[:2] if major.startswith("1") else major[:1]  # cudart64_110, cudart64_92
        if cuda and major and major != str(numbers(cuda)[0]):
            summary = f"{name} is built for CUDA {major}, and torch for CUDA {cuda}"
            yield "fail", summary, f"it links {runtime}"
        elif facts.torch and facts.torch.cpu_only:
            yield "fail", f"{name} is built for CUDA, and torch for the CPU", f"it links {runtime}"
    if cuda and extension.kernels == () and not runtimes:
        status: Status = "fail" if facts.driver.gpus else "warn"
        yield status, f"{name} is built without CUDA", "it has no kernels, and links no cudart"
    for gpu in facts.driver.gpus if extension.kernels else ():
        if not any(
            _runs_on(kernel, sm_number(gpu.capability)) for kernel in extension.kernels or ()
        ):
            summary = f"{name} is built for another GPU than this {gpu.name}"
            yield "fail", summary, f"none of its kernels runs on sm_{sm_number(gpu.capability)}"


def _runs_on(kernel: str, gpu: int) -> bool:
    """Machine code runs on later GPUs of its own major; PTX on any later one."""
    kind, _, number = kernel.partition("_")
    built_for = sm_number(number)
    return built_for <= gpu and (kind == "compute" or built_for // 10 == gpu // 10)


def _rebuild(facts: Facts, package: str) -> str:
    shell = Shell(facts)
    gpus = ";".join(dict.fromkeys(gpu.capability for gpu in facts.driver.gpus))
    lines = [shell.export("TORCH_CUDA_ARCH_LIST", gpus)] if gpus else []
    lines += [shell.export("FORCE_CUDA", "1")] if facts.torch_cuda else []
    install = (
        "install",
        "--force-reinstall",
        "--no-deps",
        "--no-build-isolation",
        "--no-cache-dir",
    )
    home = facts.pure(facts.locations.get(package, "")).parent
    name = next((n for n in (f"{package}-full", package) if n in facts.distributions), package)
    if not home.name.endswith("-packages"):
        advice = note(f"First delete {home / 'build'}, whose old objects would be linked again.")
        return "\n".join([advice, *lines, shell.pip(*install, "-e", str(home))])
    if package == "detectron2":  # It is on no package index.
        source = "git+https://github.com/facebookresearch/detectron2.git"
        return "\n".join([*lines, shell.pip(*install, source)])
    requirement = f"{name}=={facts.distributions[name]}" if name in facts.distributions else name
    return "\n".join([*lines, shell.pip(*install, "--no-binary", name, requirement)])
