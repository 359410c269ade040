#include "toothless/rules/setup.hpp"

#include <algorithm>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless {
namespace {

constexpr int kMostPiecesPerSide = 16;
constexpr int kLargestCounter = 1'000'000;
constexpr std::string_view kCastlingLetters = "KQkq";
constexpr std::array<Square, 4> kCastlingRooks{7, 0, 63, 56};

void parseRank(std::string_view text, int rank, int size, Board& board) {
  int file = 0;
  for (const char letter : text) {
    if (letter >= '1' && letter <= '9') {
      file += letter - '0';
      continue;
    }
    const auto type = parsePieceLetter(letter);
    if (!type)
      refuse("bad-fen/piece-letter"_code,
             "FEN rank {rank}: {text:q} holds a letter that is no piece", rank + 1, text);
    const Color color = letter == upperCase(letter) ? White : Black;
    if (file < size) board.put(makeSquare(file, rank), Piece(color, *type));
    ++file;
  }
  if (file != size)
    refuse("bad-fen/rank-length"_code,
           "FEN rank {rank}: {text:q} has {given} squares, not {needed}", rank + 1, text, file,
           size);
}

Board parseBoard(std::string_view field, const Rulebook& rules) {
  const int size = rules.size;
  const auto ranks = split(field, "/");
  if (std::ssize(ranks) != size) {
    refuseFenField(1, "bad-fen/ranks"_code, "this variant's board has {needed} ranks, not {given}",
                   size, ranks.size());
  }
  Board board;
  for (int i = 0; i < size; ++i) parseRank(ranks[i], size - 1 - i, size, board);

  for (const Color color : kColors) {
    const int kings = count(board.pieces(color, King));
    if (kings != 1)
      refuseFenField(1, "bad-fen/kings"_code, "{side:c} needs one king, and has {given}",
                     colorName(color), kings);
    if (count(board.pieces(color)) > kMostPiecesPerSide) {
      refuseFenField(1, "bad-fen/too-many-pieces"_code, "{side:c} has more than {most} pieces",
                     colorName(color), kMostPiecesPerSide);
    }
  }
  if (const Bitboard stray = board.pieces(Pawn) & (rankMask(0) | rankMask(size - 1))) {
    refuseFenField(1, "bad-fen/pawn-rank"_code, "the pawn on {square} is on a first or last rank",
                   squareName(lowest(stray)));
  }
  if (!rules.hasBishops && board.pieces(Bishop)) {
    refuseFenField(1, "bad-fen/bishop"_code,
                   "there is a bishop on {square}, and this variant has none",
                   squareName(lowest(board.pieces(Bishop))));
  }
  return board;
}

Bitboard parseCastling(std::string_view field) {
  if (field == "-") return 0;
  Bitboard rooks = 0;
  for (const char letter : field) {
    const auto index = kCastlingLetters.find(letter);
    if (index == std::string_view::npos) {
      refuseFenField(3, "bad-fen/castling-letters"_code,
                     "castling rights are - or letters of KQkq, not {text:q}", field);
    }
    rooks |= bit(kCastlingRooks.at(index));
  }
  return rooks;
}

bool looksLikeCounter(std::string_view field) {
  return field != "-" && field.find_first_not_of("-0123456789") == std::string_view::npos;
}

int parseCounter(std::string_view field, std::size_t number) {
  const auto value = parseNumber<int>(field);
  if (!value || *value < 0 || *value > kLargestCounter) {
    refuseFenField(number, "bad-fen/count"_code, "{text:q} is not a count from 0 to {most}", field,
                   kLargestCounter);
  }
  return *value;
}

std::string writeBoard(const Board& board, int size) {
  std::string text;
  for (int rank = size - 1; rank >= 0; --rank) {
    for (int file = 0; file < size; ++file) {
      if (const Piece piece = board[makeSquare(file, rank)]) {
        const char letter = pieceLetter(piece.type());
        text += piece.color() == White ? letter : lowerCase(letter);
      } else if (file > 0 && text.back() <= '8') {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (rank > 0) text += '/';
  }
  return text;
}

}  // namespace

Setup parseSetup(std::string_view fen, const Rulebook& rules, std::size_t mostExtras) {
  const auto fields = split(fen);
  if (fields.size() < 4) {
    refuse("bad-fen/too-few-fields"_code, "a FEN needs at least 4 fields, and {text:q} has {given}",
           fen, fields.size());
  }
  Setup setup;
  setup.board = parseBoard(fields[0], rules);
  if (fields[1] != "w" && fields[1] != "b") {
    refuseFenField(2, "bad-fen/turn"_code, "the side to move is w or b, not {text:q}", fields[1]);
  }
  setup.side = fields[1] == "w" ? White : Black;

  if (!rules.hasCastling && fields[2] != "-")
    refuseFenField(3, "bad-fen/no-castling"_code, "this variant has no castling");
  if (!rules.hasDoubleStep && fields[3] != "-")
    refuseFenField(4, "bad-fen/no-en-passant"_code, "this variant has no en passant");
  setup.castling = parseCastling(fields[2]);
  if (fields[3] != "-") {
    const auto square = parseSquare(fields[3]);
    if (!square)
      refuseFenField(4, "bad-fen/en-passant-square"_code, "{text:q} is not an en passant square",
                     fields[3]);
    setup.enPassant = *square;
  }

  std::size_t next = 4;
  for (int* counter : {&setup.quietPlies, &setup.moveNumber}) {
    const bool cannotBeExtra = fields.size() - next > mostExtras;
    if (next < fields.size() && (looksLikeCounter(fields[next]) || cannotBeExtra)) {
      *counter = parseCounter(fields[next], next + 1);
      ++next;
    }
  }
  setup.moveNumber = std::max(setup.moveNumber, 1);
  if (fields.size() - next > mostExtras) {
    refuseFenField(next + mostExtras + 1, "bad-fen/extra-field"_code,
                   "{text:q} is more than this variant has", fields[next + mostExtras]);
  }
  setup.extras.assign(fields.begin() + static_cast<std::ptrdiff_t>(next), fields.end());
  return setup;
}

std::string writeSetup(const Setup& setup, int size) {
  std::string castling;
  for (std::size_t i = 0; i < kCastlingRooks.size(); ++i) {
    if (contains(setup.castling, kCastlingRooks[i])) castling += kCastlingLetters[i];
  }
  std::string fen = fmt::format("{} {} {} {} {} {}", writeBoard(setup.board, size),
                                setup.side == White ? 'w' : 'b', castling.empty() ? "-" : castling,
                                setup.enPassant == kNoSquare ? "-" : squareName(setup.enPassant),
                                std::min(setup.quietPlies, kLargestCounter),
                                std::min(setup.moveNumber, kLargestCounter));
  for (const std::string& field : setup.extras) fen += ' ' + field;
  return fen;
}

Bitboard possibleCastling(const Board& board) {
  Bitboard rooks = 0;
  for (const Square rook : kCastlingRooks) {
    const Color color = rankOf(rook) == 0 ? White : Black;
    if (board[rook] == Piece(color, Rook) &&
        board[makeSquare(4, rankOf(rook))] == Piece(color, King))
      rooks |= bit(rook);
  }
  return rooks;
}

std::string withPossibleCastling(std::string_view fen, const Rulebook& rules) {
  const auto fields = split(fen);
  if (fields.size() < 4) return std::string(fen);
  const Bitboard possible = possibleCastling(parseBoard(fields[0], rules));
  std::string rights(fields[2]);
  std::erase_if(rights, [&](char letter) {
    const auto index = kCastlingLetters.find(letter);
    return index != std::string_view::npos && !contains(possible, kCastlingRooks.at(index));
  });
  return std::string(fen).replace(fields[2].data() - fen.data(), fields[2].size(),
                                  rights.empty() ? "-" : rights);
}

std::vector<Square> inFenOrder(const Board& board) {
  std::vector<Square> squares;
  squares.reserve(count(board.occupied()));
  for (int rank = 7; rank >= 0; --rank) {
    for (const Square square : Squares(board.occupied() & rankMask(rank)))
      squares.push_back(square);
  }
  return squares;
}

}  // namespace toothless
