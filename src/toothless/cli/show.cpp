#include <fmt/core.h>

#include "toothless/cli/position_arguments.hpp"
#include "toothless/cli/terminal/board_text.hpp"
#include "toothless/cli/terminal/status_text.hpp"
#include "toothless/core/error.hpp"
#include "toothless/game/view_json.hpp"
#include "toothless/study/diagram.hpp"
#ifdef TOOTHLESS_HAS_SERVER
#include "toothless/server/web_files.hpp"
#endif

namespace toothless::cli {
namespace {

std::string_view pieceArt() {
#ifdef TOOTHLESS_HAS_SERVER
  return server::pieceArt();
#else
  refuse("diagrams need the browser app's pieces, and this build has TOOTHLESS_SERVER off");
#endif
}

}  // namespace

int showCommand(const Parse& parse) {
  PositionArguments position;
  std::string as = "referee";
  bool json = false;
  bool svg = false;
  if (!parse(position.allAnd({{"--as", &as, "Whose view: white, black, spectator or referee"},
                              {"--json", &json, "Print the view as JSON"},
                              {"--svg", &svg, "Print a diagram as SVG"}})))
    return 0;

  const Viewer viewer = parseViewer(as);
  const View view = position.game().view(viewer);
  const Color bottom = viewer == Viewer::Black ? Black : White;
  if (json && svg) refuse("choose one of --json and --svg");
  if (json) {
    fmt::print("{}\n", toJson(view));
  } else if (svg) {
    fmt::print("{}", study::diagramOf(view, bottom, pieceArt()));
  } else {
    fmt::print("{}{}FEN: {}\n", boardText(view, bottom, inkForStandardOutput()), statusText(view),
               view.fen);
  }
  return 0;
}

}  // namespace toothless::cli
