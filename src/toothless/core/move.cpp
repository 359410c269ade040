#include "toothless/core/move.hpp"

#include "toothless/core/text.hpp"

namespace toothless {

std::string coordinates(Move move) {
  if (!move) return "0000";
  if (move.isTurn()) return squareName(move.from()) + '=' + std::string(facingCode(move.facing()));
  const auto name = [](char first, int index) { return static_cast<char>(first + index); };
  std::string text{name('a', fileOf(move.from())), name('1', rankOf(move.from())),
                   name('a', fileOf(move.to())), name('1', rankOf(move.to()))};
  if (move.isPromotion()) text += lowerCase(pieceLetter(move.promotedTo()));
  return text;
}

}  // namespace toothless
