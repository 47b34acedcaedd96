"""The version of each component that has a flag, wherever the box keeps it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cudarig.capture.model import Evidence, Gap
from cudarig.matrix.model import CUDA, DRIVER, Matrix
from cudarig.request import NVCC_AUTO, NVCC_NONE, VERSION_KEYS
from cudarig.verify.facts import Facts
from cudarig.verify.fix_commands import Shell
from cudarig.verify.installed_versions import building_versions, running_versions
from cudarig.verify.toolchain import nvcc_is_chosen
from cudarig.versions import NONE, VersionRange, cuda_of_tag, numbers, shorten

_CONDA_COMPILERS = ("gxx", "gxx_linux-64", "gxx_impl_linux-64")
_CONDA_TOOLKITS = ("cudatoolkit", "cuda-toolkit", "cuda-version", "pytorch-cuda", "cuda-cudart")
_RUNTIME_WHEEL = re.compile(r"nvidia-cuda-runtime(-cu[0-9]+)?")
_FOR_CUDA = re.compile(r"(?:nvidia-.*|tensorrt)-cu([0-9]+)")
_USES_CUDA = re.compile(r"cupy.*|pycuda|cuda-python|jax-cuda.*|.*-gpu|.*-cu[0-9]+")
_LIBRARY_VERSION = re.compile(r"(?:\.so\.|64_)([0-9]+(?:\.[0-9]+)*)")


@dataclass
class Found:
    """`loose` names what only happens to be on the machine, or to be missing from it."""

    versions: dict[str, str]
    loose: set[str] = field(default_factory=set)
    gpus: list[str] = field(default_factory=list)
    nvcc: str = NVCC_AUTO
    gaps: list[Gap] = field(default_factory=list)


def find_components(evidence: Evidence, matrix: Matrix) -> Found:
    facts = evidence.facts
    running = running_versions(facts, matrix)
    found = Found({name: v for name, v in running.items() if name in VERSION_KEYS})
    if "python" not in facts.conda:  # conda need not have the patch that a system's Python is.
        found.versions["python"] = shorten(facts.python.version, 2)
    _add_torch_build(facts, found)
    _add_libraries(facts, found)
    _add_cuda(evidence, matrix, found)
    _add_compiler(facts, running, found)
    _add_nvcc(evidence, found)
    found.gpus = list(dict.fromkeys(gpu.capability for gpu in facts.driver.gpus))
    found.gpus = found.gpus or list(evidence.asked.get("gpu", ()))
    found.loose.add(DRIVER)
    # An old or a Windows wheel of torch holds its cuDNN, and the resolver takes that one.
    inside_torch = {"cudnn"} if facts.torch_cuda else set()
    for name, component in matrix.components.items():
        expected = name in VERSION_KEYS and facts.system in component.os and not component.optional
        if not expected or name in {*found.versions, *inside_torch}:
            continue
        if name in facts.present:
            detail = "it is there, but its version cannot be read, so any is allowed"
            found.gaps.append(Gap("unknown", name, detail))
        else:
            found.versions[name] = NONE
            found.loose.add(name)
    return found


def _add_torch_build(facts: Facts, found: Found) -> None:
    """A checkout's build is labelled with its commit, and torchvision's build follows torch's."""
    if "torchvision" in found.versions:
        found.versions["torchvision"] = found.versions["torchvision"].partition("+")[0]
    release, _, tag = found.versions.get("torch", "").partition("+")
    if not tag or cuda_of_tag(tag) or tag == "cpu":
        return
    if facts.torch_cuda:
        build = "+cu" + shorten(facts.torch_cuda, 2).replace(".", "")
    else:
        build = "+cpu" if facts.torch and facts.torch.cpu_only else ""
    found.versions["torch"] = release + build
    if not tag.startswith(f"{build[1:]}.") or not build:
        found.gaps.append(Gap("version", "torch", f"no release has the build +{tag}"))


def _add_libraries(facts: Facts, found: Found) -> None:
    """cuDNN and TensorRT where no package says what they are: from an archive, or the system's."""
    if "tensorrt" not in found.versions:
        conda = facts.conda.get("tensorrt") or facts.conda.get("libnvinfer")
        if version := conda.version if conda else _library_version(facts, "nvinfer"):
            found.versions["tensorrt"] = version
            found.loose |= set() if conda or "tensorrt" in facts.present else {"tensorrt"}
    if "cudnn" in found.versions or (facts.torch_cuda and "tensorrt" not in found.versions):
        return
    installs = [one for one in (facts.disk.cudnn if facts.disk else ()) if one.used]
    headers = [version for one in installs for version in one.headers.values()]
    library = _library_version(facts, "cudnn")
    # A library's name may hold only its major version, and then its header tells the rest.
    finer = [version for version in headers if f"{version}.".startswith(f"{library}.")]
    if version := next(iter(finer if library else headers), library):
        found.versions["cudnn"] = version
        found.loose.add("cudnn")


def _library_version(facts: Facts, stem: str) -> str:
    """Of the copy that the loader takes, by its file's name or else its folder's."""
    name = re.compile(rf"(lib)?{stem}(\.so|(64)?_[0-9]+\.dll|\.dll)")
    rows = sorted(facts.disk.lookups if facts.disk else (), key=lambda row: row.user is None)
    for row in rows:
        if row.real and name.match(row.name):
            named = _LIBRARY_VERSION.search(facts.pure(row.real).name)
            folder = re.search(r"(?i)tensorrt-([0-9]+(?:\.[0-9]+)+)", row.real)
            if match := (stem == "nvinfer" and folder) or named:
                return match[1]
    return ""


def _add_cuda(evidence: Evidence, matrix: Matrix, found: Found) -> None:
    facts, versions = evidence.facts, found.versions
    version, is_own = next(_toolkits(facts), ("", False))
    on_gpu = {"tensorrt", "onnxruntime", "cudnn"} & (set(versions) - found.loose)
    cpu_torch = versions.get("torch", "").endswith("+cpu")
    made_for_cpu = evidence.locked and CUDA not in evidence.locked.stack
    uses_cuda = on_gpu or any(map(_USES_CUDA.fullmatch, facts.distributions))
    chosen = nvcc_is_chosen(facts) and not (cpu_torch or made_for_cpu)
    if version and not (is_own or uses_cuda or chosen):
        if facts.nvcc and not (cpu_torch or made_for_cpu):
            detail = f"{facts.nvcc.path} is CUDA {version}, which nothing in the environment uses"
            found.gaps.append(Gap("toolkit", "nvcc", f"{detail}; for that, add --cuda {version}"))
        version = ""
    if version:
        versions[CUDA] = _release(evidence, matrix, version)
        found.loose |= set() if is_own else {CUDA}
    elif on_gpu or ("torch" in versions and not cpu_torch and not facts.torch):
        versions[CUDA] = ""
        found.gaps.append(Gap("unknown", CUDA, "the box does not say which, so any is allowed"))
    else:
        versions[CUDA] = NONE
        for name in {"tensorrt", "cudnn"} & set(versions):
            detail = f"{versions.pop(name)} is on the machine, but this is a CPU stack"
            found.gaps.append(Gap("system", name, detail))


def _toolkits(facts: Facts) -> Iterator[tuple[str, bool]]:
    """Each sign of a CUDA version, the best first, and whether it is the environment's own."""
    torch, nvcc = facts.torch_cuda, (facts.nvcc and facts.nvcc.version) or ""

    def serves_torch(version: str) -> bool:
        return bool(numbers(version)) and (not torch or numbers(version)[0] == numbers(torch)[0])

    condas = [facts.conda[name].version for name in _CONDA_TOOLKITS if name in facts.conda]
    condas_torch = Shell(facts).from_conda("torch")
    yield from ((version, True) for version in condas if condas_torch or serves_torch(version))
    if facts.nvcc and serves_torch(nvcc) and nvcc_is_chosen(facts):
        yield nvcc, bool(torch) or facts.is_own(facts.nvcc.path)
    if torch:
        yield shorten(torch, 2), True
    for name, version in facts.distributions.items():
        if _RUNTIME_WHEEL.fullmatch(name):
            yield shorten(version, 2), True
    majors = [match[1] for match in map(_FOR_CUDA.fullmatch, facts.distributions) if match]
    if nvcc and (not majors or shorten(nvcc, 1) in majors):
        yield nvcc, False
    yield from ((major, True) for major in majors)
    for row in facts.disk.lookups if facts.disk else ():
        needed = re.match(r"(?:libcublas\.so\.|cublas64_)([0-9]{2})\b", row.name)
        if row.user and needed:
            yield needed[1], True


def _release(evidence: Evidence, matrix: Matrix, version: str) -> str:
    """conda's cuda-version has no patch number, but nvcc's own version or the lock tells it."""
    if len(numbers(version)) != 2:
        return version
    minor, nvcc = VersionRange(shorten(version, 2)), evidence.facts.conda.get("cuda-nvcc")
    fitting = [
        release.version
        for release in matrix.components[CUDA].releases
        if minor.admits(release.version) and (not nvcc or nvcc.version == release.nvcc)
    ]
    locked = evidence.locked.stack.get(CUDA) if evidence.locked else None
    if locked and locked in fitting:
        return locked
    return max(fitting, key=numbers) if nvcc and fitting else version


def _add_compiler(facts: Facts, running: dict[str, str], found: Found) -> None:
    name = "msvc" if facts.windows else "gcc"
    own = next((facts.conda[n].version for n in _CONDA_COMPILERS if n in facts.conda), None)
    if own and not facts.windows:
        found.versions[name] = own
    elif version := building_versions(facts, running).get(name):
        found.versions[name] = shorten(version, 2 if facts.windows else 1)
        found.loose.add(name)
    elif facts.compiler and facts.compiler.clang:
        found.gaps.append(Gap("system", "clang", f"{facts.compiler.path} is the box's compiler"))


def _add_nvcc(evidence: Evidence, found: Found) -> None:
    facts, cuda = evidence.facts, found.versions[CUDA]
    nvcc = facts.nvcc
    if cuda == NONE:
        return
    if nvcc is None or not nvcc.version:
        found.nvcc = NVCC_NONE
        return
    home = facts.pure(nvcc.path).parent.parent
    named = facts.pure(evidence.asked.get("nvcc", NVCC_AUTO))
    if cuda and numbers(nvcc.version)[:1] != numbers(cuda)[:1]:
        found.nvcc = NVCC_NONE
        detail = f"{nvcc.path} is {nvcc.version}, which cannot build for CUDA {cuda}"
        found.gaps.append(Gap("toolkit", "nvcc", detail))
    elif facts.is_own(nvcc.path) or not (home.is_absolute() and str(home).isprintable()):
        return
    elif named in (home, facts.pure(nvcc.path)) or nvcc.version != shorten(cuda or nvcc.version, 2):
        found.nvcc = str(home)
        detail = f"the new machine needs a CUDA {nvcc.version} toolkit at {home}, or --nvcc auto"
        found.gaps.append(Gap("toolkit", "nvcc", detail))
