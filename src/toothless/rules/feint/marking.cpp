#include "toothless/rules/feint/marking.hpp"

#include <vector>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::feint {
namespace {

/// From at most a rank of pieces.
int choose(int from, int taken) {
  static constexpr auto kPascal = [] {
    std::array<std::array<int, 9>, 9> rows{{{1}}};
    for (std::size_t n = 1; n < rows.size(); ++n) {
      rows[n][0] = 1;
      for (std::size_t k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
    }
    return rows;
  }();
  return taken < 0 || taken > from ? 0 : kPascal[from][taken];
}

std::vector<Bitboard> listMarkings(Color color) {
  const Bitboard army = homePawns(color) | homeOfficers(color);
  std::vector<Bitboard> markings;
  for (Bitboard subset = army; subset != 0; subset = (subset - 1) & army) {
    if (count(subset) == kMarksPerSide && count(subset & homePawns(color)) >= kLeastMarkedPawns) {
      markings.push_back(subset);
    }
  }
  return markings;
}

}  // namespace

std::span<const Bitboard> allMarkings(Color color) {
  static const std::array kMarkings{listMarkings(White), listMarkings(Black)};
  return kMarkings.at(color);
}

int countMarkings(Color color, Bitboard marked, Bitboard unmarked) {
  const auto ways = [&](Bitboard group, int marks) {
    return choose(count(group & ~marked & ~unmarked), marks - count(group & marked));
  };
  int total = 0;
  for (int pawns = kLeastMarkedPawns; pawns <= kMarksPerSide; ++pawns) {
    total += ways(homePawns(color), pawns) * ways(homeOfficers(color), kMarksPerSide - pawns);
  }
  return total;
}

Bitboard randomMarking(Color color, Random& random) {
  const auto markings = allMarkings(color);
  return markings[random.below(static_cast<int>(markings.size()))];
}

void checkQuota(Color color, Bitboard marking) {
  if (const Bitboard stray = marking & ~homePawns(color) & ~homeOfficers(color)) {
    refuse("no-piece-to-mark"_code, "{side:c} has no piece to mark on {square}", colorName(color),
           squareName(lowest(stray)));
  }
  if (count(marking) != kMarksPerSide) {
    refuse("wrong-number-of-marks"_code,
           "{side:c} must mark exactly {needed} pieces besides the king, not {given}",
           colorName(color), kMarksPerSide, count(marking));
  }
  if (const int pawns = count(marking & homePawns(color)); pawns < kLeastMarkedPawns) {
    refuse("too-few-marked-pawns"_code, "{side:c} must mark at least {least} pawns, not {given}",
           colorName(color), kLeastMarkedPawns, pawns);
  }
}

Bitboard parseMarking(std::string_view text) {
  Bitboard marking = 0;
  for (const std::string_view word : split(text, ",; \t\r\n")) {
    const auto square = parseSquare(lowerCase(word));
    if (!square) refuse("not-a-square"_code, "{text:q} in the marking is not a square", word);
    if (contains(marking, *square))
      refuse("square-marked-twice"_code, "the marking lists {square} twice", squareName(*square));
    marking |= bit(*square);
  }
  return marking;
}

std::string markingText(Bitboard marking) {
  std::string text;
  for (const Square square : Squares(marking))
    text += (text.empty() ? "" : ",") + squareName(square);
  return text;
}

}  // namespace toothless::feint
