#include "toothless/study/choices.hpp"

#include "toothless/core/error.hpp"
#include "toothless/rules/feint/position.hpp"

namespace toothless::study {
namespace {

/// The ways of writing the moves that some statuses would make legal. Some may yet be refused.
std::vector<std::string> candidatesIn(const Game& game, Move only) {
  std::vector<std::string> texts;
  const View view = game.viewWith(Viewer::Referee, game.ply(), {.playsOn = true, .mostMoves = 0});
  if (view.outcome.isOver()) return texts;
  const auto add = [&](Move move, const char* suffix) {
    const std::string text = coordinates(move) + suffix;
    if ((!only || move == only) && std::ranges::count(texts, text) == 0) texts.push_back(text);
  };
  if (!info(view.variant).hasMarks) {
    for (const Move move : view.legal) add(move, "");
    return texts;
  }
  const feint::Position position = feint::Position::fromFen(view.fen);
  for (const bool marked : {true, false}) {
    feint::Position settled = position;
    settled.settle(settled.unknown(), marked ? settled.unknown() : 0);
    for (const Move move : legalMoves(settled, {})) {
      if (targetOf(settled.board(), move) == kNoSquare) {
        add(move, "");
      } else {
        const bool takes = contains(settled.marked(), move.from());
        add(move, takes ? ":mm" : ":um");
        add(move, takes ? ":mu" : ":uu");
      }
    }
  }
  return texts;
}

std::vector<PlayedMove> choicesOf(Game& game, Move only) {
  std::vector<PlayedMove> choices;
  for (const std::string& text : candidatesIn(game, only)) {
    try {
      game.replay(text);
    } catch (const InputError&) {
      continue;  // A known status, or the quota, rules this suffix out.
    }
    choices.push_back(game.history().back());
    game.rewind(1);
  }
  return choices;
}

}  // namespace

std::string withoutSuffix(std::string move) {
  if (const std::size_t colon = move.find(':'); colon != std::string::npos) move.erase(colon, 3);
  return move;
}

std::vector<Move> movesOf(std::span<const PlayedMove> choices) {
  std::vector<Move> moves;
  for (const PlayedMove& choice : choices) moves.push_back(choice.move);
  return moves;
}

Game gameOf(const View& view) {
  Game game(view.variant, view.startFen);
  for (const PlayedMove& played : view.history) game.replay(played.recorded);
  return game;
}

std::vector<PlayedMove> choicesIn(const Game& game) {
  Game copy = game;
  return choicesInPlace(copy);
}

std::vector<PlayedMove> choicesIn(const View& view) {
  if (view.outcome.isOver() && !view.outcome.isClaimableDraw()) return {};
  return choicesIn(gameOf(view));
}

std::vector<PlayedMove> spellOut(Game game, std::span<const Move> moves) {
  return spellOutInPlace(game, moves);
}

std::vector<PlayedMove> choicesInPlace(Game& game) {
  return choicesOf(game, Move{});
}

std::vector<PlayedMove> surelyPlayable(Game& record, const View& view) {
  std::vector<PlayedMove> choices = choicesInPlace(record);
  std::erase_if(choices, [&](const PlayedMove& choice) {
    return choice.attempt && !view.pieceOn(choice.move.from())->marked;
  });
  return choices;
}

std::vector<PlayedMove> spellOutInPlace(Game& game, std::span<const Move> moves) {
  const int start = game.ply();
  std::vector<PlayedMove> line;
  for (const Move move : moves) {
    const std::vector<PlayedMove> choices = choicesOf(game, move);
    if (choices.empty()) break;
    line.push_back(choices[0]);
    if (choices.size() > 1) {
      line.back().san = withoutSuffix(line.back().san);
      line.back().recorded = withoutSuffix(line.back().recorded);
      line.back().attempt.reset();
      break;
    }
    game.replay(choices[0].recorded);
  }
  game.rewind(game.ply() - start);
  return line;
}

}  // namespace toothless::study
