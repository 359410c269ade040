#include "toothless/cli/terminal/marking_dialog.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/marks.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {
namespace {

constexpr std::string_view kMarkingHelp =
    R"(Press Enter to accept these marks. Or type a whole marking, squares to switch on
or off (such as b1 g1), or one of: suggest, random, rules, quit.)";

View withDraft(View view, Color color, Bitboard draft) {
  for (PieceView& piece : view.pieces) {
    if (piece.color != color || !piece.odds) continue;
    piece.odds.reset();
    piece.marked = contains(draft, piece.square);
  }
  return view;
}

/// The draft after an answer that is not yet acceptance.
Bitboard revised(const View& view, Color color, Bitboard draft, const std::string& answer) {
  const Bitboard open = openSquares(view, color);
  if (answer == "random") {
    Random random(unpredictableSeed());
    return randomMarks(view, color, random);
  }
  const Bitboard squares = feint::parseMarking(answer);
  if (const Bitboard stray = squares & ~open) {
    refuse("you have no piece to mark on {}; the king is always marked", squareName(lowest(stray)));
  }
  return view.hasQuota && count(squares) == feint::kMarksPerSide ? squares : draft ^ squares;
}

}  // namespace

void askForMarks(Console& console, engine::Engine& adviser, Game& game, Color color) {
  const View view = game.view(viewerFor(color));
  Console::say(fmt::format(
      "{}, choose which of your pieces can capture.\n{}Here is a suggestion.\n", playerName(color),
      view.hasQuota ? fmt::format("Mark {} besides the king, at least {} of them pawns. ",
                                  feint::kMarksPerSide, feint::kLeastMarkedPawns)
                    : ""));
  Bitboard draft = adviser.chooseMarks(view, color);
  for (bool changed = true;;) {
    if (changed) {
      Console::say(boardText(withDraft(view, color, draft), color, console.style()));
      Console::say(fmt::format(
          "Marked: {} ({} pieces, {} of them pawns)\n{}", feint::markingText(draft), count(draft),
          std::ranges::count_if(view.pieces,
                                [&](const PieceView& piece) {
                                  return piece.type == Pawn && contains(draft, piece.square);
                                }),
          kMarkingHelp));
    }
    const std::string answer = lowerCase(console.ask("marks> "));
    changed = false;
    try {
      if (answer.empty() || answer == "ok" || answer == "done") return game.mark(color, draft);
      if (answer == "quit" || answer == "exit") throw Quit();
      if (answer == "help" || answer == "rules") {
        Console::say(answer == "help" ? kMarkingHelp : traitsOf(view.variant).rulesText);
        continue;
      }
      draft = answer == "suggest" ? adviser.chooseMarks(view, color)
                                  : revised(view, color, draft, answer);
      changed = true;
    } catch (const InputError& error) {
      Console::say(fmt::format("Not yet: {}.", error.what()));
    }
  }
}

}  // namespace toothless::cli
