#include "toothless/core/types.hpp"

#include <algorithm>

#include "toothless/core/text.hpp"

namespace toothless {
namespace {

constexpr std::string_view kPieceLetters = "PNBRQK";
constexpr std::array<std::string_view, 8> kFacingCodes{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

}  // namespace

std::string squareName(Square square) {
  return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

std::optional<Square> parseSquare(std::string_view text) {
  if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
    return std::nullopt;
  }
  return makeSquare(text[0] - 'a', text[1] - '1');
}

std::string_view colorName(Color color) {
  return color == White ? "white" : "black";
}

std::string_view playerName(Color color) {
  return color == White ? "White" : "Black";
}

std::optional<Color> parseColor(std::string_view text) {
  for (const Color color : kColors) {
    if (lowerCase(text) == colorName(color)) return color;
  }
  return std::nullopt;
}

std::string_view pieceName(PieceType type) {
  constexpr std::array kNames{"pawn", "knight", "bishop", "rook", "queen", "king"};
  return kNames.at(type);
}

char pieceLetter(PieceType type) {
  return kPieceLetters.at(type);
}

std::optional<PieceType> parsePieceLetter(char letter) {
  const auto index = std::ranges::find(kPieceLetters, upperCase(letter)) - kPieceLetters.begin();
  if (index == std::ssize(kPieceLetters)) return std::nullopt;
  return static_cast<PieceType>(index);
}

std::string_view facingCode(Facing facing) {
  return kFacingCodes.at(facing);
}

std::string_view facingName(Facing facing) {
  constexpr std::array kNames{"north", "north-east", "east", "south-east",
                              "south", "south-west", "west", "north-west"};
  return kNames.at(facing);
}

std::optional<Facing> parseFacing(std::string_view code) {
  const std::string lower = lowerCase(code);
  for (int facing = North; facing <= NorthWest; ++facing) {
    if (kFacingCodes[facing] == lower) return static_cast<Facing>(facing);
  }
  return std::nullopt;
}

}  // namespace toothless
