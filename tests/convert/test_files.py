"""No half engine, and nothing of the user's lost."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import script, sha256, snapshot

pytestmark = pytest.mark.thorough


def until(condition) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def running(pid: int) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def hanging(box, program: str) -> tuple[subprocess.Popen, int]:
    mark = box.site / "builder-pid"
    command = [box.python, box.script, box.model, "-o", box.engine]
    if program == "convert":
        command = [sys.executable, "-m", "cudarig", "convert", "--prefix", box.prefix]
        command += ["--model", box.model, "--engine", box.engine]
    env = os.environ | box.env | {"HANGS": mark, "TMPDIR": box.site}
    process = subprocess.Popen(command, env=env)
    until(mark.exists)
    return process, int(mark.read_text())


def test_convert_records_what_the_engine_is_tied_to(box):
    status, report = box.convert("--model", "m.onnx", "--engine", "-e", "--workspace", "1.5G")
    engine = box.work / "-e"
    assert (status, report["ok"], report["engine"]) == (0, True, str(engine))
    assert "--memPoolSize=workspace:1536" in engine.read_text()
    record = json.loads(Path(report["record"]).read_text())
    assert (record["tensorrt"], record["builder"]) == ("8.5.3.1", "trtexec")
    assert record["engine_sha256"] == sha256(engine.read_bytes())
    assert record["model_sha256"] == sha256(box.model.read_bytes())
    assert sorted(os.listdir(box.work)) == ["-e", "-e.json", "m.onnx"]  # noqa: PTH208


def test_a_private_engine_stays_private(box):
    box.build()
    box.engine.chmod(0o600)
    box.build()
    assert box.engine.stat().st_mode & 0o777 == 0o600


def test_a_failure_keeps_the_earlier_pair_and_is_diagnosed(box):
    box.build()
    before = snapshot(box.work)
    words = ("--model", box.model, "--engine", box.engine)
    log = "trtexec: error while loading shared libraries: libcudnn.so.8: cannot open shared object file: No such file or directory"  # noqa: E501
    status, report = box.convert(*words, FAILS=log)
    assert (status, report["ok"], snapshot(box.work)) == (5, False, before)
    assert "libcudnn.so.8" in report["causes"][0]["line"]
    (box.site / "tensorrt.py").write_text("import os; os._exit(9)")
    status, report = box.convert(*words)
    assert (status, "status 9" in report["error"]["message"]) == (5, True)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("--model m.onnx", 1),
        ("--model none --engine e", 2),
        ("--model m.onnx --engine m.onnx", 2),
        ("--model m.onnx --engine e --batch -1", 2),
        ("--model m.onnx --engine e --builder trtexe", 2),
        ("--model m.onnx --engine e --builder polygraphy", 5),
    ],
)
def test_converts_exit_codes(box, words, expected):
    status, report = box.convert(*words.split())
    assert (status, list(report["error"])) == (expected, ["message", "hint"])


def test_a_python_that_is_too_old_still_drives_trtexec(box):
    box.python.unlink()
    script(box.python, "echo SyntaxError; exit 1")
    status, report = box.convert("--model", "m.onnx", "--engine", "e", BANNER="[TensorRT v8001]")
    assert (status, report["tensorrt"]) == (0, "8.0.1")


@pytest.mark.parametrize("program", ["onnx2trt", "convert"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_build_ends_its_builder_and_keeps_the_earlier_engine(box, program, stop):
    box.build()
    before = snapshot(box.work)
    process, builder = hanging(box, program)
    process.send_signal(stop)
    assert process.wait(60) == (-stop if stop == signal.SIGKILL else 130)
    until(lambda: not running(builder))
    if (program, stop) == ("onnx2trt", signal.SIGKILL):  # Nothing is left to clean up after it.
        assert before.items() < snapshot(box.work).items()
        box.onnx2trt(box.model, "-o", box.engine, FAILS="1")
    until(lambda: len(list(box.work.iterdir())) == len(before))
    assert snapshot(box.work) == before


def test_a_build_leaves_a_running_ones_folder_alone(box):
    process, _ = hanging(box, "onnx2trt")
    try:
        assert box.build().returncode == 0
        assert len(list(box.work.glob(".onnx2trt-*/engine.trt"))) == 1
    finally:
        process.terminate()
        process.wait()


def test_outputs_never_replace_what_is_not_theirs(box):
    (box.work / "soft").symlink_to(box.model)
    (box.work / "hard").hardlink_to(box.model)
    (box.work / "mine.json").write_text("{}")
    os.mkfifo(box.work / "pipe")
    before = snapshot(box.work)
    for words in (
        "-o soft", "-o hard", "-t hard", "-m m.onnx", "-o mine", "-o pipe", "-o .", "-o no/e",
        "-o e -t ./e", "-o e -T e.json",
    ):  # fmt: skip
        assert box.onnx2trt(box.model, *words.split()).returncode == 2, words
    assert snapshot(box.work) == before


def test_an_engine_is_written_through_a_link(box):
    box.engine.symlink_to(box.site / "real.trt")
    box.build()
    assert box.engine.is_symlink() and "--onnx" in (box.site / "real.trt").read_text()
