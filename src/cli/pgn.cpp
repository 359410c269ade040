#include <iostream>

#include <nlohmann/json.hpp>

#include "toothless/cli/command.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/game/pgn/reader.hpp"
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
    return {{"FILE", &path_, "The file, or - for standard input", true},
            {"--json", &json_, "Print each game's final position as a line of JSON instead"}};
  }

  int run() override {
    std::ifstream file = path_ == "-" ? std::ifstream() : openForReading(path_);
    pgn::Reader reader(path_ == "-" ? std::cin : file);
    int status = 0;
    for (int number = 1;; ++number) {
      try {
        auto record = reader.next();
        if (!record && number == 1) fmt::print(stderr, "toothless: {} holds no games\n", path_);
        if (!record) return status;
        print(*record);
      } catch (const InputError& error) {
        status = kExitBadInput;
        if (json_) printJson({{"error", error.what()}});
        fmt::print(stderr, "toothless: {}, game {}, {}\n", path_, number, error.what());
      }
    }
  }

 private:
  static void printJson(const nlohmann::ordered_json& json) {
    fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }

  void print(pgn::Record& record) const {
    const Game game = pgn::replay(record);
    if (!json_) return fmt::print("{}", pgn::toText(record));
    auto json = toJson(game.view(Viewer::Referee));
    auto& tags = json["tags"] = nlohmann::ordered_json::object();
    for (const auto& [name, value] : record.tags) tags[name] = value;
    printJson(json);
  }

  std::string path_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> pgnCommand() {
  return std::make_unique<PgnCommand>();
}

}  // namespace toothless::cli
