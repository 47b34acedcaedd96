name: cudnn
title: cuDNN
purpose: neural-network kernels for torch and TensorRT
order: 50
part_of: cuda
packages: [cudnn, nvidia-cudnn-cu11, nvidia-cudnn-cu12, nvidia-cudnn-cu13]
# A `bundled` build is the copy inside a torch wheel. Using it keeps a second cuDNN off the path.
releases:
- version: 8.2.0.53
  source: &support82
  - https://docs.nvidia.com/deeplearning/cudnn/archives/cudnn-822/support-matrix/index.html
  requires: {cuda: ">=11.0,<=11.3"}
  builds:
  - &conda
    via: conda
    os: [linux]
    beside: {cuda: [conda]}
    conda: ["cudnn =={version}"]
    libraries: [lib/libcudnn*.so.*]
  - via: vendor
    os: [linux]
    files: ["cudnn-11.3-linux-x64-v{version}.tgz"]
    libraries: [opt/cudnn/lib64/libcudnn*.so.*]
    variables: {CUDNN_ROOT: opt/cudnn}
  - via: bundled
    os: [windows]
    source:
    - pytorch/builder@release/1.10:windows/internal/cuda_install.bat
    - pytorch/builder@release/1.11:windows/internal/cuda_install.bat
    - pytorch/builder@release/1.10:windows/internal/copy.bat
    requires: {torch: ">=1.10,<=1.11+cu113"}
    needs: [torch]
    path: ["{site}/torch/lib"]
- version: 8.2.1.32
  source: *support82
  requires: {cuda: ">=11.0,<=11.3"}
  builds:
  - *conda
  - via: vendor
    os: [linux]
    files: ["cudnn-11.3-linux-x64-v{version}.tgz"]
    libraries: [opt/cudnn/lib64/libcudnn*.so.*]
    variables: {CUDNN_ROOT: opt/cudnn}
  - via: vendor
    os: [windows]
    files: ["cudnn-11.3-windows-x64-v{version}.zip"]
    path: [opt/cudnn/bin]
    variables: {CUDNN_ROOT: opt/cudnn}
- version: 8.3.2.44
  source: [conda-forge metadata of cudnn 8.3.2.44]
  requires: {cuda: "11"}
  builds:
  - via: bundled
    os: [linux]
    source: ["pytorch/builder@release/1.12:manywheel/build_cuda.sh"]
    requires: {torch: 1.12+cu113}
    libraries: ["{site}/torch/lib/libcudnn*.so.*"]
    needs: [torch]
  - via: bundled
    os: [windows]
    source: ["pytorch/builder@release/1.12:windows/internal/cuda_install.bat"]
    requires: {torch: 1.12+cu113}
    needs: [torch]
    path: ["{site}/torch/lib"]
  - *conda
- version: 8.4.1.50
  source: ["nixos-cuda/cuda-legacy@c0e1407:pkgs/development/cuda-modules/cudnn/releases.nix"]
  requires: {cuda: ">=11.0,<=11.7"}
  builds:
  - *conda
  - via: vendor
    os: [linux]
    files: ["cudnn-linux-x86_64-{version}_cuda11.6-archive.tar.xz"]
    libraries: [opt/cudnn/lib/libcudnn*.so.*]
    variables: {CUDNN_ROOT: opt/cudnn}
- version: 8.9.7.29
  source: ["nixos-cuda/cuda-legacy@c0e1407:pkgs/development/cuda-modules/cudnn/releases.nix"]
  requires: {cuda: ">=11.0,<=11.8|>=12.0,<=12.8"}
  builds:
  - *conda
  - via: vendor
    os: [linux]
    requires: {cuda: "11"}
    files: ["cudnn-linux-x86_64-{version}_cuda11-archive.tar.xz"]
    libraries: [opt/cudnn/lib/libcudnn*.so.*]
    variables: {CUDNN_ROOT: opt/cudnn}
- version: 9.1.0.70
  source: [PyPI metadata of nvidia-cudnn-cu12 9.1.0.70]
  requires: {cuda: "12"}
  builds:
  - &wheel12
    via: index
    os: [linux]
    wheels: ["nvidia-cudnn-cu12=={version}"]
    libraries: ["{site}/nvidia/cudnn/lib/libcudnn*.so.*"]
  - via: bundled
    os: [windows]
    source: ["pytorch/builder@release/2.5:windows/internal/cuda_install.bat"]
    requires: {torch: 2.5+cu124}
    needs: [torch]
    path: ["{site}/torch/lib"]
# PyTorch's Windows build script names 9.5.0.50 for CUDA 12.6. It was not read at each release's
# tag, so the patch level stays unknown.
- version: 9.5
  source: ["pytorch/pytorch@020dc40055:.ci/pytorch/windows/internal/cuda_install.bat"]
  builds:
  - via: bundled
    os: [windows]
    requires: {torch: ">=2.6,<=2.7+cu126"}
    needs: [torch]
    path: ["{site}/torch/lib"]
- version: 9.5.1.17
  source:
  - https://docs.nvidia.com/deeplearning/cudnn/backend/v9.5.1/reference/support-matrix.html
  - PyPI metadata of nvidia-cudnn-cu12 9.5.1.17
  facts: {cc_min: 5.0, cc_max: 9.0}
  requires: {cuda: ">=12.0,<=12.6"}
  builds:
  - *wheel12
  - via: vendor
    os: [windows]
    files: ["cudnn-windows-x86_64-{version}_cuda12-archive.zip"]
    path: [opt/cudnn/bin]
    variables: {CUDNN_ROOT: opt/cudnn}
