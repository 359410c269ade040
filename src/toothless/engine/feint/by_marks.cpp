#include "toothless/engine/feint/by_marks.hpp"

#include <cmath>

namespace toothless::engine {

double ByMarks::under(Bitboard marking) const {
  double sum = base;
  for (const Square home : Squares(marking)) sum += effects.at(home);
  return sum;
}

void ByMarks::add(const ByMarks& other, double times) {
  base += times * other.base;
  for (std::size_t home = 0; home < effects.size(); ++home)
    effects[home] += times * other.effects[home];
}

/// Ridge regression, by coordinate descent.
FittedSum fitSum(std::vector<Trial> trials) {
  constexpr double kRidge = 0.5;
  constexpr int kSweeps = 12;
  const auto size = static_cast<double>(trials.size());
  double mean = 0;
  std::array<double, 16> counts{};
  for (const Trial& trial : trials) {
    mean += trial.value / size;
    for (const Square home : Squares(trial.marking)) ++counts.at(home);
  }
  // From here on a trial's value is what the sum leaves unexplained.
  for (Trial& trial : trials) trial.value -= mean;
  ByMarks sum{mean};
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (Square home = 0; home < 16; ++home) {
      if (counts[home] == 0 || counts[home] == size) continue;
      const double share = counts[home] / size;
      const auto leadOf = [&](const Trial& trial) {
        return static_cast<double>(trial.marking >> home & 1) - share;
      };
      double slope = -kRidge * sum.effects[home];
      for (const Trial& trial : trials) slope += leadOf(trial) * trial.value;
      const double step = slope / (counts[home] * (1 - share) + kRidge);
      sum.effects[home] += step;
      sum.base -= step * share;
      for (Trial& trial : trials) trial.value -= step * leadOf(trial);
    }
  }
  double squares = 0;
  for (const Trial& trial : trials) squares += trial.value * trial.value;
  return {sum, mean, std::sqrt(squares / size)};
}

}  // namespace toothless::engine
