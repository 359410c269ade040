#include "toothless/lab/match/openings.hpp"

#include <set>

#include <fmt/format.h>

#include "toothless/core/error.hpp"
#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/game/game.hpp"
#include "toothless/game/starts.hpp"

namespace toothless::lab {
namespace {

/// Stops short if it runs out of quiet moves that let the game go on.
Game withRandomQuietMoves(Game game, int plies, Random& random) {
  for (int tries = 0; game.ply() < plies && tries < 20 * plies; ++tries) {
    const View before = game.view(Viewer::Referee);
    game.play(before.legal[random.below(static_cast<int>(before.legal.size()))]);
    const View after = game.view(Viewer::Referee);
    if (after.history.back().kind == MoveKind::Capture || after.check || after.outcome.isOver())
      game.rewind(1);
  }
  return game;
}

/// Feint Chess as chess, which has the same quiet moves.
Game withoutMarks(const Game& game) {
  constexpr int kChessFields = 6;
  if (!info(game.variant()).hasMarks) return game;
  const std::string fen = game.view(Viewer::Spectator).fen;
  const auto fields = split(fen);
  return Game(Variant::Chess,
              fmt::format("{}", fmt::join(std::span(fields).first(kChessFields), " ")));
}

}  // namespace

std::vector<Opening> randomOpenings(Variant variant, int number, int plies, std::uint64_t seed,
                                    const std::string& fen) {
  constexpr int kMostImbalance = 90;
  constexpr int kTries = 40;
  const Game given(variant, fen);
  if (given.outcome().isOver()) refuse("its game is over: {}", describe(given.outcome()));
  const Game start = withoutMarks(given);
  if (start.outcome().isOver()) return {{fen}};

  engine::Engine judge({.hashMegabytes = 1, .seed = seed, .useNetwork = false});
  const auto valueForWhite = [&](const View& view) {
    const int value = judge.search(view, {.nodes = 3000}).report.lines[0].score.centipawns;
    return view.turn == White ? value : -value;
  };
  const int startValue = fen.empty() ? 0 : valueForWhite(start.view(Viewer::Referee));
  Random random(seed);
  std::set<std::string> seen;
  std::vector<Opening> openings;
  for (int tries = 0; std::ssize(openings) < number; ++tries) {
    const View view = withRandomQuietMoves(start, plies, random).view(Viewer::Referee);
    const bool fits = seen.insert(view.fen).second &&
                      std::abs(valueForWhite(view) - startValue) <= kMostImbalance;
    if (!fits && tries < kTries) continue;
    Opening& opening = openings.emplace_back(Opening{fen});
    for (const PlayedMove& played : view.history) opening.moves.push_back(coordinates(played.move));
    tries = 0;
  }
  return openings;
}

std::vector<Opening> shuffledOpenings(Variant variant, int number, int plies, std::uint64_t seed) {
  Random random(seed);
  std::vector<Opening> openings;
  while (std::ssize(openings) < number) {
    const std::string fen = shuffledStart(variant, random);
    openings.push_back(randomOpenings(variant, 1, plies, random.next(), fen)[0]);
  }
  return openings;
}

}  // namespace toothless::lab
