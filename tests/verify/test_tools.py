"""nvcc, the compiler, pip, ninja and the matrix's rules, in a real venv."""

import shlex
import sys

import pytest

from tests.support import run, script
from tests.support.boxes import write
from tests.support.stand_ins import toolkit

pytestmark = pytest.mark.thorough

CPP_EXTENSION = """\
def is_ninja_available():
    subprocess.check_output(['ninja', '--version'])

def _run_ninja_build(build_directory, verbose, error_prefix):
    command = ['ninja', '{}']
"""


def failures(found):
    return [key for key, finding in found.items() if finding["status"] == "fail"]


def test_an_empty_venv_is_no_clean_pass(box):
    assert failures(box.verify()) == ["environment"]


def test_nvcc_of_another_major_fails_only_if_it_was_chosen(box):
    box.torch()
    toolkit(box.home / "cuda-11.8", "11.8")
    wrong = toolkit(box.home / "cuda-13.0", "13.0")
    box.variables["PATH"] = f"{wrong}/bin:{box.variables['PATH']}"
    box.cured("nvcc", "warn", "is nvcc 13.0, and torch is built for CUDA 11.8")
    assert failures(box.verify()) == []
    box.variables["CUDA_HOME"] = wrong
    assert "cuda-11.8" in box.cured("nvcc", "fail", "is nvcc 13.0")["fix"]


def test_nvcc_on_path_against_cuda_home(box):
    box.variables["CUDA_HOME"] = toolkit(box.home / "cuda-11.8", "11.8")
    box.variables["PATH"] += f":{toolkit(box.home / 'cuda-11.3', '11.3')}/bin"
    box.cured("nvcc", "warn", "nvcc 11.3 is first on PATH, but CUDA_HOME has nvcc 11.8")


def test_a_compiler_that_nvcc_refuses(box):
    box.torch()
    tools = box.home / "tools"
    script(tools / "c++", "echo 13.2.0")
    script(tools / "g++-11", "echo 11.4.0")
    home = toolkit(box.home / "cuda", "11.8")
    box.variables["PATH"] = f"{tools}:{home}/bin:{box.variables['PATH']}"
    assert failures(box.verify("--quick")) == []
    box.variables["CUDA_HOME"] = home
    assert "g++-11" in box.cured("matrix-build-cuda-gcc", "fail", "nvcc 11.8", "gcc 13.2.0")["fix"]


def test_a_rule_of_the_matrix_is_mended_by_this_pythons_pip(box):
    box.torch()
    box.install("numpy", "2.0.2")
    found = box.verify("--quick")["matrix-numpy-torch"]
    *program, requirement = shlex.split(found["fix"], comments=True)
    assert (found["status"], program) == ("fail", [str(box.python), "-m", "pip", "install"])
    (box.site / "numpy-2.0.2.dist-info").rename(
        box.site / f"{requirement.replace('==', '-')}.dist-info"
    )
    assert failures(box.verify("--quick")) == []


def test_pip_of_another_python(box):
    other = script(box.home / "elsewhere/pip", "")
    other.write_text(f"#!{sys.executable}\n")
    box.variables["PATH"] = f"{other.parent}:{box.variables['PATH']}"
    box.cured("pip", "warn", f"{other} runs {sys.executable}")
    assert str(box.prefix) in run(box.prefix / "bin/pip", "--version").stdout


def test_a_pip_behind_a_shim_is_asked(box):
    shim = script(box.home / "shims/pip", 'echo "pip 23.0 from /other/lib/pip (python 3.9)"')
    box.variables["PATH"] = f"{shim.parent}:{box.variables['PATH']}"
    assert box.verify("--quick")["pip"]["status"] == "skipped"
    assert "runs /other/lib/pip" in box.verify()["pip"]["evidence"]


def test_torchs_edited_call_to_ninja(box):
    box.torch()
    file = write(box.site / "torch/utils/cpp_extension.py", CPP_EXTENSION.format("--version"))
    box.cured("ninja-edit", "fail", f"{file}:5")
    assert file.read_text() == CPP_EXTENSION.format("-v")


def test_an_onnx_tensorrt_whose_backend_does_not_import(box):
    files = {"onnx_tensorrt/__init__.py": "", "onnx_tensorrt/backend.py": "import pycuda"}
    box.install("onnx_tensorrt", "8.4.1", files)
    found = box.verify()["onnx-tensorrt-import"]
    assert found["status"] == "fail"
    assert "No module named 'pycuda'" in found["evidence"]


def test_a_failed_import_gets_the_catalogues_cause(box):
    error = "raise AttributeError(\"module 'distutils' has no attribute 'version'\")"
    box.install("torch", "1.10.2", {"torch/__init__.py": error})
    found = box.verify()["torch-import"]
    assert "Cause (" in found["evidence"]
    assert "torch 1.10.2" in found["fix"]
    assert shlex.split(found["fix"], comments=True)[:3] == [str(box.python), "-m", "pip"]
