#include "toothless/rules/feeble/position.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless::feeble {
namespace {

void applyFacings(std::string_view field, Board& board) {
  if (field == "-") return;
  Bitboard seen = 0;
  for (const std::string_view entry : split(field, ",")) {
    const auto square = parseSquare(entry.substr(0, 2));
    const auto facing =
        entry.size() > 3 && entry[2] == '=' ? parseFacing(entry.substr(3)) : std::nullopt;
    if (!square || !facing)
      refuseFenField(7, "bad-fen/not-a-facing"_code, "{text:q} is not a facing such as b1=ne",
                     entry);
    const std::string name = squareName(*square);
    const Piece piece = board[*square];
    if (!piece)
      refuseFenField(7, "bad-fen/empty-square"_code, "there is no piece on {square}", name);
    if (piece.type() == Pawn)
      refuseFenField(7, "bad-fen/pawn-facing"_code, "the pawn on {square} cannot have a facing",
                     name);
    if (piece.type() == Rook && *facing % 2 != 0) {
      refuseFenField(7, "bad-fen/rook-facing"_code, "the rook on {square} cannot face a diagonal",
                     name);
    }
    if (contains(seen, *square))
      refuseFenField(7, "bad-fen/listed-twice"_code, "{square} is listed twice", name);
    seen |= bit(*square);
    board.turn(*square, *facing);
  }
}

std::array<std::uint8_t, 2> parseTurns(std::string_view field) {
  const auto isCount = [](char c) { return c >= '0' && c <= '0' + kMostTurnsInARow; };
  if (field.size() != 3 || !isCount(field[0]) || field[1] != ',' || !isCount(field[2])) {
    refuseFenField(8, "bad-fen/turns"_code,
                   "turns in a row are two counts from 0 to {most}, such as 2,0, not {text:q}",
                   kMostTurnsInARow, field);
  }
  return {static_cast<std::uint8_t>(field[0] - '0'), static_cast<std::uint8_t>(field[2] - '0')};
}

}  // namespace

Position Position::fromFen(std::string_view fen) {
  const Setup setup = parseSetup(fen, kRules, 2);
  Position position;
  position.board_ = setup.board;
  position.side_ = setup.side;
  position.quietPlies_ = setup.quietPlies;
  position.ply_ = 2 * (setup.moveNumber - 1) + setup.side;
  if (!setup.extras.empty()) applyFacings(setup.extras[0], position.board_);
  if (setup.extras.size() > 1) position.turns_ = parseTurns(setup.extras[1]);
  position.threats_ = position.attacksBy(~setup.side);
  if (position.attackersOf(position.board_.king(~setup.side), setup.side)) {
    throw refusal("bad-fen/in-check"_code, "{checked:c} is in check, but it is {turn:c}'s move",
                  colorName(~setup.side), colorName(setup.side))
        .within("FEN: {cause}");
  }
  return position;
}

std::string Position::fen() const {
  std::string facings;
  for (const Square square : inFenOrder(board_)) {
    const Piece piece = board_[square];
    if (piece.facing() == forward(piece.color())) continue;
    facings += (facings.empty() ? "" : ",") + coordinates(Move::turn(square, piece.facing()));
  }
  const std::string turns = fmt::format("{},{}", turnsInARow(White), turnsInARow(Black));
  return writeSetup({board_,
                     side_,
                     0,
                     kNoSquare,
                     quietPlies_,
                     moveNumber(),
                     {facings.empty() ? "-" : facings, turns}},
                    kBoardSize);
}

void Position::dropRepeats(MoveList& moves, std::span<const Trace> past) const {
  for (std::size_t back = 3; back <= reach(past); back += 2) {
    const Trace& earlier = past[past.size() - back];
    if (earlier[~side_] != board_.key(~side_)) continue;
    const Key difference = earlier[side_] ^ board_.key(side_);
    moves.removeIf([&](Move move) {
      const Piece piece = board_[move.from()];
      return (pieceKey(piece, move.from()) ^ pieceKey(pieceAfter(move), move.to())) == difference;
    });
  }
}

Outcome Position::outcome(std::span<const Trace> past) const {
  const Result loss = winFor(~side_);
  if (isDethroned()) return {loss, Reason::Throne};
  if (countMoves(past) == 0) return {loss, inCheck() ? Reason::Checkmate : Reason::Stalemate};
  if (quietPlies_ >= kNoProgressLimit) return {loss, Reason::NoProgress};
  return {};
}

}  // namespace toothless::feeble
