#include "toothless/cli/terminal/status_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "toothless/core/text.hpp"
#include "toothless/game/material.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {
namespace {

std::string possessive(Color color, std::optional<Color> reader) {
  if (!reader) return fmt::format("{}'s", playerName(color));
  return color == reader ? "your" : "their";
}

/// Such as "Q+ P- P+", with the board's signs for statuses.
std::string lostText(const std::vector<LostPiece>& lost, Color color) {
  std::string text;
  for (const LostPiece& piece : lost) {
    if (piece.color != color) continue;
    text += fmt::format(" {}{}", pieceLetter(piece.type),
                        !piece.marked   ? ""
                        : *piece.marked ? "+"
                                        : "-");
  }
  return text.empty() ? "nothing" : text.substr(1);
}

std::string marksText(const View& view, Color color) {
  const Accounted known = accountedFor(view, color);
  if (!view.hasQuota)
    return fmt::format("marks {}, marked pawns {}", known.marked, known.markedPawns);
  return fmt::format("marks {} of {}, marked pawns {} of at least {}", known.marked,
                     feint::kMarksPerSide, known.markedPawns, feint::kLeastMarkedPawns);
}

std::string materialText(const View& view) {
  std::vector<LostPiece> lost = lostPieces(view);
  std::ranges::stable_sort(lost, std::greater(), &LostPiece::type);
  const bool hasMarks = info(view.variant).hasMarks;
  std::string text;
  for (const Color color : kColors) {
    text += fmt::format("{} has lost {}\n", playerName(color), lostText(lost, color));
    if (hasMarks) text += fmt::format("  accounted for: {}\n", marksText(view, color));
  }
  if (hasMarks) return text;
  const int lead = materialOf(view, White) - materialOf(view, Black);
  if (lead == 0) return lost.empty() ? "" : text + "Material: level.\n";
  return fmt::format("{}Material: {} +{}.\n", lost.empty() ? "" : text,
                     playerName(lead > 0 ? White : Black), std::abs(lead));
}

std::string turnsLeftText(const View& view, Color color) {
  const int left = view.turnsLeft.at(color);
  return fmt::format("{} {}{}", playerName(color), left, left == 0 ? " (must step)" : "");
}

}  // namespace

std::string numberedMove(const PlayedMove& played) {
  return fmt::format("{}{} {}", played.moveNumber, played.mover == White ? "." : "...", played.san);
}

std::string captureText(const PlayedMove& played, std::optional<Color> reader) {
  if (!played.target) return {};
  const bool failed = played.kind == MoveKind::Failed;
  const Square to = played.move.to();
  const Square square =
      played.move.isEnPassant() ? makeSquare(fileOf(to), rankOf(played.move.from())) : to;
  const auto& attempt = played.attempt;
  std::string text =
      fmt::format("{} {}{} {} {} {}{} on {}.", possessive(played.mover, reader),
                  failed ? "unmarked " : "", pieceName(played.piece),
                  failed ? "was lost attacking" : "took", possessive(~played.mover, reader),
                  !attempt                ? ""
                  : attempt->targetMarked ? "marked "
                                          : "unmarked ",
                  pieceName(*played.target), squareName(square));
  text[0] = upperCase(text[0]);
  return text;
}

std::string statusText(const View& view, std::optional<Color> reader) {
  const VariantInfo& variant = info(view.variant);
  std::string text = materialText(view);
  if (!view.history.empty()) {
    const PlayedMove& last = view.history.back();
    text += fmt::format("Last move: {}\n", numberedMove(last));
    if (last.target) text += captureText(last, reader) + '\n';
  }
  if (view.outcome.isOver()) {
    return text +
           fmt::format("{} ({}).\n", describe(view.outcome), resultText(view.outcome.result));
  }
  if (variant.hasFacings) {
    text += fmt::format("Turns left before a step: {}, {}.\n", turnsLeftText(view, White),
                        turnsLeftText(view, Black));
  }
  text += fmt::format("No progress: {} of {} plies", view.quietPlies, variant.noProgressLimit);
  // Any sooner, it would read as an evaluation.
  if (view.noProgressWinner && view.quietPlies >= variant.noProgressLimit * 3 / 4)
    text += fmt::format("; {} would win", playerName(*view.noProgressWinner));
  return text +
         fmt::format(".\n{} to move{}.\n", playerName(view.turn), view.check ? ", in check" : "");
}

}  // namespace toothless::cli
