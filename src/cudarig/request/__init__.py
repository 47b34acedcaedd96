"""What the user asks for: versions, systems, GPUs, further packages, nvcc and variables.

Start with `Request` in `model.py`. `cudarig.spec` reads one from a file.
"""

from cudarig.request.model import (
    KEYS,
    LIST_KEYS,
    NVCC,
    NVCC_AUTO,
    NVCC_NONE,
    PACKAGES_WITH_KEYS,
    PRESET,
    Fields,
    Request,
    as_list,
    canonical_name,
    parse_requirement,
)
from cudarig.request.systems import SYSTEMS, THIS_SYSTEM
from cudarig.versions import VERSION_KEYS

__all__ = [
    "KEYS", "LIST_KEYS", "NVCC", "NVCC_AUTO", "NVCC_NONE", "PACKAGES_WITH_KEYS", "PRESET",
    "SYSTEMS", "THIS_SYSTEM", "VERSION_KEYS", "Fields", "Request", "as_list", "canonical_name",
    "parse_requirement",
]  # fmt: skip
