#include "toothless/cli/position_arguments.hpp"

#include "toothless/core/error.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {

std::vector<Argument> PositionArguments::startAnd(std::vector<Argument> others) {
  others.insert(others.begin(), {{"--fen", &fen, "The first position, if not the usual one"},
                                 {"--white-marks", &whiteMarks,
                                  "Feint: White's marking, as a1,d1,f1,h1,c2,d2,e2,f2"},
                                 {"--black-marks", &blackMarks, "Feint: Black's marking"}});
  return others;
}

std::vector<Argument> PositionArguments::allAnd(std::vector<Argument> others) {
  others = startAnd(std::move(others));
  others.insert(others.begin(),
                {{"--variant", &variant, variantChoices(), kRequired},
                 {"--moves", &moves, "Moves to play, in coordinates or SAN, separated by spaces"}});
  return others;
}

Game PositionArguments::game() const {
  Game game(parseVariant(variant), fen);
  for (const Color color : kColors) {
    const std::string& marks = color == White ? whiteMarks : blackMarks;
    try {
      if (!marks.empty()) game.mark(color, feint::parseMarking(marks));
    } catch (const InputError& error) {
      refuse("--{}-marks: {}", colorName(color), error.what());
    }
  }
  replayAll(game, moves);
  return game;
}

}  // namespace toothless::cli
