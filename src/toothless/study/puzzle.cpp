#include "toothless/study/puzzle.hpp"

#include "toothless/core/embedded.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/json_writer.hpp"
#include "toothless/core/text.hpp"
#include "toothless/study/collection.hpp"

namespace toothless::study {

std::string Puzzle::id() const {
  return idFrom(fen);
}

std::string toJsonLine(const Puzzle& puzzle) {
  return jsonObject([&](JsonWriter& json) {
    json.field("id", puzzle.id());
    json.field("variant", info(puzzle.variant).id);
    json.field("fen", puzzle.fen);
    json.key("solution").values(puzzle.solution);
    json.field("goal", puzzle.wins ? "win" : "advantage");
    json.field("difficulty", puzzle.difficulty);
    json.key("themes").values(puzzle.themes);
  });
}

Puzzle parsePuzzle(std::string_view line) {
  try {
    const JsonValue json = parseJson(line);
    const auto text = [&](std::string_view name) { return fieldOf<std::string>(json, name); };
    const double difficulty = fieldOf<double>(json, "difficulty");
    return {parseVariant(text("variant")),
            text("fen"),
            textsOf(json, "solution"),
            text("goal") == "win",
            static_cast<int>(std::clamp<double>(difficulty, 0, kHardestPuzzle)),
            textsOf(json, "themes")};
  } catch (const InputError& error) {
    refuse("{} is not a puzzle: {}", quote(line), error.what());
  }
}

const std::vector<Puzzle>& shippedPuzzles() {
  static const std::vector<Puzzle> kPuzzles = [] {
    std::vector<Puzzle> puzzles;
    for (const EmbeddedFile& file : embeddedPuzzles()) {
      for (const std::string_view line : split(file.bytes, "\r\n"))
        puzzles.push_back(parsePuzzle(line));
    }
    return puzzles;
  }();
  return kPuzzles;
}

}  // namespace toothless::study
