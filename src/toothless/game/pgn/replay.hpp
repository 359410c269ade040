#pragma once

#include "toothless/game/game.hpp"
#include "toothless/game/pgn/record.hpp"

// Between PGN records and games.
namespace toothless::pgn {

/// Plays the record through, variations too, and rewrites its moves as standard SAN. The game ends
/// only as the board does: see `endAsDeclared`. Throws an InputError that names the line.
/// The record is left with one result: the board's if it ended the game, or else the tag's. That,
/// and castling rights that the FEN's pieces cannot have, are mended with a warning.
Game replay(Record& record);

/// The same, but a game with no Variant tag is of this variant, and gains the tag. If it has other
/// tags and replays further as chess, it is from a chess file after all.
Game replayAs(Record& record, Variant untagged);

/// An ending that the record declares, such as a resignation; otherwise none.
Outcome declaredOutcome(const Record& record);

/// Gives the replayed game that ending, unless the board has ended it or the variant cannot have
/// it.
void endAsDeclared(Game& game, const Record& record);

/// The game as far as this viewer knows it. `tags` fill in or add to the usual ones.
Record recordOf(const View& view, const Tags& tags = {});

/// Such as `[%clk 0:04:58.3]`.
std::string clockComment(std::int64_t milliseconds);

/// Such as `300+3`: in whole seconds, which is all that the TimeControl tag can hold.
std::string timeControlText(std::int64_t baseMilliseconds, std::int64_t incrementMilliseconds);

/// Such as `2026.12.25`, in UTC.
std::string dateText(std::int64_t unixSeconds);

}  // namespace toothless::pgn
