#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "toothless/core/error.hpp"
#include "toothless/rules/board.hpp"
#include "toothless/rules/rulebook.hpp"

namespace toothless {

/// Fields are counted from 1.
template <class... Values>
[[noreturn]] void refuseFenField(std::size_t field, Code code, Sentence<sizeof...(Values)> sentence,
                                 const Values&... values) {
  throw refusal(code, sentence, values...).within("FEN field {fenField}: {cause}", field);
}

/// The six standard fields of a FEN. Its pieces make sense for the rulebook; whether the rest
/// is a legal position is for each variant to say.
struct Setup {
  Board board;
  Color side = White;
  /// The squares of the rooks that may castle.
  Bitboard castling = 0;
  Square enPassant = kNoSquare;
  int quietPlies = 0;
  int moveNumber = 1;
  /// The variant's own fields.
  std::vector<std::string> extras;
};

/// Throws an InputError that names the field.
Setup parseSetup(std::string_view fen, const Rulebook& rules, std::size_t mostExtras);
std::string writeSetup(const Setup& setup, int size);

/// The squares of the rooks that stand at home, with their king at home too.
Bitboard possibleCastling(const Board& board);

/// The FEN without the castling rights that its pieces cannot have. Throws an InputError if the
/// pieces cannot be read.
std::string withPossibleCastling(std::string_view fen, const Rulebook& rules);

/// The occupied squares in the order of a FEN's first field.
std::vector<Square> inFenOrder(const Board& board);

}  // namespace toothless
