#include "toothless/lab/match/openings.hpp"

#include <set>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/pgn/words.hpp"

namespace toothless::lab {
namespace {

/// Stops short if it runs out of quiet moves.
Game randomQuietGame(Variant variant, int plies, Random& random) {
  Game game(variant);
  for (int tries = 0; game.ply() < plies && tries < 20 * plies && !game.outcome().isOver();
       ++tries) {
    const std::vector<Move> legal = game.view(Viewer::Referee).legal;
    game.play(legal[random.below(static_cast<int>(legal.size()))]);
    if (game.history().back().san.find_first_of("x+#") != std::string::npos) game.rewind(1);
  }
  return game;
}

Opening openingOf(const Game& game, Variant variant) {
  if (game.variant() != variant) refuse("an opening is for {}", info(game.variant()).id);
  if (game.outcome().isOver()) refuse("an opening's game is already over");
  Opening opening{game.view(Viewer::Spectator).startFen};
  for (const PlayedMove& played : game.history()) {
    if (info(variant).hasMarks && played.attempt)
      refuse("{} depends on marks that the engines are yet to choose", played.san);
    opening.moves.push_back(coordinates(played.move));
  }
  return opening;
}

std::vector<Opening> readFens(Variant variant, std::istream& file) {
  std::vector<Opening> openings;
  pgn::TextSource source(file);
  for (std::string_view text; !(text = source.ahead()).empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    try {
      const std::string fen(trim(pgn::plainText(line)));
      if (!fen.empty() && fen[0] != '#') openings.push_back(openingOf(Game(variant, fen), variant));
    } catch (const InputError& error) {
      refuse("line {}: {}", source.line(), error.what());
    }
    source.skip(line.size() + 1);
  }
  return openings;
}

}  // namespace

std::vector<Opening> randomOpenings(Variant variant, int number, int plies, std::uint64_t seed) {
  constexpr int kMostImbalance = 90;
  constexpr int kTries = 40;
  const Variant open = variant == Variant::Feint ? Variant::Chess : variant;
  engine::Engine judge({.hashMegabytes = 1, .seed = seed, .useNetwork = false});
  Random random(seed);
  std::set<std::string> seen;
  std::vector<Opening> openings;
  for (int tries = 0; std::ssize(openings) < number; ++tries) {
    const Game game = randomQuietGame(open, plies, random);
    const View view = game.view(Viewer::Referee);
    if (view.outcome.isOver()) continue;
    const bool fits =
        seen.insert(view.fen).second &&
        std::abs(judge.search(view, {.nodes = 3000}).report.lines[0].score.centipawns) <=
            kMostImbalance;
    if (!fits && tries < kTries) continue;
    openings.push_back({"", openingOf(game, open).moves});
    tries = 0;
  }
  return openings;
}

std::vector<Opening> readOpenings(Variant variant, const std::filesystem::path& path) {
  std::ifstream file = openForReading(path);
  std::vector<Opening> openings;
  try {
    if (lowerCase(path.extension().string()) == ".pgn") {
      pgn::Reader reader(file);
      while (auto record = reader.next())
        openings.push_back(openingOf(pgn::replay(*record), variant));
    } else {
      openings = readFens(variant, file);
    }
    if (openings.empty()) refuse("there are no openings in it");
  } catch (const InputError& error) {
    refuse("{}: {}", path.string(), error.what());
  }
  return openings;
}

}  // namespace toothless::lab
