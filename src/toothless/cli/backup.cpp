#include "toothless/server/store/backup.hpp"

#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/files.hpp"

namespace toothless::cli {

int backupCommand(const Parse& parse) {
  std::string copy;
  std::string data;
  if (!parse({{"FILE", &copy,
               "The new copy. To restore it, make it toothless.db in an empty folder", kRequired},
              {"--data", &data, "The server's folder; ~/.local/share/toothless by default"}}))
    return 0;

  const int games =
      server::backUp(data.empty() ? userDataDirectory() : std::filesystem::path(data), copy);
  fmt::print("Copied {} {} to {}\n", games, games == 1 ? "game" : "games", copy);
  return 0;
}

}  // namespace toothless::cli
