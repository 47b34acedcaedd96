// Real extensions also include CUDA's headers from plain C++, where nvcc is not there to find them.
#include <cuda_runtime_api.h>

const char* last_cuda_error() {
  cudaError_t status = cudaGetLastError();
  return status == cudaSuccess ? nullptr : cudaGetErrorString(status);
}
