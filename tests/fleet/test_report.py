"""Grouping and the three forms of the report, on recorded facts."""

from html.parser import HTMLParser

import msgspec
from msgspec.structs import replace

from cudarig.api.verdicts import of_fleet
from cudarig.cli.fleet_views import show_fleet
from cudarig.fleet.html_page import as_page
from cudarig.fleet.outcome import HostError, Outcome
from cudarig.fleet.report import judge_fleet
from cudarig.verify.facts import Driver, Facts, Python, User
from cudarig.verify.trials import Trials

NASTY = "</pre><script>alert(1)</script>\x1b]0;title\x07\u202e\nforged: ok"


def host(name, user="al", variables=None, **distributions):
    prefix, serial = f"/home/{user}/env", f"GPU-{ord(name[-1]):08x}-0000-0000-0000-000000000000"
    own = {
        "PATH": f"{prefix}/bin", "TORCH_HOME": f"/scratch/{name}/torch", "RACK": name[-1],
        "CUDA_VISIBLE_DEVICES": serial,
    }  # fmt: skip
    facts = Facts(
        1, "linux", Python("3.11.9", f"{prefix}/bin/python", prefix), own | (variables or {}),
        {"onnx": "1.17.0", **distributions}, {}, Driver(), None, None, None, ("onnx",), {},
        User(user, f"/home/{user}"), hidden_variables={"SSH_CONNECTION": name},
    )  # fmt: skip
    return Outcome(name, own_name=f"{name}.lab", facts=facts, trials=Trials("quick"))


def statuses(fleet):
    return {one.name: one.status for one in fleet.hosts}


def test_names_homes_and_serials_part_no_hosts():
    fleet = judge_fleet([host("gpu1"), host("gpu2", "bo"), host("gpu3")])
    assert [group.names for group in fleet.groups] == [["gpu1", "gpu2", "gpu3"]]
    assert fleet.exit_code == 0
    assert judge_fleet([host("gpu1")], strict=True).exit_code == 4


def test_the_odd_ones_are_set_against_the_largest_group():
    odd = [host("gpu1", onnx="1.16.0"), host("gpu2", variables={"LD_PRELOAD": "/x.so"})]
    fleet = judge_fleet([*odd, host("gpu3"), host("gpu4"), host("gpu5", rich="13.0")])
    told = {
        tuple(group["hosts"]): [(one["name"], one["a"], one["b"]) for one in group["differences"]]
        for group in of_fleet(fleet, print).as_json()["groups"]
    }
    assert told == {
        ("gpu3", "gpu4"): [],
        ("gpu2",): [("LD_PRELOAD", None, "/x.so")],
        ("gpu5",): [("rich", None, "13.0")],
        ("gpu1",): [("onnx", "1.17.0", "1.16.0")],
    }
    assert fleet.summary == "5 hosts: 4 ok, 1 drifted (gpu1)." and fleet.exit_code == 4


def test_a_host_that_stopped_after_the_probe_has_not_passed():
    stopped = host("gpu2")
    stopped.trials, stopped.error = None, HostError("hung", "compiling took too long")
    fleet = judge_fleet([host("gpu1"), stopped])
    assert statuses(fleet) == {"gpu1": "ok", "gpu2": "hung"}
    assert (fleet.exit_code, [one.name for one in fleet.ungrouped]) == (4, ["gpu2"])
    stopped.install = "unfinished"
    assert judge_fleet([host("gpu1"), stopped]).exit_code == 5


def test_facts_of_nonsense_stop_no_other_host():
    odd = host("gpu2")
    driver = msgspec.convert({"installed": True, "gpus": [{"name": "", "capability": "?"}]}, Driver)
    odd.facts = replace(odd.facts, python=Python("", "", ""), driver=driver)
    fleet = judge_fleet([host("gpu1"), host("gpu3"), odd])
    assert statuses(fleet)["gpu1"] == "ok" != statuses(fleet)["gpu2"]


def test_what_a_host_sent_stays_text(capsys):
    broken = Outcome("gpu4", error=HostError("failed", NASTY, NASTY * 9000, NASTY))
    odd = host("gpu3", variables={"LD_PRELOAD": NASTY, "PYTHONPATH": NASTY}, **{NASTY: NASTY})
    fleet = judge_fleet([host("gpu1"), host("gpu2"), odd, broken])
    show_fleet(fleet)
    text, page, tags = capsys.readouterr().out, as_page(fleet), set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _attributes: tags.add(tag)
    parser.feed(page)
    assert {"table", "pre"} <= tags and "script" not in tags
    assert "&lt;script&gt;" in page and "<script>alert(1)</script>\\x1b]0;" in text
    assert not any(character in text + page for character in "\x1b\x07\u202e")
    assert "\nforged" not in text and len(page) < 40_000
