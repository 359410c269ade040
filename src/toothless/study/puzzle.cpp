#include "toothless/study/puzzle.hpp"

#include <fmt/core.h>

#include "toothless/core/embedded.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/json_reader.hpp"
#include "toothless/core/json_writer.hpp"
#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"

namespace toothless::study {
namespace {

template <class Type>
const Type& partOf(const JsonValue* value, std::string_view name) {
  if (value == nullptr || !value->as<Type>()) refuse("its {} is missing or wrong", name);
  return *value->as<Type>();
}

}  // namespace

std::string Puzzle::id() const {
  std::uint64_t digest = 0;
  for (const char letter : fen) digest = scramble(digest + static_cast<unsigned char>(letter));
  return fmt::format("{:08x}", digest >> 32);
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
    const auto text = [&](std::string_view name) {
      return partOf<std::string>(json.find(name), name);
    };
    const auto texts = [&](std::string_view name) {
      std::vector<std::string> all;
      for (const JsonValue& item : partOf<JsonValue::Array>(json.find(name), name))
        all.push_back(partOf<std::string>(&item, name));
      return all;
    };
    const double difficulty = partOf<double>(json.find("difficulty"), "difficulty");
    return {parseVariant(text("variant")),
            text("fen"),
            texts("solution"),
            text("goal") == "win",
            static_cast<int>(std::clamp<double>(difficulty, 0, kHardestPuzzle)),
            texts("themes")};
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
