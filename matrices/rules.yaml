# Limits that no package declares. Declared ones stand beside their release in components/.
- when: {torch: "1.10"}
  requires: {setuptools: "<59.6"}
  reason: torch 1.10's tensorboard module uses distutils.version, which setuptools hides from 59.6 on.
  source: [https://github.com/pytorch/pytorch/issues/69894]
- when: {torch: ">=1.10,<=1.12"}
  requires: {setuptools: "<82,!=70"}
  reason: >-
    This torch's cpp_extension imports pkg_resources.packaging, which setuptools 70 and 82 or
    later lack.
  source: [PyPI wheels of torch 1.10.2 to 1.12.1, PyPI wheels of setuptools 69.5.1 to 82.0.0]
- when: {torch: "<2.3"}
  requires: {numpy: "<2"}
  reason: torch before 2.3 is built for NumPy 1, and Tensor.numpy() fails under NumPy 2.
  source: [https://github.com/pytorch/pytorch/issues/107302]
- when: {tensorrt: "<=8.5"}
  requires: {numpy: "<1.24"}
  reason: tensorrt.nptype uses np.bool, which NumPy 1.24 removed.
  source: [https://github.com/NVIDIA/TensorRT/issues/2701]
- when: {onnx: "<1.12"}
  requires: {protobuf: "<4"}
  reason: onnx before 1.12 fails to import under protobuf 4 ("Descriptors cannot not be created").
  source: [PyPI wheels of onnx 1.9.0 to 1.11.0 (imported with protobuf 4.21.1)]
- when: {onnx: "<1.11"}
  requires: {numpy: "<1.24"}
  reason: onnx before 1.11 uses np.object, which NumPy 1.24 removed.
  source: [PyPI wheels of onnx 1.9.0 to 1.11.0 (imported with numpy 1.24.0)]
- when: {python: ">=3.12"}
  requires: {setuptools: ">=66.1"}
  reason: setuptools before 66.1 uses pkgutil.ImpImporter, which Python 3.12 removed.
  source: [PyPI wheels of setuptools 66.0.0 and 66.1.0 (imported under Python 3.12)]
- when: {cuda: "11.3"}
  requires: {msvc: ">=14.10,<=14.29"}
  reason: >-
    nvcc 11.3 takes the toolsets of Visual Studio 2017 and 2019. This is inferred: 11.2 says so,
    and 11.6 is the first to take 2022.
  source: [https://github.com/gprMax/gprMax/issues/312]

- when: {tensorrt: "8.4"}
  requires: {cudnn: ">=8.4"}
  severity: warning
  reason: &older_cudnn TensorRT was built against a later cuDNN 8. It runs, and logs a warning.
  source: &older_cudnn_source [https://github.com/NVIDIA/TensorRT/issues/3534]
- when: {tensorrt: "8.5"}
  requires: {cudnn: ">=8.6"}
  severity: warning
  reason: *older_cudnn
  source: *older_cudnn_source
