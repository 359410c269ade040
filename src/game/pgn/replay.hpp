#pragma once

#include "toothless/game/game.hpp"
#include "toothless/game/pgn/record.hpp"

// Between PGN records and games.
namespace toothless::pgn {

/// Plays the record through, variations too, and rewrites its moves as standard SAN. The game ends
/// only as the board does: see `declaredOutcome`. Throws an InputError that names the line.
Game replay(Record& record);

/// An ending that the record declares, such as a resignation; otherwise none.
Outcome declaredOutcome(const Record& record);

/// The game as far as this viewer knows it. `tags` fill in or add to the usual ones.
Record recordOf(const View& view, const Tags& tags = {});

/// Such as `[%clk 0:04:58.3]`.
std::string clockComment(std::int64_t milliseconds);

/// Such as `2026.12.25`, in UTC.
std::string dateText(std::int64_t unixSeconds);

}  // namespace toothless::pgn
