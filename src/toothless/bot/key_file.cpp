#include "toothless/bot/key_file.hpp"

#include <algorithm>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"

namespace toothless::bot {
namespace {

std::string newKey() {
  return fmt::format("{:016x}{:016x}{:016x}", unpredictableSeed(), unpredictableSeed(),
                     unpredictableSeed());
}

/// The file has a key, or a recovery link, which ends with one.
std::string keyIn(const std::filesystem::path& path) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  std::string text(1024, '\0');
  text.resize(openForReading(path).read(text.data(), std::ssize(text)).gcount());
  const std::string_view line = trim(text);
  const std::string_view key = line.substr(lowerCase(line).find_last_not_of(kLetters) + 1);
  if (key.size() < 32 || key.size() > 64)
    refuse("{} holds neither a player's key nor a recovery link", path.string());
  return std::string(key);
}

std::string asFileName(std::string_view text) {
  std::string name;
  for (const char letter : lowerCase(trim(text))) {
    const bool isPlain = letter != '/' && letter != '%';
    name += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", int{letter});
  }
  return name;
}

}  // namespace

KeyFile::KeyFile(const std::filesystem::path& path) : lock_(FileLock::tryBeside(path)) {
  if (!lock_) refuse("another bot is running with the key in {}", path.string());
  std::error_code ignored;
  if (!exists(path, ignored)) replaceFile(path, newKey() + '\n', FileAccess::OwnerOnly);
  key_ = keyIn(path);
  restrictToOwner(path);
}

std::filesystem::path KeyFile::usualPath(const Address& server, std::string_view name) {
  const auto folder = userDataDirectory() / "bots" / fmt::format("{}-{}", server.host, server.port);
  std::error_code error;
  create_directories(folder, error);
  if (error) refuse("cannot make {}: {}", folder.string(), error.message());
  return folder / (asFileName(name) + ".key");
}

}  // namespace toothless::bot
