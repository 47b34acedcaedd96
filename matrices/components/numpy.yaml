name: numpy
title: NumPy
purpose: arrays for torch, onnx and TensorRT
order: 100
packages: [numpy]
source: [PyPI metadata of numpy]
builds:
- {via: index, wheels: ["numpy=={version}"], or_conda: "numpy =={version}"}
# `python` is what each release has wheels for, among the Pythons in python.yaml.
releases:
- {version: 1.19.0, requires: {python: ">=3.6,<=3.8"}}
- {version: 1.19.1, requires: {python: ">=3.6,<=3.8"}}
- {version: 1.19.2, requires: {python: ">=3.6,<=3.8"}}
- {version: 1.19.3, requires: {python: ">=3.6,<=3.9"}}
- {version: 1.19.4, requires: {python: ">=3.6,<=3.9"}}
- {version: 1.19.5, requires: {python: ">=3.6,<=3.9"}}
- {version: 1.20.0, requires: {python: ">=3.7,<=3.9"}}
- {version: 1.20.1, requires: {python: ">=3.7,<=3.9"}}
- {version: 1.20.2, requires: {python: ">=3.7,<=3.9"}}
- {version: 1.20.3, requires: {python: ">=3.7,<=3.9"}}
- {version: 1.21.0, requires: {python: ">=3.7,<=3.9"}}
- {version: 1.21.1, requires: {python: ">=3.7,<=3.9"}}
- version: 1.21.2
  requires_on: {linux: {python: ">=3.7,<=3.10"}, windows: {python: ">=3.7,<=3.9"}}
- {version: 1.21.3, requires: {python: ">=3.7,<=3.10"}}
- {version: 1.21.4, requires: {python: ">=3.7,<=3.10"}}
- {version: 1.21.5, requires: {python: ">=3.7,<=3.10"}}
- {version: 1.21.6, requires: {python: ">=3.7,<=3.10"}}
- {version: 1.22.0, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.22.1, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.22.2, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.22.3, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.22.4, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.23.0, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.23.1, requires: {python: ">=3.8,<=3.10"}}
- {version: 1.23.2, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.23.3, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.23.4, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.23.5, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.24.0, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.24.1, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.24.2, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.24.3, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.24.4, requires: {python: ">=3.8,<=3.11"}}
- {version: 1.25.0, requires: {python: ">=3.9,<=3.11"}}
- {version: 1.25.1, requires: {python: ">=3.9,<=3.11"}}
- {version: 1.25.2, requires: {python: ">=3.9,<=3.11"}}
- {version: 1.26.0, requires: {python: ">=3.9,<=3.12"}}
- {version: 1.26.1, requires: {python: ">=3.9,<=3.12"}}
- {version: 1.26.2, requires: {python: ">=3.9,<=3.12"}}
- {version: 1.26.3, requires: {python: ">=3.9,<=3.12"}}
- {version: 1.26.4, requires: {python: ">=3.9,<=3.12"}}
- {version: 2.0.0, requires: {python: ">=3.9,<=3.12"}}
- {version: 2.0.1, requires: {python: ">=3.9,<=3.12"}}
- {version: 2.0.2, requires: {python: ">=3.9,<=3.12"}}
- {version: 2.1.0, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.1.1, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.1.2, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.1.3, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.0, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.1, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.2, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.3, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.4, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.5, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.2.6, requires: {python: ">=3.10,<=3.13"}}
- {version: 2.3.0, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.3.1, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.3.2, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.3.3, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.3.4, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.3.5, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.4.1, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.4.2, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.4.3, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.4.4, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.4.5, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.4.6, requires: {python: ">=3.11,<=3.13"}}
- {version: 2.5.0, requires: {python: ">=3.12,<=3.13"}}
- {version: 2.5.1, requires: {python: ">=3.12,<=3.13"}}
- {version: 2.5.2, requires: {python: ">=3.12,<=3.13"}}
- {version: 2.5.3, requires: {python: ">=3.12,<=3.13"}}
- {version: 2.5.4, requires: {python: ">=3.12,<=3.13"}}
- {version: 2.5.5, requires: {python: ">=3.12,<=3.13"}}
