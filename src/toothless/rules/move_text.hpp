#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "toothless/core/types.hpp"

namespace toothless {

/// What a move's text says, in coordinates or SAN, before it meets a position.
struct MoveText {
  enum class Castling { None, Short, Long };
  /// A suffix states both.
  struct Statuses {
    std::optional<bool> attackerMarked;
    std::optional<bool> targetMarked;
  };

  Castling castling = Castling::None;
  std::optional<PieceType> piece;
  std::optional<int> fromFile;
  std::optional<int> fromRank;
  Square to = kNoSquare;
  /// The letters after the destination: a promotion or a facing. `b1=n` can be either.
  std::string ending;
  std::optional<Statuses> statuses;
  bool claimsMate = false;
  bool isNull = false;
};

/// Whether the text is `--`, `Z0`, `0000` or another usual spelling of a null move.
bool isNullMove(std::string_view text);

/// Throws an InputError.
MoveText parseMoveText(std::string_view text);

}  // namespace toothless
