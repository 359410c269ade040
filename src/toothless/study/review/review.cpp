#include "toothless/study/review/review.hpp"

#include "toothless/core/in_order.hpp"
#include "toothless/engine/recent_games.hpp"
#include "toothless/engine/value.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/feint/position.hpp"
#include "toothless/study/choices.hpp"

namespace toothless::study {
namespace {

constexpr std::size_t kLongestBetterLine = 6;
constexpr engine::Score kMatedAtOnce{engine::lossIn(2), -1, 0};

/// By the share of a win that the move threw away.
Judgement judge(double loss) {
  if (loss >= 0.2) return Judgement::Blunder;
  if (loss >= 0.12) return Judgement::Mistake;
  return loss >= 0.07 ? Judgement::Inaccuracy : Judgement::Sound;
}

/// A status that an attempt showed was known to its owner all along.
std::string startWithHindsight(const View& end) {
  if (!info(end.variant).hasMarks) return end.startFen;
  auto start = feint::Position::fromFen(end.startFen);
  start.settle(end.shownMarked | end.shownUnmarked, end.shownMarked);
  return start.fen();
}

/// Plays a game again from the start, since views of the finished one would show everything. No
/// view copies the whole history.
class Replay {
 public:
  explicit Replay(const Game& game)
      : game_(game.variant(), startWithHindsight(game.view(Viewer::Referee))) {}

  Game& game() { return game_; }

  /// False if that ended the game. With hindsight the referee may see an end that the record played
  /// through.
  bool play(const PlayedMove& played) {
    game_.replay(played.recorded);
    return !game_.outcome().isOver() || game_.outcome().isClaimableDraw();
  }

  /// Good until the next call.
  const View& view(Viewer viewer) {
    View next = withoutHistory(viewer, game_.ply());
    const std::vector<PlayedMove>& moves = game_.history();
    if (info(next.variant).hasMarks) {
      // The engine reads every move for what it says of the marks.
      next.history = std::move(view_.history);
      next.history.insert(next.history.end(), moves.begin() + std::ssize(next.history),
                          moves.end());
    } else {
      // Only a position that could be repeated matters.
      const int recent =
          std::min({game_.ply(), next.quietPlies, info(next.variant).noProgressLimit});
      next.startFen = withoutHistory(viewer, game_.ply() - recent).fen;
      next.history.assign(moves.end() - recent, moves.end());
    }
    return view_ = std::move(next);
  }

 private:
  View withoutHistory(Viewer viewer, int ply) const {
    return game_.viewWith(viewer, ply, {.playsOn = true, .mostMoves = 0});
  }

  Game game_;
  View view_;
};

/// A short search may prune a quiet mate, so the rules are asked. A mate by an attempt is left to
/// the search, since it may hang on a mark that the mover does not know.
bool allowsMate(Game& record, const PlayedMove& played) {
  record.replay(played.recorded);
  const bool allows = std::ranges::any_of(choicesInPlace(record), [](const PlayedMove& reply) {
    return !reply.attempt && reply.san.ends_with('#');
  });
  record.rewind(1);
  return allows;
}

/// Empty for all of them.
std::vector<Move> movesToCompare(Game& record, const View& view, Move played) {
  std::vector<Move> moves;
  if (!view.legal.empty()) return moves;
  moves = movesOf(surelyPlayable(record, view));
  // A null move that leaves nothing certain to compare gets the search of every move.
  if (played) moves.push_back(played);
  return moves;
}

std::vector<Move> movesThatAvoidMate(Game& record, const View& view) {
  std::vector<Move> moves;
  for (const PlayedMove& choice : surelyPlayable(record, view)) {
    if (!allowsMate(record, choice)) moves.push_back(choice.move);
  }
  return moves;
}

std::uint64_t nodesFor(const ReviewPlan& plan, Variant variant) {
  return plan.nodes > 0 ? plan.nodes : traitsOf(variant).tuning.reviewNodes;
}

/// It ends before any attempt that the record's marks would send another way, or do not tell.
std::vector<PlayedMove> asTheRecordHasIt(Game& record, std::span<const PlayedMove> supposed) {
  std::vector<PlayedMove> line = spellOutInPlace(record, movesOf(supposed));
  const auto agrees = [](const PlayedMove& real, const PlayedMove& guess) {
    return real.kind == guess.kind && real.attempt.has_value() == guess.attempt.has_value();
  };
  line.erase(std::ranges::mismatch(line, supposed, agrees).in1, line.end());
  return line;
}

/// The searches are given only the mover's view. The record then says how their lines would go.
/// `explorer` is for positions off the game's line.
ReviewedMove reviewMove(engine::Engine& engine, engine::Engine& explorer, Replay& replay,
                        const PlayedMove& played, const ReviewPlan& plan) {
  const View& view = replay.view(viewerFor(played.mover));
  const bool isMated = played.move && allowsMate(replay.game(), played);
  const engine::Limits limits{
      .nodes = nodesFor(plan, view.variant),
      .searchMoves = isMated ? movesThatAvoidMate(replay.game(), view)
                             : movesToCompare(replay.game(), view, played.move)};
  if (isMated && limits.searchMoves.empty())
    return {played, forWhite(kMatedAtOnce, view.turn), forWhite(kMatedAtOnce, view.turn)};
  engine::Line best = engine.analyse(view, limits, plan.stop).lines[0];
  engine::Line actual = best;
  const auto alone = [&](Move move) {
    return engine.analyse(view, {.nodes = *limits.nodes / 2, .searchMoves = {move}}, plan.stop)
        .lines[0];
  };
  if (played.move && best.moves[0] != played.move)
    actual = isMated ? engine::Line{kMatedAtOnce, {played.move}} : alone(played.move);
  // A closer look may have found trouble that no move avoids, so the rival gets the same look.
  const auto judgement = [&] {
    return judge(best.score.winProbability - actual.score.winProbability);
  };
  if (judgement() != Judgement::Sound) best = alone(best.moves[0]);
  if (actual.score.centipawns > best.score.centipawns) best.score = actual.score;

  ReviewedMove reviewed{played, forWhite(best.score, view.turn), forWhite(actual.score, view.turn),
                        judgement()};
  if (reviewed.judgement != Judgement::Sound) {
    constexpr int kShareForEachFurtherMove = 12;
    reviewed.why =
        explain(explorer, view, actual, best, 1 + *limits.nodes / kShareForEachFurtherMove);
    reviewed.refutation = asTheRecordHasIt(replay.game(), reviewed.why->line);
    best.moves.resize(std::min(best.moves.size(), kLongestBetterLine));
    reviewed.better = spellOutInPlace(replay.game(), best.moves);
  }
  return reviewed;
}

/// Reviews moves of one game, in rising order. Each is judged by a fresh search, so it does not
/// matter which others this has seen.
class MoveReviewer {
 public:
  MoveReviewer(const Game& game, const ReviewPlan& plan) : game_(game), plan_(plan) {
    // Only with marks do its views hold the whole game.
    if (info(game.variant()).hasMarks) engine::followOneGame(engine_);
  }

  /// Nothing is made of another share's move, or of one after the end.
  ReviewedMove operator()(int ply) {
    const std::vector<PlayedMove>& moves = game_.history();
    while (goesOn_ && replay_.game().ply() < ply)
      goesOn_ = replay_.play(moves[replay_.game().ply()]);
    if (!goesOn_ || ply % plan_.shares != plan_.share) return {};
    engine_.newGame();
    return reviewMove(engine_, explorer_, replay_, moves[ply], plan_);
  }

 private:
  const Game& game_;
  const ReviewPlan& plan_;
  /// Clearing a large table would be most of a quick review's work.
  engine::Engine engine_{
      {.hashMegabytes = nodesFor(plan_, game_.variant()) > 20'000 ? 4 : 1, .seed = 0}};
  engine::Engine explorer_{{.hashMegabytes = 1, .seed = 0}};
  Replay replay_{game_};
  bool goesOn_ = true;
};

void recordOdds(std::vector<OddsHistory>& histories, const engine::Engine& engine,
                const View& view) {
  for (const Color color : kColors) {
    for (const auto& [square, believed] : engine.beliefsAbout(view, color)) {
      const PieceView& piece = *view.pieceOn(square);
      for (OddsHistory& history : histories) {
        if (history.piece.origin != piece.origin || !piece.odds) continue;
        history.counted.push_back(*piece.odds);
        history.believed.push_back(believed);
      }
    }
  }
}

/// The view is of the position before the move.
void recordReveals(std::vector<OddsHistory>& histories, const View& view,
                   const PlayedMove& played) {
  if (!played.attempt) return;
  const Square attacker = view.pieceOn(played.move.from())->origin;
  const Square target = view.pieceOn(played.attempt->target)->origin;
  for (OddsHistory& history : histories) {
    const Square origin = history.piece.origin;
    if (history.revealedAt || (origin != attacker && origin != target)) continue;
    history.revealedAt = static_cast<int>(view.history.size());
    if (origin == attacker && played.kind == MoveKind::Capture) history.took = played.target;
  }
}

}  // namespace

engine::Score forWhite(engine::Score score, Color mover) {
  if (mover == White) return score;
  if (score.mateIn) score.mateIn = -*score.mateIn;
  return {-score.centipawns, score.mateIn, 1 - score.winProbability};
}

Review review(const Game& game, const ReviewPlan& plan) {
  const bool hasMarks = info(game.variant()).hasMarks;
  const bool hasOdds = hasMarks && plan.share == 0;
  engine::Engine reader({.hashMegabytes = 1});
  engine::followOneGame(reader);
  Replay replay(game);
  Game& replayed = replay.game();
  Review result;
  for (const PieceView& piece : replayed.view(Viewer::Referee).pieces) {
    if (hasOdds && !piece.revealed) result.odds.push_back({piece});
  }

  if (plan.onProgress && game.ply() > 0) plan.onProgress(0, game.ply());
  const auto take = [&](ReviewedMove reviewed) {
    if (plan.stop.stop_requested()) return false;
    if (replayed.ply() % plan.shares == plan.share) result.moves.push_back(std::move(reviewed));
    if (hasOdds) {
      const View& shown = replay.view(Viewer::Spectator);
      recordOdds(result.odds, reader, shown);
      recordReveals(result.odds, shown, game.history()[replayed.ply()]);
    }
    if (!replay.play(game.history()[replayed.ply()]) || replayed.ply() == game.ply()) return false;
    if (plan.onProgress) plan.onProgress(replayed.ply(), game.ply());
    return true;
  };
  runInOrder(0, game.ply(), plan.threads, [&] { return MoveReviewer(game, plan); }, take);
  if (plan.stop.stop_requested()) return result;
  const std::vector<Tension> tensions = tensionsIn(replayed);
  for (int ply = plan.share; ply < replayed.ply(); ply += plan.shares)
    result.moves[ply / plan.shares].tension = tensions[ply];
  if (hasOdds) result.markings = gradesOfMarkings(replayed, 1 + nodesFor(plan, game.variant()) / 4);
  if (plan.onProgress) plan.onProgress(game.ply(), game.ply());
  return result;
}

}  // namespace toothless::study
