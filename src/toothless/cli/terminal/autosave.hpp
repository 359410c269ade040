#pragma once

#include <filesystem>
#include <string_view>

#include "toothless/core/file_lock.hpp"
#include "toothless/game/variant.hpp"

namespace toothless::cli {

/// The file that keeps one game, among the unfinished ones until it ends. No other user can read
/// it, and no other process can resume it while this lives.
class Autosave {
 public:
  /// For a new game. There is no file until the first write.
  static Autosave create(Variant variant);
  /// The variant's latest unfinished game. Throws an InputError if there is none, or if it is open
  /// elsewhere and there is no other; `passedOver` counts later ones that are open elsewhere.
  static Autosave resumeLatest(Variant variant, int& passedOver);

  const std::filesystem::path& path() const { return path_; }
  /// Throws an InputError.
  void write(std::string_view text, bool isFinished);

 private:
  Autosave(std::filesystem::path path, std::unique_ptr<FileLock> lock)
      : path_(std::move(path)), lock_(std::move(lock)) {}

  /// Where it was last written.
  std::filesystem::path path_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace toothless::cli
