"""Makes the few files that must name their prefix."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Callable

from .contents import BINARY, PYTHON_LINE
from .failure import BAD_INPUT, Failure

_LONGEST_FIRST_LINE = 127  # Of a script, before Linux 5.1.
_COMMAND = """\
# -*- coding: utf-8 -*-
import re
import sys

from {module} import {name}

if __name__ == "__main__":
    sys.argv[0] = re.sub(r"\\.exe$", "", sys.argv[0])
    sys.exit({function}())
"""


def relocated(content: bytes, how: str, placeholder: str, prefix: str, *, windows: bool) -> bytes:
    old, new = placeholder.encode(), os.fsencode(prefix.replace("\\", "/") if windows else prefix)
    if how == PYTHON_LINE:
        python = new + (b"/python.exe" if windows else b"/bin/python")
        return _runnable(re.sub(rb"\A#!pythonw?\S*", lambda _: b"#!" + python, content))
    if not old or (how == BINARY and windows):
        return content
    if how != BINARY:
        return _runnable(content.replace(old, new))
    if len(new) > len(old):
        message = (
            f"The prefix is longer than the {len(old)} characters that a package has room for."
        )
        raise Failure(BAD_INPUT, message, "Choose a shorter one.")
    # A compiled string keeps its length, so it is padded at its end.
    pieces, done = [], 0
    while (start := content.find(old, done)) >= 0 and (end := content.find(b"\0", start)) >= 0:
        pieces += [
            content[done:start],
            content[start:end].replace(old, new).ljust(end - start, b"\0"),
        ]
        done = end
    return b"".join([*pieces, content[done:]])


def command(function: str, prefix: str, launcher: Callable[[], bytes] | None) -> bytes:
    """An entry point. On Windows it follows `launcher`, the program that pip puts before one."""
    module, _, attribute = (part.strip() for part in function.partition("[")[0].partition(":"))
    code = _COMMAND.format(module=module, name=attribute.partition(".")[0], function=attribute)
    if launcher is None:
        return _runnable(os.fsencode(f"#!{prefix}/bin/python\n") + code.encode())
    import zipfile

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), code)
    return launcher() + f'#!"{prefix}\\python.exe"\r\n'.encode() + packed.getvalue()


def _runnable(script: bytes) -> bytes:
    line = re.match(rb"#! ?(/\S*/)[^\n]*", script)
    if line and len(line[0]) > _LONGEST_FIRST_LINE:
        return b"#!/usr/bin/env " + script[line.end(1) :]
    return script
