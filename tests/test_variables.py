"""A spec's `env:`, from the file to the activated shell."""

import json
import sys

import pytest

from cudarig.bundle.provision import provision
from cudarig.errors import InputError
from cudarig.request import Request, read_spec
from tests.support import run

ODD = "a \"b\" 'c' $HOME `id` \\ é ; & %d% #e"
SHOW = f"{sys.executable} -c 'import json, os; print(json.dumps(dict(os.environ)))'"


def asked(system, **env):
    return Request.parse({"cuda": "11.3", "os": system, "env": env})


@pytest.mark.parametrize("shell", ["dash", "bash"])
def test_activation_sets_them_as_text_and_undoes_it(mirror, tmp_path, shell):
    provision(asked("linux", NOTE=ODD, EMPTY="", PYTHONPATH="/a b::/$c"), tmp_path, **mirror)
    lines = f'. "$0"; . "$0"; {SHOW}; cudarig_deactivate; {SHOW}'
    done = run(shell, "-c", lines, tmp_path / "linux/activate.sh", env={"PYTHONPATH": "/old"})
    active, after = map(json.loads, done.stdout.splitlines())
    assert (active["NOTE"], active["EMPTY"], active["PYTHONPATH"]) == (ODD, "", "/a b:/$c:/old")
    assert ("NOTE" in after, after["PYTHONPATH"]) == (False, "/old")


def test_the_bundles_own_spec_asks_for_the_same(mirror, tmp_path):
    request = asked("linux", NOTE=ODD, LEVEL="1", VERSION="3.10")
    provision(request, tmp_path, **mirror)
    assert Request.parse(read_spec(tmp_path / "cudarig.yaml")) == request


@pytest.mark.parametrize("value", ['"', "!", "é"])
def test_what_cmd_cannot_hold_is_refused(mirror, tmp_path, value):
    with pytest.raises(InputError, match="cannot hold NOTE"):
        provision(asked("windows", NOTE=value), tmp_path, **mirror)


@pytest.mark.parametrize(
    "env", ["A=1", ["A"], {"A B": "1"}, {"A": "two\nlines"}, {"A": ["1"]}, {"CUDARIG_PREFIX": "/"}]
)
def test_bad_variables_are_bad_input(env):
    with pytest.raises(InputError, match="env"):
        Request.parse({"env": env})


def test_a_stray_indent_does_not_turn_variables_into_pins(tmp_path):
    spec = tmp_path / "spec.yaml"
    spec.write_text("cuda: 11.3\n os: linux\nenv:\n\tGPU: 1\n\n   N: 2\npython: 3.9\n")
    wanted = {"cuda": "11.3", "os": "linux", "env": {"GPU": "1", "N": "2"}, "python": "3.9"}
    assert read_spec(spec) == wanted


def test_windows_spells_a_search_path_in_any_case(mirror, tmp_path):
    lock = provision(asked("windows", PATH="D:", Path="E:", Note="x"), tmp_path, **mirror)
    layout = lock.platforms["windows"].layout
    assert (layout.own_paths, layout.own_variables) == ({"PATH": ("D:", "E:")}, {"Note": "x"})
