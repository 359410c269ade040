#pragma once

#include "toothless/gpu/kernels/army.hpp"

// The engine's network on a warp. It gives the same values.
namespace toothless::gpu {

/// By lane: its piece's row in White's view, and above that in Black's.
using Rows = Lanes<unsigned>;
/// Both views of the hidden layer.
using Layer = std::array<WeightRow, 2>;

template <class Position>
ON_WARP Rows rowsOf(const Men& men) {
  using Inputs = engine::Inputs<Position>;
  constexpr int kSize = Position::kRules.size;
  const auto reflects = [&](Color view) {
    return Inputs::kMirrorsFiles && fileOf(kingOf(men, view)) < kSize / 2;
  };
  const bool whiteReflects = reflects(White);
  const bool blackReflects = reflects(Black);
  Rows rows;
  eachLane([&](int lane) {
    const Man man = men[lane];
    const auto rowIn = [&](Color view, bool isReflected) -> unsigned {
      const Square square = man.square() + (isReflected ? kSize - 1 - 2 * fileOf(man.square()) : 0);
      if constexpr (Position::kHasMarks) {
        return 1 +
               Inputs::pieceRow(view, man.piece(), square,
                                Inputs::secretGuise(man.odds(), man.isUnknown(), man.isMarked()));
      } else {
        return 1 + Inputs::pieceRow(view, man.piece(), square);
      }
    };
    rows[lane] = man ? rowIn(White, whiteReflects) | rowIn(Black, blackReflects) << 16 : 0;
  });
  return rows;
}

/// One lane's part of a row.
struct Share {
  static constexpr int kOctets = kPlayingUnits / 8 / Man::kPerSide;

  static constexpr int placeOf(int lane, int octet) {
    return octet * Man::kPerSide + lane % Man::kPerSide;
  }
  ON_WARP static Share of(const WeightRow& row, int lane) {
    Share share;
    for (int i = 0; i < kOctets; ++i) share.octets[i] = row[placeOf(lane, i)];
    return share;
  }
  ON_WARP void storeIn(WeightRow& row, int lane) const {
    for (int i = 0; i < kOctets; ++i) row[placeOf(lane, i)] = octets[i];
  }
  ON_WARP void add(const Share& term, unsigned times = 1) {
    for (int i = 0; i < kOctets; ++i) {
      for (int j = 0; j < 4; ++j) octets[i].words[j] += term.octets[i].words[j] * times;
    }
  }
  /// Clips these units, squares them and weighs them.
  ON_WARP int weighedBy(const Share& weights) const {
    const auto low = [](unsigned word) -> int { return static_cast<std::int16_t>(word); };
    const auto high = [](unsigned word) { return static_cast<int>(word + 0x8000) >> 16; };
    const auto squared = [](int unit) {
      const int clipped = std::max(std::min(unit, int{engine::NetworkFile::kUnitOne}), 0);
      return clipped * clipped;
    };
    int sum = 0;
    for (int i = 0; i < kOctets; ++i) {
      for (int j = 0; j < 4; ++j) {
        const unsigned units = octets[i].words[j];
        const unsigned factors = weights.octets[i].words[j];
        sum += squared(low(units)) * low(factors) + squared(high(units)) * high(factors);
      }
    }
    return sum;
  }

  std::array<Octet, kOctets> octets;
};

template <class Position>
ON_WARP engine::Context contextOf(const Army& army) {
  using Inputs = engine::Inputs<Position>;
  const int pieces = bitsIn(lanesWhere([&](int lane) { return bool(army.men[lane]); }));
  const Counters counters = army.counters;
  if constexpr (Position::kHasFacings) {
    return Inputs::context(pieces, counters.quietPlies, counters.moversTurns,
                           counters.opponentsTurns);
  } else {
    return {Inputs::bucketOf(pieces)};
  }
}

/// Makes `layer`, for these rows, from the layer of an earlier position. Returns the mover's value.
template <class Position>
ON_WARP Value evaluate(const PlayingNetwork& network, const Army& army, const Rows& rows,
                       const Rows& rowsBefore, const Layer& before, Layer& layer) {
  Lanes<Share> units;
  eachLane([&](int lane) { units[lane] = Share::of(before[colorOfLane(lane)], lane); });
  unsigned changed = lanesWhere([&](int lane) { return rows[lane] != rowsBefore[lane]; });
  for (; changed != 0; changed &= changed - 1) {
    const int piece = lowestLane(changed);
    const unsigned added = fromLane(piece, [&](int lane) { return rows[lane]; });
    const unsigned removed = fromLane(piece, [&](int lane) { return rowsBefore[lane]; });
    eachLane([&](int lane) {
      const int shift = 16 * colorOfLane(lane);
      units[lane].add(Share::of(network.rows[added >> shift & 0xFFFF], lane));
      units[lane].add(Share::of(network.rows[removed >> shift & 0xFFFF], lane), ~0U);
    });
  }

  const engine::Context context = contextOf<Position>(army);
  // Without its lowest bits the sum fits 32.
  constexpr int kDropped = 4;
  const int sum = sumOf([&](int lane) {
    const bool isMovers = colorOfLane(lane) == army.side();
    units[lane].storeIn(layer[colorOfLane(lane)], lane);
    if (Position::kHasFacings && isMovers) {
      units[lane].add(Share::of(network.rows[1 + context.turnsRow], lane));
      units[lane].add(Share::of(network.rows[1 + context.progressRow], lane));
    }
    const WeightRow& weights = network.weights[2 * context.bucket + !isMovers];
    return units[lane].weighedBy(Share::of(weights, lane)) >> kDropped;
  });
  using File = engine::NetworkFile;
  constexpr float kScale = 1.0F * engine::kCentipawnsPerLogit / File::kUnitOne / File::kWeightOne;
  const auto value = static_cast<Value>(kScale * (1.0F * (1 << kDropped) / File::kUnitOne * sum +
                                                  network.outputBias[context.bucket]));
  const int fading = Position::kHasDraws ? std::min<int>(army.counters.quietPlies, 100) : 0;
  return std::clamp(value, -engine::kMostEvaluation, +engine::kMostEvaluation) * (200 - fading) /
         200;
}

}  // namespace toothless::gpu
