#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/view_json.hpp"

namespace toothless::cli {
namespace {

class PgnCommand final : public Command {
 public:
  std::string name() const override { return "pgn"; }
  std::string summary() const override {
    return "Replay the games of a PGN file, and write them out clean";
  }

  std::vector<Argument> arguments() override {
    return file_.argumentsAnd(
        {{"--json", &json_, "Print each game's final position as a line of JSON instead"}});
  }

  int run() override {
    return file_.forEachRecord(
        [&](pgn::Record& record) {
          print(record);
          return true;
        },
        [&](const InputError& error) {
          if (json_) printJson([&](JsonWriter& json) { writeRefusal(json, error); });
        });
  }

 private:
  template <class Fill>
  static void printJson(const Fill& fill) {
    fmt::print("{}\n", jsonObject(fill));
  }

  void print(pgn::Record& record) const {
    Game game = pgn::replay(record);
    if (!json_) return fmt::print("{}", pgn::toText(record));
    pgn::endAsDeclared(game, record);
    printJson([&](JsonWriter& json) {
      writeView(json, game.view(Viewer::Referee));
      json.key("tags").object([&] {
        for (const auto& [name, value] : record.tags) json.field(name, value);
      });
      if (!record.warnings.empty()) json.key("warnings").values(record.warnings);
    });
  }

  PgnFile file_{name()};
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> pgnCommand() {
  return std::make_unique<PgnCommand>();
}

}  // namespace toothless::cli
