import pytest
from conda_lock.lockfile import parse_conda_lock_file, write_conda_lock_file

from cudarig.bundle.render import render_bundle
from cudarig.errors import InputError
from cudarig.lock.lockfile import dump_lock, read_lock
from tests.support import DATA

FORMAT_1 = DATA / "format1.lock"


def test_a_format_1_lock_opens_whole_and_renders():
    lock = read_lock(FORMAT_1)
    assert dump_lock(lock) == FORMAT_1.read_text()
    assert b"pytorch-1.10.2-cuda112" in render_bundle(lock)["linux/explicit.txt"]


def test_line_ends_are_not_an_edit(tmp_path):
    (tmp_path / "lock").write_bytes(FORMAT_1.read_bytes().replace(b"\n", b"\r\n"))
    assert read_lock(tmp_path / "lock") == read_lock(FORMAT_1)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: text.replace("11.3.1", "11.8.0"), "was edited"),
        (lambda text: text[:2000], "is damaged"),
        (lambda text: "[]", "is damaged"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 3'), "has format 3"),
    ],
)
def test_a_changed_lock_is_noticed(tmp_path, change, complaint):
    (tmp_path / "lock").write_text(change(FORMAT_1.read_text()))
    with pytest.raises(InputError, match=complaint):
        read_lock(tmp_path / "lock")


def test_conda_lock_reads_every_package_back(bundle113):
    parsed = parse_conda_lock_file(bundle113 / "conda-lock.yml")
    expected = {
        (platform.subdir, file.url, file.sha256)
        for platform in read_lock(bundle113 / "cudarig.lock").platforms.values()
        for file in platform.of_kind("conda", "wheel")
    }
    assert {(p.platform, p.url, p.hash.sha256) for p in parsed.package} == expected


def test_conda_locks_own_writer_gives_the_same_text(bundle113, tmp_path):
    ours, theirs = bundle113 / "conda-lock.yml", tmp_path / "conda-lock.yml"
    write_conda_lock_file(parse_conda_lock_file(ours), theirs, None, include_help_text=False)
    assert ours.read_text().partition("\n")[2] == theirs.read_text()
