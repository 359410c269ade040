#pragma once

#include <span>
#include <string_view>

namespace toothless {

/// A file that the build has put inside the executable; see cmake/Embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedBadges();
std::span<const EmbeddedFile> embeddedDrills();
std::span<const EmbeddedFile> embeddedNetworks();
std::span<const EmbeddedFile> embeddedPuzzles();
std::span<const EmbeddedFile> embeddedWebFiles();

}  // namespace toothless
