#include "toothless/study/review/threats.hpp"

#include <fmt/core.h>

#include "toothless/study/targets.hpp"

namespace toothless::study {
namespace {

/// Pieces are followed by their origins.
bool stands(const Threat& threat, const View& view) {
  const auto attacker = std::ranges::find(view.pieces, threat.attacker.origin, &PieceView::origin);
  return attacker != view.pieces.end() &&
         std::ranges::count(preyOf(view, *attacker), threat.target.origin, &PieceView::origin) > 0;
}

}  // namespace

std::optional<Threat> threatMadeBy(const Game& game, int ply) {
  const View before = game.viewAt(Viewer::Referee, ply);
  const View now = game.viewAt(Viewer::Referee, ply + 1);
  if (now.check) return std::nullopt;
  std::optional<Threat> greatest;
  for (const PieceView& piece : now.pieces) {
    if (piece.color != before.turn || piece.revealed) continue;
    for (const PieceView* prey : preyOf(now, piece)) {
      const Threat threat{piece, *prey};
      const bool isGreater =
          !greatest || worthOf(*prey, now.variant) > worthOf(greatest->target, now.variant);
      if (isGreater && !stands(threat, before)) greatest = threat;
    }
  }
  if (greatest && ply + 2 <= game.ply())
    greatest->believed = !stands(*greatest, game.viewAt(Viewer::Referee, ply + 2));
  return greatest;
}

std::string describe(const Threat& threat) {
  const auto& [attacker, target, believed] = threat;
  const char* opening = !attacker.marked   ? "A threat: the"
                        : *attacker.marked ? "A real threat: the marked"
                                           : "A bluff: the unmarked";
  std::string text =
      fmt::format("{} {} on {} attacks the {} on {}.", opening, pieceName(attacker.type),
                  squareName(attacker.square), pieceName(target.type), squareName(target.square));
  if (!believed) return text;
  return fmt::format("{} {} {} it.", text, playerName(target.color),
                     *believed ? "believed" : "ignored");
}

}  // namespace toothless::study
