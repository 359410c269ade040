#pragma once

#include "toothless/app/games/stored_game.hpp"

// A game as the browser stores it, and as a backup file holds it: see docs/formats.md.
namespace toothless::wasm {

std::string savedText(const app::StoredGame& game);

/// Throws an InputError. It does not replay the moves.
app::StoredGame parseSaved(std::string_view text);

/// Throws an InputError unless the game replays, and can be shown.
void checkSaved(const app::StoredGame& game);

}  // namespace toothless::wasm
