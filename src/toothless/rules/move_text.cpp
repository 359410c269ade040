#include "toothless/rules/move_text.hpp"

#include <algorithm>
#include <array>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless {
namespace {

bool isFile(char c) {
  return c >= 'a' && c <= 'h';
}
bool isRank(char c) {
  return c >= '1' && c <= '8';
}

void stripSigns(std::string_view& text, MoveText& move) {
  for (; !text.empty(); text.remove_suffix(1)) {
    const char sign = text.back();
    if (sign != '+' && sign != '#' && sign != '!' && sign != '?') return;
    move.claimsMate |= sign == '#';
  }
}

bool readStatuses(std::string_view& text, MoveText& move) {
  const auto colon = std::ranges::find(text, ':');
  if (colon == text.end()) return true;
  const std::string letters = lowerCase(std::string_view(colon + 1, text.end()));
  if (letters.size() != 2 || letters.find_first_not_of("mu") != std::string::npos) return false;
  move.statuses = {letters[0] == 'm', letters[1] == 'm'};
  text = {text.begin(), colon};
  return true;
}

bool readCastling(std::string_view text, MoveText& move) {
  int rings = 0;
  for (const char c : text) {
    if (c != '-' && c != '0' && upperCase(c) != 'O') return false;
    rings += c != '-';
  }
  if (rings == 2) move.castling = MoveText::Castling::Short;
  if (rings == 3) move.castling = MoveText::Castling::Long;
  return move.castling != MoveText::Castling::None;
}

bool readOrigin(std::string_view text, MoveText& move) {
  if (!text.empty() && (text.back() == 'x' || text.back() == '-')) text.remove_suffix(1);
  if (!text.empty() && isRank(text.back())) {
    move.fromRank = text.back() - '1';
    text.remove_suffix(1);
  }
  if (!text.empty() && isFile(text.back())) {
    move.fromFile = text.back() - 'a';
    text.remove_suffix(1);
  }
  if (text.empty()) return true;
  move.piece = parsePieceLetter(text[0]);
  return text.size() == 1 && move.piece;
}

bool readEnding(std::string_view text, MoveText& move) {
  move.ending = lowerCase(text);
  if (move.ending == "e.p." || move.ending == "ep") move.ending.clear();
  if (move.ending.size() > 1 && move.ending[0] == '=') move.ending.erase(0, 1);
  const bool promotes = move.ending.size() == 1 && parsePieceLetter(move.ending[0]);
  return move.ending.empty() || promotes || parseFacing(move.ending);
}

bool readStepOrTurn(std::string_view text, MoveText& move) {
  const std::size_t end = text.rend() - std::find_if(text.rbegin(), text.rend(), isRank);
  if (end < 2 || !isFile(lowerCase(text[end - 2]))) return false;
  // A destination in capitals means that all of it was typed so, and says nothing by its case.
  if (!isFile(text[end - 2])) return readStepOrTurn(lowerCase(text), move);
  move.to = makeSquare(text[end - 2] - 'a', text[end - 1] - '1');
  return (end == text.size() || readEnding(text.substr(end), move)) &&
         readOrigin(text.substr(0, end - 2), move);
}

}  // namespace

bool isNullMove(std::string_view text) {
  static constexpr auto kSpellings =
      std::to_array<std::string_view>({"--", "z0", "0000", "@@@@", "<>", "null", "pass"});
  return !text.empty() && !isRank(text.back()) &&
         std::ranges::any_of(kSpellings,
                             [&](std::string_view known) { return equalInAnyCase(text, known); });
}

MoveText parseMoveText(std::string_view text) {
  MoveText move;
  std::string_view rest = trim(text);
  stripSigns(rest, move);
  if (isNullMove(rest)) {
    move = {.isNull = true};
    return move;
  }
  if (!readStatuses(rest, move)) {
    refuse("bad-suffix"_code, "{move:q} has a bad status suffix: it is :mm, :mu, :um or :uu", text);
  }
  stripSigns(rest, move);
  if (!readCastling(rest, move) && !readStepOrTurn(rest, move)) {
    refuse("not-a-move"_code,
           "{move:q} is not a move: write coordinates such as e2e3, or SAN such as Nc3", text);
  }
  return move;
}

}  // namespace toothless
