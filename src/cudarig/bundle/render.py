"""Turns a lock into the bundle's files. The same lock and request always give the same bytes."""

from __future__ import annotations

import codecs
import hashlib
from pathlib import PurePosixPath

import jinja2
import yaml

from cudarig.bundle import spec_seal, summary
from cudarig.bundle.file_names import ALL_NAMES as ALL_NAMES
from cudarig.bundle.file_names import BASE_LIST, BASE_SCRIPT, LISTS, ONNX2TRT, SCRIPTS, TOOLS
from cudarig.bundle.file_names import CONDA_LOCK_NAME as CONDA_LOCK_NAME
from cudarig.bundle.file_names import EXTRA_NAMES as EXTRA_NAMES
from cudarig.bundle.file_names import SPEC_NAME as SPEC_NAME
from cudarig.bundle.plan import MARKER, Plan, marked
from cudarig.bundle.template_cache import TemplateCache
from cudarig.bundle.toolset import toolset_name, toolset_of
from cudarig.convert.source import onnx2trt_source
from cudarig.files import quoting
from cudarig.files.locations import TEMPLATES
from cudarig.lock.entries import origin_of
from cudarig.lock.lockfile import LOCK_NAME, digest_of, dump_lock
from cudarig.lock.model import Lock, Platform
from cudarig.lock.pylock_file import render_pylock
from cudarig.request import NVCC, NVCC_AUTO
from cudarig.verify.probe_source import probe_source


def render_bundle(
    lock: Lock,
    previous_conda_lock: bytes = b"",
    own_spec: bytes | None = None,
    *,
    insists_on_nvcc: bool = False,
) -> dict[str, bytes]:
    """`own_spec` is the user's cudarig.yaml, where that stays in place of the one made here."""
    environment = _environment()
    plans = {system: Plan(own, insists_on_nvcc) for system, own in lock.platforms.items()}
    texts = {
        SPEC_NAME: generated_spec(lock, insists_on_nvcc=insists_on_nvcc),
        LOCK_NAME: dump_lock(lock),
        CONDA_LOCK_NAME: _conda_lock(lock, previous_conda_lock),
        "README.md": environment.get_template("README.md.j2").render(plans=plans),
        "pylock.toml": f"# {MARKER}. It holds no conda package.\n" + render_pylock(lock),
    }
    tools = {name: path.read_text(encoding="utf-8") for name, path in TOOLS.items()}
    tools[ONNX2TRT] = onnx2trt_source()
    texts |= {name: marked(text) for name, text in tools.items()}
    texts["probe.py"] = marked(probe_source())
    seals = {
        "lock": _sha256(texts[LOCK_NAME]),
        "spec": spec_seal.seal_of_spec(texts[SPEC_NAME].encode() if own_spec is None else own_spec),
    }
    for system, plan in plans.items():
        lists = {
            f"{system}/{n}": t
            for n, t in zip(LISTS, (plan.explicit, plan.requirements), strict=True)
        }
        texts |= lists
        values = {
            "plan": plan, "seals": seals, "spec_seal": spec_seal, "base_only": False,
            "checksums": {name: _sha256(texts[name]) for name in (*lists, *tools)},
            "toolset": toolset_of(system, plan.platform), "toolset_name": toolset_name(system),
        }  # fmt: skip
        for name in SCRIPTS[system]:
            texts[f"{system}/{name}"] = environment.get_template(f"{system}/{name}.j2").render(
                values
            )
        if system == "linux":
            installer = environment.get_template("linux/install.sh.j2")
            texts |= {BASE_SCRIPT: installer.render(values, base_only=True), BASE_LIST: plan.base}
            texts["Dockerfile"] = environment.get_template("Dockerfile.j2").render(values)
    return {name: _encode(name, text) for name, text in texts.items()}


def render_activation(platform: Platform, system: str) -> dict[str, bytes]:
    environment, plan = _environment(), Plan(platform)
    names = (f"{system}/{name}" for name in SCRIPTS[system] if "install" not in name)
    return {n: _encode(n, environment.get_template(f"{n}.j2").render(plan=plan)) for n in names}


def generated_spec(lock: Lock, *, insists_on_nvcc: bool) -> str:
    unsaid = None if insists_on_nvcc else (NVCC, NVCC_AUTO)
    fields = {key: value for key, value in lock.request.items() if (key, value) != unsaid}
    return f"# {MARKER}: the request.\n" + yaml.safe_dump(fields, sort_keys=False)


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        bytecode_cache=TemplateCache(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # The default, {#, also opens the shell's ${#name}.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    environment.filters |= {
        "sh": quoting.sh,
        "ps": quoting.powershell,
        "cmd": quoting.cmd,
        "md": quoting.markdown,
        "docker": quoting.docker,
        "backslashes": lambda path: path.replace("/", "\\"),
    }
    environment.globals |= {"marker": MARKER, "summary": summary, "origin_of": origin_of}
    return environment


def _conda_lock(lock: Lock, previous: bytes) -> str:
    """Reuses an intact file made from this lock, which saves a second of importing conda-lock."""

    def header(body: str) -> str:
        return f"# {MARKER}. Seal: {_sha256(digest_of(lock) + body)}"

    first_line, _, body = previous.decode(errors="replace").partition("\n")
    if first_line != header(body):
        from cudarig.lock.conda_lock_file import render_conda_lock

        body = render_conda_lock(lock, SPEC_NAME)
    return f"{header(body)}\n{body}"


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _encode(name: str, text: str) -> bytes:
    suffix = PurePosixPath(name).suffix
    if suffix not in (".bat", ".ps1"):
        return text.encode()
    # PowerShell 5.1 reads a file with no BOM in the ANSI code page; cmd chokes on one.
    return (codecs.BOM_UTF8 if suffix == ".ps1" else b"") + text.replace("\n", "\r\n").encode()
