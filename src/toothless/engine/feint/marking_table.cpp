#include "toothless/engine/feint/marking_table.hpp"

#include "toothless/rules/feint/marking.hpp"

namespace toothless::engine {
namespace {

/// 7 choose 3: the most sets of officers that complete a set of pawns.
constexpr int kMostPartners = 35;

constexpr int kOfficerSetSizes = feint::kMarksPerSide - feint::kLeastMarkedPawns + 1;

struct MarkingOrder {
  /// By size.
  std::array<std::vector<int>, kOfficerSetSizes> officers;
  /// By set: an officers' place among those of its size, and where a pawns' markings start.
  std::array<int, 256> place{};
  std::array<int, 256> start{};
  std::vector<Bitboard> markings;

  MarkingOrder() {
    for (int set = 0; set < 256; ++set) {
      if ((set & ~feint::homeOfficers(White)) || count(set) >= std::ssize(officers)) continue;
      place[set] = static_cast<int>(officers[count(set)].size());
      officers[count(set)].push_back(set);
    }
    for (int pawns = 0; pawns < 256; ++pawns) {
      if (count(pawns) < feint::kLeastMarkedPawns) continue;
      start[pawns] = static_cast<int>(markings.size());
      for (const int set : officers[feint::kMarksPerSide - count(pawns)])
        markings.push_back(pawns << 8 | set);
    }
  }
};

const MarkingOrder& markingOrder() {
  static const MarkingOrder kOrder;
  return kOrder;
}

}  // namespace

Bitboard parseEitherSidesMarking(std::string_view text) {
  const Bitboard marking = feint::parseMarking(text);
  const Color color = (marking & feint::homePawns(Black)) ? Black : White;
  feint::checkQuota(color, marking);
  return asWhites(color, marking);
}

MarkingTable::MarkingTable(const std::function<double(Bitboard)>& weightOf) {
  for (const Bitboard marking : markingOrder().markings) weights_.push_back(weightOf(marking));
}

const MarkingTable& MarkingTable::even() {
  static const MarkingTable kEven([](Bitboard) { return 1.0; });
  return kEven;
}

double MarkingTable::operator[](Bitboard marking) const {
  return weights_[markingOrder().start[marking >> 8 & 255] + markingOrder().place[marking & 255]];
}

MarkingTable::BySet MarkingTable::bySet(const ByPiece& factors) {
  BySet products{};
  for (const int rank : {0, 1}) {
    products[rank][0] = 1;
    for (int file = 0; file < 8; ++file) {
      const auto [ifUnmarked, ifMarked] = factors[makeSquare(file, rank)];
      for (int set = 0; set < 1 << file; ++set) {
        products[rank][set | 1 << file] = products[rank][set] * ifMarked;
        products[rank][set] *= ifUnmarked;
      }
    }
  }
  return products;
}

void MarkingTable::add(double scale, const BySet& factors) {
  double* weight = weights_.data();
  for (const Bitboard marking : markingOrder().markings)
    *weight++ += scale * factors[0][marking & 255] * factors[1][marking >> 8];
}

MarkingTable::BySet MarkingTable::sumsBySet(const BySet& factors) const {
  const MarkingOrder& order = markingOrder();
  using ByPlace = std::array<std::array<double, kMostPartners>, kOfficerSetSizes>;
  ByPlace officerFactors{};
  ByPlace officerSums{};
  for (const std::vector<int>& sets : order.officers) {
    for (const int set : sets) officerFactors[count(set)][order.place[set]] = factors[0][set];
  }
  BySet sums{};
  for (int pawns = 0; pawns < 256; ++pawns) {
    const double factor = factors[1][pawns];
    if (factor == 0 || count(pawns) < feint::kLeastMarkedPawns) continue;
    const int size = feint::kMarksPerSide - count(pawns);
    const double* weights = &weights_[order.start[pawns]];
    double sum = 0;
    for (std::size_t i = 0; i < order.officers[size].size(); ++i) {
      sum += weights[i] * officerFactors[size][i];
      officerSums[size][i] += weights[i] * factor;
    }
    sums[1][pawns] = sum * factor;
  }
  for (const std::vector<int>& sets : order.officers) {
    for (const int set : sets)
      sums[0][set] = officerSums[count(set)][order.place[set]] * factors[0][set];
  }
  return sums;
}

}  // namespace toothless::engine
