#pragma once

#include <cmath>
#include <numbers>

#include "toothless/engine/eval/network_file.hpp"

namespace toothless::lab {

/// Adam with decoupled weight decay. It keeps a parameter within what quantisation can hold. It is
/// constexpr so that a GPU's kernel may call it.
template <class Real>
[[gnu::always_inline]] constexpr void adamStep(Real& parameter, Real gradient, Real& momentum,
                                               Real& variance, Real rate) {
  constexpr Real kMost = 1.0F * engine::NetworkFile::kMostWeight / engine::NetworkFile::kWeightOne;
  // Keeps the averages of rows that never occur out of the slow subnormal range.
  gradient += 1e-15F;
  momentum = 0.9F * momentum + 0.1F * gradient;
  variance = 0.999F * variance + 0.001F * gradient * gradient;
  const Real moved =
      parameter * (1 - 0.02F * rate) - rate * momentum / (std::sqrt(variance) + 1e-8F);
  const Real capped = moved < kMost ? moved : kMost;
  parameter = capped > -kMost ? capped : -kMost;
}

/// A short warm-up, then a cosine down to almost nothing. `progress` runs from 0 to 1.
inline double learningRateAt(double progress, double peak) {
  const double cosine = (1 + std::cos(std::numbers::pi * progress)) / 2;
  return peak * std::min(0.05 + progress * 50, 1.0) * (0.005 + cosine);
}

}  // namespace toothless::lab
