"""How the variables of two boxes differ, and which of those differences can break a program."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from cudarig.request.variables import SEARCH_PATHS
from cudarig.target.probe import VARIABLES
from cudarig.target.probe_parts.variables import SECRET_NAME, STEERING, fingerprint
from cudarig.verify.differences import Difference, Weight, fit_to_show
from cudarig.verify.facts import Facts

# What a terminal, a login, a desktop, an editor or its debugger sets for itself.
_NOISE = re.compile(
    r"(?i)(_|TERM\w*|COLOR\w+|\w*_COLORS?|CLICOLOR\w*|LSCOLORS|COLUMNS|LINES|SHLVL|SHELL\w*|PS\d"
    r"|PROMPT\w*|PWD|OLDPWD|HIST\w+|LESS\w*|PAGER|EDITOR|VISUAL|BROWSER|MAIL|MOTD_SHOWN|HOSTNAME"
    r"|COMPUTERNAME|SESSION\w+|WINDOW(ID|PATH)|DISPLAY|XAUTHORITY|XMODIFIERS|TMUX\w*|STY|ZDOTDIR"
    r"|USER_ZDOTDIR|INVOCATION_ID|JOURNAL_STREAM|MANAGERPID|SYSTEMD_EXEC_PID|LOGONSERVER|CLIENTNAME"
    r"|(SSH|XDG|DBUS|GTK|GDK|GIO|GNOME|KDE|KONSOLE|WAYLAND|DESKTOP|VTE|GPG|WT|ITERM|KITTY|ALACRITTY"
    r"|WEZTERM|ELECTRON|CHROME|ORIGINAL_XDG|APPLICATION_INSIGHTS|IDEA?|JETBRAINS|_*INTELLIJ|PYDEVD"
    r"|DEBUGPY|BUNDLED_DEBUGPY|_CE|_CUDARIG|BASH_FUNC)_.+|VSCODE\w*|PYCHARM\w*|GIT_ASKPASS"
    r"|CONDA_(SHLVL|PROMPT_MODIFIER)|VIRTUAL_ENV_PROMPT|IPYTHONENABLE|LIBRARY_ROOTS"
    r"|PYTHON(UNBUFFERED|IOENCODING|DONTWRITEBYTECODE|STARTUP|_BASIC_REPL|BREAKPOINT))"
)
_EDITORS_FOLDER = re.compile(
    r"(?i)[\\/](helpers(-pro)?[\\/](pycharm|pydev|third_party|jupyter)|\.pycharm_helpers[\\/]"
    r"|\.vscode[\w-]*[\\/](extensions|bin|cli|data)[\\/]|ms-python\.)"
)
_STACKS_FOLDER = re.compile("(?i)cuda|cudnn|nvidia|tensorrt|llvm|conda|python|venv|msvc|gcc|tvm")
_REASONS = (
    ("PYTHONPATH", "Python imports from these folders first"),
    ("PYTHONHOME", "it moves Python's own library"),
    ("PYTHONNOUSERSITE", "it decides whether packages in the home folder shadow the environment's"),
    ("(DY)?LD_.+", "it decides which shared libraries are loaded"),
    ("PATH", "it decides which programs run, and on Windows which DLLs are loaded"),
    ("(CUDA|NVIDIA)_VISIBLE_DEVICES", "it decides which GPUs a program sees"),
    ("CUDA_(HOME|PATH)|CUDACXX", "builds take nvcc and CUDA's headers from it"),
    ("CC|CXX|.*FLAGS|CPATH|INCLUDE|LIB|.*INCLUDE_PATH|CMAKE_.+", "builds read it"),
    ("VIRTUAL_ENV|CONDA_PREFIX|CUDARIG_PREFIX", "the two have not activated the same environment"),
    ("(TVM|DMLC)_.+", "TVM reads it"),
    ("PYTHON.*", "Python reads it as it starts"),
    (".*", "CUDA, a compiler or a framework reads it"),
)


def variable_differences(
    a: Facts, b: Facts, own: Collection[str] = (), *, tools_differ: bool = False
) -> Iterator[Difference]:
    """`own` is the names in a spec's `env:`, beside those that the facts know of."""
    own = {*own, *a.spec_variables, *b.spec_variables}
    names = {name for f in (a, b) for name in (*f.variables, *(f.hidden_variables or ()))}
    for name in sorted(names):
        if not (_was_read(a, name, b) and _was_read(b, name, a)) or _is_same(name, a, b):
            continue
        shown = _shown(name, a), _shown(name, b)
        if name in SEARCH_PATHS and not any(name in (f.hidden_variables or ()) for f in (a, b)):
            only_a, only_b, weight, why = weigh_folders(_entries(a, name), _entries(b, name))
            telling = any(map(_STACKS_FOLDER.search, (*only_a, *only_b)))
            idle = name == "PATH" and not (a.windows or tools_differ or telling or name in own)
            if weight == "matters" and idle:
                weight, why = "unknown", "both find the same Python, pip, nvcc and compiler"
            yield Difference("variable", name, *shown, weight, why or _why(name), only_a, only_b)
        elif name in own:
            yield Difference("variable", name, *shown, "matters", "the spec's env: sets it")
        elif _NOISE.fullmatch(name):
            yield Difference("variable", name, *shown, "noise")
        elif STEERING.match(name) and not SECRET_NAME.search(name):
            yield Difference("variable", name, *shown, "matters", _why(name))
        else:
            yield Difference("variable", name, *shown, "unknown", "only if your code reads it")


def weigh_folders(
    a: Sequence[str], b: Sequence[str]
) -> tuple[tuple[str, ...], tuple[str, ...], Weight, str]:
    """The entries that only one has; and a reason, where the list's purpose is not the reason."""
    ours, theirs = (
        dict.fromkeys(f.rstrip("/\\") or f for f in folders if not _EDITORS_FOLDER.search(f))
        for folders in (a, b)
    )
    if list(ours) == list(theirs):
        return (), (), "noise", "only repeats, or an editor's own folders"
    only_a = tuple(fit_to_show(folder) or "" for folder in ours if folder not in theirs)
    only_b = tuple(fit_to_show(folder) or "" for folder in theirs if folder not in ours)
    return only_a, only_b, "matters", "" if only_a or only_b else "the order differs"


def _entries(facts: Facts, name: str) -> list[str]:
    """On Linux an empty entry is the current folder, as `export X=$X:/new` often leaves one."""
    value = facts.variables.get(name, "")
    if facts.windows or not value:
        return facts.folders(name)
    return [entry or "." for entry in value.split(":")]


def _why(name: str) -> str:
    return next(reason for pattern, reason in _REASONS if re.fullmatch(pattern, name))


def _was_read(facts: Facts, name: str, other: Facts) -> bool:
    """An earlier probe saved a few names, so its silence about another says nothing."""
    return (
        facts.hidden_variables is not None
        or other.hidden_variables is None
        or name in VARIABLES
        or name in facts.variables
    )


def _is_same(name: str, a: Facts, b: Facts) -> bool:
    if name in a.variables and name in b.variables:
        return a.variables[name] == b.variables[name]
    first, second = (
        fingerprint(name, f.variables[name])
        if name in f.variables
        else (f.hidden_variables or {}).get(name)
        for f in (a, b)
    )
    return first == second


def _shown(name: str, facts: Facts) -> str | None:
    if name not in facts.variables:
        return "<masked>" if name in (facts.hidden_variables or ()) else None
    return "<masked>" if SECRET_NAME.search(name) else fit_to_show(facts.variables[name])
