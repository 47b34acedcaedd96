name: onnx
title: ONNX
purpose: reads and writes ONNX models
order: 90
packages: [onnx]
builds:
- {via: index, needs: [numpy, protobuf], wheels: ["onnx=={version}"]}
releases:
- version: 1.9.0
  source: [PyPI metadata of onnx 1.9.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 7, opset: 14}
  requires: {python: ">=3.6,<=3.9", numpy: ">=1.16.6"}
- version: 1.10.0
  source: [PyPI metadata of onnx 1.10.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 15}
  requires: {python: ">=3.6,<=3.9", numpy: ">=1.16.6"}
- version: 1.10.1
  source: [PyPI metadata of onnx 1.10.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 15}
  requires: {python: ">=3.6,<=3.9", numpy: ">=1.16.6"}
- version: 1.10.2
  source: [PyPI metadata of onnx 1.10.2, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 15}
  requires: {python: ">=3.6,<=3.9", numpy: ">=1.16.6"}
- version: 1.11.0
  source: [PyPI metadata of onnx 1.11.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 16}
  requires: {python: ">=3.6,<=3.9", protobuf: ">=3.12.2", numpy: ">=1.16.6"}
- version: 1.12.0
  source: [PyPI metadata of onnx 1.12.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 17}
  requires: {python: ">=3.7,<=3.10", protobuf: "<=3.20.1,>=3.12.2", numpy: ">=1.16.6"}
- version: 1.13.0
  source: [PyPI metadata of onnx 1.13.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 18}
  requires: {python: ">=3.7,<=3.11", protobuf: "<4,>=3.20.2", numpy: ">=1.16.6"}
- version: 1.13.1
  source: [PyPI metadata of onnx 1.13.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 8, opset: 18}
  requires: {python: ">=3.7,<=3.11", protobuf: "<4,>=3.20.2", numpy: ">=1.16.6"}
- version: 1.14.0
  source: [PyPI metadata of onnx 1.14.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 9, opset: 19}
  requires: {python: ">=3.7,<=3.11", protobuf: ">=3.20.2"}
- version: 1.14.1
  source: [PyPI metadata of onnx 1.14.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 9, opset: 19}
  requires: {python: ">=3.7,<=3.11", protobuf: ">=3.20.2"}
- version: 1.15.0
  source: [PyPI metadata of onnx 1.15.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 9, opset: 20}
  requires: {python: ">=3.8,<=3.11", protobuf: ">=3.20.2"}
- version: 1.16.0
  source: [PyPI metadata of onnx 1.16.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 10, opset: 21}
  requires: {python: ">=3.8,<=3.12", protobuf: ">=3.20.2", numpy: ">=1.20"}
- version: 1.16.1
  source: [PyPI metadata of onnx 1.16.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 10, opset: 21}
  requires: {python: ">=3.8,<=3.12", protobuf: ">=3.20.2", numpy: ">=1.20"}
- version: 1.16.2
  source: [PyPI metadata of onnx 1.16.2, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 10, opset: 21}
  requires: {python: ">=3.8,<=3.12", protobuf: ">=3.20.2", numpy: ">=1.20"}
- version: 1.17.0
  source: [PyPI metadata of onnx 1.17.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 10, opset: 22}
  requires: {python: ">=3.8,<=3.12", protobuf: ">=3.20.2", numpy: ">=1.20"}
- version: 1.18.0
  source: [PyPI metadata of onnx 1.18.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 11, opset: 23}
  requires: {python: ">=3.9,<=3.13", protobuf: ">=4.25.1", numpy: ">=1.22"}
- version: 1.19.0
  source: [PyPI metadata of onnx 1.19.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 12, opset: 24}
  requires: {python: ">=3.9,<=3.13", protobuf: ">=4.25.1", numpy: ">=1.22"}
- version: 1.19.1
  source: [PyPI metadata of onnx 1.19.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 12, opset: 24}
  requires: {python: ">=3.9,<=3.13", protobuf: ">=4.25.1", numpy: ">=1.22"}
- version: 1.20.0
  source: [PyPI metadata of onnx 1.20.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 13, opset: 25}
  requires: {python: ">=3.10", protobuf: ">=4.25.1", numpy: ">=1.23.2"}
- version: 1.20.1
  source: [PyPI metadata of onnx 1.20.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 13, opset: 25}
  requires: {python: ">=3.10", protobuf: ">=4.25.1", numpy: ">=1.23.2"}
- version: 1.21.0
  source: [PyPI metadata of onnx 1.21.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 13, opset: 26}
  requires: {python: ">=3.10", protobuf: ">=4.25.1", numpy: ">=1.23.2"}
- version: 1.22.0
  source: [PyPI metadata of onnx 1.22.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 13, opset: 27}
  requires: {python: ">=3.10", protobuf: ">=4.25.1", numpy: ">=1.23.2"}
- version: 1.23.0
  source: [PyPI metadata of onnx 1.23.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 14, opset: 28}
  requires: {python: ">=3.10", protobuf: ">=6.31.1", numpy: ">=1.23.2"}
- version: 1.23.1
  source: [PyPI metadata of onnx 1.23.1, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 14, opset: 28}
  requires: {python: ">=3.10", protobuf: ">=6.31.1", numpy: ">=1.23.2"}
- version: 1.23.2
  source: [PyPI metadata of onnx 1.23.2, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 14, opset: 28}
  requires: {python: ">=3.10", protobuf: ">=6.31.1", numpy: ">=1.23.2"}
- version: 1.24.0
  source: [PyPI metadata of onnx 1.24.0, PyPI wheel of onnx 1.24.0:onnx/helper.py]
  facts: {ir_version: 14, opset: 29}
  requires: {python: ">=3.11", protobuf: ">=6.31.1", numpy: ">=1.26"}
