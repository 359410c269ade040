#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

// The GPU, or the processor in its place. Each thread has a queue of its own, and a copy waits for
// the work before it. A failure throws std::runtime_error.
namespace toothless::gpu {

/// Filled with zeros.
void* allocate(std::size_t bytes);
void release(void* memory);
void copyBytes(void* to, const void* from, std::size_t bytes);

/// Runs the job's kernel once for each number below `warps`.
template <class Job>
void launch(const Job& job, int warps);

/// An array in the device's memory.
template <class T>
class Buffer {
 public:
  explicit Buffer(std::size_t size)
      : size_(size), items_(static_cast<T*>(allocate(size * sizeof(T))), release) {}
  explicit Buffer(const std::vector<T>& items) : Buffer(items.size()) { write(items); }

  /// Only a kernel may follow it.
  T* address() const { return items_.get(); }
  std::size_t size() const { return size_; }

  void write(std::span<const T> items, std::size_t first = 0) {
    copyBytes(address() + first, items.data(), items.size_bytes());
  }
  std::vector<T> read() const {
    std::vector<T> items(size_);
    copyBytes(items.data(), address(), size_ * sizeof(T));
    return items;
  }

 private:
  std::size_t size_;
  std::unique_ptr<T, void (*)(void*)> items_;
};

}  // namespace toothless::gpu
