"""The schema of matrices/build/, and its loader."""

from __future__ import annotations

from functools import cache

import msgspec

from cudarig.files.locations import MATRICES
from cudarig.matrix.model import Record
from cudarig.matrix.parsed_cache import read_cached


class Conventions(Record, frozen=True):
    megabytes_per_job: dict[str, int]
    oldest_default_gpu: str
    with_cuda: dict[str, str]
    without_cuda: dict[str, str]
    cuda_options: str
    tensorrt_names: tuple[str, ...]
    never_added: tuple[str, ...]
    programs: tuple[str, ...]
    oldest_cmake_policy: str
    editable_setuptools: str


class Header(Record, frozen=True):
    """`in_c` is the C header, for names that also exist outside std."""

    names: tuple[str, ...]
    in_c: str | None = None


class Mends(Record, frozen=True):
    undeclared: tuple[str, ...]
    unparsed: dict[str, str]
    generator_inputs: tuple[str, ...]
    headers: dict[str, Header]
    deduction: tuple[str, ...]


@cache
def conventions() -> Conventions:
    written = read_cached(MATRICES / "build/conventions.yaml")
    return msgspec.convert(written, Conventions, strict=False)


@cache
def mends() -> Mends:
    return msgspec.convert(read_cached(MATRICES / "build/mends.yaml"), Mends, strict=False)
