import io
import zipfile

import pytest

from cudarig.target import finish
from tests.support import snapshot
from tests.support.stand_ins import tarball


def zipped(entries):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, value in entries.items():
            archive.writestr(name, value)
    return content.getvalue()


@pytest.mark.parametrize(("name", "pack"), [("a.zip", zipped), ("a.tar.gz", tarball)])
@pytest.mark.parametrize("lead", ["", "./"])
def test_the_wrapping_folder_is_dropped(tmp_path, name, pack, lead):
    (tmp_path / name).write_bytes(pack({f"{lead}TensorRT-8/lib/nvinfer": b"x"}))
    finish.unpack(tmp_path / name, tmp_path / "out")
    assert snapshot(tmp_path / "out") == {"lib/nvinfer": b"x"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.zip", zipped({"top/../../escaped": b"x"})),
        ("a.zip", zipped({"top\\..\\..\\escaped": b"x"})),
        ("a.tar.gz", tarball({"top/../../escaped": b"x"})),
        ("a.tar.gz", tarball({"top/link": "..", "top/link/escaped": b"x"})),
    ],
    ids=range(4),
)
def test_an_archive_cannot_write_outside_its_folder(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(finish.Failure, match="outside its folder"):
        finish.unpack(tmp_path / name, tmp_path / "deep/out")
    assert list(snapshot(tmp_path)) == [name]


def test_a_library_is_linked_from_one_place_only(tmp_path, monkeypatch):
    monkeypatch.setattr(finish, "PREFIX", tmp_path)
    for name in ("wheel/libcublas.so.12", "lib/libcublas.so.12.6", "lib/libcufft.so.11"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    finish.link_libraries(tmp_path / "links", ["wheel/lib*", "lib/lib*"])
    assert snapshot(tmp_path / "links") == {
        "libcublas.so.12": b"wheel/libcublas.so.12",
        "libcufft.so.11": b"lib/libcufft.so.11",
    }
