// Reads a PGN file, and says where the engine would have played otherwise.
#include <fstream>
#include <iostream>

#include <toothless/toothless.hpp>

using namespace toothless;

int main(int argc, char** argv) try {
  std::ifstream file(argc > 1 ? argv[1] : "game.pgn");
  if (!file) throw InputError("cannot open the PGN file");
  pgn::Reader reader(file);
  engine::Engine analyst;
  while (std::optional<pgn::Record> record = reader.next()) {
    const Game whole = pgn::replay(*record);
    for (const std::string& warning : record->warnings) std::cerr << warning << '\n';
    analyst.newGame();
    Game game(whole.variant(), whole.viewInPlay(Viewer::Referee, 0).fen);
    for (const PlayedMove& played : whole.history()) {
      const View view = game.viewPlayingOn(viewerFor(played.mover));
      if (view.legal.empty()) throw InputError("the record does not give the mover's marks");
      const Move best = analyst.analyse(view, {.nodes = 2000}).lines[0].moves[0];
      if (best != played.move && !game.outcome().isOver()) {
        std::cout << played.moveNumber << (played.mover == White ? ". " : "... ") << played.san
                  << ": Toothless prefers " << game.offeredSan(best) << ", one of "
                  << perft(view, 1) << " moves\n";
      }
      game.replay(played.recorded);
    }
  }
} catch (const InputError& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
