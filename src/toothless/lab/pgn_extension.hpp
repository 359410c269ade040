#pragma once

#include <filesystem>

#include "toothless/core/text.hpp"

namespace toothless::lab {

inline bool hasPgnExtension(const std::filesystem::path& path) {
  return lowerCase(path.extension().string()) == ".pgn";
}

}  // namespace toothless::lab
