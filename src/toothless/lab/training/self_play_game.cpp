#include "toothless/lab/training/self_play_game.hpp"

#include "toothless/core/text.hpp"
#include "toothless/engine/feint/disguise.hpp"
#include "toothless/game/starts.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

/// Most games are as the engine would mark them. The rest teach a network other markings, open
/// statuses, and chess.
feint::Position feintStart(const Conduct& conduct, Random& random) {
  const bool isHidden = conduct.isHidden;
  constexpr Bitboard kAll = ~Bitboard{0};
  auto start = feint::Position::fromFen(info(Variant::Feint).startFen);
  const int kind = random.below(isHidden ? 12 : 8);
  Bitboard marks = kind == 0 ? kAll : 0;
  for (const Color color : kColors) {
    marks |= random.below(6) == 0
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
    timeline_.position = feintStart(conduct, random_);
    record_.startFen = timeline_.position.fen();
    observer_.emplace(timeline_.position);
    if (conduct.isHidden && observer_->hasQuota() && random_.below(kGamesPerHeedless) == 0)
      heedless_ = kColors.at(random_.below(2));
    for (bool& isFrank : isFrank_) isFrank = random_.below(2) == 0;
  } else if (conduct.shuffles) {
    record_.startFen = shuffledStart(variant, random_);
    timeline_.position = Position::fromFen(record_.startFen);
  } else {
    timeline_.position = Position::fromFen(info(variant).startFen);
  }
  const Tuning& tuning = traitsOf(variant).tuning;
  const int opensAtRandom = random_.below(2);
  randomPlies_ =
      opensAtRandom * (tuning.leastRandomPlies + random_.below(tuning.extraRandomPlies + 1));
  // A game whose result is clear teaches little. Some go on, so that a network learns to finish.
  playsOut_ = random_.below(6) == 0;
}

template <GamePosition Position>
auto SelfPlayGame<Position>::nextQuestion() -> std::optional<Question> {
  const Position& position = timeline_.position;
  while (record_.result == Result::Undecided) {
    record_.result = position.outcome(timeline_.past).result;
    if (record_.result != Result::Undecided) break;
    const auto ply = std::ssize(record_.moves);
    const bool isHeedless = heedless_ == position.side();
    auto moves = rootMoves(ply >= randomPlies_ && !isHeedless);
    if (ply < randomPlies_) {
      play({moves[random_.below(static_cast<int>(moves.size()))].move, ScoredMove::kUnscored});
      continue;
    }
    if (ply < kLoosePlies) engine::addNoise(moves, kLooseTemperature, random_);
    if constexpr (Position::kHasMarks) {
      // As a capture, a failed attempt on the last rank would have to promote.
      if (isHeedless && isFailedAttempt(position, moves[0].move)) {
        play({moves[0].move, ScoredMove::kUnscored});
        continue;
      }
    }
    const engine::Searched<Position> root = rootFor(moves);
    return Question{root, std::move(moves)};
  }
  return std::nullopt;
}

template <GamePosition Position>
void SelfPlayGame<Position>::answer(ScoredMove choice) {
  const Color us = timeline_.position.side();
  if (heedless_ == us) return play({choice.move, ScoredMove::kUnscored});
  const int forWhite = us == White ? choice.value : -choice.value;
  if (!playsOut_)
    record_.result = adjudicator_.after(forWhite, static_cast<int>(record_.moves.size()));
  if (engine::isDecisive(choice.value)) record_.result = winFor(forWhite > 0 ? White : Black);
  play(choice);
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
    if (heedless_ == seen.side()) {
      for (const Square square : Squares(seen.board().occupied() & ~seen.revealed()))
        root.assume(square, true);
    } else if (conduct_.isHidden && conduct_.disguise > 0 && !isFrank_[seen.side()]) {
      engine::favourDisguise(moves, root, *observer_, engine::builtInHabits(), conduct_.disguise);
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
