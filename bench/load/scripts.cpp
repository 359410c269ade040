#include "scripts.hpp"

#include <fmt/format.h>

#include "toothless/core/text.hpp"
#include "toothless/game/game.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::load {
namespace {

/// It ends early if the game does.
Script randomScript(Variant variant, Random& random) {
  Script made{variant};
  Game game(variant);
  for (const Color color : kColors) {
    if (!game.needsMarks(color)) continue;
    const Bitboard marking = feint::randomMarking(color, random);
    game.mark(color, marking);
    made.marks.at(color) = feint::markingText(marking);
  }
  while (game.ply() < kScriptPlies) {
    const std::vector<Move> legal = game.view(Viewer::Referee).legal;
    game.play(legal[random.below(static_cast<int>(legal.size()))]);
    if (game.outcome().isOver()) break;
    made.moves.push_back(coordinates(game.history().back().move));
    made.sans.push_back(game.history().back().san);
  }
  return made;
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
      Script made =
          randomScript(scripts.size() % 2 == 0 ? Variant::Feint : Variant::Feeble, random);
      if (made.moves.size() == kScriptPlies) scripts.push_back(std::move(made));
    }
    return scripts;
  }();
  return kScripts[number % kScripts.size()];
}

void requireSuccess(int status, std::string_view body) {
  if (status >= 300)
    throw std::runtime_error(fmt::format("the server answered {}: {}", status, body));
}

Call Table::move(std::function<void(int, std::string_view)> onAnswer) const {
  return {path("/moves"), tokens.at(ply % 2),
          fmt::format(R"({{"move":"{}","ply":{}}})", script->moves.at(ply), ply),
          std::move(onAnswer)};
}

void open(Table& table, const Script& played, Caller& caller, const std::function<void()>& onOpen) {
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
       [&table, &caller, onJoined](int status, std::string_view body) {
         requireSuccess(status, body);
         table.id = valueIn(body, "id");
         table.tokens[White] = valueIn(body, "token");
         caller.send({table.path("/join"), "",
                      fmt::format(R"({{"invite":"{}"}})", valueIn(body, "invite")), onJoined});
       }});
}

}  // namespace toothless::load
