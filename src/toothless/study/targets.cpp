#include "toothless/study/targets.hpp"

#include <algorithm>

#include "toothless/game/traits.hpp"

namespace toothless::study {

int worthOf(const PieceView& piece, Variant variant) {
  return traitsOf(variant).tuning.worths.at(piece.type);
}

bool isShownUnmarked(const PieceView& piece) {
  return piece.revealed && piece.marked == false;
}

const PieceView* pieceFrom(const View& view, Square origin) {
  const auto piece = std::ranges::find(view.pieces, origin, &PieceView::origin);
  return piece == view.pieces.end() ? nullptr : &*piece;
}

std::vector<const PieceView*> attackersOf(const View& view, Square square, Color color) {
  std::vector<const PieceView*> attackers;
  for (const PieceView& piece : view.pieces) {
    if (piece.color == color && contains(piece.attacks, square)) attackers.push_back(&piece);
  }
  return attackers;
}

std::vector<const PieceView*> preyOf(const View& view, const PieceView& piece) {
  constexpr int kEvenTrade = 50;
  const auto worth = [&](const PieceView* valued) { return worthOf(*valued, view.variant); };
  std::vector<const PieceView*> prey;
  for (const PieceView& target : view.pieces) {
    if (target.color == piece.color || target.type == King) continue;
    if (!contains(piece.attacks, target.square)) continue;
    const bool isLoose =
        std::ranges::all_of(attackersOf(view, target.square, target.color),
                            [](const PieceView* guard) { return isShownUnmarked(*guard); });
    if (isLoose || worth(&target) > worth(&piece) + kEvenTrade) prey.push_back(&target);
  }
  std::ranges::stable_sort(prey, std::greater(), worth);
  return prey;
}

std::vector<const PieceView*> suspectsIn(const View& view, Color color) {
  const auto atStake = [&](const PieceView* piece) {
    const std::vector<const PieceView*> prey = preyOf(view, *piece);
    int most = prey.empty() ? 0 : 2 * worthOf(*prey[0], view.variant);
    for (const PieceView& other : view.pieces) {
      if (other.type == King || !contains(piece->attacks, other.square)) continue;
      if (other.color != color || !attackersOf(view, other.square, ~color).empty())
        most = std::max(most, worthOf(other, view.variant));
    }
    return most;
  };
  std::vector<const PieceView*> suspects;
  for (const PieceView& piece : view.pieces) {
    if (piece.color == color && piece.odds && !knownStatus(piece) && atStake(&piece) > 0)
      suspects.push_back(&piece);
  }
  std::ranges::stable_sort(suspects, std::greater(), atStake);
  return suspects;
}

}  // namespace toothless::study
