#include "toothless/engine/search/searcher.hpp"

#include <cmath>

#include "toothless/engine/eval/handwritten.hpp"
#include "toothless/engine/search/move_picker.hpp"

namespace toothless::engine {
namespace {

/// By depth and by the number of moves already tried.
const auto kReductions = [] {
  std::array<std::array<std::uint8_t, 64>, 64> plies{};
  for (int depth = 1; depth < 64; ++depth) {
    for (int tried = 1; tried < 64; ++tried) {
      plies[depth][tried] =
          static_cast<std::uint8_t>(0.75 + std::log(depth) * std::log(tried) / 2.3);
    }
  }
  return plies;
}();

template <GamePosition Position>
Value valueWithoutMoves(const Position& position, int ply) {
  return position.inCheck() || !Position::kHasDraws ? lossIn(ply) : 0;
}

}  // namespace

template <GamePosition Position>
void Searcher<Position>::start(Control& control) {
  control_ = &control;
  nodes_ = polledNodes_ = nextPoll_ = 0;
  selectiveDepth_ = 0;
  stopped_ = false;
}

template <GamePosition Position>
void Searcher<Position>::setRoot(const Position& root, Past<Position> past) {
  root_ = root;
  rootPly_ = std::min<std::size_t>(past.size(), root.quietPlies());
  traces_.resize(rootPly_ + kMaxPly + 1);
  std::ranges::copy(past.last(rootPly_), traces_.begin());
}

template <GamePosition Position>
Value Searcher<Position>::searchMove(Move move, int depth, Value alpha, Value beta) {
  const Position next = descend(root_, 0, move);
  if (beta - alpha == 1) return -search<false>(next, 1, depth - 1, -beta, -alpha);
  const Value value = -search<true>(next, 1, depth - 1, -beta, -alpha);
  extendLine(0, move);
  return value;
}

template <GamePosition Position>
std::vector<Move> Searcher<Position>::line() const {
  return {frames_[0].line.begin(), frames_[0].line.begin() + frames_[0].lineLength};
}

template <GamePosition Position>
void Searcher<Position>::poll() {
  nextPoll_ = nodes_ + control_->poll(nodes_ - polledNodes_);
  polledNodes_ = nodes_;
  stopped_ = nextPoll_ == nodes_;
}

template <GamePosition Position>
[[gnu::always_inline]] inline Position Searcher<Position>::descend(const Position& position,
                                                                   int ply, Move move) {
  Position next = position;
  next.play(move);
  table_.prefetch(next.searchKey());
  traces_[rootPly_ + ply] = position.trace();
  frames_[ply].move = move;
  frames_[ply + 1].lineLength = 0;
  if (++nodes_ >= nextPoll_) poll();
  return next;
}

/// The value of a position in which the game is over whatever the moves.
template <GamePosition Position>
[[gnu::always_inline]] inline std::optional<Value> Searcher<Position>::verdict(
    const Position& position, int ply) const {
  if (position.isLost()) return lossIn(ply);
  if constexpr (Position::kHasDraws) {
    if (position.quietPlies() >= Position::kNoProgressLimit) {
      return position.countMoves({}) == 0 ? valueWithoutMoves(position, ply) : 0;
    }
    if (!position.board().pieces(Pawn) && position.hasInsufficientMaterial()) return 0;
    // A repetition inside the search could be repeated again, so one is enough.
    const auto earlier = past(ply);
    const int reach = std::min(position.quietPlies(), static_cast<int>(earlier.size()));
    int seen = 0;
    for (int back = 4; back <= reach; back += 2) {
      if (earlier[earlier.size() - back] == position.trace() && (back < ply || ++seen == 2))
        return 0;
    }
  }
  return std::nullopt;
}

template <GamePosition Position>
void Searcher<Position>::extendLine(int ply, Move move) {
  Frame& frame = frames_[ply];
  const Frame& child = frames_[ply + 1];
  frame.line[0] = move;
  std::copy_n(child.line.begin(), child.lineLength, frame.line.begin() + 1);
  frame.lineLength = child.lineLength + 1;
}

template <GamePosition Position>
template <bool IsPv>
Value Searcher<Position>::search(const Position& position, int ply, int depth, Value alpha,
                                 Value beta) {
  if (depth <= 0 || ply >= kMaxPly) return quiesce(position, ply, alpha, beta);
  if (const auto value = verdict(position, ply)) return *value;
  if (lossIn(ply) >= beta) return lossIn(ply);
  if (winIn(ply + 1) <= alpha) return winIn(ply + 1);

  const Key key = position.searchKey();
  const Table::Hit hit = table_.probe(key, ply);
  if (!IsPv && hit.depth >= depth && hit.settles(beta)) return hit.value;

  MoveList moves = legalMoves(position, past(ply));
  if (moves.empty()) return valueWithoutMoves(position, ply);

  Frame& frame = frames_[ply];
  frames_[ply + 1].killer = Move{};
  const QuietMerits merits{history_.quiet[position.side()]};
  MovePicker picker(position, moves, hit.move, frame.killer, merits);
  MoveList quietsTried;
  Value best = -kInfinite;
  Move bestMove{};
  for (int tried = 0; const Move move = picker.next(); ++tried) {
    const bool quiet = !isNoisy(position, move);
    const Position next = descend(position, ply, move);
    Value value = kInfinite;
    if (tried > 0 || !IsPv) {
      const bool late = quiet && tried >= 2 && depth >= 3 && !position.inCheck() && !next.inCheck();
      const int reduction =
          late ? std::clamp(kReductions[std::min(depth, 63)][std::min(tried, 63)] - IsPv, 0,
                            depth - 2)
               : 0;
      value = -search<false>(next, ply + 1, depth - 1 - reduction, -alpha - 1, -alpha);
      if (reduction > 0 && value > alpha) {
        value = -search<false>(next, ply + 1, depth - 1, -alpha - 1, -alpha);
      }
    }
    if (IsPv && value > alpha) value = -search<true>(next, ply + 1, depth - 1, -beta, -alpha);
    if (stopped_) return 0;

    best = std::max(best, value);
    if (value > alpha) {
      alpha = value;
      bestMove = move;
      if (IsPv) extendLine(ply, move);
      if (value >= beta) break;
    }
    if (quiet) quietsTried.add(move);
  }

  if (best >= beta && !isNoisy(position, bestMove)) {
    const int bonus = std::min(160 * depth - 60, 1800);
    frame.killer = bestMove;
    merits.reward(position, bestMove, bonus);
    for (const Move move : quietsTried) merits.reward(position, move, -bonus);
  }
  const Bound bound = best >= beta ? LowerBound : bestMove ? ExactBound : UpperBound;
  table_.store(key, ply, {bestMove, best, depth, bound});
  return best;
}

template <GamePosition Position>
Value Searcher<Position>::quiesce(const Position& position, int ply, Value alpha, Value beta) {
  if (const auto value = verdict(position, ply)) return *value;
  if (ply >= kMaxPly) return handwritten(position);
  selectiveDepth_ = std::max(selectiveDepth_, ply);

  const bool check = position.inCheck();
  Value best = check ? lossIn(ply) : handwritten(position);
  if (best >= beta) return best;
  alpha = std::max(alpha, best);

  MoveList moves;
  if (check) {
    position.template generate<MoveKinds::All>(moves, past(ply));
  } else {
    position.template generate<MoveKinds::Noisy>(moves, past(ply));
  }
  const QuietMerits merits{history_.quiet[position.side()]};
  MovePicker picker(position, moves, Move{}, Move{}, merits);
  while (const Move move = picker.next()) {
    if (!check && !exchangeGains(position, move, 0)) continue;
    const Value value = -quiesce(descend(position, ply, move), ply + 1, -beta, -alpha);
    if (stopped_) return 0;
    best = std::max(best, value);
    alpha = std::max(alpha, value);
    if (value >= beta) break;
  }
  return best;
}

template class Searcher<chess::Position>;
template class Searcher<chess::LosAlamosPosition>;
template class Searcher<feint::Position>;
template class Searcher<feeble::Position>;

}  // namespace toothless::engine
