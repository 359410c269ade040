#include "toothless/engine/feint/habits.hpp"

#include <cmath>

#include "toothless/core/embedded.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::engine {
namespace {

constexpr std::string_view kHabitsMagic = "toothless habits ";
constexpr Bitboard kHomes = feint::homeOfficers(White) | feint::homePawns(White);
/// Format 1 has no pairs or posts, and only these tells.
constexpr int kTellsInFormat1 = 17;

std::string postName(Square square) {
  return "on-" + squareName(square);
}

Bitboard homesBelow(Square square) {
  return kHomes & (bit(square) - 1);
}

}  // namespace

void Habits::tiePairs() {
  ties = std::make_shared<const MarkingTable>([&](Bitboard marking) {
    double favour = 0;
    for (const Square square : Squares(marking)) {
      for (const Square other : Squares(marking & homesBelow(square)))
        favour += pairs[square][other];
    }
    return std::exp(favour);
  });
}

MarkingTable Habits::mixture() const {
  const auto weightOf = [&](Bitboard marking) {
    double favour = 0;
    for (const Square square : Squares(marking)) favour += marks[square];
    return std::exp(favour) * (ties ? (*ties)[marking] : 1);
  };
  double total = 0;
  for (const Bitboard marking : feint::allMarkings(White)) total += weightOf(marking);
  return MarkingTable([&](Bitboard marking) { return weightOf(marking) / total; });
}

std::string Habits::toText() const {
  std::string text = fmt::format("{}2\n", kHabitsMagic);
  for (const Square square : Squares(kHomes)) {
    text += fmt::format("{} {:.2f}", squareName(square), marks[square]);
    for (const Square other : Squares(homesBelow(square)))
      text += fmt::format(" {:.2f}", pairs[square][other]);
    text += '\n';
  }
  const auto addLine = [&](std::string_view name, const auto& byType, int index) {
    text += name;
    for (const auto& weights : byType) text += fmt::format(" {:.2f}", weights[index]);
    text += '\n';
  };
  for (int tell = 0; tell < kTells; ++tell) addLine(kTellNames[tell], tells, tell);
  for (Square square = 0; square < 64; ++square) addLine(postName(square), posts, square);
  return text;
}

Habits Habits::fromText(std::string_view text) {
  if (!text.starts_with(kHabitsMagic)) refuse("it is not a file of Toothless habits");
  const std::vector<std::string_view> words = split(text.substr(kHabitsMagic.size()));
  if (words.empty() || (words[0] != "1" && words[0] != "2"))
    refuse("it is in a later format of habits than this version reads");
  const bool isFormat1 = words[0] == "1";
  std::size_t next = 1;
  const auto read = [&](std::string_view name, const std::vector<double*>& figures) {
    if (next + figures.size() >= words.size() || words[next++] != name)
      refuse("{} is missing", name);
    for (double* figure : figures) {
      const auto number = parseNumber<double>(words[next++]);
      if (!number || !(std::abs(*number) <= 20)) refuse("{} needs numbers from -20 to 20", name);
      *figure = *number;
    }
  };
  Habits habits;
  for (const Square square : Squares(kHomes)) {
    std::vector figures{&habits.marks[square]};
    for (const Square other : Squares(isFormat1 ? 0 : homesBelow(square)))
      figures.push_back(&habits.pairs[square][other]);
    read(squareName(square), figures);
  }
  const auto readLine = [&](std::string_view name, auto& byType, int index) {
    std::vector<double*> figures;
    figures.reserve(byType.size());
    for (auto& weights : byType) figures.push_back(&weights[index]);
    read(name, figures);
  };
  if (isFormat1) {
    for (int tell = 0; tell < kTellsInFormat1; ++tell)
      read(kTellNames[tell], {&habits.tells[Knight][tell], &habits.tells[Pawn][tell]});
    for (const PieceType type : {Bishop, Rook, Queen}) habits.tells[type] = habits.tells[Knight];
  } else {
    for (int tell = 0; tell < kTells; ++tell) readLine(kTellNames[tell], habits.tells, tell);
    for (Square square = 0; square < 64; ++square) readLine(postName(square), habits.posts, square);
  }
  habits.tiePairs();
  return habits;
}

const Habits& builtInHabits() {
  static const Habits kHabits = Habits::fromText(
      std::ranges::find(embeddedNetworks(), "feint.habits", &EmbeddedFile::name)->bytes);
  return kHabits;
}

const Habits& strangersHabits() {
  // More would read such a player better, but would tell both of two sound players that they lead.
  constexpr double kAnyhow = 0.1;
  static const Habits kHabits = [] {
    const Habits& usual = builtInHabits();
    const MarkingTable mixture = usual.mixture();
    const double even = 1.0 / static_cast<double>(feint::allMarkings(White).size());
    const auto chanceOf = [&](Bitboard marking) {
      return std::lerp(mixture[marking], even, double{kAnyhow});
    };
    return Habits{.tells = usual.tells,
                  .posts = usual.posts,
                  .ties = std::make_shared<const MarkingTable>(chanceOf)};
  }();
  return kHabits;
}

}  // namespace toothless::engine
