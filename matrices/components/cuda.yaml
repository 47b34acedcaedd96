name: cuda
title: CUDA
purpose: runtime libraries and nvcc
order: 10
packages: [cudatoolkit, cuda-nvcc, cuda-cuobjdump, cuda-cudart-dev, libcublas-dev, libcusparse-dev,
  libcusolver-dev]
releases:
- version: 11.3.0
  source:
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/build_systems/cuda.py
  - NixOS/nixpkgs@0072560833:pkgs/development/cuda-modules/_cuda/db/bootstrap/nvcc.nix
  - Kitware/CMake@031593de25:Modules/Internal/CMakeCUDAArchitecturesAll.cmake
  - Kitware/CMake@2c6fe64876:Modules/Compiler/NVIDIA.cmake
  facts: {sm: 35 37 50 52 53 60 61 62 70 72 75 80 86, clang_max: 11, cxx_max: 17}
  driver:
    linux: {minimum: 450.80.02, recommended: 465.19.01}
    windows: {minimum: 452.39, recommended: 465.89}
  requires: {gcc: ">=5,<=10"}
  builds: &cuda113
  - via: conda
    os: [linux]
    conda: ["cudatoolkit {version}.*"]
    libraries: &libraries [lib/libcudart.so.*, lib/libcublas*.so.*, lib/libcufft*.so.*,
      lib/libcurand.so.*, lib/libcusolver*.so.*, lib/libcusparse.so.*, lib/libcupti.so.*,
      lib/libnpp*.so.*, lib/libnvJitLink.so.*, lib/libnvjpeg.so.*, lib/libnvrtc*.so.*,
      lib/libnvToolsExt.so.*]
    # conda's cudatoolkit has no nvcc.
    nvcc:
      files: ["cuda_{version}_*_linux.run"]
      arguments: [--silent, --toolkit, --no-man-page, --override]
      home: opt/cuda
  - via: vendor
    os: [windows]
    nvcc:
      files: ["cuda_{version}_*_win10.exe"]
      # Naming the parts keeps the driver out. The names are those of
      # pytorch/builder@release/1.10:windows/internal/cuda_install.bat.
      arguments: [-s, thrust_11.3, nvcc_11.3, cuobjdump_11.3, cupti_11.3, cudart_11.3, cublas_11.3,
        cublas_dev_11.3, cufft_11.3, cufft_dev_11.3, curand_11.3, curand_dev_11.3, cusolver_11.3,
        cusolver_dev_11.3, cusparse_11.3, cusparse_dev_11.3, nvrtc_11.3, nvrtc_dev_11.3]
- version: 11.3.1
  source:
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/build_systems/cuda.py
  - NixOS/nixpkgs@0072560833:pkgs/development/cuda-modules/_cuda/db/bootstrap/nvcc.nix
  - Kitware/CMake@031593de25:Modules/Internal/CMakeCUDAArchitecturesAll.cmake
  - Kitware/CMake@2c6fe64876:Modules/Compiler/NVIDIA.cmake
  facts: {sm: 35 37 50 52 53 60 61 62 70 72 75 80 86, clang_max: 11, cxx_max: 17}
  driver:
    linux: {minimum: 450.80.02, recommended: 465.19.01}
    windows: {minimum: 452.39, recommended: 465.89}
  requires: {gcc: ">=5,<=10"}
  builds: *cuda113
- version: 12.6.0
  source:
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
  - pmeier/light-the-torch@33397cb:light_the_torch/_cb.py
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.0.json
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:crt/host_config.h
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/build_systems/cuda.py
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:bin/ptxas
  - Kitware/CMake@2c6fe64876:Modules/Compiler/NVIDIA.cmake
  facts: {sm: 50 52 53 60 61 62 70 72 75 80 86 87 89 90, clang_max: 18, cxx_max: 20}
  driver:
    linux: {minimum: 525.60.13, recommended: 560.28.03}
    windows: {minimum: 528.33, recommended: 560.76}
  requires: {gcc: ">=6,<=13", msvc: ">=14.10,<=14.49"}
  builds:
  - via: conda
    os: [linux]
    # The -dev packages hold the headers that ATen/cuda/CUDAContext.h includes.
    conda: &cuda126 [cuda-version 12.6.*, cuda-cudart-dev, libcublas-dev, libcusparse-dev, libcusolver-dev]
    libraries: *libraries
    nvcc: {conda: [cuda-nvcc 12.6.20.*, cuda-cuobjdump]}
    # nvcc finds these headers by itself; this shows them to torch for an extension's .cpp files.
    variables: {CUDA_INC_PATH: targets/x86_64-linux/include}
  - via: conda
    os: [windows]
    conda: *cuda126
    nvcc: {conda: [cuda-nvcc 12.6.20.*, cuda-cuobjdump], home: Library}
  - via: vendor
    os: [windows]
    files:
    - cuda_cccl-windows-x86_64-12.6.37-archive.zip
    - cuda_cudart-windows-x86_64-12.6.37-archive.zip
    - cuda_nvrtc-windows-x86_64-12.6.20-archive.zip
    - libnvjitlink-windows-x86_64-12.6.20-archive.zip
    - libcublas-windows-x86_64-12.6.0.22-archive.zip
    - libcusparse-windows-x86_64-12.5.2.23-archive.zip
    - libcusolver-windows-x86_64-11.6.4.38-archive.zip
    path: [opt/cuda/bin]
    nvcc:
      files:
      - cuda_nvcc-windows-x86_64-12.6.20-archive.zip
      - cuda_cuobjdump-windows-x86_64-12.6.20-archive.zip
      home: opt/cuda
- version: 12.6.1
  source:
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
  - pmeier/light-the-torch@33397cb:light_the_torch/_cb.py
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.1.json
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:crt/host_config.h
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/build_systems/cuda.py
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:bin/ptxas
  - Kitware/CMake@2c6fe64876:Modules/Compiler/NVIDIA.cmake
  facts: {sm: 50 52 53 60 61 62 70 72 75 80 86 87 89 90, clang_max: 18, cxx_max: 20}
  driver:
    linux: {minimum: 525.60.13, recommended: 560.35.03}
    windows: {minimum: 528.33, recommended: 560.94}
  requires: {gcc: ">=6,<=13", msvc: ">=14.10,<=14.49"}
  builds:
  - via: conda
    os: [linux]
    conda: *cuda126
    libraries: *libraries
    nvcc: {conda: [cuda-nvcc 12.6.68.*, cuda-cuobjdump]}
    variables: {CUDA_INC_PATH: targets/x86_64-linux/include}
  - via: conda
    os: [windows]
    conda: *cuda126
    nvcc: {conda: [cuda-nvcc 12.6.68.*, cuda-cuobjdump], home: Library}
  - via: vendor
    os: [windows]
    files:
    - cuda_cccl-windows-x86_64-12.6.37-archive.zip
    - cuda_cudart-windows-x86_64-12.6.68-archive.zip
    - cuda_nvrtc-windows-x86_64-12.6.68-archive.zip
    - libnvjitlink-windows-x86_64-12.6.68-archive.zip
    - libcublas-windows-x86_64-12.6.1.4-archive.zip
    - libcusparse-windows-x86_64-12.5.3.3-archive.zip
    - libcusolver-windows-x86_64-11.6.4.69-archive.zip
    path: [opt/cuda/bin]
    nvcc:
      files:
      - cuda_nvcc-windows-x86_64-12.6.68-archive.zip
      - cuda_cuobjdump-windows-x86_64-12.6.68-archive.zip
      home: opt/cuda
- version: 12.6.2
  source:
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
  - pmeier/light-the-torch@33397cb:light_the_torch/_cb.py
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.2.json
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:crt/host_config.h
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/build_systems/cuda.py
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:bin/ptxas
  - Kitware/CMake@2c6fe64876:Modules/Compiler/NVIDIA.cmake
  facts: {sm: 50 52 53 60 61 62 70 72 75 80 86 87 89 90, clang_max: 18, cxx_max: 20}
  driver:
    linux: {minimum: 525.60.13, recommended: 560.35.03}
    windows: {minimum: 528.33, recommended: 560.94}
  requires: {gcc: ">=6,<=13", msvc: ">=14.10,<=14.49"}
  builds:
  - via: conda
    os: [linux]
    conda: *cuda126
    libraries: *libraries
    nvcc: {conda: [cuda-nvcc 12.6.77.*, cuda-cuobjdump]}
    variables: {CUDA_INC_PATH: targets/x86_64-linux/include}
  - via: conda
    os: [windows]
    conda: *cuda126
    nvcc: {conda: [cuda-nvcc 12.6.77.*, cuda-cuobjdump], home: Library}
  - via: vendor
    os: [windows]
    files:
    - cuda_cccl-windows-x86_64-12.6.77-archive.zip
    - cuda_cudart-windows-x86_64-12.6.77-archive.zip
    - cuda_nvrtc-windows-x86_64-12.6.77-archive.zip
    - libnvjitlink-windows-x86_64-12.6.77-archive.zip
    - libcublas-windows-x86_64-12.6.3.3-archive.zip
    - libcusparse-windows-x86_64-12.5.4.2-archive.zip
    - libcusolver-windows-x86_64-11.7.1.2-archive.zip
    path: [opt/cuda/bin]
    nvcc:
      files:
      - cuda_nvcc-windows-x86_64-12.6.77-archive.zip
      - cuda_cuobjdump-windows-x86_64-12.6.77-archive.zip
      home: opt/cuda
- version: 12.6.3
  source:
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
  - pmeier/light-the-torch@33397cb:light_the_torch/_cb.py
  - nixos-cuda/cuda-legacy@9856d70acc:pkgs/development/cuda-modules/_cuda/manifests/cuda/redistrib_12.6.3.json
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:crt/host_config.h
  - spack/spack-packages@1e8cf059e3:repos/spack_repo/builtin/build_systems/cuda.py
  - PyPI wheel of nvidia-cuda-nvcc-cu12 12.6.85:bin/ptxas
  - Kitware/CMake@2c6fe64876:Modules/Compiler/NVIDIA.cmake
  facts: {sm: 50 52 53 60 61 62 70 72 75 80 86 87 89 90, clang_max: 18, cxx_max: 20}
  driver:
    linux: {minimum: 525.60.13, recommended: 560.35.05}
    windows: {minimum: 528.33, recommended: 561.17}
  requires: {gcc: ">=6,<=13", msvc: ">=14.10,<=14.49"}
  builds:
  - via: conda
    os: [linux]
    conda: *cuda126
    libraries: *libraries
    nvcc: {conda: [cuda-nvcc 12.6.85.*, cuda-cuobjdump]}
    variables: {CUDA_INC_PATH: targets/x86_64-linux/include}
  - via: conda
    os: [windows]
    conda: *cuda126
    nvcc: {conda: [cuda-nvcc 12.6.85.*, cuda-cuobjdump], home: Library}
  - via: vendor
    os: [windows]
    files:
    - cuda_cccl-windows-x86_64-12.6.77-archive.zip
    - cuda_cudart-windows-x86_64-12.6.77-archive.zip
    - cuda_nvrtc-windows-x86_64-12.6.85-archive.zip
    - libnvjitlink-windows-x86_64-12.6.85-archive.zip
    - libcublas-windows-x86_64-12.6.4.1-archive.zip
    - libcusparse-windows-x86_64-12.5.4.2-archive.zip
    - libcusolver-windows-x86_64-11.7.1.2-archive.zip
    path: [opt/cuda/bin]
    nvcc:
      files:
      - cuda_nvcc-windows-x86_64-12.6.85-archive.zip
      - cuda_cuobjdump-windows-x86_64-12.6.77-archive.zip
      home: opt/cuda
