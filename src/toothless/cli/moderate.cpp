#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/files.hpp"
#include "toothless/server/host_orders.hpp"

namespace toothless::cli {

int moderateCommand(const Parse& parse) {
  server::Order order;
  std::string data;
  if (!parse({{"ACTION", &order.action,
               "remove-name, remove-player or restore, of a player; list-messages, of a game; "
               "remove-message; or remove-event",
               kRequired},
              {"SUBJECT", &order.subject,
               "A player's name, an id, or the address of a player, a game or an event", kRequired},
              {"--data", &data, "The server's folder; ~/.local/share/toothless by default"}}))
    return 0;

  const auto folder = data.empty() ? userDataDirectory() : std::filesystem::path(data);
  fmt::print("{}\n", server::giveOrder(folder, order));
  return 0;
}

}  // namespace toothless::cli
