#include <cstdlib>
#include <cstring>

#include "toothless/gpu/kernels/all.hpp"
#include "toothless/gpu/warp/device.hpp"

namespace toothless::gpu {

void* allocate(std::size_t bytes) {
  return std::memset(operator new(bytes), 0, bytes);
}

void release(void* memory) {
  operator delete(memory);
}

void copyBytes(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) std::memcpy(to, from, bytes);
}

template <class Job>
void launch(const Job& job, int warps) {
  for (int warp = 0; warp < warps; ++warp) run(job, warp);
}

#define INSTANTIATE(Job) template void launch(const Job&, int);
TOOTHLESS_EACH_JOB(INSTANTIATE)
#undef INSTANTIATE

}  // namespace toothless::gpu
