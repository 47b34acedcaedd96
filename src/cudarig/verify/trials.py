"""Puts a box to work: converts a model and builds the two test extensions, side by side."""

from __future__ import annotations

import json
import secrets
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from cudarig.resources import TARGET, TEMPLATES
from cudarig.target.exercise import MARK
from cudarig.verify.box import Box
from cudarig.verify.facts import Facts, Run
from cudarig.verify.readiness import architecture, cpp_obstacle, cuda_obstacle

X = [-1.5, 0.0, 2.0, 3.25]
SCALE, SHIFT = 3.0, 0.5


@dataclass(frozen=True)
class Conversion:
    """`producer` is made up for each run, so only a program that read the model can print it."""

    producer: str
    model: Run
    convert: Run | None = None
    built: bool = False
    engine: Run | None = None


@dataclass(frozen=True)
class Extension:
    build: Run
    load: Run | None = None
    call: Run | None = None


@dataclass(frozen=True)
class Trials:
    """A job that was not run is None; `why_not` says why, when none was."""

    why_not: str | None = None
    conversion: Conversion | None = None
    cpp: Extension | None = None
    cuda: Extension | None = None


def run_trials(box: Box, facts: Facts) -> Trials:
    with (
        tempfile.TemporaryDirectory(prefix="cudarig-verify-") as scratch,
        ThreadPoolExecutor() as pool,
    ):
        try:
            cpp = pool.submit(_extension, box, facts, Path(scratch, "cpp"), cuda=False)
            cuda = pool.submit(_extension, box, facts, Path(scratch, "cuda"), cuda=True)
            conversion = _conversion(box, facts, Path(scratch))
            return Trials(None, conversion, cpp.result(), cuda.result())
        except BaseException:
            box.stop()
            raise


def _conversion(box: Box, facts: Facts, folder: Path) -> Conversion | None:
    if not (facts.onnx2trt and "tensorrt" in facts.present and facts.imported("onnx")):
        return None
    producer = f"cudarig-{secrets.token_hex(4)}"
    model, engine = folder / "model.onnx", folder / "model.trt"
    written = _job(box, folder, "write_model", str(model), producer)
    if not written.ok:
        return Conversion(producer, written)
    converted = box.run([facts.onnx2trt, model, "-o", engine], folder)
    built = converted.ok and engine.is_file() and engine.stat().st_size > 0
    ran = _job(box, folder, "run_engine", str(engine)) if built and facts.driver.gpus else None
    return Conversion(producer, written, converted, built, ran)


def _extension(box: Box, facts: Facts, folder: Path, *, cuda: bool) -> Extension | None:
    if cuda_obstacle(facts) if cuda else cpp_obstacle(facts):
        return None
    shutil.copytree(TEMPLATES / "extensions", folder, copy_function=shutil.copyfile)
    folder.chmod(0o700)
    variables = {"CUDARIG_ARCHITECTURE": architecture(facts) if cuda else ""}
    build = box.run([box.python, "setup.py", "build_ext", "--inplace"], folder, variables)
    if not build.ok:
        return Extension(build)
    load = _job(box, folder, "import_extension", str(folder))
    if not load.ok or (cuda and not facts.driver.gpus):
        return Extension(build, load)
    device = "cuda" if cuda else "cpu"
    return Extension(build, load, _job(box, folder, "call_extension", str(folder), device))


def _job(box: Box, folder: Path, name: str, *arguments: str) -> Run:
    values = json.dumps([X, SCALE, SHIFT, *arguments])
    run = box.run([box.python, TARGET / "exercise.py", name, values], folder)
    run = replace(run, command=f"{box.python} exercise.py {name}")
    if not run.ok or MARK not in run.output:
        return replace(run, status=run.status or None)
    return replace(run, result=json.loads(run.output.split(MARK)[-1].splitlines()[0]))
