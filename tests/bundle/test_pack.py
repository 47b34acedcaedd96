from threading import Event

import pytest

from cudarig import api
from cudarig.bundle.provision import provision
from cudarig.bundle.toolset import toolset_of
from cudarig.errors import CudarigError
from cudarig.lock.download import fetch
from cudarig.lock.lockfile import read_lock
from tests.support import request, sha256, snapshot
from tests.support.featherweight import small_toolset
from tests.support.file_host import FileHost
from tests.support.stand_ins import tarball

BIG = "/files/big-1.0-py3-none-any.whl"


@pytest.fixture(autouse=True)
def toolset(server, tmp_path_factory, monkeypatch):
    small_toolset(server, tmp_path_factory.mktemp("toolset"), monkeypatch, "/conda-forge")


@pytest.fixture
def bundle(mirror, tmp_path):
    provision(request("cuda=11.3 os=linux nvcc=none"), tmp_path / "out", **mirror)
    return tmp_path / "out"


@pytest.fixture
def elsewhere(server, bundle):
    """Another mirror of the same files, with another layout and a login. The lock's is emptied."""
    host = FileHost()
    host.login = "me:hunter2"
    for path, content in server.files.items():
        moved = path.replace("/files/", "/pool/ab/").replace("/conda-forge/", "/cf/")
        page = path.startswith("/simple/")
        host.files[moved] = content.replace(b'"/files/', b'"../../pool/ab/') if page else content
    server.files.clear()
    url = host.url.replace("://", "://me:hunter2@")
    yield {"channel": f"{url}/cf", "index_url": f"{url}/simple"}
    host.close()


def pack(bundle, **mirrors):
    try:
        return 0, api.pack(bundle=bundle, **mirrors).as_json()
    except CudarigError as error:
        assert "hunter2" not in error.message + error.hint
        return error.exit_code, {"error": {"message": error.message}}


def assert_whole(bundle):
    platform = read_lock(bundle / "cudarig.lock").platforms["linux"]
    files = [*platform.files, *toolset_of("linux", platform)]
    found = {name: sha256(data) for name, data in snapshot(bundle / "downloads/linux").items()}
    assert found == {file.filename: file.sha256 for file in files}


def test_every_file_is_gathered_and_a_second_run_fetches_only_what_is_damaged(server, bundle):
    code, answer = pack(bundle)
    assert (code, answer["packed"]["linux"]["fetched"]) == (0, answer["packed"]["linux"]["files"])
    assert_whole(bundle)
    next(bundle.glob("downloads/linux/onnx-*")).write_bytes(b"rot")
    server.requests.clear()
    assert pack(bundle)[1]["packed"]["linux"]["fetched"] == len(server.requests) == 1
    assert_whole(bundle)


def test_other_mirrors_serve_the_same_hashes(bundle, elsewhere):
    assert pack(bundle)[0] == 5
    assert pack(bundle, **elsewhere)[0] == 0
    assert_whole(bundle)


def test_a_wrong_file_is_not_kept_and_the_rest_are(server, bundle):
    (path,) = (path for path in server.files if path.startswith("/files/onnx-"))
    sound, server.files[path] = server.files[path], b"tampered"
    code, answer = pack(bundle)
    assert (code, "does not match the locked sha256" in answer["error"]["message"]) == (5, True)
    assert not list(bundle.glob("downloads/linux/onnx-*"))
    server.files[path] = sound
    assert pack(bundle)[1]["packed"]["linux"]["fetched"] == 1


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_dropped_transfer_goes_on_from_where_it_stopped(tmp_path, takes_ranges):
    host, content = FileHost(), bytes(range(256)) * 8000
    host.files[BIG], host.drops[BIG], host.takes_ranges = content, 2, takes_ranges
    fetch(host.url + BIG, tmp_path / "big", sha256(content), Event())
    host.close()
    assert snapshot(tmp_path) == {"big": content}
    assert [start > 0 for _, start in host.requests] == [False, True, True]


def test_a_file_behind_a_login_is_named_and_a_wrong_copy_is_left_alone(mirror, tmp_path):
    out, name = tmp_path / "out", "TensorRT-8.4.3.1.Linux.x86_64-gnu.cuda-11.6.cudnn8.4.tar.gz"
    asked = request("cuda=11.3 os=linux nvcc=none tensorrt=8.4.3.1")
    provision(asked, out, **mirror)
    code, answer = pack(out)
    assert (code, f"{name}: fetch it by hand from https://" in answer["error"]["message"]) == (
        2,
        True,
    )
    mine = out / "downloads" / name
    mine.write_bytes(content := tarball({"TensorRT/lib/libnvinfer.so.8": b""}))
    code, answer = pack(out)
    assert (code, "does not match" in answer["error"]["message"]) == (2, True)
    assert mine.read_bytes() == content
    provision(asked, out, archives={"tensorrt": [mine]}, **mirror)
    assert pack(out)[0] == 0
    assert_whole(out)
