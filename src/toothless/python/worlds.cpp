#include "toothless/python/worlds.hpp"

#include "toothless/core/error.hpp"
#include "toothless/python/tilted_marking.hpp"
#include "toothless/python/transcript.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/rules/feint/position.hpp"

namespace toothless::python {
namespace {

/// If any world fits, more than one in sixteen does, since it takes one status of one piece.
constexpr int kMostDraws = 500;

/// A marking of the side's unknown pieces that agrees with the start and with every reveal.
Bitboard drawMarking(const View& view, const feint::Position& start, Color color, Random& random,
                     const Wishes& wishes = {}) {
  const Bitboard army = start.board().pieces(color) & ~start.board().pieces(King);
  const Bitboard marked = army & (start.marked() | view.shownMarked);
  const Bitboard unmarked = army & ((~start.marked() & ~start.unknown()) | view.shownUnmarked);
  if (!wishes.empty())
    return drawTiltedMarking({color, army, marked, unmarked, view.hasQuota}, wishes, random);
  if (!view.hasQuota) return (marked | random.next()) & army & ~unmarked;
  int skipped = random.below(feint::countMarkings(color, marked, unmarked));
  return *std::ranges::find_if(feint::allMarkings(color), [&](Bitboard marking) {
    return (marking & (marked | unmarked)) == marked && skipped-- == 0;
  });
}

std::array<Wishes, 2> wishesOf(const View& view, std::span<const engine::PieceBelief> beliefs) {
  std::array<Wishes, 2> wishes;
  for (const auto& [square, chance] : beliefs) {
    const PieceView* piece = view.pieceOn(square);
    if (piece == nullptr || !piece->odds)
      refuse("there is no piece on {} whose status the viewer lacks", squareName(square));
    if (!(chance >= 0 && chance <= 1))
      refuse("the belief about {} is from 0 to 1, not {}", squareName(square), chance);
    wishes.at(piece->color)[piece->origin] = chance;
  }
  return wishes;
}

}  // namespace

Game sampleWorld(const View& view, Random& random, std::span<const engine::PieceBelief> beliefs) {
  const std::array<Wishes, 2> wishes = wishesOf(view, beliefs);
  Transcript transcript = transcriptOf(view);
  const bool isOpen = view.viewer == Viewer::Referee || view.outcome.result != Result::Undecided;
  if (!info(view.variant).hasMarks || isOpen) return gameOf(transcript);

  const feint::Position seen = feint::Position::fromFen(view.startFen);
  for (int draws = 0; draws < kMostDraws; ++draws) {
    feint::Position start = seen;
    for (const Color color : kColors) {
      if (view.viewer != viewerFor(color))
        start.settle(seen.board().pieces(color),
                     drawMarking(view, seen, color, random, wishes.at(color)));
    }
    transcript.startFen = start.fen();
    Game world = gameOf(transcript);
    // That play goes on is public, and some marks would have made this a mate or a stalemate.
    const Reason reason = world.outcome().reason;
    if (reason != Reason::Checkmate && reason != Reason::Stalemate) return world;
  }
  refuse("no marking that {} gives {} a move",
         beliefs.empty() ? "the quota allows" : "fits the beliefs", playerName(view.turn));
}

void markRandomly(Game& game, Random& random) {
  if (!info(game.variant()).hasMarks) return;
  const View view = game.view(Viewer::Referee);
  const feint::Position start = feint::Position::fromFen(view.startFen);
  for (const Color color : kColors) {
    if (game.needsMarks(color)) game.mark(color, drawMarking(view, start, color, random));
  }
}

}  // namespace toothless::python
