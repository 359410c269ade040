#pragma once

#include <limits>
#include <span>
#include <vector>

#include "toothless/engine/eval/evaluator.hpp"
#include "toothless/engine/policy/policy.hpp"
#include "toothless/engine/search/chance.hpp"
#include "toothless/engine/search/control.hpp"
#include "toothless/engine/search/correction.hpp"
#include "toothless/engine/search/table.hpp"
#include "toothless/engine/search/techniques.hpp"

namespace toothless::engine {

/// How to search.
struct SearchSettings {
  Variant variant = Variant::Chess;
  Techniques techniques = 0;
  /// Null for the hand-written evaluation.
  const Network* network = nullptr;
  /// Null to order the moves by their histories alone.
  const Policy* policy = nullptr;
  Margins margins;
  Scale scale;
};

SearchSettings settingsFor(Variant variant, const Options& options);

/// One thread's principal-variation search of a position. In Feint Chess the root's mover
/// knows its own statuses, and the unknown ones are left to chance.
template <GamePosition Position>
class Searcher {
 public:
  explicit Searcher(Table& table) : table_(table) {}

  void start(Control& control, const SearchSettings& settings);
  void setRoot(const Position& root, Past<Position> past);

  /// Until the next `setRoot`, searches as though there were no draw by no progress.
  void liftNoProgressLimit() { noProgressLimit_ = std::numeric_limits<int>::max(); }

  /// Until the next `start`, takes a position at the horizon as it stands, whatever hangs.
  void overlookCaptures() { overlooksCaptures_ = true; }
  /// The root's mover is so far ahead that all that remains is to end the game.
  bool isFinishing() const { return isFinishing_; }

  /// The value of a legal move at the root: exact inside the window, and a bound outside it. It
  /// means nothing once `isStopped`.
  Value searchMove(Move move, int depth, Value alpha, Value beta);
  /// A rough value for a legal move at the root that costs no nodes: the evaluation after it, less
  /// what the best capture in reply wins. For when the search is stopped before it has tried each
  /// move.
  Value estimateMove(Move move);
  /// The line that follows the last move whose value was exact, with that move first.
  std::vector<Move> line() const;
  /// The exact value of the root. Unlike a move's, it allows for unknown pieces of the mover's.
  Value searchRoot(int depth);

  /// A value that was found for the root, as it is reported. All the values of a report are given
  /// the same `bestLine`, so that they stay in order.
  Score reported(Value value, std::span<const Move> bestLine);
  /// The root's static value. In check it is the lowest evaluation.
  Value rootEvaluation() const { return std::max(frames_[0].evaluation, -kMostEvaluation); }

  /// Tells the control of the nodes so far, and learns whether to stop.
  void poll();
  bool uses(Technique technique) const { return (settings_.techniques & only(technique)) != 0; }
  Variant variant() const { return settings_.variant; }
  const Margins& margins() const { return settings_.margins; }
  std::uint64_t nodes() const { return nodes_; }
  bool isStopped() const { return stopped_; }
  int selectiveDepth() const { return selectiveDepth_; }

 private:
  /// What the search keeps for each ply of the current line.
  struct Frame {
    /// The move that led here, and the one before it.
    int action = kNoAction;
    int previousAction = kNoAction;
    /// That move's history as a reply, if it was quiet and not a pass.
    HistoryScore* arrival = nullptr;
    /// Its plain history, until that has learned what the move gained.
    HistoryScore* gainer = nullptr;
    /// -kInfinite in check.
    Value evaluation = 0;
    int doubleExtensions = 0;
    /// How many nodes at this ply have failed high since the node two plies up began.
    int cutoffs = 0;
    Move killer{};
    /// Left out while asking whether any other move comes close to it.
    Move excluded{};
    int lineLength = 0;
    std::array<Move, kMaxPly> line;
  };
  /// One call of `search`.
  struct Node {
    const Position& position;
    int ply;
    int depth;
    Value alpha;
    Value beta;
    bool expectsCutoff;
    /// The evaluation has risen since the mover's last turn.
    bool improving = false;
  };

  template <bool IsPv>
  Value search(const Position& position, int ply, int depth, Value alpha, Value beta,
               bool expectsCutoff);
  template <bool IsPv>
  Value searchMoves(Node& node, MoveList& moves, const Table::Hit& hit, Move& bestMove);
  template <bool IsPv>
  Value searchChild(const Node& node, const Position& next, int depth, int reduction,
                    std::optional<Value> best, Value fear);
  template <bool IsPv>
  Value searchUncertainly(Node& node, MoveList& moves, const Table::Hit& hit, Move& bestMove)
    requires Position::kHasMarks;
  /// At the horizon it tries quiet checks too, where the rules can list them cheaply.
  Value quiesce(const Position& position, int ply, Value alpha, Value beta, bool atHorizon = false);

  template <bool IsPv>
  Value searchBothWays(const Node& node, Square square)
    requires Position::kHasMarks;
  Value addGambles(const Node& node, const MoveList& gambles, Value best)
    requires Position::kHasMarks;

  bool isFarAhead(const Node& node, Value estimate) const;
  std::optional<Value> cutoffWithoutMoves(const Node& node, const Table::Hit& hit);
  std::optional<Value> nullMoveCutoff(const Node& node, Value estimate);
  bool prunesQuietMoves(const Node& node, int tried, int reducedDepth) const;
  /// The best of the moves but the table's, if it is worth asking whether that one stands alone.
  struct Rivals {
    Value bar;
    Value best;
  };
  std::optional<Rivals> rivalsOfHint(const Node& node, const Table::Hit& hit);
  void learnGain(int ply);
  void learnFrom(const Node& node, Value alpha, Value best, Move bestMove,
                 const MoveList& failures);

  Value evaluate(const Position& position, int ply);
  CorrectionHistory::Entries correctionsAt(const Position& position, int ply);
  Position descend(const Position& position, int ply, Move move);
  void enter(const Position& position, int ply, int action);
  std::optional<Value> terminalValue(const Position& position, int ply) const;
  bool endsTheGame(std::span<const Move> line);
  NodeHistory<Position> historyAt(const Position& position, int ply);
  void extendLine(int ply, Move move);
  Past<Position> past(int ply) const { return {traces_.data(), rootPly_ + ply}; }

  Table& table_;
  Control* control_ = nullptr;
  SearchSettings settings_;
  Evaluator<Position> evaluator_;
  Position root_;
  int rootDepth_ = 0;
  int noProgressLimit_ = Position::kNoProgressLimit;
  /// The game's positions, then the current line's.
  std::vector<typename Position::Trace> traces_;
  std::size_t rootPly_ = 0;
  std::array<Frame, kMaxPly + 2> frames_{};
  History<Position> history_{};
  CorrectionHistory corrections_{};
  std::uint64_t nodes_ = 0;
  std::uint64_t polledNodes_ = 0;
  std::uint64_t nextPoll_ = 0;
  int selectiveDepth_ = 0;
  bool stopped_ = false;
  bool overlooksCaptures_ = false;
  bool isFinishing_ = false;
};

}  // namespace toothless::engine
