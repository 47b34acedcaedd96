import importlib
import sys

import pytest

from cudarig._moved import MOVED, look_up
from tests.support import ROOT, run, shared


@pytest.mark.parametrize("old", MOVED)
def test_an_old_name_gives_the_very_thing_that_moved(old):
    assert look_up(old) is look_up(MOVED[old])


def test_no_source_uses_an_old_module_name():
    gone = [f"cudarig.{old}" for old in MOVED if ":" not in old]
    files = [path for top in ("src", "scripts") for path in (ROOT / top).rglob("*.py")]
    lines = {line.strip() for path in files for line in path.read_text("utf-8").splitlines()}
    assert not [name for name in gone for line in lines if line.startswith(f"from {name} import")]


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("cudarig.no_such_module")
    assert not hasattr(importlib.import_module("cudarig.request"), "no_such_name")


def test_every_released_name_keeps_its_arguments():
    done = run(sys.executable, shared("released/names.py"))
    assert done.returncode == 0, done.stdout + done.stderr
