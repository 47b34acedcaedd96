"""install.bat and uninstall.bat under wine, with the real toolset, Python and wheels."""

import dataclasses
import shutil
import time
from threading import Event

import pytest

from tests.support import snapshot
from tests.support.windows_rig import LOGIN, TOOLKIT

pytestmark = pytest.mark.wine
TINY = "cuda=none torch=none onnx=none numpy=none protobuf=none"
SAY_PYTHON = "import sys; print(sys.version_info[1])"
USER_PATH = r"%SystemRoot%\tool;;" + ";".join(rf"C:\folder {n}" for n in range(120)) + ";"
PROFILE = "users/root/Documents/PowerShell/profile.ps1"


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def wait_for(running, text):
    while text not in running.output:
        assert running.process.poll() is None, running.output
        time.sleep(0.1)


@pytest.fixture(scope="module")
def tiny(rig):
    return rig.stack(f"{TINY} python=3.9", "tiny")


def test_the_environment_imports_torch_and_onnx(cpu):
    code = "import onnx, torch; print(torch.__version__, torch.ones(3).sum().item())"
    assert cpu.python(code) == "1.10.2+cpu 3.0"
    assert cpu.first.code == 0


def test_the_dropped_download_was_resumed_and_the_password_is_nowhere(rig, cpu):
    assert any(start for path, start in rig.host.requests if "/torch-1" in path)
    assert LOGIN in rig.host.logins
    records = snapshot(cpu.prefix / "conda-meta") | snapshot(cpu.prefix / ".cudarig-install")
    records |= {path: path.read_bytes() for path in cpu.prefix.rglob("direct_url.json")}
    assert not any(b"s3cret" in text for text in [cpu.first.output.encode(), *records.values()])


def test_vendor_files_land_in_place(rig, cuda):
    output = cuda.first.output
    assert output.index("administrator rights") < output.index("[1/2]")
    toolkit = rig.wine.drive / TOOLKIT[3:].replace("\\", "/")
    arguments = (toolkit / "arguments").read_text()
    assert "nvcc_11.3" in arguments
    assert "driver" not in arguments.lower()
    assert (cuda.prefix / "opt/tensorrt/include/NvInfer.h").exists()
    assert (cuda.prefix / "opt/cudnn/include/cudnn.h").exists()
    assert cuda.python("import tensorrt; print(tensorrt.__version__)") == "trt"
    names = "'nvcc.exe trtexec.exe onnx2trt.bat nvinfer.dll cudnn64_8.dll zlibwapi.dll'.split()"
    found = "any(os.path.exists(os.path.join(d, n)) for d in os.get_exec_path())"
    assert cuda.python(f"import os; print([n for n in {names} if not {found}])") == "[]"


def test_commands_start_and_a_rerun_repairs(cpu):
    assert "torch==1.10.2" in cpu.run('call "%PREFIX%\\activate.bat"\npip freeze').output
    (cpu.prefix / "Lib/site-packages/onnx/version.py").write_text("mine")
    (cpu.prefix / "Scripts/pip.exe").unlink()
    assert "repairing" in cpu.install().output
    assert snapshot(cpu.prefix / "kept-1") == {"Lib/site-packages/onnx/version.py": b"mine"}
    assert (cpu.prefix / "Scripts/pip.exe").exists()


def test_a_second_run_changes_and_fetches_nothing(rig, cuda):
    before, asked = stamps(cuda.prefix), len(rig.host.requests)
    assert "already installed" in cuda.install().output
    assert (stamps(cuda.prefix), len(rig.host.requests)) == (before, asked)


@pytest.mark.parametrize("name", ["a&b", "hey!", "a;b", "$x"])
def test_a_prefix_that_the_tools_cannot_take_is_refused(rig, tiny, name):
    stack = dataclasses.replace(tiny, prefix=rig.wine.drive / name)
    done = stack.install()
    assert (done.code, stack.prefix.exists()) == (2, False)
    assert f"C:\\{name}" in done.output


def test_a_dry_run_and_a_foreign_folder_are_left_as_they_were(rig, tiny):
    stack = dataclasses.replace(tiny, prefix=rig.wine.drive / "theirs")
    assert "checks passed" in stack.install("-DryRun", "no cache").output
    assert not stack.prefix.exists()
    assert not (rig.wine.drive / "no cache").exists()
    stack.prefix.mkdir()
    (stack.prefix / "thesis.txt").write_text("mine")
    assert "did not put there" in stack.install().output
    assert "not installed by cudarig" in stack.uninstall().output
    assert snapshot(stack.prefix) == {"thesis.txt": b"mine"}


def test_offline_install_then_uninstall_restores_the_path_and_the_profile(rig, cuda):
    stack = dataclasses.replace(cuda, prefix=rig.wine.drive / "离线")
    packed = stack.bundle / "downloads/windows"
    packed.mkdir(parents=True)
    for name, path in stack.paths.items():
        (packed / name).write_bytes(rig.host.files[path])
    profile = rig.wine.drive / PROFILE
    profile.parent.mkdir(parents=True, exist_ok=True)
    profile.write_bytes(b"# caf\xe9, with no last line break")
    before = snapshot(profile.parent)
    stack.run(r'reg add HKCU\Environment /v Path /t REG_EXPAND_SZ /d "%OLD%" /f', OLD=USER_PATH)
    query = r"reg query HKCU\Environment /v Path"
    old_path = stack.run(query).output
    assert USER_PATH in old_path

    rig.wine.kill()  # Wine's server makes the sockets, so it has to start inside the empty network.
    done = stack.start("-Offline -System -AddToProfile", "new #1 $x 'a", network=False).wait()
    rig.wine.kill()
    shutil.rmtree(packed)
    assert stack.installed, done.output
    assert rf"opt\cudnn\bin\x64;{TOOLKIT}\bin;{USER_PATH}" in stack.run(query).output
    new_shell = stack.run('powershell.exe -Command "$env:CUDARIG_PREFIX -eq $env:PREFIX"')
    assert new_shell.output.splitlines()[-1] == "True"
    stack.run('"%PREFIX%\\python.exe" -m compileall -q -o 1 "%PREFIX%\\Lib\\json"')
    assert list(stack.prefix.glob("Lib/json/__pycache__/*.opt-1.pyc"))

    done = stack.uninstall()
    assert not stack.prefix.exists(), done.output
    assert (stack.run(query).output, snapshot(profile.parent)) == (old_path, before)
    stack.run(r"reg delete HKCU\Environment /v Path /f")


def test_an_environment_survives_each_fault_of_an_upgrade(rig, tiny):
    running = tiny.start(cache="cache of its own")
    rig.host.gate = gate = (next(p for p in tiny.paths.values() if "/python-3.9" in p), Event())
    wait_for(running, "[1/2]")
    for rival in (tiny.install(), tiny.uninstall()):
        assert (rival.code, "Another installer" in rival.output) == (5, True)
    gate[1].set()
    running.wait()
    assert tiny.python(SAY_PYTHON) == "9"
    (tiny.prefix / "notes.txt").write_text("mine")
    (tiny.prefix / "Lib/mine.py").write_text("mine")
    before = snapshot(tiny.prefix)
    newer = rig.stack(f"{TINY} python=3.10", "tiny")

    path = next(path for name, path in newer.paths.items() if name.startswith("python-3.10"))
    sound, rig.host.files[path] = rig.host.files[path], b"something else"
    done = newer.install(cache="cache of its own")
    rig.host.files[path] = sound
    assert "does not match the locked sha256" in done.output
    assert (done.code, snapshot(tiny.prefix)) == (5, before)

    running = newer.start()
    wait_for(running, "linking")
    rig.wine.kill()
    running.wait()
    assert "Done." in newer.install().output
    assert newer.python(SAY_PYTHON) == "10"
    assert not (tiny.prefix / "python39.dll").exists()

    assert "were kept" in newer.uninstall().output
    assert snapshot(tiny.prefix) == {"notes.txt": b"mine", "Lib/mine.py": b"mine"}
