#pragma once

#include "toothless/engine/engine.hpp"

namespace toothless::study {

/// What a line comes to. `Failed` is an attempt that gives up its own piece. The last three win no
/// material: a mere capture, a new attack, or nothing that can be pointed at.
enum class Upshot { Mate, Throne, Win, Draw, Piece, Promotion, Failed, Capture, Attack, Position };
inline constexpr std::array<std::string_view, 10> kUpshotNames{
    "mate",      "throne", "win",     "draw",   "piece",
    "promotion", "failed", "capture", "attack", "position"};

/// Why a move was a mistake, as facts of one line. It rests on what the mover knew.
struct Explanation {
  Upshot upshot = Upshot::Position;
  /// The mover could have had the upshot. Otherwise the move lets the opponent have it.
  bool isMissed = false;
  /// From the position before the move. It starts with the better move if that was missed, and
  /// otherwise with the one that was played. Its suffixes are supposed where the mover did not
  /// know.
  std::vector<PlayedMove> line;
  /// The index of the move that brings the upshot.
  int blow = 0;
  /// What is taken, promoted, given up or attacked, and where.
  std::optional<PieceView> piece;
  /// The dearest piece that the winner of one gives for it.
  std::optional<PieceType> price;
  /// The secret pieces that must be marked for this, by their squares before the move.
  std::vector<Square> marks;

  /// Whether some move is missed or allowed. If not, the played one brings the upshot itself.
  bool hasKey() const { return isMissed || blow > 0; }
  const PlayedMove& key() const { return line[isMissed || blow == 0 ? 0 : 1]; }
  bool isAtOnce() const { return &key() == &line[blow]; }
};

/// The two lines start with the move that was played and with a better one. The engine plays them
/// out, with that many nodes for each move that they lack.
Explanation explain(engine::Engine& engine, const View& view, const engine::Line& played,
                    const engine::Line& better, std::uint64_t nodes);

/// Such as "It allows the knight's turn Ne6=SW, which goes on to win the queen on d3."
std::string describe(const Explanation& explanation);

}  // namespace toothless::study
