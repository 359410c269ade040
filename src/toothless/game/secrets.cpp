#include "toothless/game/secrets.hpp"

#include "toothless/core/error.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/rules/objections.hpp"

namespace toothless::secrets {
namespace {

Bitboard knownUnmarked(const feint::Position& position) {
  return position.board().occupied() & ~position.marked() & ~position.unknown();
}

Bitboard markable(const feint::Position& position, Color color) {
  return position.board().pieces(color) & ~position.board().pieces(King);
}

}  // namespace

bool hasQuota(const feint::Position& start) {
  static const Key kInitialArray =
      feint::Position::fromFen(info(Variant::Feint).startFen).board().key();
  return start.board().key() == kInitialArray && start.revealed() == start.board().pieces(King);
}

void checkQuota(const feint::Position& start, Bitboard marked, Bitboard unmarked) {
  if (!hasQuota(start)) return;
  for (const Color color : kColors) {
    const Bitboard army = markable(start, color);
    if (!(start.unknown() & army)) feint::checkQuota(color, start.marked() & army);
    if (feint::countMarkings(color, start.marked() | marked, knownUnmarked(start) | unmarked) ==
        0) {
      refuse(
          "broken-quota"_code,
          "{side:c}'s statuses break the quota of {marks} marks, at least {pawns} of them on pawns",
          colorName(color), feint::kMarksPerSide, feint::kLeastMarkedPawns);
    }
  }
}

feint::Position withMarks(feint::Position start, Color color, Bitboard squares) {
  const Bitboard army = markable(start, color);
  if (contains(squares, start.board().king(color))) {
    refuse("king-marked"_code, "the king is always marked: leave {square} out of the marking",
           squareName(start.board().king(color)));
  }
  if (const Bitboard stray = squares & ~army) {
    refuse("no-piece-to-mark"_code, "{side:c} has no piece to mark on {square}", colorName(color),
           squareName(lowest(stray)));
  }
  if (const Bitboard settled = squares & knownUnmarked(start)) {
    throw refusalAbout(start.board(), lowest(settled), "already-unmarked"_code,
                       "the {piece} on {square} is already unmarked");
  }
  start.settle(army, squares);
  checkQuota(start);
  return start;
}

feint::Position asSeenBy(feint::Position position, Viewer viewer) {
  for (const Color color : kColors) {
    if (viewer != Viewer::Referee && viewer != viewerFor(color)) {
      position.hide(position.board().pieces(color));
    }
  }
  return position;
}

feint::Position asMoverKnowsIt(const feint::Position& position, const MoveText& text) {
  feint::Position seen = asSeenBy(position, viewerFor(position.side()));
  const Bitboard own = seen.board().pieces(seen.side());
  // Without a suffix an attempt is refused anyway, and other moves do not depend on a status.
  const bool marked = !text.statuses || text.statuses->attackerMarked.value_or(true);
  seen.settle(own, marked ? own : 0);
  return seen;
}

std::optional<Attempt> settleAttempt(feint::Position& position, Move move, const MoveText& text) {
  const Square target = targetOf(position.board(), move);
  const auto [attackerMarked, targetMarked] = text.statuses.value_or(MoveText::Statuses{});
  if (target == kNoSquare) {
    if (attackerMarked || targetMarked)
      refuse("suffix-not-allowed/no-attempt"_code, "only an attempt has a status suffix");
    return std::nullopt;
  }
  const Bitboard both = bit(move.from()) | bit(target);
  const Bitboard stated =
      (attackerMarked ? bit(move.from()) : 0) | (targetMarked ? bit(target) : 0);
  const Bitboard marks =
      (attackerMarked == true ? bit(move.from()) : 0) | (targetMarked == true ? bit(target) : 0);
  position.settle(stated, marks);
  if (const Bitboard wrong = (position.marked() & stated) ^ marks) {
    throw refusalAbout(position.board(), lowest(wrong), "wrong-suffix"_code,
                       "the suffix is wrong: the {piece} on {square} is {status}",
                       contains(marks, lowest(wrong)) ? "unmarked" : "marked");
  }
  if (const Bitboard unknown = position.unknown() & (text.statuses ? bit(move.from()) : both)) {
    throw refusalAbout(position.board(), lowest(unknown), "suffix-needed"_code,
                       "the status of the {piece} on {square} is unknown, so the attempt needs a "
                       "suffix such as :mu");
  }
  return Attempt{contains(position.marked(), move.from()), contains(position.marked(), target),
                 target, (both & ~position.revealed()) != 0, contains(position.unknown(), target)};
}

double countingOdds(Color color, Square origin, Bitboard shownMarked, Bitboard shownUnmarked) {
  const auto agreeing = [&](Bitboard also) {
    return feint::countMarkings(color, shownMarked | also, shownUnmarked);
  };
  return static_cast<double>(agreeing(bit(origin))) / agreeing(0);
}

void addStatuses(View& view, const feint::Position& start, const feint::Position& current) {
  view.hasQuota = hasQuota(start);
  view.shownMarked |= start.revealed() & start.marked();
  view.shownUnmarked |= start.revealed() & ~start.marked();
  for (const Color color : kColors) {
    const Bitboard army = markable(start, color);
    if (!(start.unknown() & army)) view.marks.at(color) = start.marked() & army;
  }
  // A side's unknown pawns all have the same odds, and so have its other unknown pieces.
  std::array<std::array<std::optional<double>, 2>, 2> odds;
  for (PieceView& piece : view.pieces) {
    piece.revealed = contains(current.revealed(), piece.square);
    if (contains(current.unknown(), piece.square)) {
      auto& shared = odds.at(piece.color).at(contains(feint::homePawns(piece.color), piece.origin));
      if (!view.hasQuota) shared = kOddsWithoutQuota;
      if (!shared)
        shared = countingOdds(piece.color, piece.origin, view.shownMarked, view.shownUnmarked);
      piece.odds = shared;
    } else {
      piece.marked = contains(current.marked(), piece.square);
    }
  }
}

}  // namespace toothless::secrets
