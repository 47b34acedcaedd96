"""A report as JUnit XML and as Markdown, and the taming of what a box may have sent."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cudarig.verify.findings import Finding, Report

# What a terminal would obey, what reorders or breaks a line, and what XML cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    """So that what a box sent cannot pose as another line of the report."""
    return printable(text).replace("\n", "\\n")


def details(finding: Finding) -> str:
    evidence = "" if finding.evidence == finding.summary else finding.evidence
    fix = "Fix: " + finding.fix.replace("\n", "\n     ") if finding.fix else ""
    return printable("\n".join(filter(None, [evidence, fix])))


def as_junit(report: Report) -> bytes:
    """A test fails exactly when it makes the report fail."""
    from xml.etree import ElementTree

    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="cudarig verify", errors="0")
    for finding in report.findings:
        name, message = printable(finding.id), printable(finding.summary)
        case = ElementTree.SubElement(suite, "testcase", classname="cudarig.verify", name=name)
        if finding.status == "fail" or (report.strict and finding.status != "pass"):
            result = ElementTree.SubElement(case, "failure", message=message, type=finding.status)
            result.text = details(finding)
        elif finding.status == "skipped":
            ElementTree.SubElement(case, "skipped", message=message)
        else:
            output = ElementTree.SubElement(case, "system-out")
            output.text = f"{finding.status}: {message}\n{details(finding)}".strip()
    for count, path in (("tests", "*"), ("failures", "*/failure"), ("skipped", "*/skipped")):
        suite.set(count, str(len(suite.findall(path))))
    ElementTree.indent(suites)
    return bytes(ElementTree.tostring(suites, "utf-8", xml_declaration=True)) + b"\n"


def as_markdown(report: Report) -> str:
    from cudarig.files.quoting import markdown
    from cudarig.verify.facts import User
    from cudarig.verify.masking import masked

    facts = report.facts

    def public(text: str) -> str:
        return printable(masked(text, facts.user if facts else User()))

    def cell(text: str) -> str:
        return re.sub("[_~$@]", r"\\\g<0>", markdown(public(text)))

    lines = ["## cudarig verify", "", report.summary, ""]
    if facts:
        lines += [cell(f"Python {facts.python.version} on {facts.system}: {facts.python.path}"), ""]
    lines += ["| status | check | summary |", "|---|---|---|"]
    lines += [f"| {f.status} | {markdown(f.id)} | {cell(f.summary)} |" for f in report.findings]
    for finding in report.findings:
        if finding.status in ("fail", "warn") or finding.id == "matrix":
            text = public(details(finding))
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            lines += ["", f"### {markdown(finding.id)}", "", f"{fence}text", text, fence]
    return "\n".join(lines)
