#include "toothless/engine/search/searcher.hpp"

#include "toothless/engine/search/move_picker.hpp"
#include "toothless/engine/search/reductions.hpp"
#include "toothless/engine/search/searcher_chance.hpp"
#include "toothless/engine/search/searcher_learning.hpp"

namespace toothless::engine {
namespace {

/// Beyond this the game is decided, and what remains is to find the way to end it.
constexpr Value kClearLead = 1500;

/// Few games that a network learns from are played out, so it underrates a lead over a lone king.
template <GamePosition Position>
bool isAsGoodAsWon(const Position& position, Value evaluation) {
  const bool isLone = count(position.board().pieces(~position.side())) <= 2;
  return evaluation >= 900 || (isLone && evaluation >= 200 && handwritten(position) >= 600);
}

template <GamePosition Position>
Value valueWithoutMoves(const Position& position, int ply) {
  return position.inCheck() || !Position::kHasDraws ? lossIn(ply) : 0;
}

/// Mate comes before the draw.
template <GamePosition Position>
Value valueAtNoProgressLimit(const Position& position, int ply, Scale scale) {
  const MoveList moves = legalMoves(position, {});
  if (moves.empty()) return valueWithoutMoves(position, ply);
  if constexpr (Position::kHasMarks) {
    if (position.inCheck()) return scale.valueOf(chanceOfAnswer(position, moves) / 2);
  }
  return 0;
}

/// Whether a forced result from the table may take longer than the no-progress count allows, which
/// is no part of the key.
template <GamePosition Position>
bool mayComeTooLate(const Position& position, int ply, Value value) {
  return Position::kHasDraws && isDecisive(value) &&
         position.quietPlies() + kWin - std::abs(value) - ply > Position::kNoProgressLimit;
}

template <GamePosition Position>
constexpr bool kHasRoughKey = requires(Position position) { position.roughKey(); };

/// Whether the table may treat the position as one with others that are much like it. That finds
/// more transpositions, but a forced result holds for the position alone.
template <GamePosition Position>
bool isSearchedRoughly(Value alpha, Value beta) {
  return kHasRoughKey<Position> && alpha < kMostEvaluation && beta > -kMostEvaluation;
}

template <GamePosition Position>
[[gnu::always_inline]] inline Key tableKey(const Position& position, bool isRough) {
  if constexpr (kHasRoughKey<Position>) {
    if (isRough) return position.roughKey();
  }
  return position.searchKey();
}

}  // namespace

SearchSettings settingsFor(Variant variant, const Options& options) {
  const bool hasOwn = options.network && options.network->serves(variant);
  const Network* network = hasOwn ? options.network.get() : builtInNetwork(variant);
  return {variant,
          usualTechniques(variant) ^ options.switched,
          options.useNetwork ? network : nullptr,
          options.useNetwork ? builtInPolicy(variant) : nullptr,
          usualMargins(variant).with(options.margins),
          scaleOf(variant)};
}

template <GamePosition Position>
void Searcher<Position>::start(Control& control, const SearchSettings& settings) {
  control_ = &control;
  settings_ = settings;
  nodes_ = polledNodes_ = nextPoll_ = 0;
  selectiveDepth_ = 0;
  stopped_ = overlooksCaptures_ = false;
}

template <GamePosition Position>
void Searcher<Position>::setRoot(const Position& root, Past<Position> past) {
  root_ = root;
  noProgressLimit_ = Position::kNoProgressLimit;
  rootPly_ = std::min<std::size_t>(past.size(), root.quietPlies());
  traces_.resize(rootPly_ + kMaxPly + 1);
  std::ranges::copy(past.last(rootPly_), traces_.begin());
  const Value evaluation = evaluator_.setRoot(root, settings_.network);
  frames_[0].evaluation = root.inCheck() ? -kInfinite : evaluation;
  isFinishing_ = settings_.network != nullptr && isAsGoodAsWon(root, evaluation);
}

template <GamePosition Position>
Value Searcher<Position>::searchMove(Move move, int depth, Value alpha, Value beta) {
  rootDepth_ = depth;
  const Position next = descend(root_, 0, move);
  if (beta - alpha == 1) return -search<false>(next, 1, depth - 1, -beta, -alpha, true);
  const Value value = -search<true>(next, 1, depth - 1, -beta, -alpha, false);
  extendLine(0, move);
  return value;
}

template <GamePosition Position>
Value Searcher<Position>::estimateMove(Move move) {
  const Position next = after(root_, move);
  traces_[rootPly_] = root_.trace();
  if (const auto value = terminalValue(next, 1)) return -*value;
  const MoveList replies = legalMoves(next, past(1));
  if (replies.empty()) return -valueWithoutMoves(next, 1);
  if (throneStepAmong(next, replies)) return lossIn(2);
  evaluator_.notePlay(0, root_, move, next);
  return -evaluator_.evaluate(1, next) - bestExchangeGain(next, replies);
}

template <GamePosition Position>
bool Searcher<Position>::endsTheGame(std::span<const Move> line) {
  Position position = root_;
  int ply = 0;
  for (const Move move : line) {
    traces_[rootPly_ + ply++] = position.trace();
    position = after(position, move);
  }
  return terminalValue(position, ply) || legalMoves(position, past(ply)).empty();
}

template <GamePosition Position>
Score Searcher<Position>::reported(Value value, std::span<const Move> bestLine) {
  if constexpr (Position::kHasMarks) {
    const Bitboard own = root_.board().pieces(root_.side());
    const Value optimism = optimismAgainst(count(root_.unknown() & ~own), variant()) -
                           optimismAgainst(count(root_.unknown() & own), variant());
    // A result that the search has seen leaves nothing to be hopeful about.
    if (!isDecisive(value) && !endsTheGame(bestLine)) {
      const int secrets = count(root_.board().occupied() & ~root_.revealed());
      value = onUsualScale(value - optimism, secrets, variant());
    }
  }
  return toScore(value, variant());
}

template <GamePosition Position>
Value Searcher<Position>::searchRoot(int depth) {
  rootDepth_ = depth;
  return search<true>(root_, 0, depth, -kInfinite, kInfinite, false);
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
  evaluator_.notePlay(ply, position, move, next);
  enter(position, ply, actionOf(position, move));
  return next;
}

/// Goes from `position` at `ply` to the next ply.
template <GamePosition Position>
[[gnu::always_inline]] inline void Searcher<Position>::enter(const Position& position, int ply,
                                                             int action) {
  traces_[rootPly_ + ply] = position.trace();
  Frame& child = frames_[ply + 1];
  child.action = action;
  child.previousAction = frames_[ply].action;
  child.arrival = child.gainer = nullptr;
  child.doubleExtensions = frames_[ply].doubleExtensions;
  child.lineLength = 0;
  if (++nodes_ >= nextPoll_) poll();
}

template <GamePosition Position>
NodeHistory<Position> Searcher<Position>::historyAt(const Position& position, int ply) {
  const Color us = position.side();
  const bool continues = uses(Technique::ContinuationHistory);
  return {history_.byPiece[us], history_.replies[us][continues ? frames_[ply].action : kNoAction],
          history_.followUps[us][continues ? frames_[ply].previousAction : kNoAction],
          history_.captures[us]};
}

template <GamePosition Position>
[[gnu::always_inline]] inline CorrectionHistory::Entries Searcher<Position>::correctionsAt(
    const Position& position, int ply) {
  return corrections_.entriesFor(position.board(), position.side(), frames_[ply].action,
                                 frames_[ply].previousAction);
}

template <GamePosition Position>
[[gnu::always_inline]] inline Value Searcher<Position>::evaluate(const Position& position,
                                                                 int ply) {
  Value value = evaluator_.evaluate(ply, position) +
                CorrectionHistory::of(correctionsAt(position, ply), margins());
  // To a network all won positions are much alike, so it cannot tell which is nearer the end.
  if (isFinishing_) [[unlikely]]
    value = (value + 2 * handwritten(position)) * 2 / 3;
  return std::clamp(value, -kMostEvaluation, kMostEvaluation);
}

/// The value of a position in which the game is over whatever the moves.
template <GamePosition Position>
[[gnu::always_inline]] inline std::optional<Value> Searcher<Position>::terminalValue(
    const Position& position, int ply) const {
  if (position.isLost()) return lossIn(ply);
  if constexpr (Position::kHasDraws) {
    if (position.quietPlies() >= noProgressLimit_) {
      return valueAtNoProgressLimit(position, ply, settings_.scale);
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
                                 Value beta, bool expectsCutoff) {
  if (stopped_) return 0;
  if (depth <= 0 || ply >= kMaxPly) return quiesce(position, ply, alpha, beta, true);
  if (const auto value = terminalValue(position, ply)) return *value;
  if (lossIn(ply) >= beta) return lossIn(ply);
  if (winIn(ply + 1) <= alpha) return winIn(ply + 1);

  // The evaluation comes first, so that the table's line has time to arrive from memory.
  Frame& frame = frames_[ply];
  const bool isRough = isSearchedRoughly<Position>(alpha, beta);
  const Key key = tableKey(position, isRough);
  table_.prefetch(key);
  frame.evaluation = position.inCheck() ? -kInfinite : evaluate(position, ply);
  learnGain(ply);
  Node node{position,
            ply,
            depth,
            alpha,
            beta,
            expectsCutoff,
            ply >= 2 && frame.evaluation > frames_[ply - 2].evaluation};
  const bool mayPrune = !IsPv && !position.inCheck() && !frame.excluded && !isDecisive(beta);
  // A node that ends here never waits for that line.
  if (mayPrune && isFarAhead(node, frame.evaluation)) return (frame.evaluation + beta) / 2;
  const Table::Hit hit = frame.excluded ? Table::Hit{} : table_.probe(key, ply);
  if (!IsPv && hit.depth >= depth && hit.settles(beta) && !mayComeTooLate(position, ply, hit.value))
    return hit.value;

  frames_[ply + 1].killer = Move{};
  frames_[ply + 2].cutoffs = 0;
  if (mayPrune) {
    if (const auto value = cutoffWithoutMoves(node, hit)) return *value;
  }
  MoveList moves = legalMoves(position, past(ply));
  if (moves.empty()) return valueWithoutMoves(position, ply);
  // Without a move to try first, a full search is dear and its position is probably unimportant.
  if (depth >= 4 && !hit.move && !frame.excluded && (IsPv || expectsCutoff)) --node.depth;

  Move bestMove{};
  Value best = 0;
  if constexpr (Position::kHasMarks) {
    best = searchUncertainly<IsPv>(node, moves, hit, bestMove);
  } else {
    best = searchMoves<IsPv>(node, moves, hit, bestMove);
  }
  if (!stopped_ && !frame.excluded) {
    const Value stored = isRough ? std::clamp(best, -kMostEvaluation, kMostEvaluation) : best;
    table_.store(key, ply, {bestMove, stored, node.depth, boundOf(best, alpha, beta)});
  }
  return best;
}

/// Whether the mover is so far above beta that no search would bring it down.
template <GamePosition Position>
[[gnu::always_inline]] inline bool Searcher<Position>::isFarAhead(const Node& node,
                                                                  Value estimate) const {
  const Value margin =
      margins().reverseFutility * node.depth - margins().reverseFutilityImproving * node.improving;
  return uses(Technique::ReverseFutility) && node.depth <= 8 &&
         estimate - std::max(margin, 0) >= node.beta;
}

/// A value, if the mover is so far outside the window that no quiet move needs trying.
template <GamePosition Position>
[[gnu::always_inline]] inline std::optional<Value> Searcher<Position>::cutoffWithoutMoves(
    const Node& node, const Table::Hit& hit) {
  const auto& [position, ply, depth, alpha, beta, expectsCutoff, improving] = node;
  const Value evaluation = frames_[ply].evaluation;
  const Value estimate = hit.settles(evaluation) && !isDecisive(hit.value) ? hit.value : evaluation;
  if (isFarAhead(node, estimate)) return (estimate + beta) / 2;
  // In a lost position it would hide the quiet move that mates, or that stalemates.
  if (uses(Technique::Futility) && depth <= 3 && std::abs(alpha) < kClearLead &&
      estimate + margins().razoring * depth < alpha) {
    const Value value = quiesce(position, ply, alpha, beta);
    if (value <= alpha) return value;
  }
  return nullMoveCutoff(node, estimate);
}

/// A value of at least beta, if the mover would reach that even without moving.
template <GamePosition Position>
[[gnu::always_inline]] inline std::optional<Value> Searcher<Position>::nullMoveCutoff(
    const Node& node, Value estimate) {
  const auto& [position, ply, depth, alpha, beta, expectsCutoff, improving] = node;
  // With only king and pawns, having to move is too often a disadvantage.
  const Board& board = position.board();
  if (!uses(Technique::NullMove) || depth < 3 || estimate < beta + margins().nullMoveLead ||
      frames_[ply].action == kNoAction ||
      !several(board.pieces(position.side()) & ~board.pieces(Pawn))) {
    return std::nullopt;
  }
  Position next = position;
  next.pass();
  evaluator_.notePass(ply);
  enter(position, ply, kNoAction);
  const int reduction = margins().nullMoveReduction + margins().nullMovePerDepth * depth +
                        margins().nullMovePerLead * std::min(estimate - beta, 500) / 100;
  const Value value =
      -search<false>(next, ply + 1, depth - reduction / kOnePly, -beta, -alpha, !expectsCutoff);
  if (value < beta) return std::nullopt;
  return isDecisive(value) ? beta : value;
}

/// Whether a quiet move, and every later one, is too unlikely to raise alpha.
template <GamePosition Position>
[[gnu::always_inline]] inline bool Searcher<Position>::prunesQuietMoves(const Node& node, int tried,
                                                                        int reducedDepth) const {
  const int enough =
      (margins().lateMoves + margins().lateMovesPerDepth * node.depth * node.depth) >>
      (node.improving ? 4 : 5);
  const Value hope = margins().futility + margins().futilityPerDepth * reducedDepth;
  return (uses(Technique::LateMovePruning) && tried > enough) ||
         (uses(Technique::Futility) && reducedDepth <= 7 && std::abs(node.alpha) < kClearLead &&
          frames_[node.ply].evaluation + hope <= node.alpha);
}

template <GamePosition Position>
auto Searcher<Position>::rivalsOfHint(const Node& node, const Table::Hit& hit)
    -> std::optional<Rivals> {
  if (!uses(Technique::SingularExtension) || node.depth < 6 || hit.depth < node.depth - 3 ||
      !(hit.bound & LowerBound) || isDecisive(hit.value)) {
    return std::nullopt;
  }
  const Value bar = hit.value - margins().singular * node.depth / 16;
  frames_[node.ply].excluded = hit.move;
  const Value best = search<false>(node.position, node.ply, (node.depth - 1) / 2, bar - 1, bar,
                                   node.expectsCutoff);
  frames_[node.ply].excluded = Move{};
  return Rivals{bar, best};
}

template <GamePosition Position>
template <bool IsPv>
[[gnu::always_inline]] inline Value Searcher<Position>::searchMoves(Node& node, MoveList& moves,
                                                                    const Table::Hit& hit,
                                                                    Move& bestMove) {
  constexpr int kMostDoubleExtensions = 6;
  const Position& position = node.position;
  const int ply = node.ply;
  const int depth = node.depth;
  const Value alpha = node.alpha;
  const Margins& margins = settings_.margins;

  Frame& frame = frames_[ply];
  const NodeHistory<Position> history = historyAt(position, ply);
  // It is quiet, and it wins, so it comes first and no pruning can drop it.
  const Move throneStep = throneStepAmong(position, moves);
  MovePicker picker(position, moves, throneStep ? throneStep : hit.move, frame.killer, history,
                    depth > 1 && margins.policyWeight > 0 ? settings_.policy : nullptr, margins);
  const bool mayExtend = ply < 2 * rootDepth_;
  const int usualReduction =
      node.expectsCutoff * margins.reductionIfCutNode +
      !node.improving * margins.reductionUnlessImproving - IsPv * margins.reliefIfPv +
      (hit.move && isNoisy(position, hit.move) ? margins.reductionIfHintIsNoisy : 0);
  MoveList failures;
  Value best = -kInfinite;
  int tried = 0;
  while (const Move move = picker.next()) {
    if (move == frame.excluded) continue;
    const bool quiet = !isNoisy(position, move);
    const int lateness = margins.reductionBase + latenessOf(depth, tried, margins.reductionGrowth);
    if (best > -kDecisive && !position.inCheck()) {
      const int reducedDepth = std::max(depth - 1 - lateness / kOnePly, 0);
      if (quiet && (prunesQuietMoves(node, tried, reducedDepth) ||
                    (uses(Technique::LateMovePruning) && reducedDepth <= 3 &&
                     picker.historyScore() < -margins.historyPruning * depth))) {
        picker.skipQuietMoves();
        continue;
      }
      const Value mostLoss =
          quiet ? margins.quietExchange * reducedDepth + 1 : margins.noisyExchange * depth;
      if (uses(Technique::ExchangePruning) && depth <= 8 && (quiet || picker.lastLosesMaterial()) &&
          !exchangeGains(position, move, -mostLoss)) {
        continue;
      }
    }

    int extension = 0;
    if (move == hit.move && mayExtend) {
      if (const auto rivals = rivalsOfHint(node, hit)) {
        if (rivals->best < rivals->bar) {
          extension = 1 + (!IsPv && rivals->best < rivals->bar - margins.doubleExtension &&
                           frame.doubleExtensions < kMostDoubleExtensions);
        } else if (!IsPv && rivals->bar >= node.beta && !isDecisive(node.beta)) {
          return rivals->bar;
        } else if (hit.value >= node.beta || node.expectsCutoff) {
          extension = -1;
        }
      }
    }
    const Position next = descend(position, ply, move);
    if (depth > 1) table_.prefetch(tableKey(next, true));
    Frame& child = frames_[ply + 1];
    child.doubleExtensions += extension == 2;
    if (quiet) {
      child.arrival = &history.replies[child.action];
      child.gainer = &history.byPiece[position.board()[move.from()].type()][child.action];
    }
    if (extension == 0 && mayExtend && uses(Technique::CheckExtension))
      extension = next.inCheck() || moves.size() <= margins.forcedMoves;

    int reduction = 0;
    if (tried > IsPv && depth >= 2) {
      const bool isOftenRefuted = quiet && !next.inCheck() && child.cutoffs > 2;
      reduction = lateness + usualReduction + isOftenRefuted * margins.reductionAfterCutoffs -
                  next.inCheck() * margins.reliefIfCheck -
                  (quiet ? picker.historyScore() * margins.reliefPerHistory / 1024
                         : margins.reliefIfNoisy * (2 - picker.lastLosesMaterial()));
    }
    Value fear = 0;
    if constexpr (Position::kHasMarks)
      fear = quiet ? 0 : fearOf(position, move) * margins.fear / 100;
    const Value value = searchChild<IsPv>(node, next, depth - 1 + extension, reduction / kOnePly,
                                          tried++ == 0 ? std::nullopt : std::optional(best), fear);
    if (stopped_) return 0;

    best = std::max(best, value);
    if (value > node.alpha) {
      node.alpha = value;
      bestMove = move;
      if (IsPv) extendLine(ply, move);
      if (value >= node.beta) break;
    } else {
      failures.add(move);
    }
  }
  if (tried == 0) return node.alpha;
  learnFrom(node, alpha, best, bestMove, failures);
  return best;
}

/// Once there is a `best`, a move must first beat alpha in a reduced search with no window. `fear`
/// is taken off the move's value, unless that is a forced result.
template <GamePosition Position>
template <bool IsPv>
[[gnu::always_inline]] inline Value Searcher<Position>::searchChild(const Node& node,
                                                                    const Position& next, int depth,
                                                                    int reduction,
                                                                    std::optional<Value> best,
                                                                    Value fear) {
  const int ply = node.ply + 1;
  const auto shifted = [&](Value value, Value by) {
    return isDecisive(value) ? value : value + by;
  };
  const Value alpha = shifted(node.alpha, fear);
  if (!IsPv || best) {
    const int reduced = std::max(depth - std::max(reduction, 0), std::min(depth, 1));
    const bool isReduced = reduced < depth;
    Value value =
        -search<false>(next, ply, reduced, -alpha - 1, -alpha, isReduced || !node.expectsCutoff);
    if (isReduced && value > alpha) {
      const bool surprises = best && value > *best + margins().deeperSearch + 2 * depth;
      depth += surprises && ply <= 2 * rootDepth_;
      value = -search<false>(next, ply, depth, -alpha - 1, -alpha, !node.expectsCutoff);
    }
    if (!IsPv || value <= alpha) return shifted(value, -fear);
  }
  return shifted(-search<IsPv>(next, ply, depth, -shifted(node.beta, fear), -alpha, false), -fear);
}

template <GamePosition Position>
Value Searcher<Position>::quiesce(const Position& position, int ply, Value alpha, Value beta,
                                  [[maybe_unused]] bool atHorizon) {
  if (stopped_) return 0;
  if (const auto value = terminalValue(position, ply)) return *value;
  if (ply >= kMaxPly) return evaluator_.evaluate(ply, position);
  selectiveDepth_ = std::max(selectiveDepth_, ply);

  const bool check = position.inCheck();
  const Value evaluation = check ? lossIn(ply) : evaluate(position, ply);
  Value best = evaluation;
  if (best >= beta || (overlooksCaptures_ && !check)) return best;
  alpha = std::max(alpha, best);

  MoveList moves;
  if (check) {
    position.template generate<MoveKinds::All>(moves, past(ply));
  } else {
    position.template generate<MoveKinds::Noisy>(moves, past(ply));
    if constexpr (requires { position.addQuietChecks(moves, past(ply)); }) {
      if (atHorizon) position.addQuietChecks(moves, past(ply));
    }
    if (moves.empty()) return best;
  }
  [[maybe_unused]] const MoveList gambles = takeGambles(position, moves);
  const Value hope = evaluation + margins().quiescenceFutility;
  for (Move* move = moves.begin(); move != moves.end(); ++move) {
    std::iter_swap(move, std::ranges::max_element(move, moves.end(), {}, [&](Move candidate) {
                     return noisyRank(position, candidate);
                   }));
    if (best > -kDecisive) {
      // An even trade cannot make up a large shortfall.
      const bool isFutile = !check && hope <= alpha && isNoisy(position, *move);
      if (!exchangeGains(position, *move, isFutile && move->isPlainStep())) continue;
    }
    const Value value = -quiesce(descend(position, ply, *move), ply + 1, -beta, -alpha);
    if (stopped_) return 0;
    best = std::max(best, value);
    alpha = std::max(alpha, value);
    if (value >= beta) break;
  }
  if constexpr (Position::kHasMarks) {
    return addGambles({position, ply, 0, alpha, beta, false}, gambles, best);
  }
  return best;
}

#define INSTANTIATE(Name) template class Searcher<Searched<PositionOf<Variant::Name>>>;
TOOTHLESS_EACH_VARIANT(INSTANTIATE)
#undef INSTANTIATE

}  // namespace toothless::engine
