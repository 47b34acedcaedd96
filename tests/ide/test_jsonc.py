import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cudarig.errors import InputError
from cudarig.ide.jsonc import Document
from cudarig.ide.settings_merge import Default, merge
from tests.support.editors import comments, jsonc

TEXT = st.text(alphabet='ab/*"\\,{}[]: é', max_size=6)
SCALARS = st.none() | st.booleans() | st.integers(-9, 9) | TEXT
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)  # fmt: skip
GAPS = ("", "", " ", "\n", "\n\t", "\n  ", ' // a "b", }\n', "/* ] , // */", "/*\n{\n*/", " //\n")


@st.composite
def files(draw):
    """An object, and a text of it with any gap between any two tokens."""
    value = draw(st.dictionaries(TEXT, VALUES, max_size=4))
    chance = draw(st.randoms(use_true_random=False))

    def gap():
        return chance.choice(GAPS)

    def spelt(item):
        if isinstance(item, dict):
            ends, parts = "{}", [f"{spelt(key)}:{spelt(inner)}" for key, inner in item.items()]
        elif isinstance(item, list):
            ends, parts = "[]", list(map(spelt, item))
        else:
            return gap() + json.dumps(item, ensure_ascii=False) + gap()
        comma = chance.choice(["", ","]) if parts else ""
        return gap() + ends[0] + ",".join(parts) + comma + gap() + ends[1] + gap()

    text = spelt(value).replace("\n", chance.choice(["\n", "\r\n"]))
    return value, chance.choice(["", "\ufeff"]) + text


def places(value, address=()):
    yield address, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*address, key))


def within(small: str, large: str) -> bool:
    letters = iter(large)
    return all(letter in letters for letter in small)


def merged(text, wanted, before=None):
    document, warnings = Document(text, "f.json"), []
    merge(document, wanted, before, warnings.append)
    return document.text, warnings


@given(files(), VALUES, st.data())
def test_an_addition_only_inserts_text(file, new, data):
    value, text = file
    document = Document(text, "f.json")
    assert document.get() == value and document.text == text
    containers = [place for place in places(value) if isinstance(place[1], dict | list)]
    address, container = data.draw(st.sampled_from(containers))
    if isinstance(container, list):
        container.append(new)
        document.add(address, new)
    else:
        container["new"] = new
        document.add(address, new, "new")
    assert jsonc(document.text) == value
    assert within(text, document.text) and comments(document.text) == comments(text)
    if "\r\n" in text:
        assert "\n" not in document.text.replace("\r\n", "")


@given(files().filter(lambda file: file[0]), VALUES, st.booleans(), st.data())
def test_a_replacement_or_removal_keeps_all_else_and_every_comment(file, new, removing, data):
    value, text = file
    document, everything = Document(text, "f.json"), dict(places(value))
    address = data.draw(st.sampled_from(list(everything)[1:]))
    if removing:
        del everything[address[:-1]][address[-1]]
        document.remove(address)
    else:
        everything[address[:-1]][address[-1]] = new
        document.replace(address, new)
    assert jsonc(document.text) == value
    assert comments(document.text) == comments(text)


@given(st.dictionaries(TEXT, VALUES, min_size=1), st.sampled_from([None, 2, "\t"]), st.data())
def test_plain_json_stays_plain(value, indent, data):
    document = Document(json.dumps(value, indent=indent), "f.json")
    key = data.draw(st.sampled_from(sorted(value)))
    document.remove([key])
    document.add([], [1], "new")
    del value[key]
    assert json.loads(document.text) == {**value, "new": [1]}


OURS = st.dictionaries(st.sampled_from("wxyz"), TEXT).map(
    lambda pairs: {"env": pairs, "list": [{"name": k, "value": v} for k, v in pairs.items()]}
)


@given(files(), OURS, OURS)
def test_a_merge_leaves_nothing_of_the_last_one_and_is_then_still(file, first, second):
    value, text = file
    once, _ = merged(text, first)
    twice, warnings = merged(once, second, first)
    found = jsonc(twice)
    assert sorted(found.pop("list"), key=str) == sorted(second["list"], key=str)
    assert found == {**value, "env": second["env"]}
    assert comments(twice) == comments(text) and not warnings
    assert merged(twice, second, second) == merged(twice, second) == (twice, [])


@given(files(), st.data())
def test_damage_is_an_error_with_a_line_or_is_read_as_others_read_it(file, data):
    _, text = file
    cut = data.draw(st.integers(0, len(text)))
    text = text[:cut] + data.draw(st.sampled_from(["", *'"{}[]:/x\\'])) + text[cut + 1 :]
    try:
        document = Document(text, "f.json")
    except InputError as error:
        assert text != file[1]  # The damage can be none, and then it must be read.
        assert 1 <= int(error.message.split(":")[1]) <= len(text.splitlines()) + 1
    else:
        assert document.get() == jsonc(document.text)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("", '{\n    "b": 2\n}\n'),
        ("\ufeff", '\ufeff{\n    "b": 2\n}\n'),
        ("// mine", '// mine\n{\n    "b": 2\n}\n'),
        ('{\r\n\t"a": 1 // why\r\n}', '{\r\n\t"a": 1, // why\r\n\t"b": 2\r\n}'),
        ('{\n  "a": 1,\n  // "c": 3\n}', '{\n  "a": 1,\n  "b": 2,\n  // "c": 3\n}'),
        ('{"b": 0, "b": "*/"}', '{"b": 0, "b": 2 /* was "*\\/" */}'),
    ],
)
def test_new_text_follows_the_style_of_the_file(text, result):
    assert merged(text, {"b": 2})[0] == result


def test_a_default_follows_cudarig_until_the_user_changes_it():
    wanted, before = {"a": Default(2), "b": Default(2)}, {"a": 1, "b": 1, "c": 1, "d": 1}
    text, warnings = merged('{"a": 1, "b": 7, "c": 1, "d": 7}', wanted, before)
    assert (jsonc(text), warnings) == ({"a": 2, "b": 7, "d": 7}, [])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{\n"a": 1\n"b": 2}', "f.json:3: expected a comma"),
        ('{\r\n"a": "C:\\Users"}', "f.json:2: a backslash"),
        ('{\n"a": "open\n}', "f.json:2: a string has no closing"),
        ("{\n\n/* open", "f.json:3: a comment has no closing"),
        ('{"a": True}', "f.json:1: expected a value, not 'True}'"),
        ('{"a": NaN}', "expected a value"),
        ('{"a": 1,,}', "expected a name"),
        ("{}\n}", "f.json:2: expected the end"),
        ('{\n"a": 1\n\n', "f.json:2: expected a comma or }, not the end"),
        ("\n[]", "f.json:2: it must hold one object"),
        ('{\n"list": {}}', "f.json:2: list must be a list"),
        ("[" * 5000, "nested too deeply"),
    ],
)
def test_a_broken_file_is_named_with_its_line(text, complaint):
    with pytest.raises(InputError) as caught:
        merged(text, {"list": []})
    assert complaint in caught.value.message
