#include "toothless/lab/mining/drill.hpp"

#include <fmt/format.h>

#include "toothless/core/embedded.hpp"
#include "toothless/core/text.hpp"
#include "toothless/study/coach/dilemma_json.hpp"
#include "toothless/study/collection.hpp"

namespace toothless::lab {
namespace {

void writeDrillsGame(JsonWriter& json, const Drill& drill) {
  json.field("id", drill.id());
  json.field("kind", nameOf(drill.kind));
  json.field("fen", drill.fen);
  json.key("moves").values(drill.moves);
}

Drill drillIn(const JsonValue& json) {
  using study::fieldOf;
  const std::string& name = fieldOf<std::string>(json, "kind");
  const auto kind = std::ranges::find(kDrillKinds, name, [](DrillKind it) { return nameOf(it); });
  if (kind == kDrillKinds.end()) refuse("its kind is not call, bluff or read");
  Drill drill{*kind, fieldOf<std::string>(json, "fen"), study::textsOf(json, "moves")};

  const JsonValue& card = study::objectOf(json, "card");
  const auto square = parseSquare(fieldOf<std::string>(study::objectOf(card, "piece"), "square"));
  if (!square) refuse("its piece is on no square");
  drill.square = *square;
  drill.belief = fieldOf<double>(card, "belief");
  if (drill.kind == DrillKind::Read) return drill;
  for (const JsonValue& choice : fieldOf<JsonValue::Array>(card, "choices")) {
    drill.choices.push_back({fieldOf<std::string>(choice, "move"),
                             fieldOf<double>(choice, "ifMarked"),
                             fieldOf<double>(choice, "ifUnmarked")});
  }
  if (drill.choices.size() < 2) refuse("it has no choice");
  if (drill.kind == DrillKind::Call) {
    drill.breakEven = fieldOf<double>(card, "breakEven");
  } else {
    // The opponent decides once the threat has been made.
    drill.belief = fieldOf<double>(fieldOf<JsonValue::Array>(card, "choices")[0], "belief");
  }
  return drill;
}

}  // namespace

std::string_view nameOf(DrillKind kind) {
  return std::array{"call", "bluff", "read"}.at(static_cast<int>(kind));
}

std::string Drill::id() const {
  return fmt::format("{}-{}", nameOf(kind),
                     study::idFrom(fmt::format("{} {}", fen, fmt::join(moves, " "))));
}

Game Drill::game() const {
  Game game(Variant::Feint, fen);
  for (const std::string& move : moves) game.replay(move);
  return game;
}

std::string toJsonLine(const Drill& drill) {
  return jsonObject([&](JsonWriter& json) {
    writeDrillsGame(json, drill);
    json.field("square", squareName(drill.square));
    json.field("belief", drill.belief);
    if (drill.kind == DrillKind::Read) return;
    json.key("choices").objects(drill.choices, [&](const Drill::Choice& choice) {
      json.field("move", choice.move);
      json.field("ifMarked", choice.ifMarked);
      json.field("ifUnmarked", choice.ifUnmarked);
    });
    if (drill.breakEven) json.field("breakEven", *drill.breakEven);
  });
}

std::string storedLine(DrillKind kind, const Game& game, const study::Dilemma& dilemma) {
  Drill drill{kind, game.viewAt(Viewer::Referee, 0).fen};
  for (const PlayedMove& played : game.history()) drill.moves.push_back(played.recorded);
  return jsonObject([&](JsonWriter& json) {
    writeDrillsGame(json, drill);
    json.field("marked", game.view(Viewer::Referee).pieceOn(dilemma.piece.square)->marked);
    json.key("card").object([&] { study::writeDilemma(json, dilemma); });
  });
}

std::vector<Drill> parseDrills(std::string_view lines) {
  std::vector<Drill> drills;
  for (const std::string_view line : split(lines, "\r\n")) {
    try {
      drills.push_back(drillIn(parseJson(line)));
    } catch (const InputError& error) {
      refuse("{} is not a drill: {}", quote(line), error.what());
    }
  }
  return drills;
}

std::vector<Drill> shippedDrills() {
  std::string lines;
  for (const EmbeddedFile& file : embeddedDrills()) lines += file.bytes;
  return parseDrills(lines);
}

}  // namespace toothless::lab
