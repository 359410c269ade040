#pragma once

#include <memory>

#include "toothless/engine/feint/marking_table.hpp"
#include "toothless/engine/feint/tells.hpp"

namespace toothless::engine {

/// What self-play has taught about how Feint Chess is played. Every figure is in log-odds.
struct Habits {
  /// How much a marking gains in favour by including a piece, by White's squares, a1 to h2.
  std::array<double, 16> marks{};
  /// How far a tell moves the odds that a piece is marked, by the piece's first type.
  std::array<std::array<double, kTells>, King> tells{};
  /// Likewise for standing on a square, as White would see it.
  std::array<std::array<double, 64>, King> posts{};
  /// How much more it gains by including two pieces together, by the higher square and the lower.
  std::array<std::array<double, 16>, 16> pairs{};
  /// A factor for each marking, besides those of its pieces. `tiePairs` makes it from `pairs`.
  std::shared_ptr<const MarkingTable> ties;

  double favourOf(Square home) const { return marks.at(whiteHome(home)); }
  void tiePairs();
  /// The chance of each marking.
  MarkingTable mixture() const;

  std::string toText() const;
  /// Throws an InputError.
  static Habits fromText(std::string_view text);
};

/// The index of a secret piece in `Habits::posts`, once it has left home.
inline std::optional<Square> postOf(const Observer& observer, Square origin) {
  const Square square = observer.squareOf(origin);
  if (square == origin) return std::nullopt;
  return observer.start()[origin].color() == White ? square : square ^ 56;
}

/// Those inside the executable.
const Habits& builtInHabits();
/// The same for a stranger, who may mark anyhow.
const Habits& strangersHabits();

}  // namespace toothless::engine
