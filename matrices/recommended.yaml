# Where a request starts. Pins move it no further than they must.
- cuda: "11.3"
  reason: >-
    torch 1.10.2 has CUDA builds on conda-forge and for Windows. TensorRT 8.5.3.1 is a
    whole wheel that needs no NVIDIA login, lists CUDA 11.3 and is supported by Polygraphy;
    Windows gets the newest zip whose name has a source. cuDNN 8.9.7 satisfies both of them.
  stack:
    torch: 1.10.2
    tensorrt: 8.5.3.1
    cudnn: 8.9.7
    python: "3.9"
    gcc: "10"
    msvc: "14.29"
    onnx: 1.12.0
    numpy: 1.23.5
    protobuf: 3.20.1
    setuptools: 59.5.0
  stack_on:
    windows: {tensorrt: 8.4.3.1}
- cuda: "12.6"
  reason: >-
    torch 2.7.1 is the last release whose wheel on the package index is built for CUDA 12.6, and
    TensorRT 10.7 the last with a 12.6 archive.
  stack:
    torch: 2.7.1
    tensorrt: "10.7"
    cudnn: 9.5.1
    python: "3.12"
    gcc: "12"
    msvc: "14.44"
    onnx: 1.17.0
    numpy: 2.2.6
    protobuf: 5.29.5
    setuptools: 80.9.0
- cuda: none
  reason: The CUDA 12.6 stack with a CPU torch.
  stack:
    torch: 2.7.1
    python: "3.12"
    gcc: "12"
    msvc: "14.44"
    onnx: 1.17.0
    numpy: 2.2.6
    protobuf: 5.29.5
    setuptools: 80.9.0
