"""provision --tensorrt-archive and --cudnn-archive."""

import json
import zipfile

import pytest

from cudarig.lock.lockfile import read_lock
from tests.support import cudarig, sha256, snapshot
from tests.support.stand_ins import tarball

pytestmark = pytest.mark.thorough

LINUX = "TensorRT-8.4.1.5.Linux.x86_64-gnu.cuda-11.6.cudnn8.4.tar.gz"
WINDOWS = "TensorRT-8.4.3.1.Windows10.x86_64.cuda-11.6.cudnn8.4.zip"


def content(python="cp39"):
    wheel = f"TensorRT/python/tensorrt-8.4-{python}-none-linux_x86_64.whl"
    return tarball({"TensorRT/lib/libnvinfer.so.8": bytes(range(256)) * 99, wheel: b""})


@pytest.fixture
def provision(mirror, tmp_path):
    def run(*flags):
        sources = ["--channel", mirror["channel"], "--index-url", mirror["index"]]
        done = cudarig("provision", *flags, *sources, "--out", "out", "--json", cwd=tmp_path)
        return done.returncode, json.loads(done.stdout)

    return run


def locked(tmp_path, system, component="tensorrt"):
    files = read_lock(tmp_path / "out/cudarig.lock").platforms[system].files
    (file,) = (file for file in files if file.component == component)
    return file


def test_each_systems_copy_is_hashed_into_the_lock_and_stays_there(provision, tmp_path):
    (tmp_path / LINUX).write_bytes(content())
    with zipfile.ZipFile(tmp_path / WINDOWS.replace(".zip", " (1).zip"), "w") as archive:
        archive.writestr("TensorRT/python/tensorrt-8.4-cp39-none-win_amd64.whl", "")
    flags = ["--tensorrt-archive", LINUX, "--tensorrt-archive", archive.filename]
    code, answer = provision("--cuda", "11.3", *flags)
    assert (code, answer["stacks"]["linux"]["tensorrt"]) == (0, "8.4.1.5")
    for system, name in (("linux", LINUX), ("windows", WINDOWS)):
        copy = (tmp_path / "out/downloads" / system / name).read_bytes()
        assert (locked(tmp_path, system).filename, locked(tmp_path, system).sha256) == (
            name,
            sha256(copy),
        )
    before = snapshot(tmp_path / "out")
    for again in ([], ["--update"], ["--frozen", *flags]):
        assert provision(*again)[0] == 0
        assert snapshot(tmp_path / "out") == before
    assert provision("--tensorrt-archive", "none")[0] == 0
    assert (locked(tmp_path, "linux").kind, locked(tmp_path, "windows").sha256) == ("wheel", None)


def test_a_cudnn_that_differs_from_the_record_is_said_and_never_fetched(provision, tmp_path):
    name = "cudnn-linux-x86_64-8.9.7.29_cuda11-archive.tar.xz"
    (tmp_path / name).write_bytes(tarball({"cudnn/lib/libcudnn.so.8": b""}))
    code, answer = provision("--cuda", "11.3", "--os", "linux", "--cudnn-archive", name)
    file = locked(tmp_path, "linux", "cudnn")
    assert (code, file.filename, file.url, file.fetch_by_hand) == (0, name, None, True)
    assert any("differs from the one on record" in line for line in answer["warnings"])


def test_the_archives_wheels_choose_the_python(provision, tmp_path):
    (tmp_path / LINUX).write_bytes(content("cp38"))
    flags = ["--cuda", "11.3", "--os", "linux", "--torch", "none", "--tensorrt-archive", LINUX]
    assert provision(*flags)[1]["stacks"]["linux"]["python"] == "3.8.20"
    assert provision(*flags, "--python", "3.9")[0] == 3


@pytest.mark.parametrize(
    ("name", "data", "flags", "code", "complaint"),
    [
        (LINUX.replace("11.6", "10.2"), content(), [], 3, "made for CUDA 10.2, not CUDA 11.3"),
        ("TensorRT-10.7.0.23.Linux.x86_64-gnu.cuda-12.6.tar.gz", content(), [], 3, "CUDA 12.6"),
        (LINUX, content(), ["--tensorrt", "8.5"], 2, "is tensorrt 8.4.1.5"),
        (LINUX, content(), ["--os", "windows"], 2, "is for linux"),
        (LINUX.replace("x86_64", "aarch64"), content(), [], 2, "not for x86-64"),
        (LINUX, content()[:-300], [], 2, "cut short"),
        (LINUX, b"<html>Log in</html>", [], 2, "not an archive"),
        ("trt.tar.gz", content(), [], 2, "not named as"),
        ("cudnn-11.3-linux-x64-v8.2.1.32.tgz", content(), [], 2, "not named as"),
        (LINUX.replace("Linux", "$(id)"), content(), [], 2, "not named as"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_archive_is_refused(provision, tmp_path, name, data, flags, code, complaint):
    (tmp_path / name).write_bytes(data)
    found, answer = provision("--cuda", "11.3", "--tensorrt-archive", name, *flags)
    assert (found, complaint in answer["error"]["message"]) == (code, True), answer
    assert not (tmp_path / "out").exists()
