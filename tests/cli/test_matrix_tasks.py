import json
import re
import sys
from html.parser import HTMLParser

import pytest

from tests.support import cudarig, run


def answer(*arguments):
    done = cudarig(*arguments, "--json")
    return done.returncode, json.loads(done.stdout)


def test_check_gives_the_contracts_json_and_exit_codes():
    code, found = answer("check", "--torch", "2.2", "--numpy", "2", "--with", "einops")
    assert (code, found["compatible"], len(found["unknown"])) == (3, False, 1)
    (conflict,) = found["conflicts"]
    assert list(conflict) == ["between", "reason", "source", "fixes"]
    assert (conflict["between"], conflict["fixes"][0]) == (["torch", "numpy"], {"numpy": "1.26.4"})
    assert found["verdict"] == "conflict"
    clean = {"compatible": True, "conflicts": [], "warnings": [], "unknown": []}
    assert answer("check", "--torch", "2.2", "--numpy", "1.26.4") == (
        0, {**clean, "verdict": "compatible"},
    )  # fmt: skip
    assert answer("check", "--torch", "2.2", "--with", "einops")[1]["verdict"] == "unknown"


def test_check_judges_this_system_unless_told(tmp_path):
    pins = ["check", "--cuda", "12.1", "--msvc", "14.40"]
    (tmp_path / "spec").write_text("os: windows")
    assert answer(*pins)[0] == 0
    assert answer(*pins, "--os", "windows")[0] == answer(*pins, "--spec", tmp_path / "spec")[0] == 3


def test_each_of_several_gpus_must_be_served():
    pins = ["check", "--torch", "2.8.0+cu128", "--gpu", "RTX 5090"]
    assert (answer(*pins)[0], answer(*pins, "--gpu", "sm_61")[0]) == (0, 3)


def test_resolve_explains_only_when_asked():
    assert list(answer("resolve", "--cuda", "11.3")[1]) == ["stacks", "warnings"]
    found = answer("resolve", "--cuda", "11.3", "--explain")[1]
    assert list(found["explain"]["windows"]) == list(found["stacks"]["windows"])


@pytest.mark.parametrize("task", ["check", "resolve"])
def test_an_answer_needs_no_slow_import(task):
    cudarig(task, "--cuda", "11.3")  # Fills the cache of parsed YAML.
    done = run(sys.executable, "-X", "importtime", "-m", "cudarig", task, "--cuda", "11.3")
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "cudarig.matrix.search" in imported
    assert not imported & {
        "cudarig.files.yaml_files",
        "chardet",
        "requests",
        "jinja2",
        "packaging.requirements",
    }


@pytest.mark.parametrize(
    ("flags", "cudas"),
    [
        (["--cuda", ">=11.7,<12.1"], ["11.7", "11.8", "12.0"]),
        (["--torch", "1.6"], ["10.0", "10.1", "10.2"]),
        (["--gpu", "RTX 5090", "--cuda", "<13"], ["12.8", "12.9"]),
        (["--gpu", "RTX 5090", "--torch", "1.6"], []),
    ],
)
def test_matrix_is_filtered(flags, cudas):
    found = answer("matrix", "--os", "linux", *flags)[1]
    assert [row["cuda"] for row in found["cuda"]["linux"]] == cudas


def test_matrix_shows_a_toolkits_limits_and_torchs_builds():
    lines = [line.split() for line in cudarig("matrix", "--cuda", "11.3").stdout.splitlines()]
    assert lines[1][:5] == ["11.3", "450.80.02", "3.5", "to", "8.6"]
    assert ["1.10.2+cu113", "0.11.3"] in [line[:2] for line in lines]
    code, found = answer("matrix", "--cuda", "9.2")
    assert (code, "10.0.130" in found["error"]["hint"]) == (2, True)


class Cells(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        if tag == "td":
            self.found.append(dict(attributes))


def test_the_page_stands_alone_and_each_cell_has_its_reason(tmp_path):
    (tmp_path / "team").mkdir()
    (tmp_path / "team/rules.yaml").write_text(
        "- {when: {torch: '2.1'}, requires: {cuda: '<12'}, source: [a test],\n"
        "   reason: '\"><script>alert(1)</script> {{ 7*7 }}'}"
    )
    flags = ["--cuda", "11.8|12.1", "--os", "linux", "--matrix", tmp_path / "team"]
    assert cudarig("matrix", *flags, "--html", tmp_path / "new/m.html").returncode == 0
    page = (tmp_path / "new/m.html").read_text(encoding="utf-8")
    cells = Cells(page).found
    assert {cell["class"] for cell in cells} == {"works", "warning", "conflict"}
    reasons = [cell["title"] for cell in cells]
    assert all(reasons) and "torch 2.2.2+cu121 is built for CUDA 12.1." in reasons
    assert '"><script>alert(1)</script> {{ 7*7 }}' in reasons
    assert page.count("<script") == 1
    assert not re.search(r"""(src|href)=["'](?!#|data:)|url\(|@import""", page)
