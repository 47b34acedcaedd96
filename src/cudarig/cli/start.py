"""Where the `cudarig` command starts. A `run` that needs no sync loads none of the rest.

While the rest is still loading, a first lock or a relock starts to read the channel here, and a
change to a project starts to look over its environment.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from itertools import pairwise

from cudarig.lock.lazy_import import import_lazily, standing_in
from cudarig.project.state import State, nearest_project

_SYNCING = ("sync", "add", "remove", "upgrade", "rollback")
_TURN_S = 0.001  # A solver's thread waits this long after each system call, while another imports.


def main() -> None:
    words = sys.argv[1:]
    command = words[2:] if words[1:2] == ["--"] else words[1:]
    if words[:1] == ["run"] and command and not command[0].startswith("-"):
        folder = nearest_project()
        if folder and (state := State(folder)).prefix and state.is_in_step:
            from cudarig.project.running import become

            sys.exit(become(state.prefix, command))

    gc.disable()  # Imports make no garbage.
    sys.setswitchinterval(_TURN_S)
    flags = {word.partition("=")[0] for word in words}
    if flags.isdisjoint(("--help", "-h")):
        _survey_ahead(words, flags)  # It forks, so it goes before any thread.
        _read_ahead(words, flags)
    _import_invoke()
    import_lazily("cudarig.api")  # Help and a project's changes need little of it.

    from cudarig.cli import program

    gc.freeze()
    gc.enable()
    try:
        program.main()
    except SystemExit as stop:
        _leave_past_the_solver(stop.code)
        raise
    _leave_past_the_solver(0)


def _import_invoke() -> None:
    """Less half of start-up: a mock library, its own PyYAML, and the search for its version."""
    spared: dict[str, dict[str, object]] = {
        "importlib.metadata": {"version": lambda _name: ""},
        "unittest.mock": {"Mock": None},
        "invoke.vendor.yaml": {"safe_load": lambda file: import_module("yaml").safe_load(file)},
    }
    with standing_in(spared):
        import_module("invoke")


def _survey_ahead(words: list[str], flags: set[str]) -> None:
    """Where these words will end in a sync."""
    syncs = words and words[0] in _SYNCING and flags.isdisjoint(("--no-sync", "--dry-run"))
    if syncs and (folder := nearest_project()) and (prefix := State(folder).prefix):
        from cudarig.engine.survey import begin_survey

        begin_survey(prefix)


def _read_ahead(words: list[str], flags: set[str]) -> None:
    """Where these words will solve all anew, from the usual channel."""
    if not flags.isdisjoint(("--channel", "--matrix", "--offline", "--frozen")):
        return
    if words[:1] == ["init"] and "--os" not in flags and not nearest_project():
        from cudarig.lock.gateway import read_ahead_of_first_lock

        read_ahead_of_first_lock()
    elif folder := _relocked_folder(words):
        from pathlib import Path

        from cudarig.lock.gateway import read_ahead

        read_ahead(Path(folder, "cudarig.lock"))


def _relocked_folder(words: list[str]) -> str | None:
    if words[:1] == ["provision"] and "--update" in words:
        from cudarig.files.locations import USUAL_BUNDLE

        return dict(pairwise(words)).get("--out", USUAL_BUNDLE)
    return nearest_project() if words[:1] == ["upgrade"] else None


def _leave_past_the_solver(code: object) -> None:
    """A thread of rattler's that is still handing back a result would abort Python's shutdown."""
    if "rattler" in sys.modules and isinstance(code, int):
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        os._exit(code)
