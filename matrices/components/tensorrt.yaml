name: tensorrt
title: TensorRT
purpose: builds and runs inference engines; comes with onnx2trt
order: 40
part_of: cuda
packages: [tensorrt, nvidia-tensorrt]
releases:
- version: 8.4.1.5
  source:
  - NVIDIA/TensorRT@8.4.1:README.md
  - https://docs.nvidia.com/deeplearning/tensorrt/archives/tensorrt-843/support-matrix/index.html
  - PyPI metadata of nvidia-tensorrt
  facts: {opset_max: 17, soname: libnvinfer.so.8}
  requires: {cuda: ">=11.0,<=11.7", cudnn: "8"}
  requires_on: {linux: {python: ">=3.6,<=3.10"}}
  builds:
  - via: index
    os: [linux]
    needs: [cudnn, onnx]
    # The wheel has no trtexec, so onnx2trt hands its work to Polygraphy.
    wheels: ["nvidia-tensorrt=={version}", polygraphy==0.48.1]
    source: ["PyPI wheel of polygraphy 0.48.1:polygraphy/backend/trt/loader.py"]
    caution: >-
      onnx2trt converts through Polygraphy, which supports TensorRT from 8.5 on. It says so and
      carries on, but a conversion may fail.
    # These are unpinned, and would now bring cuDNN 9. The stack's own CUDA and cuDNN serve.
    without: &unpinned [nvidia-cuda-runtime-cu11, nvidia-cublas-cu11, nvidia-cudnn-cu11]
    libraries: &wheel_libraries ["{site}/tensorrt/lib*.so.*"]
    # Where the wheel's RUNPATH looks, so that it also imports without activation.
    links: &wheel_links
      "{site}/nvidia/cublas/lib": [lib/nvidia/libcublas*]
      "{site}/nvidia/cudnn/lib": [lib/nvidia/libcudnn*]
      "{site}/nvidia/cuda_nvrtc/lib": [lib/nvidia/libnvrtc*]
  - &zip8
    via: vendor
    os: [windows]
    needs: [cudnn, onnx]
    files: ["TensorRT-{version}.Windows10.x86_64.cuda-11.6.cudnn8.4.zip"]
    archive_wheel: opt/tensorrt/python/tensorrt-*-{python_tag}-*.whl
    path: [opt/tensorrt/lib, opt/tensorrt/bin]
    variables: {TENSORRT_ROOT: opt/tensorrt}
- version: 8.4.3.1
  source:
  - NVIDIA/TensorRT@8.4.3:README.md
  - https://docs.nvidia.com/deeplearning/tensorrt/archives/tensorrt-843/support-matrix/index.html
  facts: {opset_max: 17, soname: libnvinfer.so.8}
  requires: {cuda: ">=11.0,<=11.7", cudnn: "8"}
  builds:
  - via: vendor
    os: [linux]
    needs: [cudnn, onnx]
    files: ["TensorRT-{version}.Linux.x86_64-gnu.cuda-11.6.cudnn8.4.tar.gz"]
    archive_wheel: opt/tensorrt/python/tensorrt-*-{python_tag}-*.whl
    path: [opt/tensorrt/bin]
    libraries: [opt/tensorrt/lib/lib*.so.*]
    variables: {TENSORRT_ROOT: opt/tensorrt}
  - *zip8
- version: 8.5.1.7
  source: &source85
  - NVIDIA/TensorRT@8.5.3:README.md
  - https://docs.nvidia.com/deeplearning/tensorrt/archives/tensorrt-853/support-matrix/index.html
  - PyPI metadata of tensorrt
  facts: {opset_max: 17, soname: libnvinfer.so.8}
  requires: &requires85 {cuda: ">=11.0,<=11.8", cudnn: "8", python: ">=3.6,<=3.10"}
  builds: &builds85
  - via: index
    os: [linux]
    needs: [cudnn, onnx]
    wheels: ["tensorrt=={version}", polygraphy==0.48.1]
    without: *unpinned
    libraries: *wheel_libraries
    links: *wheel_links
- version: 8.5.2.2
  source: *source85
  facts: {opset_max: 17, soname: libnvinfer.so.8}
  requires: *requires85
  builds: *builds85
- version: 8.5.3.1
  source: *source85
  facts: {opset_max: 17, soname: libnvinfer.so.8}
  requires: *requires85
  builds: *builds85
- version: 10.4.0.26
  source: ["NVIDIA/TensorRT@v10.4.0:README.md", PyPI metadata of tensorrt-cu12-bindings]
  facts: {cc_min: 7.0, soname: libnvinfer.so.10}
  requires: &requires10 {cuda: "12.6", python: ">=3.8,<=3.12"}
  builds: &builds10
  - via: vendor
    os: [linux]
    needs: [onnx]
    files: ["TensorRT-{version}.Linux.x86_64-gnu.cuda-12.6.tar.gz"]
    archive_wheel: opt/tensorrt/python/tensorrt-*-{python_tag}-*.whl
    path: [opt/tensorrt/bin]
    libraries: [opt/tensorrt/lib/lib*.so.*]
    variables: {TENSORRT_ROOT: opt/tensorrt}
  - via: vendor
    os: [windows]
    needs: [onnx]
    files: ["TensorRT-{version}.Windows.win10.cuda-12.6.zip"]
    archive_wheel: opt/tensorrt/python/tensorrt-*-{python_tag}-*.whl
    path: [opt/tensorrt/lib, opt/tensorrt/bin]
    variables: {TENSORRT_ROOT: opt/tensorrt}
- version: 10.5.0.18
  source: ["NVIDIA/TensorRT@v10.5.0:README.md", PyPI metadata of tensorrt-cu12-bindings]
  facts: {cc_min: 7.5, soname: libnvinfer.so.10}
  requires: *requires10
  builds: *builds10
- version: 10.6.0.26
  source: ["NVIDIA/TensorRT@v10.6.0:README.md", PyPI metadata of tensorrt-cu12-bindings]
  facts: {cc_min: 7.5, soname: libnvinfer.so.10}
  requires: *requires10
  builds: *builds10
- version: 10.7.0.23
  source: ["NVIDIA/TensorRT@v10.7.0:README.md", PyPI metadata of tensorrt-cu12-bindings]
  facts: {cc_min: 7.5, soname: libnvinfer.so.10}
  requires: *requires10
  builds: *builds10
