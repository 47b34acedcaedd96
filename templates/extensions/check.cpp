// Tensors cross the boundary in both directions, which a wrong C++ ABI does not survive.
#include <ATen/ATen.h>
#include <torch/csrc/utils/pybind.h>

at::Tensor affine(const at::Tensor& x, double scale, double shift) {
  TORCH_CHECK(x.scalar_type() == at::kFloat && x.dim() == 1, "expected a float vector");
  at::Tensor y = at::empty_like(x);
  for (int64_t i = 0; i < x.numel(); ++i) {
    y.data_ptr<float>()[i] = static_cast<float>(scale * x.data_ptr<float>()[i] + shift);
  }
  return y;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) { module.def("affine", &affine); }
