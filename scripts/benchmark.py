"""Time check and resolve as whole processes, on the matrix and on one ten times its size.

python3 scripts/bootstrap.py python scripts/benchmark.py [--runs N]
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cudarig.cli.output import print_columns
from cudarig.errors import ConflictError
from cudarig.files.locations import MATRICES
from cudarig.files.yaml_files import read_yaml
from cudarig.matrix.load import load_matrix
from cudarig.matrix.raw_files import single_releases

SCALE = 10
START_UP = "check --help"
COMMANDS = (
    "check --cuda 11.3 --torch 1.10.2+cu113 --gcc 10 --python 3.9 --gpu 8.6 --driver 470.182.03",
    "check --cuda 11.3 --gcc 12 --torch 1.10.0 --setuptools 61 --numpy 2",
    "resolve --cuda 11.3",
    "resolve --gpu 'RTX 3060' --driver 470.182.03",
    "resolve --with mmdet==3.3.0 --explain",
    "resolve --torch 2.7 --tensorrt 8.4",
)
# The program, with its built-in matrix taken from the folder in the first argument.
_PROGRAM = (
    "import pathlib, sys, cudarig.files.locations as r; "
    "r.MATRICES = pathlib.Path(sys.argv.pop(1)); "
    "from cudarig.cli.program import main; main()"
)


def enlarge(folder: Path) -> None:
    """Gives each release further patch releases with the same limits, and repeats the rules."""
    series = {name for name, c in load_matrix(folder).components.items() if c.series}
    for path in (folder / "components").glob("*.yaml"):
        component = read_yaml(path)
        if component["name"] not in series:
            component["releases"] = [
                {**release, "version": f"{release['version']}.{copy}"}
                for release in single_releases(component["releases"])
                for copy in range(SCALE)
            ]
            path.write_text(json.dumps(component), encoding="utf-8")
    rules = read_yaml(folder / "rules.yaml")
    copies = [{**rule, "id": f"{rule['id']}{copy}"} for rule in rules for copy in range(SCALE)]
    (folder / "rules.yaml").write_text(json.dumps(copies), encoding="utf-8")


def median_seconds(matrix: Path, command: str, runs: int, scratch: Path) -> float:
    environment = {**os.environ, "XDG_CACHE_HOME": str(scratch), "LOCALAPPDATA": str(scratch)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    words = [sys.executable, "-c", _PROGRAM, str(matrix), *shlex.split(command)]
    times = []
    for _ in range(runs + 1):  # The first run fills the caches, and is not counted.
        start = time.perf_counter()
        done = subprocess.run(words, env=environment, capture_output=True, text=True)
        times.append(time.perf_counter() - start)
        if done.returncode not in (0, ConflictError.exit_code):
            sys.exit(f"{command} failed:\n{done.stderr}")
    return statistics.median(times[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        large = shutil.copytree(MATRICES, scratch / "large")
        enlarge(large)
        start_up = median_seconds(MATRICES, START_UP, runs, scratch)
        rows = []
        for command in COMMANDS:
            own, enlarged = (median_seconds(m, command, runs, scratch) for m in (MATRICES, large))
            growth = (enlarged - start_up) / (own - start_up)
            rows.append([command, f"{own:.2f} s", f"{enlarged:.2f} s", f"{growth:.1f}"])
    print_columns(["command", "time", f"at {SCALE} times", "growth past start-up"], rows)
    print(f"Start-up ({START_UP}) takes {start_up:.2f} s. Medians of {runs} runs.")


if __name__ == "__main__":
    main()
