"""What a bundle's scripts start: the task, the system, the stack's name, the bundle, and options.

The scripts have checked the bundle and the options' names by then.
"""

from __future__ import annotations

import gc
import json
import os
import signal
from collections.abc import Sequence
from typing import Any

from .console import Console
from .credentials import without_credentials
from .disk import read
from .failure import INTERRUPTED, Failure
from .options import Options
from .stack import Stack

BASE_LIST = "base.json"
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # The records are many small lists that all stay alive.
_VARIABLES = {"channel": "CUDARIG_CHANNEL", "index_url": "CUDARIG_INDEX_URL"}


def main(arguments: Sequence[str]) -> int:
    task, system, name, bundle, *words = arguments
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for number in filter(None, (getattr(signal, n, None) for n in ("SIGINT", "SIGTERM", "SIGHUP"))):
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    console = Console()
    try:
        options = _options(bundle, words)
        if task == "install":
            from .install import install

            install(stack_in(bundle, system, base_only=options.base_only), options, console)
        else:
            from .uninstall import uninstall

            uninstall(name, options, console)
    except KeyboardInterrupt:
        return INTERRUPTED
    except (Failure, OSError) as error:
        failure = error if isinstance(error, Failure) else Failure.of_system(error)
        lines = [f"cudarig: error: {failure.message}", *failure.advice]
        console(without_credentials("\n  ".join(lines)))
        return failure.code
    return 0


def stack_in(bundle: str, system: str, *, base_only: bool = False) -> Stack:
    path = os.path.join(bundle, *([system, BASE_LIST] if base_only else ["cudarig.lock"]))
    return Stack(system, json.loads(read(path) or b"")["platforms"][system])


def _options(bundle: str, words: list[str]) -> Options:
    # They can hold passwords, which no program started from here needs.
    found: dict[str, Any] = {
        key: os.environ.pop(name, "") or None for key, name in _VARIABLES.items()
    }
    while words:
        flag, has_value, value = words.pop(0).partition("=")
        key = flag.removeprefix("--").replace("-", "_")
        if Options._field_defaults[key] is False:
            found[key] = True
            continue
        value = value if has_value else words.pop(0)
        found[key] = (*found.get(key, ()), value) if key == "mirror" else value
    return Options(bundle, may_fork=hasattr(os, "fork"), **found)
