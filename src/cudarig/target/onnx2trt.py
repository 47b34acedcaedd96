"""Builds a TensorRT engine from an ONNX model by handing the work to trtexec or Polygraphy.

This is cudarig's onnx2trt, not the program that onnx-tensorrt dropped in TensorRT 8.5.
"""

import argparse
import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import List, Optional, Tuple

EXIT_BAD_INPUT, EXIT_FAILED = 2, 5
# With no driver Polygraphy ends in a long traceback; TensorRT's own log line says more.
RUN_POLYGRAPHY = """
import sys
from polygraphy.tools import main
try:
    sys.exit(main())
except Exception as error:
    sys.exit("Polygraphy stopped: {}: {}".format(type(error).__name__, error))
"""


class Failure(Exception):
    def __init__(self, message: str, code: int = EXIT_FAILED) -> None:
        super().__init__(message)
        self.code = code


def load_tensorrt() -> str:
    try:
        import tensorrt
    except (ImportError, OSError) as error:
        raise Failure("TensorRT does not load: {}".format(error)) from None
    return str(tensorrt.__version__)


def describe_model(path: Path) -> str:
    import onnx

    try:
        model = onnx.load(str(path), load_external_data=False)
    except OSError as error:
        raise Failure("cannot read {}: {}".format(path, error.strerror), EXIT_BAD_INPUT) from None
    except Exception as error:  # protobuf's DecodeError and its kin
        raise Failure("{} is not an ONNX model: {}".format(path, error), EXIT_BAD_INPUT) from None
    if not model.graph.output:
        raise Failure("{} is not an ONNX model: it has no graph.".format(path), EXIT_BAD_INPUT)
    opsets = [str(o.version) for o in model.opset_import if o.domain in ("", "ai.onnx")]
    return "Read {}: made by {}, IR {}, opset {}, {} nodes".format(
        path, model.producer_name or "?", model.ir_version, "".join(opsets), len(model.graph.node)
    )


def choose_builder() -> Tuple[str, Optional[str]]:
    """A name and, for trtexec, its path. One from elsewhere may be another TensorRT's: last."""
    trtexec = shutil.which("trtexec")
    own = trtexec is not None and Path(sys.prefix) in Path(trtexec).parents
    if not own and importlib.util.find_spec("polygraphy"):
        return "Polygraphy", None
    if trtexec:
        return "trtexec", trtexec
    raise Failure("neither trtexec nor Polygraphy is installed. Run: pip install polygraphy")


def build_command(trtexec: Optional[str], model: Path, engine: Path) -> List[str]:
    if trtexec:
        return [trtexec, "--onnx={}".format(model), "--saveEngine={}".format(engine)]
    convert = ["convert", str(model), "--model-type", "onnx", "--convert-to", "trt"]
    return [sys.executable, "-c", RUN_POLYGRAPHY, *convert, "-o", str(engine)]


def has_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    return True


def convert(model: Path, engine: Path) -> None:
    print(describe_model(model), flush=True)
    if engine.is_dir() or (engine.exists() and engine.samefile(model)):
        raise Failure("-o {} is a folder or the model itself.".format(engine), EXIT_BAD_INPUT)
    print("Loaded TensorRT " + load_tensorrt(), flush=True)
    name, trtexec = choose_builder()
    try:
        # Built beside its destination, so that a failure leaves an earlier engine whole.
        scratch = tempfile.TemporaryDirectory(
            prefix=".onnx2trt-", dir=str(engine.absolute().parent)
        )
    except OSError as error:
        raise Failure(
            "cannot write {}: {}".format(engine, error.strerror), EXIT_BAD_INPUT
        ) from None
    with scratch as folder:
        built = Path(folder, "engine.trt")
        status = subprocess.call(build_command(trtexec, model.absolute(), built), cwd=folder)
        if status or not built.is_file() or not built.stat().st_size:
            cause = "" if has_driver() else " This machine has no NVIDIA driver, which it needs."
            raise Failure("{} built no engine.{}".format(name, cause))
        built.replace(engine)
    print("Wrote {}".format(engine))


def main() -> int:
    parser = argparse.ArgumentParser(prog="onnx2trt", description=__doc__)
    parser.add_argument("model", nargs="?", type=Path, metavar="MODEL", help="an ONNX file")
    parser.add_argument("-o", dest="engine", type=Path, metavar="ENGINE", help="the file to write")
    parser.add_argument("-V", dest="version", action="store_true", help="say what this program is")
    options = parser.parse_args()
    try:
        if options.version:
            print("cudarig's onnx2trt, not upstream's: it hands the work to trtexec or Polygraphy.")
            print("TensorRT {}, through {}".format(load_tensorrt(), choose_builder()[0]))
        elif options.model and options.engine:
            convert(options.model, options.engine)
        else:
            parser.error("give MODEL and -o ENGINE")
    except Failure as failure:
        print("onnx2trt: error: {}".format(failure), file=sys.stderr)
        return failure.code
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
