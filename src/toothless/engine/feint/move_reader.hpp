#pragma once

#include "toothless/engine/feint/habits.hpp"
#include "toothless/engine/search/searcher.hpp"

namespace toothless::engine {

/// What a side's play so far says of it.
struct Reading {
  /// With its marks favoured by what its moves say of them.
  Habits habits;
  /// The chance that it plays as though every piece were marked.
  double heedless = 0;
  /// The work that this reading took.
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

  /// The answer depends on nothing but the public game, though one that extends the last costs only
  /// its new moves. Moves are left for the next time if `control`, the coming search's, is stopped
  /// or has spent half its time. The searcher is borrowed, and must be started again.
  Reading read(Habits expected, const View& view, Color color, const Margins& margins,
               Searcher<UncertainPosition>& searcher, Control& control);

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
  struct Progress {
    std::string startFen;
    Color color;
    /// With no secrets.
    feint::Position position;
    Observer observer;
    std::vector<std::uint32_t> codes{};
    Findings findings{};

    bool leadsTo(const View& view) const;
    /// Returns the nodes that it took.
    std::uint64_t watch(const PlayedMove& played, Searcher<UncertainPosition>& searcher);
    void weigh(Move move, const UncertainPosition& root, Searcher<UncertainPosition>& searcher,
               Findings& found) const;
  };

  /// By colour, since one engine may play both sides.
  std::array<std::optional<Progress>, 2> progress_;
};

}  // namespace toothless::engine
