"""The prefix's record of which files are cudarig's. No other file is ever deleted."""

from __future__ import annotations

import json
from typing import Any, TypedDict

from .disk import read
from .failure import BAD_INPUT, Failure
from .records import Records

FORMAT_VERSION = 1


class Installed(TypedDict):
    label: str
    files: Records
    shadowed: list[str]  # Its paths at which a later package's file lies.
    distributions: list[str]  # Its folders of Python metadata, by name.
    site: str | None  # The site-packages that it was laid out for, if that matters to it.


class Ledger:
    def __init__(self, prefix: str = "") -> None:
        self.prefix = prefix
        self.packages: dict[str, Installed] = {}
        self.cuda_home: str | None = None
        self.lacks_nvcc = False
        self.is_saved = False

    @classmethod
    def read(cls, path: str) -> Ledger | None:
        if (content := read(path)) is None:
            return None
        ledger = cls()
        try:
            document: dict[str, Any] = json.loads(content)
            version = document.pop("format_version")
        except (ValueError, KeyError, AttributeError):
            advice = "Install into a new prefix. Nothing in this one was changed."
            raise Failure(BAD_INPUT, f"{path} is damaged.", advice) from None
        if version > FORMAT_VERSION:
            raise Failure(BAD_INPUT, f"{path} was written by a later cudarig.", "Use its bundle.")
        vars(ledger).update(document, is_saved=True)
        return ledger

    def as_bytes(self) -> bytes:
        document = {"format_version": FORMAT_VERSION, **vars(self)}
        del document["is_saved"]
        return json.dumps(document, separators=(",", ":"), check_circular=False).encode()

    def all_files(self) -> Records:
        found: Records = {}
        for package in self.packages.values():
            found.update(package["files"])
        return found
