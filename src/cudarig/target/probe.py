"""Prints a box's facts as JSON: python probe.py [--quick] > facts.json

It runs on Python 2.7 and 3, needs only the standard library, changes nothing and judges nothing.
With --quick it imports none of the box's packages.
"""

import sys

# A json.py in the current folder, or beside this file, must not shadow the standard library.
if __name__ == "__main__" and not (
    getattr(sys.flags, "isolated", 0) or getattr(sys.flags, "safe_path", 0)
):
    del sys.path[0]

import glob
import json
import os
import platform
import re
import shutil
import subprocess
import tempfile
import threading

if False:  # Only type checkers read this; Python 2.7 has no typing module.
    from typing import Any, Dict, List, Optional, Tuple  # noqa: F401

FORMAT_VERSION = 1
TIMEOUT_S = 180
MARK = "cudarig-facts:"
WINDOWS = os.name == "nt"
VARIABLES = ("PATH", "LD_LIBRARY_PATH", "CUDA_HOME", "CUDA_PATH", "CC", "CXX")

# Each of these runs in a child process, where an abort or a hang is only a fact.
DRIVER = """
import ctypes, os
try:
    cuda = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
except OSError:
    facts["installed"] = False
else:
    facts["installed"] = True
    number, name = ctypes.c_int(), ctypes.create_string_buffer(256)
    def ask(function, *arguments):
        number.value = 0
        function(ctypes.byref(number), *arguments)
        return number.value
    version = ask(cuda.cuDriverGetVersion)
    facts["cuda"] = "%d.%d" % (version // 1000, version % 1000 // 10)
    facts["status"] = cuda.cuInit(0)
    facts["gpus"] = []
    for index in range(0 if facts["status"] else ask(cuda.cuDeviceGetCount)):
        device = ask(cuda.cuDeviceGet, index)
        cuda.cuDeviceGetName(name, len(name), device)
        # 75 and 76 are CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR and _MINOR.
        major, minor = [ask(cuda.cuDeviceGetAttribute, key, device) for key in (75, 76)]
        facts["gpus"].append({"name": name.value.decode(), "capability": "%d.%d" % (major, minor)})
"""
IMPORTS = {
    "torch": """
import torch
facts["version"], facts["cuda"] = str(torch.__version__), torch.version.cuda
flags = getattr(torch._C, "_cuda_getArchFlags", lambda: "")() if torch.version.cuda else ""
facts["architectures"] = (flags or "").split()
try:
    import numpy
except ImportError:
    pass
else:
    torch.ones(1).numpy()
""",
    "torchvision": """
import torch, torchvision
facts["version"] = torchvision.__version__
torchvision.ops.nms(torch.tensor([[0.0, 0.0, 1.0, 1.0]]), torch.ones(1), 0.5)
""",
    "onnx": """
import onnx, onnx.helper
facts["version"] = onnx.__version__
onnx.helper.make_node("Relu", ["x"], ["y"]).SerializeToString()
""",
    "tensorrt": """
import tensorrt
facts["version"] = tensorrt.__version__
tensorrt.Logger(tensorrt.Logger.ERROR)
""",
}
CHILD = """
import json, os, sys
facts = {}
%s
if os.path.exists("/proc/self/maps"):
    mapped = set(line.split(None, 5)[-1].strip() for line in open("/proc/self/maps"))
    facts["libraries"] = sorted(p for p in mapped if "/libcudnn.so" in p or "/libnvinfer.so" in p)
sys.stdout.write("\\n%s" + json.dumps(facts) + "\\n")
"""


def run(command, folder=None):
    # type: (List[str], Optional[str]) -> Tuple[Optional[int], str]
    """The exit status, or None if it would not start or end, and what it printed."""
    with tempfile.TemporaryFile() as output, open(os.devnull) as nothing:
        try:
            child = subprocess.Popen(
                command, stdin=nothing, stdout=output, stderr=output, cwd=folder
            )
        except OSError as error:
            return None, str(error)
        timer = threading.Timer(TIMEOUT_S, child.kill)
        timer.start()
        try:
            status = child.wait()
            timed_out = not timer.is_alive()
        finally:
            timer.cancel()
        output.seek(0)
        text = output.read().decode("utf-8", "replace")
    if timed_out:
        return None, text + "\nNo answer in %d s." % TIMEOUT_S
    return status, text


def run_python(code):
    # type: (str) -> Dict[str, Any]
    folder = tempfile.mkdtemp(prefix="cudarig-")
    try:
        status, text = run([sys.executable, "-B", "-c", CHILD % (code, MARK)], folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    if status != 0 or MARK not in text:
        return {"error": text[-4000:].strip() or "It ended with status %s." % status}
    return dict(json.loads(text.split(MARK)[-1].splitlines()[0]))


def which(name):
    # type: (str) -> Optional[str]
    folders = (
        [os.path.dirname(name)]
        if os.path.dirname(name)
        else os.environ.get("PATH", "").split(os.pathsep)
    )
    for folder in filter(None, folders):
        for ending in (".exe", ".bat", "") if WINDOWS else ("",):
            path = os.path.join(folder, os.path.basename(name) + ending)
            if os.path.isfile(path) and os.access(path, os.X_OK):
                return path
    return None


def nvcc():
    # type: () -> Optional[Dict[str, Any]]
    """The one that torch would use: CUDA_HOME's if that is set, else the first to be found."""
    home = os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH")
    path = (
        which(os.path.join(home, "bin", "nvcc"))
        if home
        else which("nvcc") or which("/usr/local/cuda/bin/nvcc")
    )
    if not path:
        return None
    release = re.search(r"release (\d+\.\d+)", run([path, "--version"])[1])
    return {
        "path": path,
        "version": release.group(1) if release else None,
        "architectures": re.findall(r"compute_(\d+)\b", run([path, "--list-gpu-arch"])[1]),
    }


def compiler():
    # type: () -> Optional[Dict[str, Any]]
    words = (os.environ.get("CXX") or ("cl" if WINDOWS else "c++")).split()
    path = which(words[-1]) if words else None
    if not path:
        return None
    version = re.search(
        r"\d+(\.\d+)+", run([path] if WINDOWS else [path, "-dumpfullversion", "-dumpversion"])[1]
    )
    return {"path": path, "version": version.group(0) if version else None}


def distributions():
    # type: () -> Dict[str, str]
    found = {}  # type: Dict[str, str]
    for folder in filter(os.path.isdir, sys.path):
        for entry in sorted(os.listdir(folder)):
            match = re.match(r"([^-]+)-([^-]+?)(-py[\d.]+)?\.(dist|egg)-info$", entry)
            if match:
                found.setdefault(re.sub(r"[_.]+", "-", match.group(1)).lower(), match.group(2))
    return found


def conda_packages():
    # type: () -> Dict[str, Dict[str, str]]
    folder = os.path.join(sys.prefix, "conda-meta")
    entries = os.listdir(folder) if os.path.isdir(folder) else []
    names = [entry[: -len(".json")].rsplit("-", 2) for entry in entries if entry.endswith(".json")]
    return {n[0]: {"version": n[1], "build": n[2]} for n in names if len(n) == 3}


def is_present(module):
    # type: (str) -> bool
    if sys.version_info[0] == 2:
        return __import__("pkgutil").find_loader(module) is not None
    spec = __import__("importlib.util").util.find_spec(module)
    # An uninstall can leave a bare folder behind, which Python takes for a namespace package.
    return spec is not None and spec.origin not in (None, "namespace")


def nvidia_cards():
    # type: () -> int
    def starts(device, name, text):
        # type: (str, str, str) -> bool
        try:
            with open(os.path.join(device, name)) as file:
                return file.read().startswith(text)
        except EnvironmentError:
            return False

    devices = glob.glob("/sys/bus/pci/devices/*")
    return sum(starts(d, "vendor", "0x10de") and starts(d, "class", "0x03") for d in devices)


def driver():
    # type: () -> Dict[str, Any]
    facts = run_python(DRIVER)
    facts.pop("libraries", None)
    status, text = run(["nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader"])
    version = re.match(r"\d+(\.\d+)+", text)
    facts["version"] = version.group(0) if status == 0 and version else None
    facts["cards"] = nvidia_cards()
    return facts


def collect(quick):
    # type: (bool) -> Dict[str, Any]
    present = [module for module in sorted(IMPORTS) if is_present(module)]
    return {
        "format_version": FORMAT_VERSION,
        "system": "windows" if WINDOWS else platform.system().lower(),
        "python": {
            "version": platform.python_version(),
            "path": sys.executable,
            "prefix": sys.prefix,
        },
        "variables": {name: os.environ[name] for name in VARIABLES if name in os.environ},
        "distributions": distributions(),
        "conda": conda_packages(),
        "driver": driver(),
        "nvcc": nvcc(),
        "compiler": compiler(),
        "onnx2trt": which("onnx2trt"),
        "present": present,
        "imports": {} if quick else {module: run_python(IMPORTS[module]) for module in present},
    }


if __name__ == "__main__":
    print(json.dumps(collect("--quick" in sys.argv[1:]), indent=1, sort_keys=True))
