#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "toothless/cli/position_arguments.hpp"
#include "toothless/cli/terminal/board_text.hpp"
#include "toothless/game/view_json.hpp"

namespace toothless::cli {
namespace {

class ShowCommand final : public Command {
 public:
  std::string name() const override { return "show"; }
  std::string summary() const override { return "Show the position after some moves"; }

  std::vector<Argument> arguments() override {
    return position_.allAnd({{"--as", &viewer_, "Whose view: white, black, spectator or referee"},
                             {"--json", &json_, "Print the view as JSON"}});
  }

  int run() override {
    const Viewer viewer = parseViewer(viewer_);
    const View view = position_.game().view(viewer);
    if (json_) {
      fmt::print("{}\n", toJson(view).dump());
    } else {
      const Color bottom = viewer == Viewer::Black ? Black : White;
      fmt::print("{}{}FEN: {}\n", boardText(view, bottom, inkForStandardOutput()), statusText(view),
                 view.fen);
    }
    return 0;
  }

 private:
  PositionArguments position_;
  std::string viewer_ = "referee";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> showCommand() {
  return std::make_unique<ShowCommand>();
}

}  // namespace toothless::cli
