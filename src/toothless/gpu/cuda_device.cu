#include <stdexcept>

#include "toothless/gpu/kernels/all.hpp"
#include "toothless/gpu/warp/device.hpp"

namespace toothless::gpu {
namespace {

void check(cudaError_t error) {
  if (error != cudaSuccess)
    throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(error));
}

void prepare() {
  static const bool kIsPrepared = [] {
    // With fewer, one thread's searches would wait for another's.
    setenv("CUDA_DEVICE_MAX_CONNECTIONS", "32", 0);
    check(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
    check(cudaDeviceSetLimit(cudaLimitStackSize, (kMostPlies + 2) * 640));
    return true;
  }();
  static_cast<void>(kIsPrepared);
}

template <class Job>
__global__ void __launch_bounds__(kLanes, 32) kernel(const __grid_constant__ Job job) {
  run(job, blockIdx.x);
}

}  // namespace

void* allocate(std::size_t bytes) {
  prepare();
  void* memory = nullptr;
  check(cudaMalloc(&memory, bytes));
  check(cudaMemsetAsync(memory, 0, bytes, cudaStreamPerThread));
  check(cudaStreamSynchronize(cudaStreamPerThread));
  return memory;
}

void release(void* memory) {
  cudaFree(memory);
}

void copyBytes(void* to, const void* from, std::size_t bytes) {
  // A copy that waited inside the driver could hold up other threads.
  check(cudaStreamSynchronize(cudaStreamPerThread));
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, cudaStreamPerThread));
  check(cudaStreamSynchronize(cudaStreamPerThread));
}

template <class Job>
void launch(const Job& job, int warps) {
  kernel<<<warps, kLanes, 0, cudaStreamPerThread>>>(job);
  check(cudaGetLastError());
}

#define INSTANTIATE(Job) template void launch(const Job&, int);
TOOTHLESS_EACH_JOB(INSTANTIATE)

}  // namespace toothless::gpu
