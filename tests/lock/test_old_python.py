import pytest

from cudarig.errors import InputError
from cudarig.lock.solve import lock_stacks
from cudarig.lock.sources import Sources
from cudarig.matrix.resolve import resolve
from cudarig.request import Request
from cudarig.spec.presets import over_preset
from tests.support import mirror as made_up
from tests.support import sha256
from tests.support.mirror import publish, wheel

WIDE, PURE = "cp27-cp27mu-manylinux1_x86_64", "py2.py3-none-any"
WHEELS = [
    ("onnx", "1.4.1", WIDE, ["numpy", "six", "typing; python_version < '3'", "x; extra == 'x'"]),
    ("onnx", "1.4.1", "cp27-cp27m-manylinux1_x86_64", []),
    ("numpy", "1.16.6", WIDE, []),
    ("protobuf", "3.17.3", PURE, ["six"]),
    ("six", "1.16.0", PURE, []),
    ("six", "1.17.0", PURE, []),
    ("typing", "3.10.0.0", "py2-none-any", []),
    ("tool", "1.0", PURE, ["for-three; python_version >= '3'"]),
    ("tool", "2.0", PURE, ["six\nRequires-Python: >=3.6"]),
    ("greedy", "1.0", PURE, ["numpy>=1.17"]),
]  # fmt: skip


@pytest.fixture
def lock(server, monkeypatch):
    records = [("python", "2.7.15", "0", []), ("setuptools", "44.0.0", "0", ["python"])]
    monkeypatch.setitem(made_up.CONDA, "linux-64", [*made_up.CONDA["linux-64"], *records])
    monkeypatch.setattr(made_up, "WHEELS", [])
    sources = Sources(**publish(server))
    for name, version, tags, requires in WHEELS:
        filename, page = f"{name}-{version}-{tags}.whl", f"/simple/{name}/"
        server.files[f"/files/{filename}"] = wheel(name, version, requires)
        link = f'<a href="/files/{filename}">x</a>'.encode()
        server.files[page] = server.files.get(page, b"") + link

    def locked(*extras):
        asked = Request.parse(over_preset({"preset": "onnx-py27", "with": list(extras)}))
        return lock_stacks(asked, resolve(asked), sources).platforms["linux"].of_kind("wheel")

    return locked


def test_the_pins_are_locked_with_what_they_need_on_python_2(lock, server):
    files = lock("tool")
    assert {file.name: file.version for file in files} == {
        "numpy": "1.16.6", "onnx": "1.4.1", "protobuf": "3.17.3", "six": "1.16.0", "tool": "1.0",
        "typing": "3.10.0.0",
    }  # fmt: skip
    assert f"onnx-1.4.1-{WIDE}.whl" in [file.filename for file in files]
    assert all(file.sha256 == sha256(server.files[f"/files/{file.filename}"]) for file in files)


@pytest.mark.parametrize(
    ("extra", "complaint"),
    [("greedy", "greedy needs numpy>=1.17"), ("absent", "no wheel of absent")],
)
def test_what_cannot_be_had_is_named(lock, extra, complaint):
    with pytest.raises(InputError, match=complaint):
        lock(extra)
