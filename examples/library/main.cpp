// Plays a greedy mover against the engine, and prints the game as PGN.
#include <iostream>

#include <toothless/toothless.hpp>

using namespace toothless;

/// Your engine goes here. Like ours, it is given one player's view, and so cannot cheat.
Move chooseMove(const View& view) {
  for (const Move move : view.legal) {
    const PieceView* target = view.pieceOn(move.to());
    const bool canCapture = view.pieceOn(move.from())->marked.value_or(true);
    if (target != nullptr && target->color != view.turn && canCapture) return move;
  }
  return view.legal[view.history.size() % view.legal.size()];
}

int main(int argc, char** argv) try {
  Game game(parseVariant(argc > 1 ? argv[1] : "feint"));
  engine::Engine opponent({.level = 3});
  for (const Color color : kColors) {
    if (game.needsMarks(color))
      game.mark(color, opponent.chooseMarks(game.view(viewerFor(color)), color));
  }
  while (!game.outcome().isOver()) {
    const View view = game.view(viewerFor(game.turn()));
    game.play(game.turn() == White ? chooseMove(view) : opponent.search(view, {}).move);
  }
  std::cout << pgn::toText(
      pgn::recordOf(game.view(Viewer::Referee), {{"White", "Greedy"}, {"Black", "Toothless"}}));
} catch (const InputError& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
