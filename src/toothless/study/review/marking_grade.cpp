#include "toothless/study/review/marking_grade.hpp"

#include "toothless/game/traits.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/coach/clues.hpp"

namespace toothless::study {
namespace {

MarkingGrade::Swap likeliestSwap(const engine::Engine& engine, const View& start, Color color) {
  const auto usual = [&](const PieceView* piece) {
    return beliefAbout(engine, start, piece->square);
  };
  std::vector<const PieceView*> marked;
  std::vector<const PieceView*> unmarked;
  for (const PieceView& piece : start.pieces) {
    if (piece.color == color && !piece.revealed)
      (*piece.marked ? marked : unmarked).push_back(&piece);
  }
  const PieceView* to = std::ranges::max(unmarked, {}, usual);
  const auto isPawn = [](const PieceView* piece) { return piece->type == Pawn; };
  if (!isPawn(to) &&
      std::ranges::count_if(marked, isPawn) == traitsOf(start.variant).quota->leastPawns)
    std::erase_if(marked, isPawn);
  return {*std::ranges::min(marked, {}, usual), *to};
}

}  // namespace

std::vector<MarkingGrade> gradesOfMarkings(const Game& game, std::uint64_t nodes) {
  constexpr int kUsualMarkings = 4;
  constexpr double kClearGain = 0.03;
  const View start = game.viewAt(Viewer::Referee, 0);
  std::vector<MarkingGrade> grades;
  if (!start.hasQuota) return grades;
  const Game unmarked = gameOf(game.viewInPlay(Viewer::Spectator, 0));
  for (const Color color : kColors) {
    if (!start.marks[color]) continue;
    engine::Engine engine({.hashMegabytes = 1, .seed = 0});
    const auto chanceWith = [&](Bitboard marking) {
      Game marked = unmarked;
      marked.mark(color, marking);
      engine.newGame();
      const double movers =
          engine.analyse(marked.view(viewerFor(color)), {.nodes = nodes}).score.winProbability;
      return color == start.turn ? movers : 1 - movers;
    };
    const Bitboard marking = *start.marks[color];
    MarkingGrade grade{color, chanceWith(marking), 0};
    for (int drawn = 0; drawn < kUsualMarkings; ++drawn) {
      grade.usual +=
          chanceWith(engine.chooseMarks(unmarked.view(viewerFor(color)), color)) / kUsualMarkings;
    }
    MarkingGrade::Swap swap = likeliestSwap(engine, start, color);
    swap.chance = chanceWith(marking ^ bit(swap.from.square) ^ bit(swap.to.square));
    if (swap.chance >= grade.chance + kClearGain) grade.swap = swap;
    grades.push_back(grade);
  }
  return grades;
}

}  // namespace toothless::study
