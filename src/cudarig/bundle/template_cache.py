"""Keeps compiled templates, since compiling is a quarter of an up-to-date `provision`."""

from __future__ import annotations

import contextlib

from jinja2.bccache import Bucket, FileSystemBytecodeCache

from cudarig.files.locations import cache_folder


class TemplateCache(FileSystemBytecodeCache):
    """A missing, torn or unwritable entry only costs time."""

    def __init__(self) -> None:
        self.directory, self.pattern = "", "%s.cache"
        with contextlib.suppress(RuntimeError, OSError):
            folder = cache_folder() / "templates"
            folder.mkdir(parents=True, exist_ok=True)
            self.directory = str(folder)

    def load_bytecode(self, bucket: Bucket) -> None:
        if self.directory:
            with contextlib.suppress(Exception):  # Unpickling can raise anything.
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if self.directory:
            with contextlib.suppress(OSError):
                super().dump_bytecode(bucket)
