"""--matrix: a team's files over the built-in ones."""

import json

import pytest

from cudarig.bundle.provision import provision
from cudarig.errors import InputError
from cudarig.matrix.check import check
from cudarig.matrix.load import builtin_matrix, matrix_with
from cudarig.matrix.resolve import resolve
from tests.support import ROOT, cudarig, request

BAN = """\
- id: our-numpy
  when: {torch: "2.7"}
  requires: {numpy: "<2"}
  reason: Our own wheels are built for NumPy 1.
  source: [our wiki]
"""


@pytest.fixture
def team(tmp_path):
    def write(**files):
        for name, text in files.items():
            path = tmp_path / "team" / f"{name.replace('__', '/')}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return tmp_path / "team"

    return write


def test_a_teams_rule_is_a_conflict_and_steers_resolve(team):
    folder = team(rules=BAN)
    done = cudarig("check", "--torch", "2.7", "--numpy", "2.2", "--matrix", folder, "--json")
    assert (done.returncode, json.loads(done.stdout)["conflicts"][0]["source"]) == (3, "our wiki")
    stack = resolve(request("cuda=12.6"), matrix_with([folder]))["linux"]
    assert stack.versions["numpy"] == "1.26.4"
    assert check(request("torch=2.7 numpy=2.2"), builtin_matrix()).compatible


def test_a_built_in_rule_can_be_turned_off(team):
    matrix = matrix_with([team(rules="- {id: torch-distutils, severity: off}")])
    assert check(request("torch=1.10.0 setuptools=61"), matrix).compatible


def test_a_release_is_amended_key_by_key(team):
    text = 'releases:\n- {version: 11.3.1, requires: {gcc: "<=11"}}'
    matrix = matrix_with([team(components__cuda=text)])
    assert check(request("cuda=11.3.1 gcc=11 os=linux"), matrix).compatible
    assert not check(request("cuda=11.3.1 driver=440 os=linux"), matrix).compatible


def test_a_recommendation_and_a_gpu_are_added(team):
    folder = team(
        recommended='- {cuda: "11.3", reason: ours, stack: {torch: 1.11.0}}',
        gpus="cards: [{source: [our wiki], capabilities: {Lab Box: 8.6}}]",
    )
    stack = resolve(request("cuda=11.3 gpu=lab-box"), matrix_with([folder]))["linux"]
    assert stack.versions["torch"] == "1.11.0"


def test_the_manuals_new_release_needs_only_data(team):
    page = (ROOT / "docs/updating.md").read_text()
    (example,) = (block.split("```")[0] for block in page.split("```yaml\n")[1:2])
    matrix = matrix_with([team(components__cuda=example)])
    assert resolve(request("cuda=13.9"), matrix)["linux"].versions["cuda"] == "13.9.0"
    assert not check(request("cuda=13.9 gcc=16 os=linux"), matrix).compatible


@pytest.mark.parametrize(
    ("name", "text", "place", "complaint"),
    [
        ("rules", BAN.replace("requires", "requirs"), "rules.yaml:3", "Did you mean requires?"),
        ("rules", BAN.replace("numpy: ", "numpi: "), "rules.yaml:3", "Did you mean numpy?"),
        ("rules", BAN.replace('"<2"', "soon"), "rules.yaml:3", "not a version"),
        ("rules", BAN.replace("  source: [our wiki]\n", ""), "rules.yaml:1", "source"),
        ("rules", "when: {}", "rules.yaml:1", "must hold a list"),
        ("rules", "- {id: torch-distutil, severity: off}", "rules.yaml:1", "torch-distutils?"),
        ("components__cuda", "os: [linux]", "cuda.yaml:1", "cannot have `os`"),
        ("components__cuda", "optional: true", "cuda.yaml:1", "cannot have `optional`"),
        ("rule", BAN, "rule.yaml", "Did you mean rules.yaml?"),
        ("components__torch", "releases:\n- version: 9.0", "torch.yaml:2", "has no source"),
        ("components__cudnn", "releases:\n- {version: 9.99, source: [x], builds: [linux12]}",
         "cudnn.yaml:2", "which files/ lacks"),
        ("components__ours", "title: Ours", "ours.yaml", "missing required field"),
        ("files__ours", "- name: a.zip\n  source: [x]\n  sha256: abc", "ours.yaml:3", "sha256"),
    ],
)  # fmt: skip
def test_a_fault_is_located(team, name, text, place, complaint):
    with pytest.raises(InputError) as caught:
        matrix_with([team(**{name: text})])
    assert f"/team/{'/'.join([*name.split('__')[:-1], place])}" in caught.value.message
    assert complaint in caught.value.message + caught.value.hint


def test_a_changed_overlay_locks_again(team, mirror, tmp_path):
    def numpy_with(limit):
        rule = BAN.replace('"2.7"', '"1.10"').replace("<2", limit)
        matrix = matrix_with([team(rules=rule)])
        lock = provision(request("cuda=11.3 os=linux"), tmp_path / "out", matrix=matrix, **mirror)
        return lock.stacks["linux"]["numpy"]

    assert [numpy_with("<2"), numpy_with("<1.22")] == ["1.23.5", "1.21.6"]
