#include "toothless/app/study/public_record.hpp"

#include "toothless/app/protocol/position_json.hpp"
#include "toothless/game/game.hpp"
#include "toothless/game/starts.hpp"
#include "toothless/study/choices.hpp"

namespace toothless::app {
namespace {

struct OpenedMove {
  std::string move;
  std::optional<bool> attackerMarked;
  std::optional<bool> targetMarked;
};

struct PublicRecord {
  Variant variant;
  std::string fen;
  std::vector<OpenedMove> moves = {};
  std::array<std::optional<Bitboard>, 2> marks = {};
};

PublicRecord recordIn(const Body& body) {
  PublicRecord record{parseVariant(body.text("variant")), body.optionalText("fen").value_or("")};
  if (body.isSet("shuffle")) {
    if (!record.fen.empty())
      refuse("conflicting-terms"_code, R"(give "fen" or "shuffle", not both)");
    Random random(unpredictableSeed());
    record.fen = shuffledStart(record.variant, random);
  }
  for (const Body& move : body.has("moves") ? body.objects("moves") : std::vector<Body>()) {
    const auto status = [&](const std::string& name) {
      return move.has(name) ? std::optional(move.flag(name)) : std::nullopt;
    };
    record.moves.push_back({move.text("move"), status("attackerMarked"), status("targetMarked")});
  }
  for (const Color color : kColors) {
    const std::string side(colorName(color));
    if (body.has("marks") && body.object("marks").has(side))
      record.marks.at(color) = markingIn(body.object("marks"), side);
  }
  return record;
}

/// The origin of the piece whose owner has yet to open it.
std::optional<Square> awaitedIn(const View& view) {
  if (view.history.empty()) return std::nullopt;
  const PlayedMove& last = view.history.back();
  if (!last.attempt || !last.attempt->awaitsTarget) return std::nullopt;
  return last.attempt->attackerMarked ? last.lostOrigin
                                      : view.pieceOn(last.attempt->target)->origin;
}

Game replayed(const PublicRecord& record) {
  Game game(record.variant, record.fen);
  if (game.viewInPlay(Viewer::Spectator, 0).startFen != game.view(Viewer::Referee).startFen)
    refuse(
        "secret-in-start"_code,
        "both players would see this position's secret marks: reveal them, or leave them unknown");
  for (const Color color : kColors) {
    try {
      if (const auto marks = record.marks.at(color)) game.mark(color, *marks);
    } catch (const InputError& error) {
      throw InputError::forAll("broken-quota"_code, {error}).with("cause", error.what());
    }
  }
  for (const OpenedMove& each : record.moves)
    game.replayOpened(each.move, each.attackerMarked, each.targetMarked);
  return game;
}

/// An attempt by a piece that is not revealed comes once for each status with which it is legal.
void writeChoices(JsonWriter& json, const Game& game, const View& view) {
  std::vector<PlayedMove> choices;
  if (!view.outcome.isOver() && !awaitedIn(view)) choices = study::choicesIn(game);
  const auto differOnlyInTarget = [](const PlayedMove& one, const PlayedMove& other) {
    return one.move == other.move && one.kind == other.kind;
  };
  choices.erase(std::ranges::unique(choices, differOnlyInTarget).begin(), choices.end());
  json.objects(choices, [&](const PlayedMove& choice) {
    const PieceView& mover = *view.pieceOn(choice.move.from());
    json.field("move", coordinates(choice.move));
    json.field("san", choice.san.substr(0, choice.san.find_first_of(":+#")));
    json.field("kind", moveKindName(choice.kind));
    json.field("piece", squareName(mover.origin));
    if (choice.attempt && !mover.revealed)
      json.field("attackerMarked", choice.attempt->attackerMarked);
  });
}

bool winsOnTime(Game game, Color color) {
  if (game.outcome().isOver()) return false;
  game.flag(~color);
  return game.outcome().result != Result::Draw;
}

}  // namespace

std::string publicRecordJson(const Body& body) {
  const PublicRecord record = recordIn(body);
  std::optional<Game> game;
  std::optional<InputError> objection;
  try {
    game = replayed(record);
  } catch (const InputError& error) {
    objection = error;
  }
  return jsonObject([&](JsonWriter& json) {
    writeObjection(json, objection);
    json.field("breaksQuota", objection && objection->code() == "broken-quota");
    json.key("position").objectIf(game.has_value(), [&] {
      const View view = game->view(Viewer::Referee);
      writePosition(json, view);
      json.field("startFen", view.startFen);
      if (const auto awaited = awaitedIn(view)) json.field("awaited", squareName(*awaited));
      writeChoices(json.key("choices"), *game, view);
      writeByColor(json.key("winsOnTime"), [&](Color color) { return winsOnTime(*game, color); });
    });
  });
}

}  // namespace toothless::app
