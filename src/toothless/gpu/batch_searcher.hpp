#pragma once

#include "toothless/engine/eval/material.hpp"
#include "toothless/engine/search/deepening.hpp"
#include "toothless/gpu/player_network.hpp"
#include "toothless/rules/chess/attacks.hpp"

namespace toothless::gpu {

/// Searches a position of each of many games at once.
template <GamePosition Position>
class BatchSearcher {
 public:
  explicit BatchSearcher(int games)
      : asked_(games), questions_(games), workspaces_(games), answers_(games) {}

  /// No side may have more than sixteen pieces.
  void ask(int game, const Position& root, Past<Position> past,
           std::span<const engine::RootMove> moves) {
    Question& question = asked_[game];
    question.men = {};
    for (const Color color : kColors) {
      int lane = color * Man::kPerSide;
      const Square king = root.board().king(color);
      question.men.at(lane++) = manOn(root, king);
      for (const Square square : Squares(root.board().pieces(color) ^ bit(king)))
        question.men.at(lane++) = manOn(root, square);
    }
    question.counters = {root.side(), 0, 0, 0, static_cast<unsigned>(root.quietPlies())};
    if constexpr (Position::kHasFacings) {
      question.counters.moversTurns = root.turnsInARow(root.side());
      question.counters.opponentsTurns = root.turnsInARow(~root.side());
    }
    const auto recent = past.last(std::min<std::size_t>(past.size(), root.quietPlies()));
    question.candidateCount = std::min<int>(moves.size(), Question::kMostCandidates);
    for (int i = 0; i < question.candidateCount; ++i) {
      const Move move = moves[i].move;
      const bool repeats = Position::kHasDraws && recent.size() >= 3 &&
                           std::ranges::count(recent, after(root, move).trace()) > 0;
      question.candidates[i] = {move, static_cast<std::int16_t>(moves[i].bias), repeats, 0};
    }
  }

  /// Every game must have been asked about.
  std::vector<Answer> answer(const PlayerNetwork& network, int nodes) {
    questions_.write(asked_);
    launch(SearchJob<Position>{tables_.address(), network.onDevice(), nodes, questions_.address(),
                               workspaces_.address(), answers_.address()},
           static_cast<int>(asked_.size()));
    return answers_.read();
  }

 private:
  static Man manOn(const Position& position, Square square) {
    const Piece piece = position.board()[square];
    if constexpr (Position::kHasMarks) {
      const Man man(piece, square, position.odds(square), contains(position.unknown(), square),
                    contains(position.marked(), square));
      return contains(position.open(), square) ? man.shown() : man;
    } else {
      return {piece, square, engine::kCertain, false, true};
    }
  }

  static std::vector<PieceTables> tabulate() {
    constexpr Bitboard kBoard = boardMask(Position::kRules.size);
    std::vector<PieceTables> only(1);
    PieceTables& tables = only[0];
    for (int code = 0; code < Piece::kCodes; ++code) {
      const Piece piece = Man(code << 6).piece();
      if (piece.type() > King) continue;
      for (const Square square : Squares(kBoard)) {
        tables.reach[code][square] = Position::kHasFacings
                                         ? feeble::attacksOf(piece, square)
                                         : chess::attacksOf(piece, square, 0) & kBoard;
      }
      feeble::forEachTurn(piece, [&](Facing facing) {
        tables.turns[code] |= bit(PieceTables::kFirstTurn + facing);
      });
    }
    for (Square square = 0; square < 64; ++square) {
      for (int eighths = 0; eighths < 8; ++eighths) {
        const Facing way = rotated(North, eighths);
        for (Square next = neighbour(square, way); next != kNoSquare; next = neighbour(next, way))
          tables.lines[square][eighths % 4] |= bit(next);
      }
    }
    for (const PieceType type : kPieceTypes) {
      for (Odds odds = 0; odds <= engine::kCertain; ++odds) {
        tables.worths[type][odds] = Position::kHasMarks ? engine::worthAtOdds(type, odds)
                                                        : traitsOf<Position>().tuning.worths[type];
      }
    }
    return only;
  }

  std::vector<Question> asked_;
  Buffer<PieceTables> tables_{tabulate()};
  Buffer<Question> questions_;
  Buffer<Workspace> workspaces_;
  Buffer<Answer> answers_;
};

}  // namespace toothless::gpu
