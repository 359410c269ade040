#include "toothless/study/coach/clues.hpp"

#include <cmath>

#include "toothless/core/error.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::study {
namespace {

ClueKind kindOfClue(const PlayedMove& played, const View& before, const PieceView& piece) {
  if (played.attempt && played.attempt->isReveal) return ClueKind::Reveal;
  if (played.mover == piece.color && !played.attempt && !before.check &&
      !preyOf(before, piece).empty()) {
    return ClueKind::PassedUp;
  }
  return played.move && played.move.from() == piece.square ? ClueKind::Moved : ClueKind::Other;
}

}  // namespace

const std::vector<engine::PieceBelief>& usualMarks() {
  static const std::vector<engine::PieceBelief> kUsual = [] {
    const engine::Engine engine({.hashMegabytes = 1});
    const View start = Game(Variant::Feint).view(Viewer::Spectator);
    std::vector<engine::PieceBelief> both = engine.beliefsAbout(start, White);
    std::ranges::copy(engine.beliefsAbout(start, Black), std::back_inserter(both));
    return both;
  }();
  return kUsual;
}

const PieceView& secretPieceOn(const View& view, Square square) {
  if (!info(view.variant).hasMarks) refuse("no-marks"_code, "only Feint Chess has beliefs");
  const PieceView* piece = view.pieceOn(square);
  if (piece == nullptr || piece->revealed)
    refuse("bad-field"_code, "{square} holds no secret piece", squareName(square));
  return *piece;
}

double beliefAbout(const engine::Engine& engine, const View& view, Square square) {
  const auto beliefs = engine.beliefsAbout(view, secretPieceOn(view, square).color);
  return std::ranges::find(beliefs, square, &engine::PieceBelief::square)->marked;
}

Suspicion suspicionOf(const engine::Engine& engine, const View& view, Square square) {
  constexpr double kLeastChange = 0.04;
  constexpr std::size_t kMostClues = 3;
  const Square origin = secretPieceOn(view, square).origin;
  const Game game = gameOf(view);
  Suspicion suspicion;
  View before;
  for (int ply = 0; ply <= game.ply(); ++ply) {
    View now = game.viewWith(Viewer::Spectator, ply, {.keepsSecrets = true, .playsOn = true});
    const PieceView& piece = *pieceFrom(now, origin);
    const double belief = beliefAbout(engine, now, piece.square);
    if (ply == 0) {
      suspicion.usual = belief;
    } else if (std::abs(belief - suspicion.belief) >= kLeastChange) {
      const PlayedMove& played = now.history.back();
      suspicion.clues.push_back({ply - 1, played,
                                 kindOfClue(played, before, *pieceFrom(before, origin)),
                                 suspicion.belief, belief});
    }
    suspicion.belief = belief;
    suspicion.counted = *piece.odds;
    before = std::move(now);
  }
  std::vector<Clue>& clues = suspicion.clues;
  std::ranges::stable_sort(clues, std::greater(),
                           [](const Clue& clue) { return std::abs(clue.after - clue.before); });
  clues.resize(std::min(clues.size(), kMostClues));
  std::ranges::sort(clues, {}, &Clue::ply);
  return suspicion;
}

}  // namespace toothless::study
