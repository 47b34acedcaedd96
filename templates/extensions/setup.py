"""Builds one test extension the way a user's own project would: with setuptools and torch."""

import os

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CppExtension, CUDAExtension

# Optimising torch's headers would only make the check slower.
host_flags = ["/Od"] if os.name == "nt" else ["-O0", "-g0"]
architecture = os.environ.get("CUDARIG_ARCHITECTURE")
if architecture:
    target = f"-arch=sm_{architecture}"
    flags = {"cxx": host_flags, "nvcc": [target]}
    extension = CUDAExtension(
        "cudarig_check", ["check.cu", "runtime.cpp"], extra_compile_args=flags
    )
else:
    extension = CppExtension("cudarig_check", ["check.cpp"], extra_compile_args=host_flags)

setup(name="cudarig-check", ext_modules=[extension], cmdclass={"build_ext": BuildExtension})
