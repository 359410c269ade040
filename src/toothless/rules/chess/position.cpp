#include "toothless/rules/chess/position.hpp"

#include "toothless/core/error.hpp"

namespace toothless::chess {
namespace {

bool isOnOneColor(Bitboard squares) {
  constexpr Bitboard kDarkSquares = 0xAA55AA55AA55AA55;
  return !(squares & kDarkSquares) || !(squares & ~kDarkSquares);
}

void checkCastling(const Setup& setup) {
  if (const Bitboard rooks = setup.castling & ~possibleCastling(setup.board)) {
    const Square rook = lowest(rooks);
    refuseFenField(3, "bad-fen/castling-pieces"_code,
                   "{side:c} cannot castle without a king on {king} and a rook on {rook}",
                   colorName(rankOf(rook) == 0 ? White : Black),
                   squareName(makeSquare(4, rankOf(rook))), squareName(rook));
  }
}

void checkEnPassant(const Setup& setup) {
  const Square square = setup.enPassant;
  const int up = pawnStep(setup.side);
  if (rankOf(square) != relativeRank(setup.side, 5, 8) || setup.board[square] ||
      setup.board[square + up] || setup.board[square - up] != Piece(~setup.side, Pawn)) {
    refuseFenField(4, "bad-fen/en-passant-pawn"_code,
                   "no {side} pawn can just have passed {square}", colorName(~setup.side),
                   squareName(square));
  }
}

}  // namespace

void checkSetup(const Setup& setup) {
  const Board& board = setup.board;
  if (attackersOf(board, board.king(~setup.side), setup.side, board.occupied())) {
    throw refusal("bad-fen/in-check"_code, "{checked:c} is in check, but it is {turn:c}'s move",
                  colorName(~setup.side), colorName(setup.side))
        .within("FEN: {cause}");
  }
  checkCastling(setup);
  if (setup.enPassant != kNoSquare) checkEnPassant(setup);
}

bool hasInsufficientMaterial(const Board& board) {
  const Bitboard rest = board.occupied() & ~board.pieces(King);
  if (rest == board.pieces(Knight)) return !several(rest);
  return rest == board.pieces(Bishop) && isOnOneColor(rest);
}

bool hasMatingMaterial(const Board& board, Color color) {
  const Bitboard army = board.pieces(color) & ~board.pieces(King);
  if (!army) return false;
  // A minor piece mates only with the help of a piece that hems the king in and cannot interfere.
  if (army == board.pieces(color, Knight) && !several(army)) {
    return (board.pieces(~color) & ~board.pieces(King) & ~board.pieces(Queen)) != 0;
  }
  if (army != board.pieces(color, Bishop)) return true;
  return !isOnOneColor(board.pieces(Bishop)) || board.pieces(Knight) || board.pieces(Pawn);
}

}  // namespace toothless::chess
