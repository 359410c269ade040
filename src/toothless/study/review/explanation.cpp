#include "toothless/study/review/explanation.hpp"

#include <utility>

#include <fmt/core.h>

#include "toothless/study/choices.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::study {
namespace {

/// A change in material.
struct Swing {
  /// Of its move in the line.
  int index = 0;
  Color gainer = White;
  int worth = 0;
  PieceView piece;
  bool isPromotion = false;
};

/// Past these plies a line stops at its first quiet move.
struct Horizon {
  int ofGivenMoves;
  int ofFurtherMoves;
  /// Less material than this explains nothing. Far off, a pawn is won or lost by chance.
  int leastGain;
};

/// A line, played until no capture hangs over it.
class PlayedLine {
 public:
  PlayedLine(engine::Engine& engine, const View& view, const engine::Line& searched,
             std::uint64_t nodes, Horizon horizon)
      : game_(gameOf(view)), views_{latest()}, moversChance_(searched.score.winProbability) {
    constexpr int kLongest = 24;
    const std::vector<Move>& given = searched.moves;
    for (int ply = 0; ply == 0 || (ply < kLongest && !outcome().isOver()); ++ply) {
      const std::vector<PlayedMove> choices = choicesInPlace(game_);
      // The quota may rule out every move, though the statuses shown do not.
      if (choices.empty()) break;
      auto next = std::ranges::find_if(choices, isSureMate);
      if (next == choices.end() || ply == 0) {
        const bool isGiven = ply < std::ssize(given);
        const engine::Line line = isGiven
                                      ? engine::Line{.moves = {given[ply]}}
                                      : engine.analyse(views_.back(), {.nodes = nodes}).lines[0];
        // Among the ways of an attempt, that of a marked attacker is first.
        next = std::ranges::find(choices, line.moves[0], &PlayedMove::move);
        if (next == choices.end()) break;
        const bool isSharp = next->attempt || next->move.isPromotion() || views_.back().check ||
                             next->san.ends_with('+') || line.score.mateIn;
        if (!isSharp && ply >= (isGiven ? horizon.ofGivenMoves : horizon.ofFurtherMoves)) break;
      }
      play(*next);
    }
    cancelTrades();
  }

  Outcome outcome() const { return views_.back().outcome; }

  /// A distant win may come of a slip in playing the line out, so the search must have expected it.
  bool isWonBy(Color color) const {
    constexpr std::size_t kNearPlies = 6;
    constexpr double kExpected = 0.8;
    const double chance = color == views_[0].turn ? moversChance_ : 1 - moversChance_;
    return outcome().result == winFor(color) &&
           (moves_.size() <= kNearPlies || chance >= kExpected);
  }

  int gainOf(Color color) const {
    int gain = 0;
    for (const Swing& swing : swings_) gain += swing.gainer == color ? swing.worth : -swing.worth;
    return gain;
  }

  Explanation ending(bool isMissed) const {
    const Upshot upshot = outcome().result == Result::Draw        ? Upshot::Draw
                          : outcome().reason == Reason::Checkmate ? Upshot::Mate
                          : outcome().reason == Reason::Throne    ? Upshot::Throne
                                                                  : Upshot::Win;
    return explanation(upshot, isMissed, static_cast<int>(moves_.size()) - 1);
  }

  /// For a side that gains by the line.
  Explanation material(bool isMissed) const {
    const Color gainer = isMissed ? views_[0].turn : ~views_[0].turn;
    const Swing& prize = *greatestOf(gainer);
    const Upshot upshot = prize.isPromotion ? Upshot::Promotion : Upshot::Piece;
    Explanation found = explanation(upshot, isMissed, prize.index, prize.piece);
    if (const Swing* price = greatestOf(~gainer); price && !price->isPromotion)
      found.price = price->piece.type;
    return found;
  }

  /// What the move that is missed or allowed plainly does.
  Explanation gesture(bool isMissed) const {
    const int key = isMissed ? 0 : 1;
    if (key == std::ssize(moves_)) return explanation(Upshot::Position, false, 0);
    if (moves_[key].kind == MoveKind::Capture)
      return explanation(Upshot::Capture, isMissed, key,
                         *pieceFrom(views_[key], moves_[key].lostOrigin));
    const PieceView* moved = pieceFrom(views_[key + 1], moverOf(key).origin);
    if (moved != nullptr && knownStatus(*moved) != false) {
      for (const PieceView* prey : preyOf(views_[key + 1], *moved)) {
        if (!contains(moverOf(key).attacks, prey->square))
          return explanation(Upshot::Attack, isMissed, key, *prey);
      }
    }
    return explanation(Upshot::Position, isMissed, key);
  }

  std::optional<Explanation> failure() const {
    if (moves_[0].kind != MoveKind::Failed) return std::nullopt;
    return explanation(Upshot::Failed, false, 0, moverOf(0));
  }

 private:
  static bool isSureMate(const PlayedMove& choice) {
    return !choice.attempt && choice.san.ends_with('#');
  }

  View latest() const {
    return game_.viewWith(Viewer::Referee, game_.ply(), {.keepsSecrets = true});
  }
  const PieceView& moverOf(int index) const {
    return *views_[index].pieceOn(moves_[index].move.from());
  }

  void play(const PlayedMove& move) {
    const int index = static_cast<int>(moves_.size());
    const Variant variant = game_.variant();
    game_.replay(move.recorded);
    moves_.push_back(move);
    views_.push_back(latest());
    if (move.lostOrigin != kNoSquare) {
      const PieceView& lost = *pieceFrom(views_[index], move.lostOrigin);
      // A piece that is given up later in the line was not won.
      if (move.kind != MoveKind::Failed)
        swings_.push_back({index, move.mover, worthOf(lost, variant), lost});
    }
    if (move.move.isPromotion() && move.kind != MoveKind::Failed) {
      const PieceView& made = *views_.back().pieceOn(move.move.to());
      swings_.push_back({index, move.mover,
                         worthOf(made, variant) - worthOf(moverOf(index), variant), made, true});
    }
  }

  /// Even trades explain nothing. Those that are closest in the line go first.
  void cancelTrades() {
    constexpr int kEvenTrade = 30;
    for (std::size_t gap = 1; gap < swings_.size(); ++gap) {
      for (std::size_t at = 0; at + gap < swings_.size(); ++at) {
        Swing &first = swings_[at], &second = swings_[at + gap];
        if (first.gainer != second.gainer && std::abs(first.worth - second.worth) <= kEvenTrade)
          first.worth = second.worth = 0;
      }
    }
  }

  const Swing* greatestOf(Color gainer) const {
    const Swing* greatest = nullptr;
    for (const Swing& swing : swings_) {
      if (swing.gainer == gainer && swing.worth > (greatest == nullptr ? 0 : greatest->worth))
        greatest = &swing;
    }
    return greatest;
  }

  Explanation explanation(Upshot upshot, bool isMissed, int blow,
                          std::optional<PieceView> piece = {}) const {
    Explanation found{upshot, isMissed, moves_, blow, piece};
    for (int index = isMissed ? 0 : 1; index <= blow; index += 2) {
      const PieceView& attacker = *pieceFrom(views_[0], moverOf(index).origin);
      if (moves_[index].attempt && !moverOf(index).revealed && !knownStatus(attacker))
        found.marks.push_back(attacker.square);
    }
    return found;
  }

  Game game_;
  /// Before each move, and after the last.
  std::vector<View> views_;
  double moversChance_;
  std::vector<PlayedMove> moves_;
  std::vector<Swing> swings_;
};

/// The end of the game or the material that tells the two lines apart, if any does.
std::optional<Explanation> differenceOf(const PlayedLine& actual, const PlayedLine& best,
                                        Color mover, int leastGain) {
  const Result result = actual.outcome().result;
  if (actual.isWonBy(~mover)) return actual.ending(false);
  if (best.isWonBy(mover) && result != winFor(mover)) return best.ending(true);
  if (result == Result::Draw) return actual.ending(false);
  if (auto failure = actual.failure()) return failure;
  const int lost = -actual.gainOf(mover);
  const int missed = best.gainOf(mover);
  if (lost + missed < leastGain) return std::nullopt;
  return lost >= missed ? actual.material(false) : best.material(true);
}

std::string upshotOf(const Explanation& explanation) {
  const auto& [upshot, isMissed, line, blow, piece, price, marks] = explanation;
  const bool isAtOnce = explanation.isAtOnce();
  const auto verb = [&](std::string_view bare) {
    return fmt::format("{}{}{}", isAtOnce ? "" : "goes on to ", bare, isAtOnce ? "s" : "");
  };
  const std::string square = piece ? std::string(squareName(piece->square)) : "";
  const std::string named =
      piece ? fmt::format("the {} on {}", pieceName(piece->type), square) : "";
  switch (upshot) {
    case Upshot::Mate: return verb("mate");
    case Upshot::Throne: return verb("win") + " by the throne";
    case Upshot::Win: return verb("win") + " the game";
    case Upshot::Draw: return verb("draw");
    case Upshot::Promotion: return verb("promote") + " on " + square;
    case Upshot::Capture: return "takes " + named;
    case Upshot::Attack: return "attacks " + named;
    default:
      return verb("win") + ' ' + named + (price ? fmt::format(" for a {}", pieceName(*price)) : "");
  }
}

}  // namespace

Explanation explain(engine::Engine& engine, const View& view, const engine::Line& played,
                    const engine::Line& better, std::uint64_t nodes) {
  engine.reset();
  Explanation gesture;
  // The nearer a reason lies, the plainer it is.
  for (const Horizon horizon : {Horizon{10, 4, 50}, Horizon{16, 12, 150}}) {
    const PlayedLine actual(engine, view, played, nodes, horizon);
    const PlayedLine best(engine, view, better, nodes, horizon);
    if (const auto difference = differenceOf(actual, best, view.turn, horizon.leastGain))
      return *difference;
    gesture = std::min(actual.gesture(false), best.gesture(true),
                       [](const auto& a, const auto& b) { return a.upshot < b.upshot; });
  }
  return gesture;
}

std::string describe(const Explanation& explanation) {
  const PlayedMove& key = explanation.key();
  const std::string move =
      (key.kind == MoveKind::Turn ? fmt::format("the {}'s turn ", pieceName(key.piece)) : "") +
      withoutSuffix(key.san);
  if (explanation.upshot == Upshot::Failed) {
    return fmt::format("It gives up the {} on {}, which cannot capture.",
                       pieceName(explanation.piece->type), squareName(explanation.piece->square));
  }
  if (!explanation.hasKey())
    return explanation.upshot == Upshot::Draw ? "It draws at once." : "It ends the game.";
  std::string text =
      explanation.upshot == Upshot::Position
          ? fmt::format("It costs position more than material, and the answer is {}", move)
          : fmt::format("It {} {}, which {}", explanation.isMissed ? "misses" : "allows", move,
                        upshotOf(explanation));
  const char* joint = explanation.marks.size() == 1 ? ", given a mark on " : ", given marks on ";
  for (const Square square : explanation.marks)
    text += std::exchange(joint, " and ") + std::string(squareName(square));
  return text + '.';
}

}  // namespace toothless::study
