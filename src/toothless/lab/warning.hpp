#pragma once

#include <functional>
#include <string>

namespace toothless::lab {

/// Told of input that is left out or mended, where the work can go on without it. It may be empty.
using WarningCallback = std::function<void(const std::string& message)>;

}  // namespace toothless::lab
