#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/view_json.hpp"

namespace toothless::cli {
namespace {

template <class Fill>
void printJson(const Fill& fill) {
  fmt::print("{}\n", jsonObject(fill));
}

void printGame(pgn::Record& record, bool asJson) {
  Game game = pgn::replay(record);
  if (!asJson) return fmt::print("{}", pgn::toText(record));
  pgn::endAsDeclared(game, record);
  printJson([&](JsonWriter& json) {
    writeView(json, game.view(Viewer::Referee));
    json.key("tags").object([&] {
      for (const auto& [name, value] : record.tags) json.field(name, value);
    });
    if (!record.warnings.empty()) json.key("warnings").values(record.warnings);
  });
}

}  // namespace

int pgnCommand(const Parse& parse) {
  PgnFile file{"pgn"};
  bool asJson = false;
  if (!parse(file.argumentsAnd(
          {{"--json", &asJson, "Print each game's final position as a line of JSON instead"}})))
    return 0;

  return file.forEachRecord(
      [&](pgn::Record& record) {
        printGame(record, asJson);
        return true;
      },
      [&](const InputError& error) {
        if (asJson) printJson([&](JsonWriter& json) { writeRefusal(json, error); });
      });
}

}  // namespace toothless::cli
