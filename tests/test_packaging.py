import sys
import zipfile

import pytest

from tests.support import ROOT, run


@pytest.mark.registry
def test_a_built_wheel_provisions_in_an_empty_folder(mirror, tmp_path):
    built = run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    (tmp_path / "empty").mkdir()
    options = {"env": {"PYTHONPATH": tmp_path / "site"}, "cwd": tmp_path / "empty"}
    where = run(
        sys.executable, "-c", "import cudarig.files.locations as r; print(r.MATRICES)", **options
    )
    assert where.stdout.startswith(str(tmp_path / "site"))
    sources = ["--channel", mirror["channel"], "--index-url", mirror["index"]]
    done = run(sys.executable, "-m", "cudarig", "provision", "--cuda", "11.3", *sources, **options)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "empty/cudarig-bundle/linux/install.sh").is_file()
