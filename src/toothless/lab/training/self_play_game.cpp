#include "toothless/lab/training/self_play_game.hpp"

#include <utility>

#include "toothless/core/text.hpp"
#include "toothless/engine/feint/disguise.hpp"
#include "toothless/engine/levels.hpp"
#include "toothless/game/starts.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

/// Most games are as the engine would mark them. The rest teach a network other markings, open
/// statuses, and chess.
feint::Position feintStart(const Conduct& conduct, std::array<bool, 2> marksAnyhow,
                           Random& random) {
  const bool isHidden = conduct.isHidden;
  constexpr Bitboard kAll = ~Bitboard{0};
  auto start = feint::Position::fromFen(info(Variant::Feint).startFen);
  const int kind = conduct.isMixed ? 2 : random.below(isHidden ? 12 : 8);
  Bitboard marks = kind == 0 ? kAll : 0;
  for (const Color color : kColors) {
    marks |= marksAnyhow[color] || random.below(conduct.isMixed ? 2 : 6) == 0
                 ? feint::randomMarking(color, random)
                 : engine::drawOwnMarks(start, color, engine::builtInHabits(), random);
  }
  start.settle(kAll, marks);
  if (kind >= (isHidden ? 1 : 2)) return start;
  const std::string fen = start.fen();
  const std::size_t statuses = fen.rfind(' ');
  return feint::Position::fromFen(fen.substr(0, statuses) + upperCase(fen.substr(statuses)));
}

bool isFailedAttempt(const feint::Position& position, Move move) {
  return !contains(position.marked(), move.from()) && targetOf(position.board(), move) != kNoSquare;
}

/// Adding Gumbel noise to each move's value and taking the best is a draw with softmax odds, which
/// costs fewer nodes than finding those odds.
void addNoise(std::span<engine::RootMove> moves, engine::Value temperature, Random& random) {
  for (engine::RootMove& root : moves) {
    const double noise = -std::log(-std::log(std::max(random.unit(), 1e-9)));
    root.bias += static_cast<engine::Value>(temperature * noise);
  }
}

/// Half of the games open with random moves. The rest, from which natural openings are learned,
/// vary only by choosing loosely for so many plies.
constexpr int kLoosePlies = 12;
constexpr engine::Value kLooseTemperature = 12;
/// A side sometimes plays as though every secret piece were marked. Tells learned from the engine
/// alone would be overrated against everybody else.
constexpr int kGamesPerHeedless = 10;

}  // namespace

template <GamePosition Position>
SelfPlayGame<Position>::SelfPlayGame(Variant variant, const Conduct& conduct, Random random)
    : conduct_(conduct), random_(random) {
  if constexpr (Position::kHasMarks) {
    for (Manner& manner : manners_) {
      manner.disguise = random_.below(2) * conduct.isHidden * conduct.disguise;
      if (conduct.isMixed) manner = drawManner();
    }
    timeline_.position =
        feintStart(conduct, {manners_[White].isRandom, manners_[Black].isRandom}, random_);
    record_.startFen = timeline_.position.fen();
    observer_.emplace(timeline_.position);
    if (conduct.isHidden && observer_->hasQuota() && random_.below(kGamesPerHeedless) == 0)
      manners_.at(random_.below(2)).isHeedless = true;
  } else if (conduct.shuffles) {
    record_.startFen = shuffledStart(variant, random_);
    timeline_.position = Position::fromFen(record_.startFen);
  } else {
    timeline_.position = Position::fromFen(info(variant).startFen);
  }
  const Tuning& tuning = traitsOf(variant).tuning;
  const int opensAtRandom = conduct.isMixed ? 0 : random_.below(2);
  randomPlies_ =
      opensAtRandom * (tuning.leastRandomPlies + random_.below(tuning.extraRandomPlies + 1));
  // A game whose result is clear teaches little. Some go on, so that a network learns to finish.
  playsOut_ = random_.below(6) == 0;
}

template <GamePosition Position>
auto SelfPlayGame<Position>::drawManner() -> Manner {
  // 0 is a random mover, and the top two levels are left to the usual search.
  const int level = random_.below(9);
  Manner manner{level == 0, random_.below(5) == 0};
  int usual = conduct_.disguise;
  if (level > 0 && level < 7) {
    manner.level = engine::levelOf(Variant::Feint, level);
    usual += 3 * manner.level->temperature / 2;
  }
  manner.disguise = std::array{0, usual, usual, 3 * usual}.at(random_.below(4));
  return manner;
}

template <GamePosition Position>
void SelfPlayGame<Position>::sway(engine::SearchTask& task, Level level,
                                  engine::Searcher<engine::Searched<Position>>& searcher) {
  addNoise(task.moves, std::exchange(task.temperature, 0), random_);
  if (random_.below(100) >= level.haste) return;
  searcher.overlookCaptures();
  task.mostDepth = 1;
}

template <GamePosition Position>
auto SelfPlayGame<Position>::nextQuestion() -> std::optional<Question> {
  const Position& position = timeline_.position;
  while (record_.result == Result::Undecided) {
    record_.result = position.outcome(timeline_.past).result;
    if (record_.result != Result::Undecided) break;
    const auto ply = std::ssize(record_.moves);
    const auto& [isRandom, isHeedless, disguise, level] = manners_[position.side()];
    auto moves = rootMoves(isRandom || (ply >= randomPlies_ && !isHeedless));
    if (ply < randomPlies_ || isRandom) {
      play({moves[random_.below(static_cast<int>(moves.size()))].move, ScoredMove::kUnscored});
      continue;
    }
    if (ply < kLoosePlies) addNoise(moves, kLooseTemperature, random_);
    if constexpr (Position::kHasMarks) {
      // As a capture, a failed attempt on the last rank would have to promote.
      if (isHeedless && isFailedAttempt(position, moves[0].move)) {
        play({moves[0].move, ScoredMove::kUnscored});
        continue;
      }
    }
    const engine::Searched<Position> root = rootFor(moves);
    return Question{root, std::move(moves), level};
  }
  return std::nullopt;
}

template <GamePosition Position>
void SelfPlayGame<Position>::answer(ScoredMove choice) {
  const Color us = timeline_.position.side();
  if (manners_[us].isHeedless && !conduct_.isMixed)
    return play({choice.move, ScoredMove::kUnscored});
  const int forWhite = us == White ? choice.value : -choice.value;
  if (!playsOut_)
    record_.result = adjudicator_.after(forWhite, static_cast<int>(record_.moves.size()));
  if (engine::isDecisive(choice.value)) record_.result = winFor(forWhite > 0 ? White : Black);
  play({choice.move, manners_[us].isHeedless ? ScoredMove::kUnscored : choice.value});
}

/// A failed attempt is always among them if there is no other move.
template <GamePosition Position>
std::vector<engine::RootMove> SelfPlayGame<Position>::rootMoves(bool withFailedAttempts) const {
  const MoveList legal = legalMoves(timeline_.position, timeline_.past);
  std::vector<engine::RootMove> moves;
  moves.reserve(legal.size());
  for (const Move move : legal) {
    if constexpr (Position::kHasMarks) {
      if (!withFailedAttempts && isFailedAttempt(timeline_.position, move)) continue;
    }
    moves.push_back({move});
  }
  return moves.empty() && !withFailedAttempts ? rootMoves(true) : moves;
}

/// The position as the mover takes it to be. The moves get its taste for disguise.
template <GamePosition Position>
engine::Searched<Position> SelfPlayGame<Position>::rootFor(
    [[maybe_unused]] std::span<engine::RootMove> moves) const {
  if constexpr (Position::kHasMarks) {
    feint::Position seen = timeline_.position;
    if (conduct_.isHidden) seen.hide(seen.board().pieces(~seen.side()));
    engine::UncertainPosition root =
        engine::withPublicOdds(seen, *observer_, engine::builtInHabits());
    const Manner& manner = manners_[seen.side()];
    if (manner.isHeedless) {
      for (const Square square : Squares(seen.board().occupied() & ~seen.revealed()))
        root.assume(square, true);
    } else if (manner.disguise > 0) {
      engine::favourDisguise(moves, root, *observer_, engine::builtInHabits(), manner.disguise);
    }
    return root;
  } else {
    return timeline_.position;
  }
}

template <GamePosition Position>
void SelfPlayGame<Position>::play(ScoredMove choice) {
  record_.moves.push_back(choice);
  if constexpr (Position::kHasMarks) observer_->watch(timeline_.position, choice.move);
  timeline_.play(choice.move);
}

#define INSTANTIATE(Name) template class SelfPlayGame<PositionOf<Variant::Name>>;
TOOTHLESS_EACH_VARIANT(INSTANTIATE)
#undef INSTANTIATE

}  // namespace toothless::lab
