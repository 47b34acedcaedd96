"""The variables. Facts are passed around, so a value is saved only where it is no secret."""

import json
import os
import re
import sys
import zlib

from cudarig.target.probe_parts.files import read

if False:  # Only type checkers read this; Python 2.7 has no typing module.
    from typing import Dict, List, Tuple  # noqa: F401

# Those that steer Python, the loader, CUDA, a compiler or a framework.
STEERING = re.compile(
    r"(PATH|CPATH|(C|CPLUS)_INCLUDE_PATH|(LIBRARY|PKG_CONFIG)_PATH|INCLUDE|LIB|LIBPATH|CC|CXX"
    r"|(C|CXX|CPP|LD)FLAGS|VIRTUAL_ENV|CONDA_PREFIX|CUDARIG_PREFIX|DISTUTILS_USE_SDK|FORCE_CUDA"
    r"|MAX_JOBS|VSCMD_ARG_TGT_ARCH|(PYTHON|CUDA(?!RIG)|CUDNN|NVCC|TORCH|PYTORCH|TENSORRT|ONNX)\w*"
    r"|(LD|DYLD|TVM|DMLC|TRT|ORT|NCCL|NVIDIA|CUBLAS|OMP|KMP|MKL|OPENBLAS|CMAKE|LLVM|MMCV|DETECTRON2"
    r"|POLYGRAPHY|PROTOCOL_BUFFERS|SETUPTOOLS|TRITON|GLIBC)_\w+)$"
)
SECRET_NAME = re.compile(
    r"(?i)TOKEN(?!IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|PRIVATE|APIKEY|SIGNATURE"
    r"|(^|_)(KEY|PASS|PIN|PAT|AUTH|DSN)S?(_|$)|.PWD$"
)
URL_SECRET = re.compile(r"(?<=://)[^/\s]+(?=@)|(?<=/t/)[^/\s]+|(?<=[?&])[\w-]+=[^\s&]+")
SWITCH = re.compile(r"(?i)(\d{0,2}|true|false|on|off|yes|no)$")
PLACES = ("PATH", "HOME", "ROOT", "DIR", "PREFIX")


def fingerprint(name, value):
    # type: (str, str) -> str
    """Enough to tell that two values differ, and far too little to tell what either is."""
    raw = value if isinstance(value, bytes) else value.encode("utf-8", "replace")
    return ("%08x" % (zlib.crc32(raw) & 0xFFFFFFFF))[: 2 if SECRET_NAME.search(name) else 4]


def spec_variables():
    # type: () -> List[str]
    """The names in a spec's `env:`, from the environment's lock or the one beside this file."""
    prefixes = [sys.prefix, os.environ.get("CUDARIG_PREFIX") or sys.prefix]
    folders = [os.path.join(prefix, "conda-meta") for prefix in prefixes]
    folders += [os.path.dirname(sys.argv[0])] if os.path.isfile(sys.argv[0]) else []
    names = []  # type: List[str]
    for folder in set(folders):
        try:
            lock = json.loads(read(os.path.join(folder, "cudarig.lock"), 1 << 24))
            names += [str(name) for name in lock["request"]["env"]]
        except (ValueError, KeyError, TypeError):
            continue
    return sorted({name.upper() if os.name == "nt" else name for name in names})


def saved_variables(own):
    # type: (List[str]) -> Tuple[Dict[str, str], Dict[str, str]]
    """The values that are saved, and a fingerprint of each other one."""
    shown, hidden = {}, {}
    for name, value in os.environ.items():
        harmless = SWITCH.match(value) or (os.path.isabs(value) and name.endswith(PLACES))
        if not SECRET_NAME.search(name) and (name in own or STEERING.match(name) or harmless):
            shown[name] = URL_SECRET.sub("<credentials>", value) if "://" in value else value
        else:
            hidden[name] = fingerprint(name, value)
    return shown, hidden
