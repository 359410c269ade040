#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "toothless/core/bitboard.hpp"

namespace toothless::engine {

/// A marking as White's home squares, whoever made it.
constexpr Bitboard asWhites(Color color, Bitboard marking) {
  return color == White ? marking : __builtin_bswap64(marking);
}

/// Reads a marking of either army, and gives it as White's squares. Throws an InputError.
Bitboard parseEitherSidesMarking(std::string_view text);

/// A weight for each marking that meets the quota, by White's squares. A marking is a set of
/// officers and a set of pawns, which are the two low bytes of its bitboard.
class MarkingTable {
 public:
  /// For each byte of the bitboard, a figure for each value that it may take.
  using BySet = std::array<std::array<double, 256>, 2>;

  /// For each home square, a factor if its piece is unmarked and one if it is marked.
  using ByPiece = std::array<std::array<double, 2>, 16>;
  /// Each set's product of factors.
  static BySet bySet(const ByPiece& factors);

  explicit MarkingTable(const std::function<double(Bitboard)>& weightOf);
  /// All ones.
  static const MarkingTable& even();

  double operator[](Bitboard marking) const;
  /// Multiplies each weight by the factors of its two sets, and sums the products by set.
  BySet sumsBySet(const BySet& factors) const;
  /// Adds to each weight the product of `scale` and the factors of its two sets.
  void add(double scale, const BySet& factors);
  /// Replaces each weight by a function of it and the other table's.
  void combine(const MarkingTable& other, const auto& function) {
    std::ranges::transform(weights_, other.weights_, weights_.begin(), function);
  }

 private:
  /// The markings with one set of pawns are together, so that the sums are short dense loops.
  std::vector<double> weights_;
};

}  // namespace toothless::engine
