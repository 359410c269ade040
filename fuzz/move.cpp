#include "fuzzing.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/game.hpp"

/// A FEN, which may be empty, and then a move on each line. One that starts with ! is played live.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace toothless;
  std::string_view text = fuzz::textOf(data, size);
  const Variant variant = fuzz::takeVariant(text);
  const std::string_view fen = text.substr(0, text.find('\n'));
  std::optional<Game> game;
  try {
    game.emplace(variant, fen);
  } catch (const InputError&) {
    return 0;
  }
  for (const std::string_view move : split(text.substr(fen.size()), "\n")) {
    const std::string before = game->view(Viewer::Referee).fen;
    try {
      move.starts_with('!') ? game->play(move.substr(1)) : game->replay(move);
    } catch (const InputError&) {
      fuzz::require(game->view(Viewer::Referee).fen == before, "a refusal changes nothing");
    }
  }
  const View end = game->view(Viewer::Referee);
  Game again(variant, end.startFen);
  for (const PlayedMove& played : end.history) again.replay(played.san);
  fuzz::require(again.view(Viewer::Referee).fen == end.fen, "a game replays from its SAN");
  return 0;
}
