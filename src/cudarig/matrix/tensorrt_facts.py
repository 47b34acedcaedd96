"""The part of the matrix that onnx2trt carries into the box."""

from __future__ import annotations

from functools import cache
from typing import Any

from cudarig.files.locations import MATRICES
from cudarig.matrix.parsed_cache import read_cached
from cudarig.matrix.raw_files import single_releases

_TABLES = ("abilities", "trtexec", "polygraphy")


@cache
def tensorrt_facts() -> dict[str, Any]:
    """Plain data, since the joined script holds it as text."""
    own = read_cached(MATRICES / "convert/tensorrt.yaml")
    ir_versions = _fact("onnx", "ir_version")
    return {
        **{name: [{"from": s["from"], "set": s["set"]} for s in own[name]] for name in _TABLES},
        "oldest_polygraphy": own["oldest_polygraphy"],
        "trtexec_folders": own["trtexec_folders"],
        "opset_max": _fact("tensorrt", "opset_max"),
        "ir_max": {
            version: ir_versions[parser["onnx"]]
            for parser in own["parser_onnx"]
            for version in parser["tensorrt"]
        },
    }


def _fact(component: str, name: str) -> dict[str, int]:
    # Two files, not the whole matrix: a provision with an up-to-date lock needs no more.
    releases = single_releases(read_cached(MATRICES / f"components/{component}.yaml")["releases"])
    return {r["version"]: int(r["facts"][name]) for r in releases if name in r.get("facts", {})}
