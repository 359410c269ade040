#include "toothless/rules/notation.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/rules/geometry.hpp"
#include "toothless/rules/objections.hpp"
#include "toothless/rules/position.hpp"

namespace toothless {
namespace {

char fileLetter(Square square) {
  return static_cast<char>('a' + fileOf(square));
}

char rankDigit(Square square) {
  return static_cast<char>('1' + rankOf(square));
}

void addOriginHint(std::string& san, const Board& board, Move move, const MoveList& rivals) {
  Bitboard others = 0;
  for (const Move rival : rivals) {
    if (rival.to() == move.to() && rival.from() != move.from() &&
        board[rival.from()].type() == board[move.from()].type()) {
      others |= bit(rival.from());
    }
  }
  if (!others) return;
  const bool sharesFile = others & fileMask(fileOf(move.from()));
  if (!sharesFile || others & rankMask(rankOf(move.from()))) san += fileLetter(move.from());
  if (sharesFile) san += rankDigit(move.from());
}

void checkOwnPiece(const MoveContext& context, Square square, std::optional<PieceType> type) {
  const Piece piece = context.board[square];
  if (!piece)
    refuse("illegal-move/empty-square"_code, "there is no piece on {square}", squareName(square));
  if (piece.color() != context.side) {
    throw refusalAbout(context.board, square, "illegal-move/not-yours"_code,
                       "the {piece} on {square} is {owner:c}'s, and it is {turn:c}'s move",
                       colorName(piece.color()), colorName(context.side));
  }
  if (type && *type != piece.type()) {
    refuse("illegal-move/other-piece"_code, "{square} holds a {piece}, not a {named}",
           squareName(square), pieceName(piece.type()), pieceName(*type));
  }
}

/// A move in SAN may mean several pieces, each with a reason of its own.
[[noreturn]] void refuseFor(std::vector<InputError> reasons) {
  if (reasons.size() == 1) throw reasons[0].with("reason", reasons[0].what());
  throw InputError::forAll("illegal-move/several"_code, std::move(reasons));
}

Move requireLegal(const MoveContext& context, Move move) {
  if (!context.legal.contains(move)) refuseFor({context.objection(move)});
  return move;
}

Square kingsHome(const MoveContext& context) {
  return makeSquare(4, relativeRank(context.side, 0, context.rules.size));
}

/// Engines that know Chess960 write castling as the king's move onto its own rook: `e1h1`.
MoveText::Castling castlingIn(const MoveText& text, const MoveContext& context) {
  if (!context.rules.hasCastling || !text.fromFile || !text.fromRank || !text.ending.empty())
    return text.castling;
  const Square home = kingsHome(context);
  if (makeSquare(*text.fromFile, *text.fromRank) != home || text.piece.value_or(King) != King ||
      context.board.king(context.side) != home ||
      context.board[text.to] != Piece(context.side, Rook)) {
    return text.castling;
  }
  if (text.to == home + 3) return MoveText::Castling::Short;
  return text.to == home - 4 ? MoveText::Castling::Long : text.castling;
}

Move resolveCastling(MoveText::Castling castling, const MoveContext& context) {
  if (!context.rules.hasCastling)
    refuse("illegal-move/no-castling"_code, "this variant has no castling");
  const Square home = kingsHome(context);
  if (context.board.king(context.side) != home)
    refuse("illegal-move/king-has-moved"_code, "you cannot castle: your king has moved");
  const int offset = castling == MoveText::Castling::Short ? 2 : -2;
  return requireLegal(context, Move::castling(home, home + offset));
}

/// `b1=n` is a turn, unless a pawn could be promoting there.
bool meansTurn(const MoveText& text, const MoveContext& context) {
  if (text.ending.empty() || text.fromFile || text.fromRank || !parseFacing(text.ending))
    return false;
  if (text.ending != "n" || text.piece.value_or(Pawn) != Pawn) return true;
  const bool lastRank =
      rankOf(text.to) == relativeRank(context.side, context.rules.size - 1, context.rules.size);
  return context.hasFacings && (!lastRank || contains(context.board.pieces(context.side), text.to));
}

/// The mover's pieces that the text could mean.
Bitboard candidatesFor(const MoveText& text, const MoveContext& context) {
  if (text.fromFile && text.fromRank) {
    const Square from = makeSquare(*text.fromFile, *text.fromRank);
    checkOwnPiece(context, from, text.piece);
    if (from == text.to)
      throw refusalAbout(context.board, from, "illegal-move/already-there"_code,
                         "the {piece} on {square} is already there");
    return bit(from);
  }
  const PieceType type = text.piece.value_or(Pawn);
  Bitboard candidates = context.board.pieces(context.side, type);
  const auto file = type == Pawn ? text.fromFile.value_or(fileOf(text.to)) : text.fromFile;
  if (file) candidates &= fileMask(*file);
  if (text.fromRank) candidates &= rankMask(*text.fromRank);
  if (!candidates) {
    const std::string_view piece = pieceName(type);
    if (file) {
      refuse("illegal-move/none-on-file"_code, "you have no {piece} on the {file}-file", piece,
             static_cast<char>('a' + *file));
    }
    if (text.fromRank) {
      refuse("illegal-move/none-on-rank"_code, "you have no {piece} on rank {rank}", piece,
             *text.fromRank + 1);
    }
    refuse("illegal-move/none-left"_code, "you have no {piece}", piece);
  }
  return candidates;
}

[[noreturn]] void refuseStep(const MoveContext& context, Bitboard candidates, Square to) {
  std::vector<InputError> reasons;
  for (const Square from : Squares(candidates)) {
    InputError reason = context.objection(Move::step(from, to));
    const auto isSame = [&](const InputError& known) {
      return std::string_view(known.what()) == reason.what();
    };
    if (std::ranges::none_of(reasons, isSame)) reasons.push_back(std::move(reason));
  }
  refuseFor(std::move(reasons));
}

/// "a queen, rook or knight"
std::string promotionChoices(const Rulebook& rules) {
  std::vector<std::string> names;
  for (const PieceType type : rules.promotions()) names.emplace(names.begin(), pieceName(type));
  return "a " + listInWords(names, "or");
}

Move withPromotion(const MoveText& text, const MoveContext& context, Move move) {
  const bool reachesLastRank =
      context.board[move.from()].type() == Pawn &&
      rankOf(move.to()) == relativeRank(context.side, context.rules.size - 1, context.rules.size);
  if (text.ending.empty()) {
    if (move.isPromotion()) {
      refuse("promotion-needed"_code, "say whether the pawn becomes {choices}, as in {example}",
             promotionChoices(context.rules), coordinates(move));
    }
    return move;
  }
  if (!reachesLastRank) {
    refuse("bad-promotion/not-last-rank"_code,
           "only a pawn that reaches the last rank promotes{remark}",
           context.hasFacings ? ", and a piece cannot step and turn in one move" : "");
  }
  const auto type = text.ending.size() == 1 ? parsePieceLetter(text.ending[0]) : std::nullopt;
  if (!type || !context.rules.promotesTo(*type)) {
    refuse("bad-promotion"_code, "a pawn promotes to {choices}", promotionChoices(context.rules));
  }
  // A failed Feint attempt promotes nothing, whatever was asked for.
  return move.isPromotion() ? Move::promotion(move.from(), move.to(), *type) : move;
}

}  // namespace

void addBareSan(std::string& san, const Board& board, Move move, const MoveList& rivals) {
  if (move.isCastling()) {
    san += fileOf(move.to()) == 6 ? "O-O" : "O-O-O";
    return;
  }
  const PieceType type = board[move.from()].type();
  if (type != Pawn) san += pieceLetter(type);
  if (type != Pawn && !move.isTurn()) addOriginHint(san, board, move, rivals);
  if (targetOf(board, move) != kNoSquare) {
    if (type == Pawn) san += fileLetter(move.from());
    san += 'x';
  }
  san += fileLetter(move.to());
  san += rankDigit(move.to());
  if (move.isTurn()) san += '=' + upperCase(facingCode(move.facing()));
  if (move.isPromotion()) san += {'=', pieceLetter(move.promotedTo())};
}

Move resolveMove(const MoveText& text, const MoveContext& context) {
  if (const auto castling = castlingIn(text, context); castling != MoveText::Castling::None)
    return resolveCastling(castling, context);
  if (!contains(boardMask(context.rules.size), text.to)) {
    refuse("illegal-move/off-the-board"_code,
           "{square} is off the board, which is {files} by {ranks}", squareName(text.to),
           context.rules.size, context.rules.size);
  }
  if (meansTurn(text, context)) {
    checkOwnPiece(context, text.to, text.piece);
    return requireLegal(context, Move::turn(text.to, *parseFacing(text.ending)));
  }

  const Bitboard candidates = candidatesFor(text, context);
  Bitboard able = 0;
  Move found{};
  for (const Move move : context.legal) {
    if (move.isTurn() || move.to() != text.to || !contains(candidates, move.from())) continue;
    able |= bit(move.from());
    if (!found) found = move;
  }
  if (!able) refuseStep(context, candidates, text.to);
  if (several(able)) {
    refuse("ambiguous-move"_code, "say which {piece} goes to {square}: the one on {origins}",
           pieceName(context.board[found.from()].type()), squareName(text.to), anyOfSquares(able));
  }
  return withPromotion(text, context, found);
}

}  // namespace toothless
