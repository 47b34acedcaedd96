"""onnx2trt as the one script that a box runs and a bundle carries."""

from __future__ import annotations

import json
import re
from functools import cache

from cudarig.files.locations import TARGET
from cudarig.matrix.tensorrt_facts import tensorrt_facts

_PART = re.compile(r"^from cudarig\.target\.(onnx2trt_parts\.\w+) import (?:\([^)]*\)|.*)\n", re.M)
_FACTS = "from cudarig.matrix.tensorrt_facts import tensorrt_facts\n"


@cache
def onnx2trt_source() -> str:
    """The parts come in the order that they need each other, after the matrix's facts."""
    parts: dict[str, str] = {}

    def add(module: str) -> None:
        text = (TARGET / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")
        for needed in _PART.findall(text):
            if needed not in parts:
                add(needed)
        parts[module] = _PART.sub("", text)

    add("onnx2trt")
    head, _, main = parts.pop("onnx2trt").partition(_FACTS)
    facts = json.dumps(tensorrt_facts(), indent=1)
    carried = f'\ndef tensorrt_facts():\n    return json.loads(r"""{facts}""")\n'
    return "\n\n".join([head + carried, *parts.values(), main])
