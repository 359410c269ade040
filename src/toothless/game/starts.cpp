#include "toothless/game/starts.hpp"

#include <fmt/format.h>

#include "toothless/core/error.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless {
namespace {

/// The usual start, with each of White's pieces but the pawns facing as `facingOf` says, and
/// Black's mirroring them.
template <GamePosition Position>
std::string startFacing(const auto& facingOf) {
  const Position usual = Position::fromFen(traitsOf<Position>().info.startFen);
  if constexpr (Position::kHasFacings) {
    const Board& board = usual.board();
    std::vector<std::string> turns;
    for (const Square square : Squares(board.pieces(White) & ~board.pieces(Pawn))) {
      const Facing facing = facingOf(square, board[square]);
      const int rank = relativeRank(Black, rankOf(square), Position::kRules.size);
      turns.push_back(coordinates(Move::turn(square, facing)));
      turns.push_back(coordinates(Move::turn(makeSquare(fileOf(square), rank), mirrored(facing))));
    }
    const Setup setup{.board = board, .extras = {fmt::format("{}", fmt::join(turns, ","))}};
    return Position::fromFen(writeSetup(setup, Position::kRules.size)).fen();
  }
  return usual.fen();
}

Facing drawFacing(Square square, Piece piece, Random& random) {
  for (;;) {
    const Facing facing = rotated(North, random.below(8));
    const bool isAllowed = piece.type() != Rook || facing % 2 == 0;
    if (isAllowed && feeble::attacksOf(piece.turned(facing), square)) return facing;
  }
}

}  // namespace

std::string shuffledStart(Variant variant, Random& random) {
  if (!info(variant).hasFacings)
    refuse("no-facings"_code, "{title} has no facings to shuffle", info(variant).title);
  return withPositionType(variant, [&]<class Position>() {
    const auto draw = [&](Square square, Piece piece) { return drawFacing(square, piece, random); };
    return startFacing<Position>(draw);
  });
}

bool isMirroredStart(Variant variant, std::string_view fen) {
  return fen.empty() || withPositionType(variant, [&]<class Position>() {
           const Position given = Position::fromFen(fen);
           const auto copy = [&](Square square, Piece usual) {
             const Piece piece = given.board()[square];
             return (piece.type() == usual.type() ? piece : usual).facing();
           };
           return startFacing<Position>(copy) == given.fen();
         });
}

}  // namespace toothless
