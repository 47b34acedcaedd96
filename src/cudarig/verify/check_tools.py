"""nvcc against CUDA_HOME against torch; the host compiler; pip; torch's call to ninja."""

from __future__ import annotations

from collections.abc import Iterator

from cudarig.verify.facts import Facts, Tool
from cudarig.verify.findings import Finding, Status
from cudarig.verify.fix_commands import Shell, note
from cudarig.verify.toolchain import (
    SYSTEM_FOLDERS,
    nvcc_is_chosen,
    toolkit_fix,
    toolkit_for,
    use_compiler,
    use_toolkit,
)
from cudarig.versions import numbers


def _major(version: str | None) -> tuple[int, ...]:
    return numbers(version or "")[:1]


def check_nvcc(facts: Facts) -> Iterator[Finding]:
    if facts.disk is None:
        return
    nvcc, cuda, toolkits = facts.nvcc, facts.torch_cuda, facts.disk.toolkits
    first = next((tool for tool in toolkits if tool.on_path), None)
    variable = next((v for v in ("CUDA_HOME", "CUDA_PATH") if facts.variables.get(v)), None)
    home = facts.variables.get(variable or "")
    lines = [f"{variable} is {home}" if home else "CUDA_HOME is not set"]
    lines += [f"torch is built for CUDA {cuda}"] if cuda else []
    for tool in toolkits:
        place = ", first on PATH" if tool is first else ""
        lines.append(f"{tool.path} is nvcc {tool.version or 'that does not run'}{place}")

    def finding(status: Status, summary: str, fix: str = "") -> Finding:
        return Finding("nvcc", status, summary, "\n".join(lines), fix)

    wanted = cuda or (nvcc and nvcc.version) or (first and first.version) or ""
    status: Status = "fail" if nvcc_is_chosen(facts) else "warn"
    if nvcc and nvcc.version is None:
        fix = toolkit_fix(facts, wanted) if wanted else note("Install the toolkit again.")
        yield finding(status, f"{nvcc.path} does not run", fix)
    elif nvcc and cuda and _major(nvcc.version) != _major(cuda):
        summary = f"{nvcc.path} is nvcc {nvcc.version}, and torch is built for CUDA {cuda}"
        yield finding(status, summary, _replace(facts, nvcc, cuda))
    elif nvcc and first and first.version != nvcc.version:
        summary = f"nvcc {first.version} is first on PATH, but {variable} has nvcc {nvcc.version}"
        yield finding("warn", summary, use_toolkit(facts, nvcc))
    elif nvcc:
        suits = f", which suits torch's CUDA {cuda}" if cuda else ""
        yield finding("pass", f"{nvcc.path} is nvcc {nvcc.version}{suits}")
    elif first and cuda and _major(first.version) != _major(cuda) and _put_first(facts, first):
        summary = f"nvcc {first.version} is first on PATH, and torch is built for CUDA {cuda}"
        yield finding("warn", summary, _replace(facts, first, cuda))
    elif home and facts.pure(home) != facts.pure(facts.python.prefix):
        fix = toolkit_fix(facts, wanted) if wanted else Shell(facts).export(variable or "", "")
        yield finding("warn", f"{variable} is {home}, which has no bin/nvcc", fix)
    elif cuda:
        yield finding("skipped", "there is no nvcc for this torch", toolkit_fix(facts, cuda))
    elif toolkits:
        yield finding("skipped", "no toolkit is on PATH or in CUDA_HOME")


def _put_first(facts: Facts, nvcc: Tool) -> bool:
    """One that a distribution keeps in /usr/bin, behind the environment, was not asked for."""
    folders = [facts.pure(folder) for folder in facts.folders("PATH")]
    its, pythons = (facts.pure(path).parent for path in (nvcc.path, facts.python.path))
    ahead = its in folders and pythons not in folders[: folders.index(its) + 1]
    return ahead or str(its) not in SYSTEM_FOLDERS


def _replace(facts: Facts, wrong: Tool, cuda: str) -> str:
    """Another toolkit if there is one; or else no nvcc, which is all that wheels need."""
    if toolkit_for(facts, cuda) or facts.is_own(wrong.path):
        return toolkit_fix(facts, cuda)
    shell, folder = Shell(facts), str(facts.pure(wrong.path).parent)
    if facts.nvcc is not None and not nvcc_is_chosen(facts) and folder in SYSTEM_FOLDERS:
        return toolkit_fix(facts, cuda)
    lines = [note(f"No CUDA {numbers(cuda)[0]} toolkit was found, and only compiling needs one.")]
    if facts.nvcc is not None:
        # With CUDA_HOME unset, torch would fall back to /usr/local/cuda.
        lines.append(shell.export("CUDA_HOME", facts.python.prefix))
    if folder in SYSTEM_FOLDERS:
        lines.append(shell.prepend("PATH", str(facts.pure(facts.python.path).parent)))
    else:
        lines.append(shell.drop("PATH", [folder]))
    return "\n".join(lines)


def check_compiler(facts: Facts) -> Iterator[Finding]:
    if facts.other_compilers is None or not ("torch" in facts.present or facts.nvcc):
        return
    compiler, named, shell = facts.compiler, facts.variables.get("CXX"), Shell(facts)
    if facts.windows:
        yield from _msvc(facts, facts.other_compilers)
    elif compiler and compiler.version:
        yield Finding("compiler", "pass", f"{compiler.path} is version {compiler.version}")
    elif named:
        summary = f"CXX is {named}, which does not run"
        yield Finding("compiler", "warn", summary, f"CXX={named}", shell.export("CXX", ""))
    else:
        fix = shell.changing("/usr/bin/", "apt-get", "install", "g++")
        fix = f"{note('Only compiling needs one. On Debian or Ubuntu:')}\n{fix}"
        yield Finding("compiler", "warn", "there is no C++ compiler", "no c++ on PATH runs", fix)


def _msvc(facts: Facts, toolsets: tuple[Tool, ...]) -> Iterator[Finding]:
    shell, compiler = Shell(facts), facts.compiler
    target = facts.variables.get("VSCMD_ARG_TGT_ARCH")
    newest = max(toolsets, key=lambda tool: numbers(tool.version or ""), default=None)
    evidence = "\n".join(f"toolset {tool.version}: {tool.path}" for tool in toolsets)
    install = note("Install the C++ build tools in the Visual Studio Installer.")
    enter = use_compiler(facts, newest) if newest else install
    if target and target != "x64":
        summary = f"this prompt compiles for {target}, and CUDA needs x64"
        yield Finding("compiler", "fail", summary, f"VSCMD_ARG_TGT_ARCH={target}", enter)
    elif compiler and compiler.version:
        yield Finding(
            "compiler", "pass", f"{compiler.path} is version {compiler.version}", evidence
        )
    elif newest:
        yield Finding("compiler", "pass", f"setuptools will find MSVC {newest.version}", evidence)
    else:
        evidence = "there is no cl on PATH, and Visual Studio has no x64 toolset"
        yield Finding("compiler", "warn", "there is no MSVC toolset", evidence, install)
    key, uses_sdk = "distutils-use-sdk", "DISTUTILS_USE_SDK" in facts.variables
    if target and not uses_sdk:
        summary = (
            "a developer prompt is active without DISTUTILS_USE_SDK, so torch refuses to build"
        )
        fix = shell.export("DISTUTILS_USE_SDK", "1")
        yield Finding(key, "fail", summary, f"VSCMD_ARG_TGT_ARCH={target}", fix)
    elif uses_sdk and compiler is None:
        summary = "DISTUTILS_USE_SDK is set outside a developer prompt, so no compiler is found"
        yield Finding(
            key, "fail", summary, "cl is not on PATH", shell.export("DISTUTILS_USE_SDK", "")
        )
    elif uses_sdk:
        yield Finding(key, "pass", "setuptools will use this prompt's compiler")


def check_pip(facts: Facts) -> Iterator[Finding]:
    pip, python, shell = facts.pip, facts.python.path, Shell(facts)
    if pip is None:
        return
    if pip.same is None:
        yield Finding("pip", "skipped", f"{pip.path} is a wrapper that does not name its Python")
        return
    if pip.same:
        yield Finding("pip", "pass", f"{pip.path} belongs to this Python")
        return
    summary = "pip belongs to another Python" if pip.runs else "pip's Python is gone or broken"
    folder = facts.pure(python).parent
    scripts = folder / "Scripts" if facts.windows and folder.name != "Scripts" else folder
    lines = [note("Or always write: python -m pip")]
    if "pip" not in facts.distributions:
        lines.append(shell.command(python, "-m", "ensurepip", "--default-pip"))
    elif facts.pure(pip.path).parent == scripts:
        lines.append(shell.reinstall("pip"))
    lines.append(shell.prepend("PATH", str(scripts)))
    evidence = f"{pip.path} runs {pip.python}, and not {python}"
    yield Finding("pip", "warn", summary, evidence, "\n".join(lines))


def check_ninja(facts: Facts) -> Iterator[Finding]:
    if facts.torch is None:
        return
    file = facts.torch.cpp_extension
    # Elsewhere in the file, torch rightly asks ninja for its version.
    builds = [call for call in facts.torch.ninja_calls if "build" in call.function]
    edited = [call for call in builds if call.flag.startswith("--v") and call.flag != "--verbose"]
    for call in edited[:1]:
        summary = (
            f"torch was edited to run `ninja {call.flag}`, which hides errors and builds nothing"
        )
        evidence = f"{file}:{call.line}: {call.function} has {call.flag} in place of -v"
        fix = Shell(facts).substitute(file, call.line, call.flag, "-v")
        yield Finding("ninja-edit", "fail", summary, evidence, fix)
    if builds and not edited:
        yield Finding("ninja-edit", "pass", "torch's call to ninja is unedited")
