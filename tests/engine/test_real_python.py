"""Runs install.sh with the real toolset and a real Python."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from rattler import PrefixRecord

from cudarig.bundle.provision import provision
from cudarig.files.locations import TARGET
from tests.support import cudarig, request, run, script, snapshot, statuses
from tests.support.server import Server
from tests.support.stand_ins import ARCHIVE, INSTALLER, stand_in_matrix, toolkit

pytestmark = pytest.mark.registry

SMALL = "cuda=11.3 os=linux torch=none cudnn=none gcc=none"
TINY = f"{SMALL} onnx=none numpy=none protobuf=none"


@dataclass
class Rig:
    folder: Path
    server: Server

    def bundle(self, text, **options):
        place = self.folder / f"bundle {len(list(self.folder.iterdir()))} ($x)"
        matrix = stand_in_matrix(place / "matrices", self.server, **options)
        provision(request(text), place / "out", matrix=matrix)
        return place / "out"

    def command(self, bundle, prefix, *options):
        cache = self.folder / "the cache"
        return ["sh", bundle / "linux/install.sh", "--prefix", prefix, "--cache", cache, *options]

    def install(self, bundle, prefix, *options, env=None):
        return run(*self.command(bundle, prefix, *options), env=env)

    def forget_vendor_files(self):
        for name in (INSTALLER, ARCHIVE):
            for path in self.folder.glob(f"the cache/files/*/{name}*"):
                path.unlink()
        for path in self.folder.glob("the cache/cudarig-unpacked/cuda-*.json"):
            path.unlink()


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    server = Server()
    yield Rig(tmp_path_factory.mktemp("rig"), server)
    server.close()


@pytest.fixture(scope="module")
def tiny(rig):
    return rig.bundle(TINY)


@pytest.fixture(scope="module")
def installed(rig):
    bundle, prefix = rig.bundle(SMALL), rig.folder / "env"
    rig.server.cut_once.add(f"/{ARCHIVE}")
    rig.forget_vendor_files()
    done = rig.install(bundle, prefix, env={"PIP_TARGET": rig.folder / "elsewhere"})
    assert done.returncode == 0, done.stderr
    return bundle, prefix, done


def activated(prefix, command, env=None):
    return run("sh", "-c", f'. "$0/activate.sh"; {command}', prefix, env=env, cwd=prefix.parent)


def test_the_stack_is_installed_with_progress(installed):
    _, prefix, done = installed
    assert (done.stdout, "[2/2] linking" in done.stderr) == ("", True)
    shown = activated(prefix, "python -c 'import onnx, tensorrt; print(tensorrt.__version__)'")
    assert shown.stdout == "8.0\n"
    assert sorted(snapshot(prefix / "lib/nvidia")) == ["libnvinfer.so.8", "libnvinfer.so.8.0"]
    assert f"\n{prefix}/lib/nvidia\n" in (prefix / "ld.so.conf").read_text()


def test_nvcc_is_on_the_path(installed):
    _, prefix, _ = installed
    assert activated(prefix, "command -v nvcc").stdout == f"{prefix}/opt/cuda/bin/nvcc\n"


def test_a_second_run_downloads_nothing(rig, installed):
    bundle, prefix, _ = installed
    asked = len(rig.server.requests)
    done = rig.install(bundle, prefix)
    assert (done.returncode, "already installed" in done.stderr) == (0, True)
    assert len(rig.server.requests) == asked


def test_verify_sees_drift_from_the_lock(installed):
    bundle, prefix, _ = installed
    arguments = ["verify", "--bundle", bundle, "--prefix", prefix, "--quick", "--json"]
    assert statuses(cudarig(*arguments))["lock"] == "pass"
    (info,) = prefix.glob("lib/python3.9/site-packages/protobuf-*.dist-info")
    drifted = info.rename(info.with_name("protobuf-6.0.dist-info"))
    done = cudarig(*arguments)
    drifted.rename(info)
    assert (done.returncode, statuses(done)["lock"]) == (4, "fail")


def test_onnx2trt_hands_over_to_trtexec_and_keeps_an_engine_on_failure(installed, tmp_path):
    _, prefix, _ = installed
    model, engine = tmp_path / "-a model.onnx", tmp_path / "an engine"
    job = TARGET / "exercise.py"
    run(prefix / "bin/python", job, "write_model", f'[[1.0], 2, 3, "{model}", "me"]', check=True)
    onnx2trt = prefix / "bin/onnx2trt"
    assert "cudarig's onnx2trt, not upstream's" in run(onnx2trt, "-V").stdout
    assert "-o ENGINE" in run(onnx2trt, "-h").stdout
    assert "made by me" in run(onnx2trt, model, "-o", engine).stdout
    assert engine.read_text() == f"--onnx={model}\n"
    before = snapshot(tmp_path)
    assert run(onnx2trt, model, "-o", engine, env={"TRTEXEC_FAILS": 1}).returncode == 5
    for bad in ([engine, "-o", "x"], [tmp_path / "no", "-o", "x"], [model, "-o", model], [model]):
        done = run(onnx2trt, *bad, cwd=tmp_path)
        assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert snapshot(tmp_path) == before


def test_upstreams_onnx2trt_is_used_if_it_starts(rig, installed, tmp_path):
    bundle, prefix, _ = installed
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    for body, expected in (("echo upstream", "upstream"), ("exit 127", "cudarig's")):
        script(tmp_path / "onnx2trt", body)
        assert rig.install(bundle, prefix, env=path).returncode == 0
        assert run(prefix / "bin/onnx2trt", "-V").stdout.startswith(expected)


@pytest.fixture
def no_installer(rig, monkeypatch):
    rig.forget_vendor_files()
    monkeypatch.delitem(rig.server.files, f"/{INSTALLER}")


@pytest.mark.parametrize("typed_for", ["provision", "install.sh"])
def test_nvcc_auto_typed_out_insists_before_any_download(
    rig, tiny, no_installer, tmp_path, typed_for
):
    bundle = rig.bundle(f"{TINY} nvcc=auto") if typed_for == "provision" else tiny
    rig.server.files.pop(f"/{INSTALLER}", None)
    options = ["--nvcc", "auto"] * (typed_for == "install.sh")
    wrong, asked = toolkit(tmp_path / "cuda", "13.0"), len(rig.server.requests)
    done = rig.install(bundle, tmp_path / "env", *options, env={"CUDA_HOME": wrong})
    assert done.returncode == 5
    assert all(text in done.stderr for text in ("No nvcc", "--nvcc PATH", "--nvcc none"))
    assert rig.server.requests[asked:] == [("HEAD", f"/{INSTALLER}")]
    assert not (tmp_path / "env").exists()


def test_with_no_nvcc_to_be_had_the_rest_is_installed_and_its_command_adds_it(rig, tiny, tmp_path):
    rig.forget_vendor_files()
    prefix, runfile = tmp_path / "env", rig.server.files.pop(f"/{INSTALLER}")
    done = rig.install(tiny, prefix)
    rig.server.files[f"/{INSTALLER}"] = runfile
    assert (done.returncode, done.stderr.count("No nvcc")) == (0, 1)
    assert activated(prefix, 'echo "$CUDA_HOME"').stdout == f"{prefix}\n"

    (later,) = (line for line in done.stderr.splitlines() if line.endswith("--nvcc auto"))
    done = run("sh", "-c", later, env={"XDG_CACHE_HOME": tmp_path})
    assert (done.returncode, "No nvcc" in done.stderr) == (0, False)
    assert activated(prefix, "command -v nvcc").stdout == f"{prefix}/opt/cuda/bin/nvcc\n"


def test_a_toolkit_that_was_named_once_is_kept(rig, tiny, no_installer, tmp_path):
    prefix, named = tmp_path / "env", toolkit(tmp_path / "cuda", "11.8")
    assert rig.install(tiny, prefix, "--nvcc", named).returncode == 0
    assert "No nvcc" not in rig.install(tiny, prefix).stderr
    assert activated(prefix, 'echo "$CUDA_HOME"').stdout == f"{named}\n"


def test_a_host_that_refuses_head_is_still_reachable(rig, tiny, tmp_path, monkeypatch):
    rig.forget_vendor_files()
    monkeypatch.setattr(rig.server, "refuses_head", True)
    done = rig.install(tiny, tmp_path / "env", "--dry-run")
    assert (done.returncode, "from the NVIDIA installer" in done.stderr) == (0, True)


@pytest.mark.parametrize("release", ["11.3", "11.8"])
def test_auto_finds_a_toolkit_of_this_major(rig, tiny, no_installer, tmp_path, release):
    home = toolkit(tmp_path / "cuda", release)
    path = {"PATH": f"{home}/bin:{os.environ['PATH']}"}
    done = rig.install(tiny, tmp_path / "env", "--dry-run", env=path)
    assert (done.returncode, f"nvcc: {home}\n" in done.stderr) == (0, True)
    assert not (tmp_path / "env").exists()


@pytest.mark.parametrize(
    ("release", "gcc", "complaint"), [("12.6", 13, "is CUDA 12.6"), ("11.0", 9, "gcc up to 9")]
)
def test_a_named_toolkit_must_fit(rig, bundle113, tmp_path, release, gcc, complaint):
    nvcc = toolkit(tmp_path / "cuda", release, gcc) / "bin/nvcc"
    done = rig.install(bundle113, tmp_path / "env", "--nvcc", nvcc)
    assert (done.returncode, complaint in done.stderr) == (2, True)


def test_pip_and_conda_tools_know_what_was_installed(rig, tmp_path):
    prefix = tmp_path / "env"
    assert rig.install(rig.bundle(f"{TINY} with=six nvcc=none"), prefix).returncode == 0
    assert activated(prefix, "echo $CUDA_HOME").stdout == f"{prefix}\n"
    assert activated(prefix, "pip uninstall -y six && ! python -c 'import six'").returncode == 0
    records = [PrefixRecord.from_path(path) for path in prefix.glob("conda-meta/*.json")]
    (python,) = (record for record in records if record.name.normalized == "python")
    assert Path("bin/python3.9") in [entry.relative_path for entry in python.paths_data.paths]
    shown = activated(prefix, "python -c 'import ssl; print(ssl.get_default_verify_paths()[3])'")
    assert shown.stdout == f"{prefix}/ssl/cert.pem\n"


def test_bashrc_offline_and_uninstall(rig, tiny, installed, tmp_path):
    prefix, home = tmp_path / "env", {"HOME": tmp_path}
    (tmp_path / ".bashrc").write_bytes(b"alias l=ls")
    (rig.folder / "the cache" / ARCHIVE).write_bytes(rig.server.files[f"/{ARCHIVE}"])
    for _ in range(2):
        done = rig.install(tiny, prefix, "--bashrc", "--offline", "--nvcc=none", env=home)
        assert done.returncode == 0, done.stderr
    (rig.folder / "the cache" / ARCHIVE).unlink()
    assert (tmp_path / ".bashrc").read_text().count(">>> cudarig >>>") == 1
    found = run("bash", "-c", ". ~/.bashrc; command -v python", env=home)
    assert found.stdout == f"{prefix}/bin/python\n"
    assert run("sh", tiny / "linux/uninstall.sh", "--prefix", prefix, env=home).returncode == 0
    assert ((tmp_path / ".bashrc").read_bytes(), prefix.exists()) == (b"alias l=ls", False)


def test_system_files_are_written_and_removed_in_isolation(rig, installed, tmp_path):
    bundle, prefix, _ = installed
    if run("unshare", "-m", "true").returncode:
        pytest.skip("--system needs root and a private mount namespace")
    program = """
        mkdir etc && cp -a /etc/. etc && mount --bind etc /etc && mount -t tmpfs none /var/cache
        cp -al "$PREFIX" copy && mount --bind copy "$PREFIX"
        "$@" --system && cat /etc/ld.so.conf.d/cudarig-* /etc/profile.d/cudarig-*
        sh "$BUNDLE/linux/uninstall.sh" --prefix "$PREFIX"
    """
    command = ["unshare", "-m", "sh", "-ec", program, "sh", *rig.command(bundle, prefix)]
    done = run(*command, cwd=tmp_path, env={"PREFIX": prefix, "BUNDLE": bundle})
    assert done.returncode == 0, done.stderr
    assert f"\n{prefix}/lib/nvidia\n" in done.stdout
    assert f"CUDA_HOME='{prefix}/opt/cuda'" in done.stdout
    assert list(tmp_path.glob("etc/*/cudarig-*")) == []


def test_a_file_with_no_checksum_is_fetched_by_hand_and_allowed_by_name(rig, tmp_path):
    bundle, prefix = rig.bundle(f"{TINY} nvcc=none", checksums=False), tmp_path / "env"
    done = rig.install(bundle, prefix)
    assert (done.returncode, f"{ARCHIVE} has to be fetched by hand" in done.stderr) == (2, True)
    (bundle / "downloads").mkdir()
    (bundle / "downloads" / ARCHIVE).write_bytes(rig.server.files[f"/{ARCHIVE}"])
    assert (rig.install(bundle, prefix).returncode, prefix.exists()) == (2, False)
    assert rig.install(bundle, prefix, "--allow-unverified").returncode == 0
    assert (prefix / "opt/tensorrt/bin/trtexec").exists()


def test_refusals_change_nothing(rig, tiny, tmp_path):
    (tmp_path / "thesis.tex").write_text("years")
    edited = shutil.copytree(tiny, rig.folder / "edited")
    (edited / "linux/explicit.txt").write_text("@EXPLICIT\n")
    for done, code, complaint in [
        (rig.install(tiny, tmp_path), 2, "did not put there"),
        (rig.install(tiny, tmp_path / "a b"), 2, "a space or a shell symbol"),
        (rig.install(tiny, tmp_path / "a\n"), 2, "a space or a shell symbol"),
        (rig.install(tiny, tmp_path / "$(touch x)"), 2, "a space or a shell symbol"),
        (rig.install(tiny, tmp_path / "thesis.tex/env"), 2, "Cannot write"),
        (rig.install(edited, tmp_path / "env"), 2, "edited"),
        (rig.install(tiny, tmp_path / "env", "--frobnicate"), 1, "Unknown option"),
        (run("sh", tiny / "linux/uninstall.sh", "--prefix", tmp_path), 2, "not installed by"),
    ]:
        assert (done.returncode, complaint in done.stderr) == (code, True), done.stderr
    assert list(tmp_path.iterdir()) == [tmp_path / "thesis.tex"]
