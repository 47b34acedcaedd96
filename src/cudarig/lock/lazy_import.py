"""Opens a package's modules without running its __init__, which waits until it is needed."""

from __future__ import annotations

import importlib.util
import sys
from typing import Any


def import_lazily(name: str) -> None:
    """importlib's LazyLoader will not do: importing any module of the package sets it off."""
    spec = None if name in sys.modules else importlib.util.find_spec(name)
    if spec is None or spec.loader is None:
        return
    package, loader = importlib.util.module_from_spec(spec), spec.loader

    def initialise(attribute: str) -> Any:
        del vars(package)["__getattr__"]
        loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = initialise
    sys.modules[name] = package
