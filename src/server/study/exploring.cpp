#include "toothless/server/study/exploring.hpp"

#include "toothless/core/error.hpp"
#include "toothless/study/choices.hpp"

namespace toothless::server {

Game gameIn(const Body& body) {
  Game game(parseVariant(body.text("variant")), body.has("fen") ? body.text("fen") : "");
  if (body.has("moves")) {
    for (const std::string& move : body.texts("moves")) replayAll(game, move);
  }
  return game;
}

Viewer viewerIn(const Body& body) {
  return body.has("viewer") ? parseViewer(body.text("viewer")) : Viewer::Referee;
}

Json movesJson(std::span<const PlayedMove> moves) {
  Json list = Json::array();
  for (const PlayedMove& played : moves)
    list.push_back({{"move", played.recorded}, {"san", played.san}});
  return list;
}

Json exploredJson(const Body& body) {
  const Game game = gameIn(body);
  const View view = game.view(viewerIn(body));
  Json json = positionJson(view);
  json["startFen"] = view.startFen;
  json["choices"] = movesJson(study::choicesIn(game));
  return json;
}

Json verdictJson(const Body& body) {
  try {
    const Game game = gameIn(body);
    return {{"move", body.has("move") ? Json(coordinates(game.parse(body.text("move")))) : Json()},
            {"objection", nullptr}};
  } catch (const InputError& error) {
    return {{"move", nullptr}, {"objection", error.what()}};
  }
}

}  // namespace toothless::server
