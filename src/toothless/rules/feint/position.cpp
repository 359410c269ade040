#include "toothless/rules/feint/position.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/rules/objections.hpp"

namespace toothless::feint {
namespace {

/// The squares of the mover's pieces that have a move if all the unknown ones have this status.
Bitboard mobilePieces(Position position, bool marked) {
  position.settle(position.unknown(), marked ? position.unknown() : 0);
  Bitboard mobile = 0;
  for (const Move move : legalMoves(position, {})) mobile |= bit(move.from());
  return mobile;
}

}  // namespace

Position Position::fromFen(std::string_view fen) {
  const Setup setup = parseSetup(fen, kRules, 1);
  const std::vector<Square> squares = inFenOrder(setup.board);
  if (!setup.extras.empty() && setup.extras[0].size() != squares.size()) {
    refuseFenField(7, "bad-fen/status-count"_code,
                   "{pieces} pieces need {needed} status letters, and {text:q} has {given}",
                   squares.size(), squares.size(), setup.extras[0], setup.extras[0].size());
  }
  Position position;
  position.chess_ = chess::Position(setup, chess::Captures::MayFail);
  position.unknown_ = setup.board.occupied();
  for (std::size_t i = 0; i < squares.size(); ++i) {
    const Square square = squares[i];
    const bool isKing = setup.board[square].type() == King;
    const char letter = !setup.extras.empty() ? setup.extras[0][i] : isKing ? 'M' : '?';
    if (std::string_view("MUmu?").find(letter) == std::string_view::npos) {
      refuseFenField(7, "bad-fen/status-letter"_code,
                     "the letter for {square} must be one of M U m u ?", squareName(square));
    }
    if (isKing && letter != 'M') {
      refuseFenField(7, "bad-fen/king-status"_code, "the king on {square} must be M, not {letter}",
                     squareName(square), letter);
    }
    if (letter != '?') position.settle(bit(square), lowerCase(letter) == 'm' ? bit(square) : 0);
    if (letter == 'M' || letter == 'U') position.reveal(square);
  }
  return position;
}

std::string Position::statusLetters() const {
  std::string letters;
  letters.reserve(count(board().occupied()));
  for (const Square square : inFenOrder(board())) {
    const char status = contains(unknown_, square) ? '?' : contains(marked_, square) ? 'm' : 'u';
    letters += contains(revealed_, square) ? upperCase(status) : status;
  }
  return letters;
}

void Position::settle(Bitboard squares, Bitboard marks) {
  const Bitboard gained = squares & unknown_ & marks;
  for (const Square square : Squares(gained)) markedKey_ ^= kMarkedKeys[square];
  for (const Square square : Squares(gained & revealed_)) {
    shownKey_ ^= kShownUnmarkedKeys[square] ^ kShownMarkedKeys[square];
  }
  marked_ |= gained;
  unknown_ &= ~squares;
}

void Position::hide(Bitboard squares) {
  const Bitboard secret = squares & board().occupied() & ~revealed_;
  for (const Square square : Squares(secret & marked_)) markedKey_ ^= kMarkedKeys[square];
  marked_ &= ~secret;
  unknown_ |= secret;
}

Outcome Position::outcome(std::span<const Key> past) const {
  const bool canMove = countMoves(past) > 0 || (unknown_ && mobilePieces(*this, true));
  return chess_.outcomeGiven(canMove, trace(), past);
}

Outcome Position::possibleEnding() const {
  // A piece's moves depend on no status but its own, so each can be immobilised separately.
  if (mobilePieces(*this, true) & mobilePieces(*this, false)) return {};
  return chess_.outcomeGiven(false, trace(), {});
}

Objection Position::objection(Move move) const {
  Objection inChess = chess_.objection(move);
  if (inChess || contains(marked_, move.from())) return inChess;
  const std::string_view name = pieceName(board()[move.from()].type());
  if (inCheck()) {
    return refusal("illegal-move/unmarked-in-check"_code,
                   "your {piece} is unmarked, so it cannot capture the checking piece", name);
  }
  const Bitboard pinners = chess_.checkersAfter(bit(move.from()), 0);
  if (!pinners) return {};
  const Square pinner = lowest(pinners);
  return refusal("illegal-move/unmarked-pinned"_code,
                 "your {piece} is unmarked, so it would leave the board and expose your king to "
                 "the {other} on {otherSquare}",
                 name, pieceName(board()[pinner].type()), squareName(pinner));
}

}  // namespace toothless::feint
