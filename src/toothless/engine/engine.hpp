#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "toothless/game/view.hpp"

namespace toothless::engine {

using Milliseconds = std::chrono::milliseconds;

inline constexpr int kMinLevel = 1;
inline constexpr int kMaxLevel = 8;

struct Network;

struct Options {
  int hashMegabytes = 16;
  int threads = 1;
  int multiPv = 1;
  /// Below the top level the engine looks at few positions and makes plausible mistakes.
  int level = kMaxLevel;
  /// Empty for unpredictable play. With a seed, one thread and no clock, a run of games is
  /// repeatable, though each `newGame` brings other choices.
  std::optional<std::uint64_t> seed;
  /// Time that each move loses outside the engine.
  Milliseconds moveOverhead{30};
  /// False for the hand-written evaluations.
  bool useNetwork = true;
  /// Takes the place of the built-in network for its variant.
  std::shared_ptr<const Network> network;
  /// Techniques to switch from their usual setting, for experiments: a bit for each.
  std::uint32_t switched = 0;
  /// Feint: the opponent's markings in the earlier games of a run of rematches, oldest first, each
  /// as White's home squares. `search` learns from the last 16 what to expect.
  std::vector<Bitboard> opponentMarkings;
  /// Changes to the search's margins, for experiments, such as `razoring=300, fear=80`.
  std::string margins;
};

/// Feint: what is believed of a piece whose status has not been revealed.
struct PieceBelief {
  Square square = kNoSquare;
  /// The chance that it is marked.
  double marked = 0.5;
};

/// The search ends at the first limit that it reaches. With none it runs until it is stopped.
struct Limits {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  /// No new iteration starts after this many nodes.
  std::optional<std::uint64_t> softNodes;
  std::optional<Milliseconds> moveTime;
  /// The mover's clock.
  std::optional<Milliseconds> timeLeft;
  Milliseconds increment{0};
  std::optional<int> movesToGo;
  /// If any are given, only these moves are considered.
  std::vector<Move> searchMoves;
  /// While this is true the search ignores the clock.
  const std::atomic<bool>* pondering = nullptr;
  /// Feint: these replace the engine's own for the squares that they name, which must be among
  /// those of the report's beliefs. A chance of 0 or 1 is taken as certain.
  std::vector<PieceBelief> beliefs;
};

/// The effort that a computer opponent of this level spends on a move. Add its clock, if any.
Limits limitsForLevel(Variant variant, int level);

/// How the computer is named as a player: "Toothless level 3".
std::string nameOfLevel(int level);

/// From the mover's side.
struct Score {
  int centipawns = 0;
  /// Moves to a forced end of the game; negative when the mover loses.
  std::optional<int> mateIn;
  /// The chance of winning, with a draw as half a win.
  double winProbability = 0.5;
};

struct Line {
  Score score;
  /// In Feint Chess it ends where play would depend on an unknown status.
  std::vector<Move> moves;
};

/// A move that may be played.
struct Choice {
  Move move{};
  double chance = 1;
  /// It starts with the move.
  Line line;
};

struct Report {
  int depth = 0;
  int selectiveDepth = 0;
  std::uint64_t nodes = 0;
  Milliseconds elapsed{0};
  int hashPermille = 0;
  /// The best first, or in a `Decision` the one that was chosen.
  std::vector<Line> lines;
  std::vector<PieceBelief> beliefs;
  /// The distribution that the move is drawn from, the likeliest first. The chances sum to 1.
  std::vector<Choice> strategy;
};

/// In Feint Chess, a line that starts with an attempt by an unknown piece holds if that piece is
/// marked. The position's score allows for the chance that it is not.
struct Analysis : Report {
  Score score;
};

struct Decision {
  Move move{};
  Report report;
};

using ReportCallback = std::function<void(const Report&)>;
using AnalysisCallback = std::function<void(const Analysis&)>;

/// A computer player for every variant. It is only ever given a view. Use it from one thread at a
/// time; it can serve different games and variants in turn if `newGame` is called between them.
/// In Feint Chess it may serve both sides: it forgets what it learned with one side's secrets
/// before it thinks with any others.
class Engine {
 public:
  explicit Engine(const Options& options = {});
  ~Engine();

  const Options& options() const;
  /// Throws an InputError if a number is out of range.
  void configure(const Options& options);
  /// Forgets all that earlier searches learned, and goes on to the seed's next game.
  void newGame();
  /// The same, but goes back to the seed's first game, so that it answers as a new engine would.
  void reset();

  /// Chooses one of `view.legal`, even if stopped at once. Throws an InputError if there is none.
  /// It uses only what the side to move knows, even if the view shows more.
  Decision search(const View& view, const Limits& limits, const std::stop_token& stop = {},
                  const ReportCallback& onReport = {});

  /// For study rather than play: it neither varies nor bluffs, and in Feint Chess it uses all that
  /// the view shows, which may be both sides' marks or neither's. It reports beliefs about both
  /// sides. Throws an InputError if the game is over.
  Analysis analyse(const View& view, const Limits& limits, const std::stop_token& stop = {},
                   const AnalysisCallback& onAnalysis = {});

  /// Feint: what the opponent, or a spectator, should believe of this side's secret pieces.
  std::vector<PieceBelief> beliefsAbout(const View& view, Color color) const;

  /// Feint: a marking for this side's unknown pieces in the first position, fit for `Game::mark`.
  Bitboard chooseMarks(const View& view, Color color);

 private:
  friend void followOneGame(Engine& engine);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace toothless::engine
