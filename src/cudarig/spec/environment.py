"""conda's environment.yml, written by hand or exported."""

from __future__ import annotations

import re
from difflib import get_close_matches
from typing import Any

from cudarig.errors import InputError
from cudarig.files.located import Located
from cudarig.files.yaml_files import parse_yaml
from cudarig.spec import conda, requirements
from cudarig.spec.file_formats import numbered
from cudarig.spec.inventory import Inventory

# These keys stand only at the top, so a space before one is a stray.
_TOP_KEY = re.compile(r"^ +((?:name|channels|dependencies|prefix) *:)", re.M | re.I)


def read(text: str, inventory: Inventory) -> None:
    path = inventory.path
    # A parsed list does not remember its lines, so its entries are looked up by their text.
    places = {_entry_on(line): place for place, line in reversed(numbered(text, path))}
    document = parse_yaml(_TOP_KEY.sub(r"\1", text), path)
    keys = document if isinstance(document, Located) else Located()
    key = next((key for key in keys if key.strip().lower() == "dependencies"), "")
    if not key:
        for misspelt in get_close_matches("dependencies", list(keys), n=1):
            message = f"{keys.places[misspelt]}: {misspelt!r} is not a key of an environment.yml."
            raise InputError(message, "Did you mean dependencies?")
    if not key or not isinstance(keys[key], list):
        raise _not_a_list(keys.places.get(key, str(path)), "dependencies")
    rows, pip_lines = [], []
    for entry in keys[key]:
        if isinstance(entry, str):
            place = places.get(entry, keys.places[key])
            inventory.count(entry, place)
            rows += [conda.row_of(entry, place)] if entry else []
        elif isinstance(entry, Located):
            pip_lines += [(places.get(line, at), line) for at, line in _pip_lines(entry)]
        else:
            raise _not_a_list(keys.places[key], "dependencies")
    conda.add_rows(rows, inventory)
    requirements.read_lines(pip_lines, inventory)


def _pip_lines(section: Located) -> list[tuple[str, str]]:
    found = []
    for key, place in section.places.items():
        lines: Any = section[key] or []
        if key.strip().lower() != "pip":
            hint = "Only `pip:` opens a section. Write a package as NAME=VERSION."
            raise InputError(f"{place}: {key[:80]!r} is not a section of dependencies.", hint)
        if not (isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
            raise _not_a_list(place, "pip")
        found += [(place, line) for line in lines]
    return found


def _entry_on(line: str) -> str:
    return line.partition(" #")[0].strip().removeprefix("-").strip().strip("\"'")


def _not_a_list(place: str, key: str) -> InputError:
    return InputError(f"{place}: {key} must be a list of packages.", "Start each line with `- `.")
