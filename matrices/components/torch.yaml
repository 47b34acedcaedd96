name: torch
title: PyTorch
purpose: tensors, and the headers that extensions build against
order: 20
packages: [torch, pytorch]
# A +cuXXX wheel's own metadata sits on a host that may be blocked, so its `wheel_requires` are
# those of the same release's Windows wheel on the package index.
releases:
- version: 1.10.0
  source:
  - PyPI metadata of torch 1.10.0
  - PyPI wheel of torch 1.10.2
  - PyPI metadata of torchvision 0.11.1
  - PyPI metadata of torchaudio 0.10.0
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/1.10:manywheel/build_common.sh
  facts: {extension_cxx: 14, opset_default: 9, opset_max: 14}
  requires: {torchvision: 0.11.1, gcc: ">=5"}
  requires_on:
    linux: {python: ">=3.6,<=3.9"}
    windows: {python: ">=3.6,<=3.9"}
  builds:
  - &conda112
    via: conda
    os: [linux]
    tag: cuda112
    source: [conda-forge metadata of pytorch 1.10.2 and 1.11.0]
    requires: {cuda: ">=11.2,<12", cudnn: ">=8.2.1.32,<9"}
    needs: [cuda, cudnn, numpy, setuptools]
    beside: {cuda: [conda], cudnn: [conda]}
    # Without the build selector a solver picks the CPU build.
    conda: ["pytorch {version}.* cuda112*"]
  - via: vendor
    os: [linux]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.10:manywheel/build.sh
    - pytorch/builder@release/1.10:common/install_cuda.sh
    - pytorch/builder@release/1.10:manywheel/build_common.sh
    - PyPI wheel of torch 1.10.0 for Windows
    facts: {sm: 3.7 5.0 6.0 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, 'dataclasses; python_version < "3.7"']
  - via: vendor
    os: [windows]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.10:windows/cuda113.bat
    - PyPI wheel of torch 1.10.0 for Windows
    facts: {sm: 3.7+PTX 5.0 6.0 6.1 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, 'dataclasses; python_version < "3.7"']
    carries: [cudnn]
  - &cpu_conda
    via: conda
    os: [linux]
    tag: cpu
    cpu_only: true
    source: [conda-forge metadata of pytorch]
    needs: [numpy, setuptools]
    conda: ["pytorch {version}.* cpu*"]
  - &cpu_wheel
    via: index
    os: [windows]
    tag: cpu
    cpu_only: true
    source: ["PyPI wheels of torch 1.10.0 to 2.7.1 for Windows:torch/version.py"]
    needs: [setuptools]
    wheels: ["torch=={version}"]
- version: 1.10.1
  source:
  - PyPI metadata of torch 1.10.1
  - PyPI wheel of torch 1.10.2
  - PyPI metadata of torchvision 0.11.2
  - PyPI metadata of torchaudio 0.10.1
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/1.10:manywheel/build_common.sh
  facts: {extension_cxx: 14, opset_default: 9, opset_max: 14}
  requires: {torchvision: 0.11.2, gcc: ">=5"}
  requires_on:
    linux: {python: ">=3.6,<=3.9"}
    windows: {python: ">=3.6,<=3.9"}
  builds:
  - *conda112
  - via: vendor
    os: [linux]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.10:manywheel/build.sh
    - pytorch/builder@release/1.10:common/install_cuda.sh
    - pytorch/builder@release/1.10:manywheel/build_common.sh
    - PyPI wheel of torch 1.10.1 for Windows
    facts: {sm: 3.7 5.0 6.0 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, 'dataclasses; python_version < "3.7"']
  - via: vendor
    os: [windows]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.10:windows/cuda113.bat
    - PyPI wheel of torch 1.10.1 for Windows
    facts: {sm: 3.7+PTX 5.0 6.0 6.1 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, 'dataclasses; python_version < "3.7"']
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 1.10.2
  source:
  - PyPI metadata of torch 1.10.2
  - PyPI wheel of torch 1.10.2
  - PyPI metadata of torchvision 0.11.3
  - PyPI metadata of torchaudio 0.10.2
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/1.10:manywheel/build_common.sh
  facts: {extension_cxx: 14, opset_default: 9, opset_max: 14}
  requires: {torchvision: 0.11.3, gcc: ">=5"}
  requires_on:
    linux: {python: ">=3.6,<=3.9"}
    windows: {python: ">=3.6,<=3.9"}
  builds:
  - *conda112
  - via: vendor
    os: [linux]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.10:manywheel/build.sh
    - pytorch/builder@release/1.10:common/install_cuda.sh
    - pytorch/builder@release/1.10:manywheel/build_common.sh
    - PyPI wheel of torch 1.10.2 for Windows
    facts: {sm: 3.7 5.0 6.0 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, 'dataclasses; python_version < "3.7"']
  - via: vendor
    os: [windows]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.10:windows/cuda113.bat
    - PyPI wheel of torch 1.10.2 for Windows
    facts: {sm: 3.7+PTX 5.0 6.0 6.1 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, 'dataclasses; python_version < "3.7"']
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 1.11.0
  source:
  - PyPI metadata of torch 1.11.0
  - PyPI wheel of torch 1.11.0
  - PyPI metadata of torchvision 0.12.0
  - PyPI metadata of torchaudio 0.11.0
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/1.11:manywheel/build_common.sh
  facts: {extension_cxx: 14, opset_default: 9, opset_max: 15}
  requires: {torchvision: 0.12.0, gcc: ">=5"}
  requires_on:
    linux: {python: ">=3.7,<=3.10"}
    windows: {python: ">=3.7,<=3.10"}
  builds:
  - *conda112
  - via: vendor
    os: [linux]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.11:manywheel/build_cuda.sh
    - pytorch/builder@release/1.11:common/install_cuda.sh
    - pytorch/builder@release/1.11:manywheel/build_common.sh
    - PyPI wheel of torch 1.11.0 for Windows
    facts: {sm: 3.7 5.0 6.0 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions]
  - via: vendor
    os: [windows]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.11:windows/cuda113.bat
    - PyPI wheel of torch 1.11.0 for Windows
    facts: {sm: 3.7+PTX 5.0 6.0 6.1 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 1.12.0
  source:
  - PyPI metadata of torch 1.12.0
  - PyPI wheel of torch 1.12.1
  - PyPI metadata of torchvision 0.13.0
  - PyPI metadata of torchaudio 0.12.0
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/1.12:manywheel/build_common.sh
  facts: {extension_cxx: 14, opset_default: 13, opset_max: 16}
  requires: {torchvision: 0.13.0, gcc: ">=5"}
  requires_on:
    linux: {python: ">=3.7,<=3.10"}
    windows: {python: ">=3.7,<=3.10"}
  builds:
  - *conda112
  - via: vendor
    os: [linux]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.12:manywheel/build_cuda.sh
    - pytorch/pytorch@main:RELEASE.md (third-party copy of the 2.14-era table)
    - pytorch/builder@release/1.12:manywheel/build_common.sh
    - PyPI wheel of torch 1.12.0 for Windows
    facts: {sm: 3.7 5.0 6.0 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions]
    carries: [cudnn]
  - via: vendor
    os: [windows]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.12:windows/cuda113.bat
    - PyPI wheel of torch 1.12.0 for Windows
    facts: {sm: 3.7+PTX 5.0 6.0 6.1 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 1.12.1
  source:
  - PyPI metadata of torch 1.12.1
  - PyPI wheel of torch 1.12.1
  - PyPI metadata of torchvision 0.13.1
  - PyPI metadata of torchaudio 0.12.1
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/1.12:manywheel/build_common.sh
  facts: {extension_cxx: 14, opset_default: 13, opset_max: 16}
  requires: {torchvision: 0.13.1, gcc: ">=5"}
  requires_on:
    linux: {python: ">=3.7,<=3.10"}
    windows: {python: ">=3.7,<=3.10"}
  builds:
  - *conda112
  - via: vendor
    os: [linux]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.12:manywheel/build_cuda.sh
    - pytorch/pytorch@main:RELEASE.md (third-party copy of the 2.14-era table)
    - pytorch/builder@release/1.12:manywheel/build_common.sh
    - PyPI wheel of torch 1.12.1 for Windows
    facts: {sm: 3.7 5.0 6.0 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions]
    carries: [cudnn]
  - via: vendor
    os: [windows]
    tag: cu113
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/1.12:windows/cuda113.bat
    - PyPI wheel of torch 1.12.1 for Windows
    facts: {sm: 3.7+PTX 5.0 6.0 6.1 7.0 7.5 8.0 8.6}
    requires: {cuda: ">=11.3,<12"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 2.5.1
  source:
  - PyPI metadata of torch 2.5.1
  - PyPI wheel of torch 2.5.1
  - PyPI metadata of torchvision 0.20.1
  - PyPI metadata of torchaudio 2.5.1
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - pytorch/builder@release/2.5:manywheel/build_common.sh
  facts: {extension_cxx: 17, opset_default: 17, opset_max: 20}
  requires: {torchvision: 0.20.1, gcc: ">=9"}
  requires_on:
    linux: {python: ">=3.9,<=3.13"}
    windows: {python: ">=3.9,<=3.12"}
  builds:
  - via: index
    os: [linux]
    tag: cu124
    source: [PyPI metadata of torch 2.5.1]
    facts: {sm: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: 0}
    requires: {cuda: ">=12.4,<13", cudnn: 9.1.0.70}
    needs: [cuda, cudnn, setuptools]
    beside: {cudnn: [index]}
    wheels: ["torch=={version}"]
    libraries: ["{site}/nvidia/*/lib/lib*.so.*"]
  - via: vendor
    os: [windows]
    tag: cu124
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - pytorch/builder@release/2.5:windows/cuda124.bat
    - PyPI wheel of torch 2.5.1 for Windows
    facts: {sm: 5.0 6.0 6.1 7.0 7.5 8.0 8.6 9.0}
    requires: {cuda: ">=12.4,<13"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu124-*.whl"]
    wheel_requires: [filelock, "typing-extensions>=4.8.0", sympy==1.13.1, networkx, jinja2, fsspec]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 2.6.0
  source:
  - PyPI metadata of torch 2.6.0
  - PyPI wheel of torch 2.6.0
  - PyPI metadata of torchvision 0.21.0
  - PyPI metadata of torchaudio 2.6.0
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - https://github.com/pytorch/pytorch/pull/142064
  facts: {extension_cxx: 17, opset_default: 17, opset_max: 20}
  requires: {torchvision: 0.21.0, gcc: ">=9"}
  requires_on:
    linux: {python: ">=3.9,<=3.13"}
    windows: {python: ">=3.9,<=3.13"}
  builds:
  - via: index
    os: [linux]
    tag: cu124
    source: [PyPI metadata of torch 2.6.0]
    facts: {sm: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: 0}
    requires: {cuda: ">=12.4,<13", cudnn: 9.1.0.70}
    needs: [cuda, cudnn, setuptools]
    beside: {cudnn: [index]}
    wheels: ["torch=={version}"]
    libraries: ["{site}/nvidia/*/lib/lib*.so.*"]
  - via: vendor
    os: [windows]
    tag: cu126
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - PyPI wheel of torch 2.6.0 for Windows
    requires: {cuda: ">=12.6,<13"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu126-*.whl"]
    wheel_requires: [filelock, "typing-extensions>=4.10.0", sympy==1.13.1, networkx, jinja2, fsspec]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 2.7.0
  source:
  - PyPI metadata of torch 2.7.0
  - PyPI wheel of torch 2.7.1
  - PyPI metadata of torchvision 0.22.0
  - PyPI metadata of torchaudio 2.7.0
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - https://github.com/pytorch/pytorch/issues/143962
  facts: {extension_cxx: 17, opset_default: 17, opset_max: 20}
  requires: {torchvision: 0.22.0, gcc: ">=9"}
  requires_on:
    linux: {python: ">=3.9,<=3.13"}
    windows: {python: ">=3.9,<=3.13"}
  builds:
  - via: index
    os: [linux]
    tag: cu126
    source: [PyPI metadata of torch 2.7.0]
    facts: {sm: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: 1}
    glibc: 2.28
    requires: {cuda: ">=12.6,<13", cudnn: 9.5.1.17}
    needs: [cuda, cudnn, setuptools]
    beside: {cudnn: [index]}
    wheels: ["torch=={version}"]
    libraries: ["{site}/nvidia/*/lib/lib*.so.*"]
  - via: vendor
    os: [windows]
    tag: cu126
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - https://github.com/nikopueringer/CorridorKey/pull/141
    - PyPI wheel of torch 2.7.0 for Windows
    facts: {sm: 5.0 6.0 6.1 7.0 7.5 8.0 8.6 9.0}
    requires: {cuda: ">=12.6,<13"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu126-*.whl"]
    wheel_requires: [filelock, "typing-extensions>=4.10.0", "sympy>=1.13.3", networkx, jinja2, fsspec]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
- version: 2.7.1
  source:
  - PyPI metadata of torch 2.7.1
  - PyPI wheel of torch 2.7.1
  - PyPI metadata of torchvision 0.22.1
  - PyPI metadata of torchaudio 2.7.1
  - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
  - https://github.com/pytorch/pytorch/issues/143962
  facts: {extension_cxx: 17, opset_default: 17, opset_max: 20}
  requires: {torchvision: 0.22.1, gcc: ">=9"}
  requires_on:
    linux: {python: ">=3.9,<=3.13"}
    windows: {python: ">=3.9,<=3.13"}
  builds:
  - via: index
    os: [linux]
    tag: cu126
    source: [PyPI metadata of torch 2.7.1]
    facts: {sm: 5.0 6.0 7.0 7.5 8.0 8.6 9.0, cxx11_abi: 1}
    glibc: 2.28
    requires: {cuda: ">=12.6,<13", cudnn: 9.5.1.17}
    needs: [cuda, cudnn, setuptools]
    beside: {cudnn: [index]}
    wheels: ["torch=={version}"]
    libraries: ["{site}/nvidia/*/lib/lib*.so.*"]
  - via: vendor
    os: [windows]
    tag: cu126
    source:
    - replicate/cog@6110c91237:tools/compatgen/internal/torch_test.html
    - https://github.com/nikopueringer/CorridorKey/pull/141
    - PyPI wheel of torch 2.7.1 for Windows
    facts: {sm: 5.0 6.0 6.1 7.0 7.5 8.0 8.6 9.0}
    requires: {cuda: ">=12.6,<13"}
    needs: [cuda, setuptools]
    files: ["torch-{version}+cu126-*.whl"]
    wheel_requires: [filelock, "typing-extensions>=4.10.0", "sympy>=1.13.3", networkx, jinja2, fsspec]
    carries: [cudnn]
  - *cpu_conda
  - *cpu_wheel
