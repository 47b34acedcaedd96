import json
from xml.etree import ElementTree

import pytest

from cudarig.verify.facts import User
from cudarig.verify.findings import Finding, Report
from cudarig.verify.masking import masked
from cudarig.verify.report_formats import as_junit, as_markdown
from tests.support import DATA, cudarig

FINDINGS = (
    Finding("a", "pass", "fine"),
    Finding("b", "warn", "x | <b>y</b>\nz", "```\n# not a heading", "fix"),
    Finding("c", "fail", "<&\x1b[31m\x00", "\udcff]]>", "fix"),
    Finding("d", "skipped", "not now"),
)


@pytest.mark.parametrize(("strict", "failures", "skipped"), [(False, "1", "1"), (True, "3", "0")])
def test_junit_holds_any_text_and_fails_as_the_report_does(strict, failures, skipped):
    (suite,) = ElementTree.fromstring(as_junit(Report(FINDINGS, strict)))
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["4", failures, skipped]
    assert suite.find("*[@name='c']/failure").get("message") == r"<&\x1b[31m\x00"


def test_markdown_keeps_text_in_its_cell_and_fence():
    text = as_markdown(Report(FINDINGS))
    assert r"| warn | b | x \| \<b\>y\</b\> z |" in text
    assert "````text\n```\n# not a heading\nFix: fix\n````" in text


@pytest.mark.parametrize(
    "text",
    [
        "/home/SECRET/env", r"C:\Users\SECRET SECRET\env", "/data/carol/env", "/srv/of-carol",
        "https://SECRET:SECRET@example.test/", "https://example.test/t/xy-SECRET-1/channel",
        "HF_TOKEN=SECRET", "?access_token=SECRET&x", "ghp_SECRETSECRETSECRET",
        "Authorization: Bearer SECRETSECRET",
    ],
)  # fmt: skip
def test_masking(text):
    result = masked(f"{text} libcudnn.so.8", User("carol", "/data/carol"))
    assert "SECRET" not in result
    assert "carol" not in result
    assert result.endswith(" libcudnn.so.8")


def test_the_flags(tmp_path):
    facts = json.loads((DATA / "format1-facts.json").read_text().replace("/opt/env", "/home/dana"))
    facts["imports"]["onnx"] = {"error": "OSError: /home/dana/x, API_KEY=hunter2"}
    (tmp_path / "facts").write_text(json.dumps(facts))
    verify = ["verify", "--facts", tmp_path / "facts", "--markdown"]
    done = cudarig(*verify, "--junit", tmp_path / "out.xml")
    assert done.returncode == 4
    assert "OSError: /home/<user>/x, API_KEY=<token>" in done.stdout
    assert "dana" not in done.stdout
    assert (
        ElementTree.parse(tmp_path / "out.xml").find("*/*[@name='onnx-import']/failure") is not None
    )
    assert cudarig(*verify, "--json").returncode == 1
    assert cudarig(*verify, "--junit", tmp_path / "no/out.xml").returncode == 2
