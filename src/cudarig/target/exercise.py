"""Small jobs for verify, run by the box's Python (3.6 or later). Each prints its result as JSON.

Every job computes y = scale * x + shift; verify compares y with its own sum.
"""

import ctypes
import importlib
import json
import os
import sys
from pathlib import Path
from typing import Any, List

MARK = "cudarig-result:"


def write_model(x: List[float], scale: float, shift: float, path: str, producer: str) -> None:
    import onnx
    from onnx import TensorProto, helper

    def vector(name: str) -> Any:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, len(x)])

    def constant(name: str, value: float) -> Any:
        return helper.make_tensor(name, TensorProto.FLOAT, [1, len(x)], [value] * len(x))

    nodes = [
        helper.make_node("Mul", ["x", "scale"], ["scaled"]),
        helper.make_node("Add", ["scaled", "shift"], ["y"]),
    ]
    constants = [constant("scale", scale), constant("shift", shift)]
    graph = helper.make_graph(nodes, "affine", [vector("x")], [vector("y")], constants)
    # An old opset and IR, which every TensorRT parser reads.
    opsets = [helper.make_opsetid("", 9)]
    model = helper.make_model(graph, producer_name=producer, opset_imports=opsets, ir_version=4)
    onnx.checker.check_model(model)
    onnx.save(model, path)


def load_extension(folder: str) -> Any:
    importlib.import_module("torch")  # An extension's symbols come from torch's libraries.
    sys.path.insert(0, folder)
    return importlib.import_module("cudarig_check")


def import_extension(x: List[float], scale: float, shift: float, folder: str) -> str:
    return str(load_extension(folder).affine.__name__)


def call_extension(x: List[float], scale: float, shift: float, folder: str, device: str) -> Any:
    import torch

    return load_extension(folder).affine(torch.tensor(x, device=device), scale, shift).tolist()


def run_engine(x: List[float], scale: float, shift: float, path: str) -> List[float]:
    """Through the driver's own API, so that it needs neither torch nor pycuda."""
    import tensorrt

    cuda = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")

    def call(name: str, *arguments: Any) -> None:
        status = getattr(cuda, name)(*arguments)
        if status:
            raise RuntimeError("{} failed with CUDA error {}".format(name, status))

    device, context = ctypes.c_int(), ctypes.c_void_p()
    call("cuInit", 0)
    call("cuDeviceGet", ctypes.byref(device), 0)
    call("cuDevicePrimaryCtxRetain", ctypes.byref(context), device)
    call("cuCtxSetCurrent", context)
    host = (ctypes.c_float * len(x))(*x)
    size = ctypes.c_size_t(ctypes.sizeof(host))
    source, result = ctypes.c_uint64(), ctypes.c_uint64()
    for buffer in (source, result):
        call("cuMemAlloc_v2", ctypes.byref(buffer), size)
    call("cuMemcpyHtoD_v2", source, host, size)
    logger = tensorrt.Logger(tensorrt.Logger.WARNING)
    runtime = tensorrt.Runtime(logger)
    engine = runtime.deserialize_cuda_engine(Path(path).read_bytes())
    if not engine or not engine.create_execution_context().execute_v2([source.value, result.value]):
        raise RuntimeError("TensorRT could not load or run the engine")
    call("cuMemcpyDtoH_v2", host, result, size)
    return list(host)


if __name__ == "__main__":
    # This folder's onnx2trt.py and its neighbours must not shadow the box's packages.
    sys.path[:] = [entry for entry in sys.path if Path(entry) != Path(__file__).parent]
    job, arguments = sys.argv[1], json.loads(sys.argv[2])
    print("\n" + MARK + json.dumps(globals()[job](*arguments)))
