#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/game/game.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline const std::filesystem::path kTestData = TOOTHLESS_SOURCE_DIR "/tests/data";
inline constexpr const char* kWhiteMarks = "a1,b1,d1,f1,a2,b2,c2,d2";
inline constexpr const char* kBlackMarks = "a7,b7,c7,d7,a8,b8,d8,f8";

/// The message of the InputError that the action throws.
template <class Action>
std::string refusalOf(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

inline Game gameAfter(Variant variant, std::string_view fen, std::string_view moves = {}) {
  Game game(variant, fen);
  replayAll(game, moves);
  return game;
}

inline Game feintGame(std::string_view moves = {}) {
  Game game(Variant::Feint);
  game.mark(White, feint::parseMarking(kWhiteMarks));
  game.mark(Black, feint::parseMarking(kBlackMarks));
  replayAll(game, moves);
  return game;
}

inline Game randomStart(Variant variant, Random& random) {
  Game game(variant);
  for (const Color color : kColors) {
    if (game.needsMarks(color)) game.mark(color, feint::randomMarking(color, random));
  }
  return game;
}

inline Move randomMove(const View& view, Random& random) {
  return view.legal.at(random.below(static_cast<int>(view.legal.size())));
}

/// The same game with one side's unrevealed marks drawn afresh; empty if a move would then have
/// been illegal, or either game is over.
inline std::optional<Game> withMarksRedrawn(const Game& game, Color color, Random& random) {
  const View truth = game.view(Viewer::Referee);
  Bitboard marking = 0;
  do {
    marking = feint::randomMarking(color, random);
  } while ((marking ^ *truth.marks.at(color)) & (truth.shownMarked | truth.shownUnmarked));
  Game twin(Variant::Feint);
  twin.mark(color, marking);
  twin.mark(~color, *truth.marks.at(~color));
  for (const PlayedMove& played : truth.history) {
    if (!twin.objectionTo(coordinates(played.move)).empty()) return std::nullopt;
    twin.play(played.move);
  }
  return game.outcome().isOver() || twin.outcome().isOver() ? std::nullopt : std::optional(twin);
}

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "toothless-XXXXXX";
    path_ = mkdtemp(name.data());
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ / name; }
  std::string write(std::string_view name, std::string_view bytes) const {
    replaceFile(path_ / name, bytes);
    return path_ / name;
  }

 private:
  std::filesystem::path path_;
};

class EachVariant : public testing::TestWithParam<Variant> {};

inline void PrintTo(Variant variant, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << info(variant).id;
}

}  // namespace toothless
