#pragma once

#include "toothless/engine/feint/habits.hpp"
#include "toothless/engine/search/searcher.hpp"

namespace toothless::engine {

/// For searches of one ply, which never reach the table.
struct Glancer {
  Table table;
  Searcher<UncertainPosition> searcher{table};
  /// All the work that it has done.
  std::uint64_t nodes = 0;
};

/// Infers a side's marks from its choice of moves. For each secret piece it asks how natural the
/// move was beside its rivals if that piece is marked, and if it is not. That is trusted
/// as far as the side's moves look like those of a keen player, who minds the marks.
class MoveReader {
 public:
  /// Later moves say little more, and a long game must not cost more to join.
  static constexpr int kMostPlies = 100;
  /// A move that would take more is not read. Exchanges among many secret pieces have no other
  /// bound.
  static constexpr int kMostNodes = 20'000;

  struct Verdict {
    /// With the side's marks favoured by what its moves say of them.
    Habits habits;
    /// The chance that it plays as though every piece were marked.
    double heedless = 0;
  };

  /// Of a game from the initial array, given with no secrets.
  MoveReader(const feint::Position& start, Color color)
      : color_(color), position_(start), observer_(start) {}

  /// Reads the game's new moves. They are left for the next time if `control`, the coming search's,
  /// is stopped or has spent half its time.
  void catchUp(std::span<const PlayedMove> history, Glancer& glancer, Control& control);
  Verdict verdict(Habits expected, const Margins& margins) const;

 private:
  /// Log-likelihood ratios, marked to unmarked.
  struct Evidence {
    double byValue = 0;
    double byPolicy = 0;
  };
  struct Findings {
    /// By White's home squares.
    std::array<Evidence, 16> evidence{};
    /// The log-likelihood of the moves under each kind of player.
    double ifKeen = 0;
    double ifCasual = 0;
    double ifHeedless = 0;
  };

  void watch(const PlayedMove& played, Glancer& glancer);
  void weigh(Move move, const UncertainPosition& root, Searcher<UncertainPosition>& searcher,
             Findings& found) const;

  Color color_;
  feint::Position position_;
  Observer observer_;
  std::size_t plies_ = 0;
  Findings findings_;
};

}  // namespace toothless::engine
