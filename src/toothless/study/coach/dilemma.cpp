#include "toothless/study/coach/dilemma.hpp"

#include "toothless/study/choices.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::study {
namespace {

using Beliefs = std::vector<engine::PieceBelief>;

View latest(const Game& game, Viewer viewer) {
  return game.viewWith(viewer, game.ply(), {.keepsSecrets = true, .playsOn = true});
}

/// Values the moves of one position, from what its mover knows.
class Weigher {
 public:
  Weigher(engine::Engine& engine, const View& given, const DilemmaPlan& plan)
      : engine_(engine),
        plan_(plan),
        view_(latest(gameOf(given), viewerFor(given.turn))),
        game_(gameOf(view_)),
        playable_(surelyPlayable(game_, view_)) {}

  const View& view() const { return view_; }
  bool hasChoice() const { return playable_.size() > 1; }

  /// With the first two choices, and no more.
  Dilemma outline(Square square) {
    Dilemma dilemma{secretPieceOn(view_, square), view_.turn};
    const std::vector<Move> all = movesOf(playable_);
    if (dilemma.piece.color != view_.turn) {
      for (const double marked : {0, 1}) add(dilemma, bestOf(all, {{square, marked}}));
    } else {
      const std::vector<Move> threats = threatsBy(view_, square);
      std::vector<Move> others = all;
      std::erase_if(others, [&](Move move) { return std::ranges::count(threats, move) > 0; });
      if (!threats.empty()) add(dilemma, bestOf(threats, {{square, 1}}));
      if (!others.empty() || threats.empty()) add(dilemma, bestOf(others, {}));
    }
    if (dilemma.choices.size() == 2) {
      const double gain = dilemma.choices[0].ifUnmarked - dilemma.choices[1].ifUnmarked;
      const double risk = dilemma.choices[1].ifMarked - dilemma.choices[0].ifMarked;
      if (gain * risk > 0) dilemma.breakEven = gain / (gain + risk);
    }
    return dilemma;
  }

  Dilemma completed(Dilemma dilemma) {
    for (const Move move : plan_.moves) add(dilemma, move);
    dilemma.suspicion = suspicionOf(engine_, view_, dilemma.piece.square);
    return dilemma;
  }

 private:
  engine::Line search(const View& view, std::vector<Move> moves, Beliefs beliefs) {
    engine_.reset();
    const engine::Limits limits{
        .nodes = plan_.nodes, .searchMoves = std::move(moves), .beliefs = std::move(beliefs)};
    return engine_.analyse(view, limits, plan_.stop).lines[0];
  }

  Move bestOf(std::vector<Move> moves, Beliefs beliefs) {
    return search(view_, std::move(moves), std::move(beliefs)).moves[0];
  }

  void add(Dilemma& dilemma, Move move) {
    const auto isIt = [&](const Prospect& choice) { return choice.move.move == move; };
    if (std::ranges::any_of(dilemma.choices, isIt)) return;
    const std::vector<PlayedMove> spelt = spellOutInPlace(game_, std::span(&move, 1));
    if (spelt.empty()) return;
    const PieceView& piece = dilemma.piece;
    Prospect prospect{spelt[0], 0, 0, beliefAbout(engine_, view_, piece.square)};
    if (piece.color != view_.turn || !valueAsBluff(prospect, piece.origin)) {
      const auto chanceIf = [&](double marked) {
        return search(view_, {move}, {{piece.square, marked}}).score.winProbability;
      };
      prospect.ifMarked = chanceIf(1);
      prospect.ifUnmarked = chanceIf(0);
    }
    dilemma.choices.push_back(std::move(prospect));
  }

  /// False if the move is an attempt or ends the game, so that there is no one reply to judge by.
  bool valueAsBluff(Prospect& prospect, Square origin) {
    if (prospect.move.target) return false;
    game_.replay(prospect.move.recorded);
    const View mine = latest(game_, view_.viewer);
    const View shown = latest(game_, Viewer::Spectator);
    game_.rewind(1);
    if (mine.outcome.isOver()) return false;
    const Square square = pieceFrom(mine, origin)->square;
    prospect.belief = beliefAbout(engine_, shown, square);
    prospect.ifMarked = chanceAfterReply(mine, shown, {square, 1});
    prospect.ifUnmarked = chanceAfterReply(mine, shown, {square, 0});
    return true;
  }

  /// The opponent replies by what is shown and what they believe, and the truth then values that.
  /// A search of the mover's own view would let them see through the bluff.
  /// `unmarked` holds the opponent's pieces that are taken to be so.
  double chanceAfterReply(const View& mine, const View& shown, engine::PieceBelief theirs,
                          Beliefs unmarked = {}) {
    constexpr std::size_t kMostGambles = 2;
    const auto isUnmarked = [&](Move move) {
      return std::ranges::count(unmarked, move.from(), &engine::PieceBelief::square) > 0;
    };
    const auto isPossible = [&](const PlayedMove& reply) {
      return reply.kind != MoveKind::Capture || !isUnmarked(reply.move);
    };
    if (std::ranges::none_of(choicesIn(shown), isPossible)) return shown.check ? 1 : 0.5;
    Beliefs all = unmarked;
    all.push_back(theirs);
    const Move reply = search(shown, {}, all).moves[0];
    const PieceView& replier = *shown.pieceOn(reply.from());
    const double chance = 1 - search(mine, {reply}, unmarked).score.winProbability;
    const bool isGamble =
        !knownStatus(replier) && kindOf(shown, reply) == MoveKind::Capture && !isUnmarked(reply);
    if (!isGamble || unmarked.size() == kMostGambles) return chance;
    // That reply needs a marked piece. Without one they have another.
    unmarked.push_back({replier.square, 0});
    return std::lerp(chanceAfterReply(mine, shown, theirs, unmarked), chance,
                     beliefAbout(engine_, shown, replier.square));
  }

  engine::Engine& engine_;
  const DilemmaPlan& plan_;
  View view_;
  Game game_;
  std::vector<PlayedMove> playable_;
};

}  // namespace

double Dilemma::stakes() const {
  if (!breakEven) return 0;
  return std::min(std::abs(choices[0].ifMarked - choices[1].ifMarked),
                  std::abs(choices[0].ifUnmarked - choices[1].ifUnmarked));
}

Dilemma dilemmaOver(engine::Engine& engine, const View& view, Square square,
                    const DilemmaPlan& plan) {
  Weigher weigher(engine, view, plan);
  return weigher.completed(weigher.outline(square));
}

std::optional<Dilemma> dilemmaIn(engine::Engine& engine, const View& view,
                                 const DilemmaPlan& plan) {
  constexpr std::size_t kMostSuspects = 3;
  constexpr double kLeastStakes = 0.01;
  constexpr double kLeastSwing = 0.08;
  if (!info(view.variant).hasMarks) return std::nullopt;
  Weigher weigher(engine, view, plan);
  if (!weigher.hasChoice()) return std::nullopt;
  std::vector<const PieceView*> suspects = suspectsIn(weigher.view(), ~view.turn);
  suspects.resize(std::min(suspects.size(), kMostSuspects));
  std::optional<Dilemma> greatest;
  for (const PieceView* suspect : suspects) {
    Dilemma dilemma = weigher.outline(suspect->square);
    if (dilemma.stakes() < (greatest ? greatest->stakes() : kLeastStakes)) continue;
    const auto &call = dilemma.choices[0], &safe = dilemma.choices[1];
    const double swing = (call.ifUnmarked - safe.ifUnmarked) + (safe.ifMarked - call.ifMarked);
    if (swing >= kLeastSwing) greatest = std::move(dilemma);
  }
  if (!greatest) return std::nullopt;
  return weigher.completed(*greatest);
}

std::vector<Move> threatsBy(const View& view, Square square) {
  const PieceView& piece = secretPieceOn(view, square);
  const std::vector<const PieceView*> old = preyOf(view, piece);
  const auto isNew = [&](const PieceView* prey) {
    return std::ranges::count(old, prey->origin, &PieceView::origin) == 0;
  };
  Game game = gameOf(view);
  std::vector<Move> threats;
  for (const PlayedMove& choice : choicesInPlace(game)) {
    if (choice.attempt) continue;
    game.replay(choice.recorded);
    const View after = game.viewWith(Viewer::Spectator, game.ply(),
                                     {.keepsSecrets = true, .mostMoves = 0, .onlyPieces = true});
    game.rewind(1);
    if (!after.check && std::ranges::any_of(preyOf(after, *pieceFrom(after, piece.origin)), isNew))
      threats.push_back(choice.move);
  }
  return threats;
}

}  // namespace toothless::study
