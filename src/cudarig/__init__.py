"""A reproducible provisioner for GPU environments.

Programs start with `cudarig.api`, which has a function for each task, and `cudarig.errors`.
docs/architecture.md shows how the other packages fit together.
"""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

from cudarig._moved import forward_old_names

__all__ = ["api", "errors"]

forward_old_names()


def __getattr__(name: str) -> ModuleType:
    """`import cudarig` is enough to use them, and costs nothing until then."""
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
