"""Runs a job on many hosts in a child process.

pyinfra patches sockets, threads and ssl for gevent, for good. A caller's process must not get that.
"""

from __future__ import annotations

import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cudarig.errors import EXIT_INTERRUPTED, CudarigError, OperationError
from cudarig.fleet.outcome import Outcome
from cudarig.process.progress import Progress
from cudarig.target.onnx2trt_parts.processes import ending_with_parent

# The path comes first, so that the child finds the same cudarig and no module of the user's folder.
_CHILD = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"from {__name__} import serve; serve(sys.argv[1])"
)


def in_own_process(job: Callable[..., list[Outcome]], progress: Progress) -> list[Outcome]:
    """`job` can be pickled, and takes `report`. It goes through a pipe, as it may hold logins."""
    with tempfile.TemporaryDirectory(prefix="cudarig-fleet-") as folder:
        answer = Path(folder, "answer")
        with subprocess.Popen(
            [sys.executable, "-I", "-u", "-X", "utf8", "-c", _CHILD, answer],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            preexec_fn=ending_with_parent(),
        ) as child:  # fmt: skip
            assert child.stdin and child.stdout
            try:
                with child.stdin:
                    child.stdin.write(pickle.dumps(sys.path) + pickle.dumps(job))
                for line in child.stdout:
                    progress(line.decode(errors="replace").rstrip("\r\n"))
            except BaseException:
                child.terminate()
                child.stdout.read()
                raise
        if child.returncode == EXIT_INTERRUPTED:
            raise KeyboardInterrupt
        if child.returncode:
            message = f"The work on the hosts ended with status {child.returncode}."
            raise OperationError(message, "Run it again; hosts that are done stay so.")
        found: list[Outcome] | CudarigError = pickle.loads(answer.read_bytes())
    if isinstance(found, CudarigError):
        raise found
    return found


def serve(answer: str) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    found: Any
    try:
        found = pickle.load(sys.stdin.buffer)(report=print)
    except CudarigError as error:
        found = error
    except OSError as error:
        found = OperationError.of_system(error)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    Path(answer).write_bytes(pickle.dumps(found))
