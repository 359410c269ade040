#include "toothless/cli/terminal/autosave.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/chrono.h>
#include <unistd.h>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"

namespace toothless::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUnfinished = "unfinished";
constexpr std::string_view kFinished = "finished";

/// Other users lose any access that they have to the folder, and to the saves already in it.
fs::path privateAutosaveFolder() {
  fs::path folder = userDataDirectory() / kUnfinished;
  restrictToOwner(folder);
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.is_symlink(ignored)) restrictToOwner(entry.path());
  }
  return folder;
}

std::vector<fs::path> latestFirst(const fs::path& folder, Variant variant) {
  std::vector<std::pair<fs::file_time_type, fs::path>> saves;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path& path = entry.path();
    if (path.extension() == ".pgn" && path.filename().string().starts_with(info(variant).id))
      saves.emplace_back(entry.last_write_time(ignored), path);
  }
  std::ranges::sort(saves, std::greater());
  std::vector<fs::path> paths;
  paths.reserve(saves.size());
  for (auto& save : saves) paths.push_back(std::move(save.second));
  return paths;
}

}  // namespace

Autosave Autosave::create(Variant variant) {
  static int made = 0;
  return {
      privateAutosaveFolder() / fmt::format("{}-{:%Y%m%d-%H%M%S}-{}-{}.pgn", info(variant).id,
                                            fmt::localtime(std::time(nullptr)), getpid(), ++made),
      nullptr};
}

Autosave Autosave::resumeLatest(Variant variant, int& passedOver) {
  const fs::path folder = privateAutosaveFolder();
  std::error_code ignored;
  passedOver = 0;
  for (const fs::path& path : latestFirst(folder, variant)) {
    auto lock = FileLock::tryBeside(path);
    // A game that has just ended elsewhere is gone.
    if (lock && exists(path, ignored)) return {path, std::move(lock)};
    passedOver += !lock;
  }
  if (passedOver > 0)
    refuse("every unfinished {} game is open in another terminal: quit it there first",
           info(variant).id);
  const auto finished = latestFirst(userDataDirectory() / kFinished, variant);
  refuse("there is no unfinished {} game in {}{}", info(variant).id, folder.string(),
         finished.empty()
             ? ""
             : ". For a rematch of the last game, give --load " + finished[0].string());
}

void Autosave::write(std::string_view text, bool isFinished) {
  const fs::path path =
      userDataDirectory() / (isFinished ? kFinished : kUnfinished) / path_.filename();
  std::error_code ignored;
  if (create_directories(path.parent_path(), ignored)) restrictToOwner(path.parent_path());
  if (!lock_ && !isFinished) {
    lock_ = FileLock::tryBeside(path);
    if (!lock_) refuse("{} is open in another terminal", path.string());
  }
  replaceFile(path, text, FileAccess::OwnerOnly);
  if (path != path_) fs::remove(std::exchange(path_, path), ignored);
}

}  // namespace toothless::cli
