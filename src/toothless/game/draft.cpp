#include "toothless/game/draft.hpp"

#include <fmt/format.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless {
namespace {

constexpr std::size_t kCastlingField = 2;
constexpr std::size_t kEnPassantField = 3;

char statusLetterOf(const PieceView& piece) {
  if (!piece.marked) return '?';
  const char letter = *piece.marked ? 'm' : 'u';
  return piece.revealed ? upperCase(letter) : letter;
}

std::string fenField(const View& view, std::size_t index) {
  const std::string_view field = split(view.fen).at(index);
  return std::string(field == "-" ? "" : field);
}

std::string asField(std::string_view text) {
  return text.empty() ? "-" : fmt::format("{}", fmt::join(split(text), ""));
}

}  // namespace

Draft draftOf(const View& view) {
  Draft draft{view.variant,
              view.pieces,
              view.turn,
              castlingRightsOf(view),
              fenField(view, kEnPassantField),
              view.quietPlies,
              view.moveNumber};
  if (const auto most = traitsOf(view.variant).mostTurnsInARow)
    draft.turnsInARow = {*most - view.turnsLeft[White], *most - view.turnsLeft[Black]};
  return draft;
}

std::string castlingRightsOf(const View& view) {
  return fenField(view, kCastlingField);
}

std::string fenOf(const Draft& draft) {
  const VariantInfo& variant = info(draft.variant);
  Setup setup{.side = draft.turn, .quietPlies = draft.quietPlies, .moveNumber = draft.moveNumber};
  for (const PieceView& piece : draft.pieces) {
    if (!contains(boardMask(variant.boardSize) & ~setup.board.occupied(), piece.square))
      refuse("bad-square"_code, "there is no free square {square} for a piece",
             squareName(piece.square));
    setup.board.put(piece.square, Piece(piece.color, piece.type));
  }
  std::string statuses;
  std::vector<std::string> facings;
  for (const Square square : inFenOrder(setup.board)) {
    const PieceView& piece = *std::ranges::find(draft.pieces, square, &PieceView::square);
    statuses += statusLetterOf(piece);
    if (piece.facing && piece.facing != forward(piece.color))
      facings.push_back(coordinates(Move::turn(square, *piece.facing)));
  }
  if (variant.hasMarks) setup.extras = {statuses};
  if (variant.hasFacings)
    setup.extras = {asField(fmt::format("{}", fmt::join(facings, ","))),
                    fmt::format("{}", fmt::join(draft.turnsInARow, ","))};

  // These two stay as they were typed, so that the referee can say what is wrong with them.
  const std::string plain = writeSetup(setup, variant.boardSize);
  const std::string castling = asField(draft.castling);
  const std::string enPassant = asField(draft.enPassant);
  auto fields = split(plain);
  fields[kCastlingField] = castling;
  fields[kEnPassantField] = enPassant;
  return fmt::format("{}", fmt::join(fields, " "));
}

}  // namespace toothless
