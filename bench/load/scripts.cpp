#include "scripts.hpp"

#include <fmt/format.h>

#include "toothless/core/text.hpp"
#include "toothless/game/game.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::load {
namespace {

/// It ends early if the game does. `choose` plays a move.
Script scriptOf(Variant variant, int plies, Random& random, void (*choose)(Game&, Random&)) {
  Script made{variant};
  Game game(variant);
  for (const Color color : kColors) {
    if (!game.needsMarks(color)) continue;
    const Bitboard marking = feint::randomMarking(color, random);
    game.mark(color, marking);
    made.marks.at(color) = feint::markingText(marking);
  }
  while (game.ply() < plies) {
    choose(game, random);
    if (game.outcome().isOver()) break;
    made.moves.push_back(coordinates(game.history().back().move));
    made.sans.push_back(game.history().back().san);
  }
  return made;
}

View latestView(const Game& game) {
  return game.viewWith(Viewer::Referee, game.ply(), {.mostMoves = 0});
}

void playAnyMove(Game& game, Random& random) {
  const std::vector<Move> legal = latestView(game).legal;
  game.play(legal[random.below(static_cast<int>(legal.size()))]);
}

void playForTime(Game& game, Random& random) {
  constexpr int kTries = 200;
  const bool mustProgress = latestView(game).quietPlies > info(game.variant()).noProgressLimit - 10;
  for (int tries = 1;; ++tries) {
    playAnyMove(game, random);
    const bool isWanted =
        (latestView(game).quietPlies == 0) == mustProgress && !game.outcome().isOver();
    if (isWanted || tries == kTries) return;
    game.rewind(1);
  }
}

void markFrom(Color color, Table& table, Caller& caller, const std::function<void()>& onOpen) {
  const std::string& marks = table.script->marks.at(color);
  if (marks.empty()) return onOpen();
  caller.send({table.path("/marks"), table.tokens.at(color),
               fmt::format(R"({{"squares":["{}"]}})", fmt::join(split(marks, ","), "\",\"")),
               [color, &table, &caller, onOpen](int status, std::string_view body) {
                 requireSuccess(status, body);
                 color == White ? markFrom(Black, table, caller, onOpen) : onOpen();
               }});
}

}  // namespace

const Script& script(int number) {
  static const std::vector<Script> kScripts = [] {
    std::vector<Script> scripts;
    for (Random random(1); scripts.size() < 64;) {
      Script made = scriptOf(scripts.size() % 2 == 0 ? Variant::Feint : Variant::Feeble,
                             kScriptPlies, random, playAnyMove);
      if (made.moves.size() == kScriptPlies) scripts.push_back(std::move(made));
    }
    return scripts;
  }();
  return kScripts[number % kScripts.size()];
}

Script longScript(int plies) {
  constexpr int kTries = 100;
  Random random(1);
  for (int tries = 0; tries < kTries; ++tries) {
    Script made = scriptOf(Variant::Feint, plies, random, playForTime);
    if (std::ssize(made.moves) == plies) return made;
  }
  throw std::runtime_error(fmt::format("no game of {} plies was found", plies));
}

void requireSuccess(int status, std::string_view body) {
  if (status >= 300)
    throw std::runtime_error(fmt::format("the server answered {}: {}", status, body));
}

std::string Table::greeting(Color color, bool wantsUpdates) const {
  return fmt::format(R"({{"token":"{}","updates":{}}})", tokens.at(color), wantsUpdates);
}

std::string Table::nextMove() const {
  return fmt::format(R"({{"move":"{}","ply":{}}})", script->moves.at(ply), ply);
}

Call Table::move(std::function<void(int, std::string_view)> onAnswer) const {
  return {path("/moves"), tokens.at(ply % 2), nextMove(), std::move(onAnswer)};
}

void open(Table& table, const Script& played, Caller& caller, const std::function<void()>& onOpen,
          const std::array<std::string, 2>& keys) {
  table = {.script = &played, .isBusy = true};
  const auto onJoined = [&table, &caller, onOpen](int status, std::string_view body) {
    requireSuccess(status, body);
    table.tokens[Black] = valueIn(body, "token");
    markFrom(White, table, caller, onOpen);
  };
  caller.send(
      {"/api/games", "",
       fmt::format(R"({{"variant":"{}","color":"white","clock":{{"initial":7200,"increment":5}}}})",
                   info(played.variant).id),
       [&table, &caller, onJoined, key = keys[Black]](int status, std::string_view body) {
         requireSuccess(status, body);
         table.id = valueIn(body, "id");
         table.tokens[White] = valueIn(body, "token");
         caller.send({table.path("/join"), "",
                      fmt::format(R"({{"invite":"{}"}})", valueIn(body, "invite")), onJoined, key});
       },
       keys[White]});
}

}  // namespace toothless::load
