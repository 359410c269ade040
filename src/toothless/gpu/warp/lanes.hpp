#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

// A kernel is written for a warp: 32 lanes that take every branch together. Whatever differs
// between lanes is in a `Lanes`, and is worked on in a function of the lane's number. Without CUDA
// the lanes take turns, so that kernels can be tested on any machine.
namespace toothless::gpu {

inline constexpr int kLanes = 32;

#ifdef __CUDACC__

#define ON_WARP __device__ __forceinline__
#define ON_WARP_RECURSIVE __device__ __noinline__
/// A variable that a warp's lanes share. Change it only inside `once`.
#define PER_WARP __shared__

inline constexpr unsigned kEveryLane = ~0U;

template <class T>
struct Lanes {
  T own;

  /// Only for the lane at work.
  ON_WARP T& operator[](int /*lane*/) { return own; }
  ON_WARP const T& operator[](int /*lane*/) const { return own; }
};

ON_WARP int laneAtWork() {
  return threadIdx.x;
}
ON_WARP void eachLane(const auto& work) {
  work(laneAtWork());
}
ON_WARP void once(const auto& work) {
  __syncwarp();
  if (laneAtWork() == 0) work();
  __syncwarp();
}
ON_WARP unsigned fromLane(int lane, const auto& value) {
  return __shfl_sync(kEveryLane, unsigned{value(laneAtWork())}, lane);
}
ON_WARP unsigned lanesWhere(const auto& holds) {
  return __ballot_sync(kEveryLane, holds(laneAtWork()));
}
ON_WARP int sumOf(const auto& value) {
  return __reduce_add_sync(kEveryLane, int{value(laneAtWork())});
}
ON_WARP int maxOf(const auto& value) {
  return __reduce_max_sync(kEveryLane, int{value(laneAtWork())});
}
ON_WARP std::uint64_t unionOf(const auto& value) {
  const std::uint64_t own = value(laneAtWork());
  return std::uint64_t{__reduce_or_sync(kEveryLane, static_cast<unsigned>(own >> 32))} << 32 |
         __reduce_or_sync(kEveryLane, static_cast<unsigned>(own));
}
ON_WARP float realSumOf(const auto& value) {
  float sum = value(laneAtWork());
  for (int step = kLanes / 2; step > 0; step /= 2) sum += __shfl_xor_sync(kEveryLane, sum, step);
  return sum;
}

ON_WARP int bitsIn(unsigned set) {
  return __popc(set);
}
ON_WARP int lowestBit(std::uint64_t set) {
  return __ffsll(set) - 1;
}
ON_WARP int lowestLane(unsigned set) {
  return __ffs(set) - 1;
}
ON_WARP std::uint64_t reversed(std::uint64_t set) {
  return __brevll(set);
}
ON_WARP void addAtomically(auto& sum, auto term) {
  atomicAdd(&sum, term);
}

#else

#define ON_WARP inline
#define ON_WARP_RECURSIVE
#define PER_WARP

template <class T>
using Lanes = std::array<T, kLanes>;

void eachLane(const auto& work) {
  for (int lane = 0; lane < kLanes; ++lane) work(lane);
}
void once(const auto& work) {
  work();
}
unsigned fromLane(int lane, const auto& value) {
  return value(lane);
}
unsigned lanesWhere(const auto& holds) {
  unsigned lanes = 0;
  eachLane([&](int lane) { lanes |= unsigned{holds(lane)} << lane; });
  return lanes;
}
/// It wraps round.
int sumOf(const auto& value) {
  unsigned sum = 0;
  eachLane([&](int lane) { sum += int{value(lane)}; });
  return static_cast<int>(sum);
}
int maxOf(const auto& value) {
  int most = INT32_MIN;
  eachLane([&](int lane) { most = std::max(most, int{value(lane)}); });
  return most;
}
std::uint64_t unionOf(const auto& value) {
  std::uint64_t all = 0;
  eachLane([&](int lane) { all |= value(lane); });
  return all;
}
float realSumOf(const auto& value) {
  float sum = 0;
  eachLane([&](int lane) { sum += value(lane); });
  return sum;
}

inline int bitsIn(unsigned set) {
  return std::popcount(set);
}
inline int lowestBit(std::uint64_t set) {
  return std::countr_zero(set);
}
inline int lowestLane(unsigned set) {
  return std::countr_zero(set);
}
inline std::uint64_t reversed(std::uint64_t set) {
  set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
  set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
  set = (set >> 4 & 0x0F0F0F0F0F0F0F0F) | (set & 0x0F0F0F0F0F0F0F0F) << 4;
  return __builtin_bswap64(set);
}
void addAtomically(auto& sum, auto term) {
  sum += term;
}

#endif

}  // namespace toothless::gpu
