"""Runs the examples of docs/python.md in order, and compares what they print."""

import doctest

from tests.support import DATA, ROOT


def test_every_example(mirror, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", mirror["channel"].removesuffix("/conda-forge"))
    monkeypatch.setenv("UV_DEFAULT_INDEX", mirror["index"])
    (tmp_path / "facts.json").write_bytes((DATA / "format1-facts.json").read_bytes())
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("\n```\n", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "docs/python.md", 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (outcome.failed, outcome.attempted) == (0, text.count(">>> "))
