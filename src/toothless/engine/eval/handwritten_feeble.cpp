#include "toothless/engine/eval/handwritten.hpp"

namespace toothless::engine {
namespace {

constexpr int kSide = feeble::kBoardSize;

/// By square and facing: the moves that a white king needs to reach the throne on an empty board.
using ThroneRace = std::array<std::array<int, 8>, 64>;

constexpr ThroneRace makeThroneRace() {
  ThroneRace moves{};
  for (auto& square : moves) square.fill(99);
  moves[feeble::throne(Black)].fill(0);
  for (int round = 0; round < 12; ++round) {
    for (const Square square : Squares(boardMask(kSide))) {
      for (int way = 0; way < 8; ++way) {
        const Square ahead = neighbour(square, rotated(North, way));
        auto& here = moves[square];
        here[way] = std::min({here[way], here[(way + 1) % 8] + 1, here[(way + 7) % 8] + 1,
                              ahead == kNoSquare ? 99 : moves[ahead][way] + 1});
      }
    }
  }
  return moves;
}

int movesToThrone(const Board& board, Color color) {
  static constexpr ThroneRace kRace = makeThroneRace();
  const Square king = board.king(color);
  const Facing facing = board[king].facing();
  return color == White ? kRace[king][facing] : kRace[mirrored(king, kSide)][mirrored(facing)];
}

Value feebleTerms(const feeble::Position& position, Color us, Bitboard attacked,
                  Bitboard defended) {
  constexpr std::array kRaceByMovesLeft{0, 260, 150, 90, 52, 28, 14, 6};
  const Board& board = position.board();
  const Bitboard passed = passedPawns(board, us, ~Bitboard{0});
  Value value = 0;
  for (const Square square : Squares(board.pieces(us) & ~board.pieces(King))) {
    const int rank = relativeRank(us, rankOf(square), kSide);
    value += worthOn(position, square);
    if (board[square].type() == Pawn) {
      value += 4 * rank + (contains(passed, square) ? 5 * rank * rank : 0);
    } else {
      const int central = std::min(fileOf(square), kSide - 1 - fileOf(square));
      value += 5 * std::min(rank, 3) + 4 * central;
      value += 8 * count(position.attacksFrom(square) & ~board.pieces(us));
    }
  }
  value += 4 * count(attacked & board.pieces(us)) + 10 * count(attacked & board.pieces(~us));

  // The race matters more as the defenders go, and much less while they cover the throne.
  const int race = kRaceByMovesLeft[std::min(movesToThrone(board, us), 7)];
  const int defenders = std::min(count(board.pieces(~us)), 12);
  const bool covered = contains(defended, feeble::throne(~us));
  value += race * (14 - defenders) / (covered ? 24 : 8);
  return value - 3 * position.turnsInARow(us) * position.turnsInARow(us);
}

}  // namespace

Value handwritten(const feeble::Position& position) {
  constexpr int kLimit = feeble::Position::kNoProgressLimit;
  const Color us = position.side();
  const Bitboard ours = position.attacksBy(us);
  const Bitboard theirs = position.threats();
  const Value value =
      feebleTerms(position, us, ours, theirs) - feebleTerms(position, ~us, theirs, ours) + 10;
  // As the no-progress count runs out, who would win it comes to outweigh all else.
  const int quiet = std::min(position.quietPlies(), kLimit);
  const int weight = quiet * quiet / kLimit;
  const Value counted = position.noProgressWinner() == us ? 600 : -600;
  return (value * (kLimit - weight) + counted * weight) / kLimit;
}

}  // namespace toothless::engine
