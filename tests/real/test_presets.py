"""The presets and the prebuilt packages, installed for real."""

import json

import pytest

from tests.support import cudarig, run, statuses
from tests.support.mirror import wheel
from tests.support.stand_ins import TRTEXEC, tarball

pytestmark = [pytest.mark.real, pytest.mark.slow]
ARCHIVE = "TensorRT-7.0.0.11.CentOS-7.6.x86_64-gnu.cuda-10.0.cudnn7.6.tar.gz"
PROJECT = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.13)
        project(job CXX)
        find_package(Protobuf REQUIRED)
        protobuf_generate_cpp(SOURCES HEADERS job.proto)
        find_path(TENSORRT_INCLUDE NvInfer.h HINTS ${TENSORRT_ROOT} PATH_SUFFIXES include)
        find_library(NVINFER nvinfer HINTS ${TENSORRT_ROOT} PATH_SUFFIXES lib)
        add_executable(job main.cpp ${SOURCES})
        target_include_directories(job PRIVATE ${TENSORRT_INCLUDE} ${CMAKE_BINARY_DIR})
        target_link_libraries(job protobuf::libprotobuf ${NVINFER})
    """,
    "job.proto": 'syntax = "proto3"; message Job { int32 version = 1; }',
    "main.cpp": """
        #include <iostream>
        #include <NvInfer.h>
        #include "job.pb.h"
        int main() {
          Job job;
          job.set_version(getInferLibVersion());
          std::cout << GOOGLE_PROTOBUF_VERSION / 1000 << " " << job.ShortDebugString();
        }
    """,
}


def activated(prefix, command):
    done = run("sh", "-c", f'. "$0/activate.sh" && {command}', prefix)
    assert done.returncode == 0, done.stderr
    return done.stdout


def verified(bundle, prefix):
    done = cudarig("verify", "--bundle", bundle, "--prefix", prefix, "--json")
    assert done.returncode == 0, done.stdout
    return done


def test_onnx_py27_writes_a_model(install):
    bundle, prefix = install("onnx-py27", "--preset", "onnx-py27", "--with", "pillow")
    code = (
        "import sys, onnx, PIL.Image; from onnx import helper as h, TensorProto as t;"
        "x, y = (h.make_tensor_value_info(n, t.FLOAT, [1]) for n in 'xy');"
        "m = h.make_model(h.make_graph([h.make_node('Relu', ['x'], ['y'])], 'g', [x], [y]));"
        "onnx.checker.check_model(m); print sys.version[:3], onnx.__version__"
    )
    assert activated(prefix, f'python -c "{code}"') == "2.7 1.4.1\n"
    assert statuses(verified(bundle, prefix))["onnx-import"] == "pass"


def tensorrt_7(folder):
    """NVIDIA's layout around a stand-in library, header, trtexec and Python module."""
    declared = 'extern "C" int getInferLibVersion()'
    library = folder / "libnvinfer.so"
    flags = ["-shared", "-fPIC", "-nostdlib", "-Wl,-soname,libnvinfer.so.7", "-o", library]
    run("g++", "-xc++", "-", *flags, input=f"{declared} {{ return 7000; }}", check=True)
    top, target = "TensorRT-7.0.0.11", "targets/x86_64-linux-gnu"
    module = wheel("tensorrt", "7.0.0.11", (), {"tensorrt/__init__.py": "__version__ = '7.0.0.11'"})
    entries = {
        "bin": f"{target}/bin",
        "lib": f"{target}/lib",
        "include/NvInfer.h": f"{declared};\n".encode(),
        f"{target}/include": "../../include",
        f"{target}/bin/trtexec": TRTEXEC,
        f"{target}/lib/libnvinfer.so.7.0.0": library.read_bytes(),
        f"{target}/lib/libnvinfer.so.7": "libnvinfer.so.7.0.0",
        f"{target}/lib/libnvinfer.so": "libnvinfer.so.7.0.0",
        "python/tensorrt-7.0.0.11-cp27-none-linux_x86_64.whl": b"for another Python",
        "python/tensorrt-7.0.0.11-cp36-none-linux_x86_64.whl": module,
    }
    (folder / ARCHIVE).write_bytes(tarball({f"{top}/{k}": v for k, v in entries.items()}))
    return folder / ARCHIVE


def test_tensorrt7_cu100_builds_a_project_with_one_protobuf(install, tmp_path):
    flags = ["--nvcc", "none", "--tensorrt-archive", tensorrt_7(tmp_path)]
    _, prefix = install("tensorrt7", "--preset", "tensorrt7-cu100", *flags)
    shown = "import onnx, tensorrt, torch; print(*(m.__version__ for m in (onnx, tensorrt, torch)))"
    assert activated(prefix, f'python -c "{shown}"') == "1.6.0 7.0.0.11 1.2.0\n"
    assert activated(prefix, "protoc --version").startswith("libprotoc 3.11.")
    (tmp_path / "job").mkdir()
    for name, text in PROJECT.items():
        (tmp_path / "job" / name).write_text(text)
    done = cudarig("build", "--source", tmp_path / "job", "--prefix", prefix, "--json")
    assert done.returncode == 0, done.stderr
    (program,) = json.loads(done.stdout)["artifacts"]
    assert activated(prefix, program) == "3011 version: 7000"


def test_prebuilt_operators_are_locked_and_called(install):
    packages = [word for name in ("detectron2", "mmcv", "tvm") for word in ("--with", name)]
    box = install("prebuilt", "--cuda", "none", "--os", "linux", *packages)
    findings = {found["id"]: found for found in json.loads(verified(*box).stdout)["findings"]}
    for name in ("detectron2", "mmcv", "tvm"):
        assert "gives the right result" in findings[f"{name}-import"]["summary"]
    assert "source-packages" not in findings
