#pragma once

#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/feint/by_marks.hpp"
#include "toothless/engine/search/searcher.hpp"

namespace toothless::engine {

/// For searches of one ply. Deeper ones read little better, since their noise drowns the small
/// differences that a status makes.
using Glancer = Searcher<UncertainPosition>;

std::vector<double> glanceAt(std::span<const Move> moves, const UncertainPosition& position,
                             Glancer& glancer);

/// A move that the side to move might choose.
struct Prospect {
  Move move{};
  /// In centipawns, beside one of the other prospects.
  FittedSum worth;
  /// If a secret piece captures, its home square.
  Bitboard needs = 0;
};

/// What a spectator can work out of a position: its likely moves, and what each is worth under any
/// marking of the mover's. A move's worth is much nearer to a sum over the pieces than its chance
/// is, so two dozen markings stand for all.
class Outlook {
 public:
  /// `root` has no secrets, and comes from the initial array. The markings are drawn from `belief`.
  /// It has no prospects if the glancer is stopped, or if there is nothing to hide.
  Outlook(const UncertainPosition& root, const Observer& observer, const Belief& belief,
          Random random, Glancer& glancer);

  const UncertainPosition& root() const { return root_; }
  std::span<const Prospect> prospects() const { return prospects_; }
  /// Brings a legal move to the front, as a new prospect if need be. It fails if it has no rivals,
  /// or if none of the markings allows it.
  bool bringForward(Move move, Glancer& glancer);

 private:
  /// The root under one marking.
  struct World {
    Bitboard marking;
    UncertainPosition position;
    /// Of the move that the others are compared with.
    Value yardstick = 0;
  };

  std::vector<Move> likelyMoves(Glancer& glancer) const;
  void add(std::span<const Move> moves, Glancer& glancer);

  UncertainPosition root_;
  /// By square.
  std::array<Square, 64> homes_{};
  std::vector<World> worlds_;
  std::vector<Prospect> prospects_;
};

}  // namespace toothless::engine
