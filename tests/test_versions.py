from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cudarig.versions import VersionRange, numbers, ranges


@pytest.mark.parametrize(
    ("text", "version", "admitted"),
    [
        ("11.3", "11.3.1", True),
        ("11.3", "11.30", False),
        ("3.1", "3.10", False),
        ("<=11.3", "11.3.1", True),
        (">11.3", "11.3.1", False),
        ("<59.6", "59.6.0", False),
        (">=1.10, <1.12", "1.11.0", True),
        (">=1.10,<1.12", "1.12.1", False),
        ("!=70.*", "70.3.0", False),
        ("~=1.10.1", "1.10.2", True),
        ("~=1.10.1", "1.11.0", False),
        ("3.7|3.9", "3.8", False),
        ("V11.3.x", "11.3.0", True),
        (">=450.80.02", "450.80.2", True),
        ("1.10.2.0", "1.10.2", True),
        ("none", "1.0", False),
    ],
)
def test_admits(text, version, admitted):
    assert VersionRange(text).admits(version) is admitted


def test_a_tag_must_match_the_build():
    pin = VersionRange("1.10.2+cu113")
    assert [pin.admits("1.10.2", tag) for tag in ("cu113", "cpu", None)] == [True, False, False]


def test_a_series_matches_any_of_its_patches():
    assert VersionRange(">=3.9.7").admits("3.9", series=True)
    assert not VersionRange("3.10.2").admits("3.9", series=True)


def test_conda_spelling_keeps_the_meaning():
    assert VersionRange(">3.8,<=3.9|3.11").for_conda() == ">=3.9,<3.10|3.11.*"


@pytest.mark.parametrize("text", ["", "latest", "1..2", ">=", "1 2", "1;rm", "1,", "\u0661\u0661"])
def test_nonsense_is_refused(text):
    with pytest.raises(ValueError, match="not a version"):
        VersionRange(text)


CLAUSES = st.builds(
    "{}{}".format,
    st.sampled_from(["==", "!=", "<", "<=", ">", ">="]),
    st.lists(st.sampled_from("012"), min_size=1, max_size=3).map(".".join),
)


@given(st.lists(st.lists(CLAUSES, min_size=1, max_size=4).map(",".join), min_size=1, max_size=2))
def test_a_range_is_empty_exactly_when_it_admits_nothing(options):
    versions = VersionRange("|".join(options))
    assert versions.is_empty is not any(map(versions.admits_numbers, product(range(4), repeat=3)))


def test_emptiness_takes_one_look_at_each_clause(monkeypatch):
    looks = []
    monkeypatch.setattr(ranges, "numbers", lambda text: looks.append(text) or numbers(text))
    assert not VersionRange(",".join(f">=1.0.{patch}" for patch in range(4000))).is_empty
    assert len(looks) == 4000
