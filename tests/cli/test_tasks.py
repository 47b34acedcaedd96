import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from tests.support import DATA, ROOT, cudarig, run, snapshot, statuses
from tests.support.stand_ins import toolkit


def flags(mirror):
    return ["--channel", mirror["channel"], "--index-url", mirror["index"]]


def test_provision_prints_the_stack_the_size_and_the_driver(mirror, tmp_path):
    done = cudarig("provision", "--cuda", "11.3", *flags(mirror), cwd=tmp_path)
    assert done.returncode == 0
    rows = [line.split()[:2] for line in done.stdout.splitlines()]
    assert ["torch", "1.10.2"] in rows and ["torch", "1.10.2+cu113"] in rows
    assert "Download size: " in done.stdout and "Minimum driver: 450.80.02" in done.stdout
    assert (tmp_path / "cudarig-bundle/windows/install.bat").is_file()


def test_an_up_to_date_bundle_needs_no_request_and_no_solver(bundle113):
    command = [sys.executable, "-X", "importtime", "-m", "cudarig", "provision"]
    done = run(*command, "--out", bundle113, "--json")
    assert json.loads(done.stdout)["stacks"]["linux"]["cuda"] == "11.3.1"
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "yaml" in imported
    assert not imported & {"conda_lock", "rattler", "requests"}


def test_invoke_runs_the_same_tasks_and_flags_override_a_spec(tmp_path):
    (tmp_path / "spec.yaml").write_text("cuda: 12.6\npython: 3.10\nos: windows\n")
    arguments = ["resolve", "--spec", tmp_path / "spec.yaml", "--cuda", "11.3", "--json"]
    done = run(sys.executable, "-m", "invoke", *arguments, cwd=ROOT)
    assert done.stdout == cudarig(*arguments).stdout
    ((system, stack),) = json.loads(done.stdout)["stacks"].items()
    assert (system, stack["cuda"], stack["python"]) == ("windows", "11.3.1", "3.10")


@pytest.mark.parametrize(
    ("arguments", "code", "complaint"),
    [
        ("provision --cudda 11.3", 1, "--cudda"),
        ("provision --cuda 11.3 --dry", 1, "no --dry"),
        ("provision --cuda 11.3 --os windows --install", 1, "this machine"),
        ("verify --prefix a --facts b", 1, "each name the box"),
        ("provision --cuda 9.9", 2, "cannot supply cuda 9.9"),
        ("provision --cuda eleven", 2, "not a version"),
        ("provision --spec missing.yaml", 2, "missing.yaml"),
        ("provision --cuda 11.3 --out /proc/nope", 2, "Cannot write the bundle"),
        ("provision --cuda 11.3 --out /dev/null", 2, "Cannot write the bundle"),
        ("verify --bundle missing", 2, "cudarig.lock"),
        ("verify --prefix missing", 2, "has no Python"),
        ("verify --interpreter true", 2, "probe's facts"),
        ("provision --cuda 11.3 --gcc 12", 3, "needs gcc"),
    ],
)
def test_a_failure_has_its_exit_code_a_message_and_a_next_step(
    tmp_path, arguments, code, complaint
):
    done = cudarig(*arguments.split(), "--json", cwd=tmp_path)
    error = json.loads(done.stdout)["error"]
    assert (done.returncode, complaint in error["message"]) == (code, True), error
    assert error["hint"]
    assert list(tmp_path.iterdir()) == []


def test_an_nvcc_of_another_major_is_refused_before_locking(tmp_path):
    home = toolkit(tmp_path / "cuda", "13.0")
    done = cudarig("provision", "--cuda", "11.3", "--nvcc", home, cwd=tmp_path)
    assert (done.returncode, "is nvcc 13.0" in done.stderr) == (2, True)


@pytest.mark.parametrize("source", ["channel", "index"])
def test_an_unreachable_source_leaves_the_bundle_whole(bundle113, mirror, tmp_path, source):
    out = shutil.copytree(bundle113, tmp_path / "out")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        dead = {source: f"http://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/x"}
        done = cudarig("provision", "--out", out, "--update", *flags(mirror | dead))
    assert (done.returncode, "name a mirror" in done.stderr) == (5, True)
    assert "hunter2" not in done.stderr and len(done.stderr.splitlines()) <= 3
    assert snapshot(out) == snapshot(bundle113)


@pytest.mark.parametrize("source", ["channel", "index"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_bundle_whole(bundle113, mirror, tmp_path, source, number):
    out = shutil.copytree(bundle113, tmp_path / "out")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        hanging = {source: f"http://127.0.0.1:{silent.getsockname()[1]}/x"}
        arguments = ["provision", "--out", out, "--update", *flags(mirror | hanging)]
        process = subprocess.Popen(
            [sys.executable, "-m", "cudarig", *arguments],
            start_new_session=True,
            stderr=subprocess.PIPE,
        )
        with silent.accept()[0]:
            process.send_signal(number)
            errors = process.communicate(timeout=60)[1]
    assert (process.returncode, b"Traceback" in errors) == (130, False), errors
    assert snapshot(out) == snapshot(bundle113)
    with pytest.raises(ProcessLookupError):  # No solver is left in its process group.
        os.killpg(process.pid, 0)


def test_help_runs_nothing(tmp_path):
    done = cudarig("provision", "--cuda", "11.3", "-h", cwd=tmp_path)
    assert (done.returncode, "--nvcc" in done.stdout, list(tmp_path.iterdir())) == (0, True, [])


def test_verify_judges_saved_facts():
    arguments = ["verify", "--facts", DATA / "format1-facts.json", "--json"]
    done = cudarig(*arguments)
    assert (done.returncode, statuses(done)["tensorrt-import"]) == (0, "pass")
    assert cudarig(*arguments, "--strict").returncode == 4
