#pragma once

#include "toothless/engine/feint/outlook.hpp"

namespace toothless::engine {

/// A glancer, whose searches never reach the table, and all the work that it has done.
struct Workbench {
  Table table;
  Glancer glancer{table};
  std::uint64_t nodes = 0;
};

/// Infers both sides' marks from their choice of moves. For each marking it asks how likely the
/// move was beside its rivals. That is trusted as far as the side's moves look like those of a keen
/// player, who minds the marks.
class MoveReader {
 public:
  /// Later moves say little more, and a long game must not cost more to join.
  static constexpr int kMostPlies = 100;
  /// A position or a move that would take more is not read. Exchanges among many secret pieces have
  /// no other bound.
  static constexpr int kMostNodes = 20'000;

  /// Of a game from the initial array, given with no secrets.
  explicit MoveReader(const feint::Position& start) : position_(start), observer_(start) {}

  /// Reads the game's new moves, and returns the prospects of the side that is then to move. Work
  /// is left for the next time if `control`, the coming search's, is stopped or has spent half its
  /// time, and then there are none.
  std::vector<Prospect> catchUp(std::span<const PlayedMove> history, Workbench& bench,
                                Control& control);
  /// The habits, with each of the side's markings weighed by what its moves say.
  Habits verdict(Color color, Habits expected, const Margins& margins) const;
  /// The chance that the side plays as though every piece were marked.
  double heedless(Color color) const;

 private:
  /// What one side's moves have said.
  struct Findings {
    /// Their likelihood under each marking, from a player who plays plainly, from one who tries to
    /// mislead, and from one who also keeps under cover.
    MarkingTable ifPlain = MarkingTable::even();
    MarkingTable ifBluffing = MarkingTable::even();
    MarkingTable ifCovered = MarkingTable::even();
    /// By home square: their log-likelihood ratio by the policy, marked to unmarked.
    std::array<double, 16> byPolicy{};
    /// Their log-likelihood under each kind of player.
    double ifKeen = 0;
    double ifCasual = 0;
    double ifHeedless = 0;

    /// The odds of the other kinds against a keen player.
    double casualOdds() const;
    double heedlessOdds() const;
  };

  void look(Glancer& glancer);
  void read(Move move, Glancer& glancer);

  feint::Position position_;
  Observer observer_;
  std::size_t plies_ = 0;
  /// Of the present position, once it has been looked at.
  std::optional<Outlook> outlook_;
  std::array<Findings, 2> findings_;
};

}  // namespace toothless::engine
