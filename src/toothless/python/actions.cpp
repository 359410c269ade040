#include "toothless/python/actions.hpp"

#include "toothless/core/error.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::python {
namespace {

bool isLineOrLeap(int files, int ranks) {
  return files + ranks > 0 && (files == 0 || ranks == 0 || files == ranks || files * ranks == 2);
}

bool isMarkingPhase(const Game& game) {
  return game.ply() == 0 && !game.outcome().isOver() &&
         (game.needsMarks(White) || game.needsMarks(Black));
}

std::optional<Color> markerIn(const View& view) {
  if (!info(view.variant).hasMarks || !view.history.empty() || view.outcome.isOver())
    return std::nullopt;
  for (const Color color : kColors) {
    const bool isTheirs = view.viewer == viewerFor(color) || view.viewer == Viewer::Referee;
    if (isTheirs && !view.marks.at(color)) return color;
  }
  return std::nullopt;
}

template <class Moves>
std::vector<Action> sortedActions(Variant variant, const Moves& moves) {
  const ActionTable& table = ActionTable::of(variant);
  std::vector<Action> actions;
  actions.reserve(moves.size());
  for (const Move move : moves) actions.push_back(table.actionOf(move));
  std::ranges::sort(actions);
  return actions;
}

std::vector<Action> markingActions(const View& view, Color color) {
  if (!view.hasQuota)
    refuse("a set-up position has no quota, so its markings have no action numbers: use mark()");
  Bitboard marked = 0;
  Bitboard unmarked = 0;
  for (const PieceView& piece : view.pieces) {
    if (piece.color == color && piece.marked && piece.type != King)
      (*piece.marked ? marked : unmarked) |= bit(piece.square);
  }
  return ActionTable::of(view.variant).markingsWith(color, marked, unmarked);
}

Action parseMarkingAction(const Game& game, std::string_view text) {
  const Color color = playerToAct(game);
  const std::vector<Action> legal = legalActions(game);
  Game marked = game;
  marked.mark(color, feint::parseMarking(text));
  const Bitboard marking = marked.view(Viewer::Referee).marks.at(color).value();
  const ActionTable& table = ActionTable::of(game.variant());
  return *std::ranges::find(legal, marking,
                            [&](Action action) { return table.markingOf(action, color); });
}

}  // namespace

const ActionTable& ActionTable::of(Variant variant) {
  static const std::vector<ActionTable> kTables = [] {
    std::vector<ActionTable> tables;
    tables.reserve(kVariants.size());
    for (const Variant each : kVariants) tables.push_back(ActionTable(each));
    return tables;
  }();
  return kTables[static_cast<int>(variant)];
}

ActionTable::ActionTable(Variant variant) : byMoveBits_(1 << 16, -1) {
  const Traits& traits = traitsOf(variant);
  const int last = traits.rules.size - 1;
  const Bitboard board = boardMask(traits.rules.size);
  for (const Square from : Squares(board)) {
    for (const Square to : Squares(board)) {
      const int files = std::abs(fileOf(to) - fileOf(from));
      const int ranks = std::abs(rankOf(to) - rankOf(from));
      if (!isLineOrLeap(files, ranks)) continue;
      add(Move::step(from, to));
      for (const Move special : {Move::castling(from, to), Move::enPassant(from, to)})
        byMoveBits_[special.bits()] = actionOf(Move::step(from, to));
      if (files > 1 || ranks != 1 || (rankOf(to) != 0 && rankOf(to) != last)) continue;
      for (const PieceType type : traits.rules.promotions()) add(Move::promotion(from, to, type));
    }
  }
  for (const Square square : Squares(traits.info.hasFacings ? board : 0)) {
    for (int eighths = 0; eighths < 8; ++eighths) add(Move::turn(square, rotated(North, eighths)));
  }
  if (traits.info.hasMarks) {
    markings_.assign(feint::allMarkings(White).begin(), feint::allMarkings(White).end());
    std::ranges::sort(markings_);
  }
}

void ActionTable::add(Move move) {
  byMoveBits_[move.bits()] = static_cast<Action>(moves_.size());
  moves_.push_back(move);
}

Bitboard ActionTable::markingOf(Action action, Color color) const {
  const Bitboard whites = markings_[action - moveCount()];
  return color == White ? whites : __builtin_bswap64(whites);
}

std::string ActionTable::nameOf(std::int64_t action, Color color) const {
  if (action < 0 || action >= size())
    refuse("actions are from 0 to {}, not {}", size() - 1, action);
  const auto known = static_cast<Action>(action);
  return isMarking(known) ? feint::markingText(markingOf(known, color))
                          : coordinates(moveOf(known));
}

std::vector<Action> ActionTable::markingsWith(Color color, Bitboard marked,
                                              Bitboard unmarked) const {
  std::vector<Action> actions;
  for (int action = moveCount(); action < size(); ++action) {
    const Bitboard marking = markingOf(static_cast<Action>(action), color);
    if (!(marked & ~marking) && !(unmarked & marking))
      actions.push_back(static_cast<Action>(action));
  }
  return actions;
}

Color playerToAct(const Game& game) {
  if (!isMarkingPhase(game)) return game.turn();
  return game.needsMarks(White) ? White : Black;
}

Color playerToAct(const View& view) {
  return markerIn(view).value_or(view.turn);
}

std::vector<Action> legalActions(const Game& game) {
  return isMarkingPhase(game) ? markingActions(game.view(Viewer::Referee), playerToAct(game))
                              : sortedActions(game.variant(), game.legal());
}

std::vector<Action> legalActions(const View& view) {
  const auto marker = markerIn(view);
  return marker ? markingActions(view, *marker) : sortedActions(view.variant, view.legal);
}

void checkAction(const Game& game, std::int64_t action) {
  const ActionTable& table = ActionTable::of(game.variant());
  const auto isIt = [&](Move move) { return table.actionOf(move) == action; };
  const bool isMarking = isMarkingPhase(game);
  if (isMarking ? std::ranges::binary_search(legalActions(game), action)
                : std::ranges::any_of(game.legal(), isIt)) {
    return;
  }
  const Color player = playerToAct(game);
  const std::string name = table.nameOf(action, player);
  std::string reason;
  if (table.isMarking(static_cast<Action>(action))) {
    reason = isMarking ? "it contradicts a status in the FEN" : "the time for marking is past";
  } else if (isMarking) {
    reason = fmt::format("{} has yet to choose marks", playerName(player));
  } else if (reason = game.objectionTo(name); reason.empty()) {
    reason = game.needsMarks(player) ? "the mover's marks are not known"
                                     : "an attempt that fails promotes nothing";
  }
  refuse("action {}, {}: {}", action, name, reason);
}

void applyAction(Game& game, std::int64_t action) {
  checkAction(game, action);
  const ActionTable& table = ActionTable::of(game.variant());
  const auto legal = static_cast<Action>(action);
  const Color player = playerToAct(game);
  table.isMarking(legal) ? game.mark(player, table.markingOf(legal, player))
                         : game.play(table.moveOf(legal));
}

Action parseAction(const Game& game, std::string_view text) {
  return isMarkingPhase(game) ? parseMarkingAction(game, text)
                              : ActionTable::of(game.variant()).actionOf(game.parse(text));
}

std::array<float, 2> returnsOf(Result result) {
  if (result == Result::WhiteWins) return {1, -1};
  if (result == Result::BlackWins) return {-1, 1};
  return {0, 0};
}

}  // namespace toothless::python
