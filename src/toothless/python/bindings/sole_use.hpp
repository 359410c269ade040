#pragma once

#include <stdexcept>
#include <utility>

namespace toothless::python {

/// For a call that lets Python run while its object is half changed. Until it ends, another such
/// call raises a RuntimeError. The GIL guards the flag.
class SoleUse {
 public:
  explicit SoleUse(bool& isInUse) : isInUse_(isInUse) {
    if (std::exchange(isInUse, true)) throw std::runtime_error("it is in use by another call");
  }
  SoleUse(const SoleUse&) = delete;
  SoleUse& operator=(const SoleUse&) = delete;
  ~SoleUse() { isInUse_ = false; }

 private:
  bool& isInUse_;
};

}  // namespace toothless::python
