name: torchvision
title: torchvision
purpose: image models and operators for torch
order: 30
part_of: torch
follows: torch
packages: [torchvision]
releases:
- version: 0.11.1
  source: [PyPI metadata of torchvision 0.11.1]
  requires: {torch: 1.10.0}
  builds:
  - &conda112
    via: conda
    os: [linux]
    tag: cuda112
    source: [conda-forge metadata of torchvision 0.11.3]
    needs: [numpy]
    conda: ["torchvision {version}.* cuda112*"]
  - via: vendor
    os: [linux, windows]
    tag: cu113
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.11.1 for Windows]
    requires: {python: ">=3.6,<=3.9"}
    needs: [numpy]
    files: ["torchvision-{version}+cu113-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.0"]
  - &cpu_conda {via: conda, os: [linux], tag: cpu, cpu_only: true, needs: [numpy],
    conda: ["torchvision {version}.* cpu*"]}
  - &cpu_wheel {via: index, os: [windows], tag: cpu, cpu_only: true, needs: [numpy],
    wheels: ["torchvision=={version}"]}
- version: 0.11.2
  source: [PyPI metadata of torchvision 0.11.2]
  requires: {torch: 1.10.1}
  builds:
  - *conda112
  - via: vendor
    os: [linux, windows]
    tag: cu113
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.11.2 for Windows]
    requires: {python: ">=3.6,<=3.9"}
    needs: [numpy]
    files: ["torchvision-{version}+cu113-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.0"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.11.3
  source: [PyPI metadata of torchvision 0.11.3]
  requires: {torch: 1.10.2}
  builds:
  - *conda112
  - via: vendor
    os: [linux, windows]
    tag: cu113
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.11.3 for Windows]
    requires: {python: ">=3.6,<=3.9"}
    needs: [numpy]
    files: ["torchvision-{version}+cu113-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.0"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.12.0
  source: [PyPI metadata of torchvision 0.12.0]
  requires: {torch: 1.11.0}
  builds:
  - *conda112
  - via: vendor
    os: [linux, windows]
    tag: cu113
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.12.0 for Windows]
    requires: {python: ">=3.7,<=3.10"}
    needs: [numpy]
    files: ["torchvision-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, numpy, requests, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.13.0
  source: [PyPI metadata of torchvision 0.13.0]
  requires: {torch: 1.12.0}
  builds:
  - *conda112
  - via: vendor
    os: [linux, windows]
    tag: cu113
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.13.0 for Windows]
    requires: {python: ">=3.7,<=3.10"}
    needs: [numpy]
    files: ["torchvision-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, numpy, requests, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.13.1
  source: [PyPI metadata of torchvision 0.13.1]
  requires: {torch: 1.12.1}
  builds:
  - *conda112
  - via: vendor
    os: [linux, windows]
    tag: cu113
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.13.1 for Windows]
    requires: {python: ">=3.7,<=3.10"}
    needs: [numpy]
    files: ["torchvision-{version}+cu113-*.whl"]
    wheel_requires: [typing-extensions, numpy, requests, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.20.1
  source: [PyPI metadata of torchvision 0.20.1]
  requires: {torch: 2.5.1}
  builds:
  - {via: index, os: [linux], tag: cu124, needs: [numpy], wheels: ["torchvision=={version}"]}
  - via: vendor
    os: [windows]
    tag: cu124
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.20.1 for Windows]
    requires: {python: ">=3.9,<=3.12"}
    needs: [numpy]
    files: ["torchvision-{version}+cu124-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.21.0
  source: [PyPI metadata of torchvision 0.21.0]
  requires: {torch: 2.6.0}
  builds:
  - {via: index, os: [linux], tag: cu124, needs: [numpy], wheels: ["torchvision=={version}"]}
  - via: vendor
    os: [windows]
    tag: cu126
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.21.0 for Windows]
    requires: {python: ">=3.9,<=3.13"}
    needs: [numpy]
    files: ["torchvision-{version}+cu126-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.22.0
  source: [PyPI metadata of torchvision 0.22.0]
  requires: {torch: 2.7.0}
  builds:
  - {via: index, os: [linux], tag: cu126, needs: [numpy], wheels: ["torchvision=={version}"]}
  - via: vendor
    os: [windows]
    tag: cu126
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.22.0 for Windows]
    requires: {python: ">=3.9,<=3.13"}
    needs: [numpy]
    files: ["torchvision-{version}+cu126-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
- version: 0.22.1
  source: [PyPI metadata of torchvision 0.22.1]
  requires: {torch: 2.7.1}
  builds:
  - {via: index, os: [linux], tag: cu126, needs: [numpy], wheels: ["torchvision=={version}"]}
  - via: vendor
    os: [windows]
    tag: cu126
    source: [sonatype-nexus-community/pytorch-pypi@6278fad0 (a copy of the official wheel index),
      PyPI wheel of torchvision 0.22.1 for Windows]
    requires: {python: ">=3.9,<=3.13"}
    needs: [numpy]
    files: ["torchvision-{version}+cu126-*.whl"]
    wheel_requires: [numpy, "pillow>=5.3.0,!=8.3.*"]
  - *cpu_conda
  - *cpu_wheel
