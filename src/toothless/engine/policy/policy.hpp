#pragma once

#include <cmath>
#include <numeric>
#include <vector>

#include "toothless/engine/policy/features.hpp"

namespace toothless::engine {

/// A small network that predicts, at a glance, which move a strong player would make. A position's
/// rows sum to a hidden layer, whose product with the sum of a move's rows is the move's log-odds.
struct Policy {
  static constexpr int kUnits = 32;
  /// What 1.0 is in a weight.
  static constexpr int kOne = 48;

  Variant variant = Variant::Feeble;
  /// In rows of `kUnits`.
  std::vector<std::int16_t> weights;

  using Hidden = std::array<std::int16_t, kUnits>;

  template <GamePosition Position>
  Hidden hiddenOf(const Position& position) const {
    Hidden hidden = sumOf(PolicyFeatures<Position>::of(position));
    for (std::int16_t& unit : hidden) unit = std::max<std::int16_t>(unit, 0);
    // The first unit is always on, and so gives each move a bias.
    hidden[0] = kOne;
    return hidden;
  }
  /// The move's log-odds, in units of 1 / (kOne * kOne).
  template <GamePosition Position>
  [[gnu::always_inline]] int logitOf(const Hidden& hidden, const Position& position,
                                     Move move) const {
    const Hidden row = sumOf(PolicyFeatures<Position>::of(position, move));
    return std::inner_product(row.begin(), row.end(), hidden.begin(), 0);
  }

  /// Each move's log-odds beside the likeliest, so at most 0.
  template <GamePosition Position>
  std::vector<double> appealsOf(const Position& position, std::span<const Move> moves) const {
    const Hidden hidden = hiddenOf(position);
    std::vector<double> appeals;
    appeals.reserve(moves.size());
    for (const Move move : moves)
      appeals.push_back(static_cast<double>(logitOf(hidden, position, move)) / (kOne * kOne));
    const double best = std::ranges::max(appeals);
    for (double& appeal : appeals) appeal -= best;
    return appeals;
  }

  std::string toBytes() const;
  /// Throws an InputError.
  static Policy fromBytes(std::string_view bytes);

 private:
  [[gnu::always_inline]] Hidden sumOf(const auto& rows) const {
    Hidden sum{};
    for (const int row : rows) {
      const std::int16_t* terms = &weights[std::size_t{kUnits} * row];
#pragma GCC unroll 4
      for (int i = 0; i < kUnits; ++i) sum[i] = static_cast<std::int16_t>(sum[i] + terms[i]);
    }
    return sum;
  }
};

/// The policy inside the executable; null if the variant has none.
const Policy* builtInPolicy(Variant variant);

}  // namespace toothless::engine
