#include "toothless/app/study/tasks.hpp"

#include <cmath>

#include "toothless/app/protocol/messages.hpp"
#include "toothless/app/protocol/position_json.hpp"
#include "toothless/app/study/exploring.hpp"
#include "toothless/app/study/review_json.hpp"
#include "toothless/core/text.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/coach/dilemma_json.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::app {
namespace {

/// Sends a message whose fields the function writes.
using Say = std::function<void(const std::function<void(JsonWriter&)>&)>;

void writeLine(JsonWriter& json, const engine::Line& line, const View& view, const Game& known) {
  constexpr std::size_t kLongestLine = 12;
  const auto moves = study::spellOut(
      known, std::span(line.moves).first(std::min(line.moves.size(), kLongestLine)));
  if (moves.empty()) return;
  json.object([&] {
    writeScore(json.key("score"), study::forWhite(line.score, view.turn));
    json.field("ifMarked", view.pieceOn(line.moves[0].from())->odds && moves[0].target);
    writeMoves(json.key("moves"), moves);
  });
}

void writeAnalysis(JsonWriter& json, const engine::Analysis& analysis, const View& view,
                   const Game& known) {
  json.key("analysis").object([&] {
    json.field("depth", analysis.depth);
    json.field("nodes", analysis.nodes);
    writeScore(json.key("score"), study::forWhite(analysis.score, view.turn));
    json.key("lines").array([&] {
      for (const engine::Line& line : analysis.lines) writeLine(json, line, view, known);
    });
    json.key("beliefs").object([&] {
      for (const auto& [square, marked] : analysis.beliefs) json.field(squareName(square), marked);
    });
  });
}

void analyse(const Body& body, const std::stop_token& stop, const Say& say) {
  using namespace std::chrono_literals;
  const double seconds = body.has("seconds") ? body.number("seconds", 0.01, 30) : 5;
  engine::Limits limits{.moveTime = engine::Milliseconds(std::lround(seconds * 1000))};
  if (body.has("depth")) limits.depth = body.integer("depth", 1, 100);
  const View view = viewIn(body, gameIn(body), true);
  const Game known = study::gameOf(view);
  engine::Engine engine({.multiPv = 3});
  engine::Milliseconds nextReport = 20ms;
  const engine::Analysis last =
      engine.analyse(view, limits, stop, [&](const engine::Analysis& analysis) {
        if (analysis.elapsed < nextReport) return;
        nextReport = analysis.elapsed + 100ms;
        say([&](JsonWriter& json) { writeAnalysis(json, analysis, view, known); });
      });
  say([&](JsonWriter& json) {
    writeAnalysis(json, last, view, known);
    json.field("done", true);
  });
}

void decide(const Body& body, const std::stop_token& stop, const Say& say) {
  const Game game = gameIn(body);
  const View view = viewIn(body, game, true);
  study::DilemmaPlan plan{.stop = stop};
  if (const auto move = body.optionalText("move")) {
    Game next = game;
    next.replay(*move);
    if (next.history().back().move) plan.moves = {next.history().back().move};
  }
  engine::Engine engine({.hashMegabytes = 1});
  std::optional<study::Dilemma> dilemma;
  if (const auto id = body.optionalText("piece")) {
    const PieceView* piece = study::pieceFrom(view, parseSquare(*id).value_or(kNoSquare));
    if (piece == nullptr) refuse("bad-field"_code, "no piece has the id {text:q}", *id);
    dilemma = study::dilemmaOver(engine, view, piece->square, plan);
  } else {
    dilemma = study::dilemmaIn(engine, view, plan);
  }
  say([&](JsonWriter& json) {
    json.key("dilemma").objectIf(dilemma.has_value(), [&] { writeDilemma(json, *dilemma); });
    json.field("done", true);
  });
}

/// So little that the whole game takes about a second.
std::uint64_t quickNodesFor(const Game& game) {
  return std::clamp(300'000 / (game.ply() + 1), 300, 6000);
}

void reviewGame(const Body& body, const std::stop_token& stop, const Say& say) {
  constexpr int kLongestGame = 1000;
  constexpr int kMostShares = 64;
  const Game game = gameIn(body);
  if (game.ply() > kLongestGame)
    refuse("game-too-long/review"_code,
           "a game of more than {most} plies is for the command toothless review", kLongestGame);
  const auto sayProgress = [&](int done, int total) {
    say([&](JsonWriter& json) {
      json.key("progress").object([&] {
        json.field("done", done);
        json.field("total", total);
      });
    });
  };
  study::ReviewPlan plan{.stop = stop, .onProgress = sayProgress};
  if (body.isSet("quick")) plan.nodes = quickNodesFor(game);
  if (body.isSet("last")) {
    plan.shares = std::max(game.ply(), 1);
    plan.share = plan.shares - 1;
  } else {
    if (body.has("shares")) plan.shares = body.integer("shares", 1, kMostShares);
    if (body.has("share")) plan.share = body.integer("share", 0, plan.shares - 1);
  }
  const study::Review review = study::review(game, plan);
  say([&](JsonWriter& json) {
    json.key("review").object([&] { writeReview(json, review); });
    json.field("done", true);
  });
}

}  // namespace

std::string doStudyTask(std::string_view message, const std::stop_token& stop,
                        const std::function<void(std::string)>& send) {
  int id = 0;
  const Say say = [&](const auto& fill) {
    if (stop.stop_requested()) return;
    send(jsonObject([&](JsonWriter& json) {
      fill(json);
      json.field("id", id);
    }));
  };
  try {
    const Body body = Body::parse(message);
    if (body.has("id")) id = body.integer("id", 0, 1'000'000'000);
    const std::string task = body.text("task");
    if (task != "analyse" && task != "review" && task != "decide")
      refuse("bad-field"_code, "\"task\" is decide, analyse or review, not {text:q}", task);
    (task == "review" ? reviewGame : task == "decide" ? decide : analyse)(body, stop, say);
    return {};
  } catch (const std::exception&) {
    const RequestError error = currentError();
    say([&](JsonWriter& json) { writeRefusal(json, error); });
    return responseToException().fault;
  }
}

}  // namespace toothless::app
