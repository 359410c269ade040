#include "toothless/lab/match/match.hpp"

#include <ctime>
#include <set>

#include "toothless/core/error.hpp"
#include "toothless/core/in_order.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/feint/marking_table.hpp"
#include "toothless/engine/search/chance.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/lab/fingerprint.hpp"
#include "toothless/lab/match/adjudicator.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

using Players = std::array<std::unique_ptr<Player>, 2>;

int halfPointsFor(Color color, Outcome outcome) {
  return outcome.result == Result::Draw ? 1 : outcome.result == winFor(color) ? 2 : 0;
}

/// Referees one game. Each player is shown only its own view, unless the plan says otherwise.
class GameRunner {
 public:
  /// `earlier` holds the second player's markings so far in the run, and gains this game's.
  GameRunner(const MatchPlan& plan, Players& players, int number, std::vector<Bitboard>& earlier)
      : plan_(plan),
        players_(players),
        earlier_(earlier),
        number_(number),
        opening_(plan.openings[number / 2 % plan.openings.size()]),
        game_(plan.variant, opening_.fen),
        sideLimits_{specOf(White).limits, specOf(Black).limits} {
    if (plan.decidingLead) {
      adjudicator_.emplace(Adjudicator::Terms{*plan.decidingLead, 6, 12, 70},
                           info(plan.variant).hasDraws);
    }
  }

  MatchGame play() {
    for (const Color color : kColors) forfeitOnFault(color, [&] { prepare(color); });
    for (const std::string& move : opening_.moves) {
      // A book's line may pass a draw that nobody claimed.
      if (game_.outcome().isOver() && !game_.outcome().isClaimableDraw()) break;
      game_.replay(move);
    }
    while (!game_.outcome().isOver()) forfeitOnFault(game_.turn(), [&] { takeTurn(game_.turn()); });

    const Color first = seatOf(White) == 0 ? White : Black;
    const View truth = game_.view(Viewer::Referee);
    if (plan_.pairsInRun > 1 && truth.marks.at(~first))
      earlier_.push_back(engine::asWhites(~first, *truth.marks.at(~first)));
    for (Forecast& forecast : forecasts_)
      forecast.score = halfPointsFor(first, game_.outcome()) / 2.0;
    return {.record = record(),
            .outcome = game_.outcome(),
            .halfPoints = halfPointsFor(first, game_.outcome()),
            .fault = fault_,
            .color = first,
            .marking = truth.marks.at(first),
            .beliefLoss = beliefLoss_,
            .fingerprint = fingerprintOf(game_),
            .style = styleOf(truth, first),
            .forecasts = std::move(forecasts_)};
  }

 private:
  int seatOf(Color color) const { return (number_ + color) % 2; }
  const PlayerSpec& specOf(Color color) const { return plan_.players.at(seatOf(color)); }
  std::unique_ptr<Player>& playerOf(Color color) { return players_.at(seatOf(color)); }

  template <class Action>
  void forfeitOnFault(Color color, const Action& action) {
    if (game_.outcome().isOver()) return;
    try {
      action();
    } catch (const EngineFault& fault) {
      const bool flagged =
          dynamic_cast<const EngineTimeout*>(&fault) && sideLimits_.at(color).clock;
      fault_ = fmt::format("{} {}", specOf(color).name, flagged ? "ran out of time" : fault.what());
      flagged ? game_.flag(color) : game_.declare({winFor(~color), Reason::Forfeit});
      playerOf(color).reset();
    }
  }

  void prepare(Color color) {
    auto& player = playerOf(color);
    if (!player) player = Player::start(specOf(color), plan_.variant, plan_.patience);
    // A colour keeps its seed through a pair, so that twins pick the same marks in both games.
    Random random(plan_.seed, number_ / 2 * 2 + color);
    player->newGame(random.next());
    if (!game_.needsMarks(color)) return;
    if (seatOf(color) == 0 && plan_.pairsInRun > 1) player->recall(earlier_);
    std::optional<Bitboard> kept = specOf(color).marking;
    if (specOf(color).marksAtRandom) kept = feint::randomMarking(White, random);
    if (seatOf(color) == 1 && !earlier_.empty()) kept = earlier_[0];
    const std::string marks = kept ? feint::markingText(engine::asWhites(color, *kept))
                                   : player->chooseMarks(game_.view(viewerFor(color)), color);
    try {
      game_.mark(color, feint::parseMarking(marks));
    } catch (const InputError& error) {
      throw EngineFault(
          fmt::format("chose the illegal marking {}: {}", quote(marks), error.what()));
    }
  }

  View viewFor(Color color) const {
    View view = game_.view(viewerFor(color));
    if (specOf(color).visibility != Visibility::BothMarkings) return view;
    // The opponent's statuses are given as revealed, which any engine will believe.
    const std::string truth = game_.view(Viewer::Referee).startFen;
    for (std::size_t i = truth.rfind(' '); i < truth.size(); ++i) {
      if (view.startFen[i] == '?') view.startFen[i] = upperCase(truth[i]);
    }
    return view;
  }

  void adjudicate(Color color, std::optional<int> centipawns) {
    if (!adjudicator_ || game_.outcome().isOver()) return;
    if (centipawns && color == Black) centipawns = -*centipawns;
    const Result result = adjudicator_->after(centipawns, game_.ply());
    isAdjudicated_ = result != Result::Undecided;
    if (isAdjudicated_)
      game_.declare({result, result == Result::Draw ? Reason::Agreement : Reason::Resignation});
  }

  void takeTurn(Color color) {
    const View view = viewFor(color);
    const auto start = Process::Clock::now();
    const auto [move, centipawns, winProbability, beliefs] =
        playerOf(color)->chooseMove(view, sideLimits_);
    MoveLimits& limits = sideLimits_.at(color);
    if (limits.clock) {
      *limits.clock -= std::chrono::round<Milliseconds>(Process::Clock::now() - start);
      if (limits.clock->count() < 0) throw EngineTimeout();
      *limits.clock += limits.increment;
    }
    if (seatOf(color) == 0 && view.moveNumber == kBeliefMove && !beliefs.empty()) {
      beliefLoss_ = judgeBeliefs(beliefs, view, game_.view(Viewer::Referee));
    }
    if (seatOf(color) == 0 && centipawns) {
      const double usual = engine::toScore(*centipawns, plan_.variant).winProbability;
      forecasts_.push_back({*centipawns, winProbability.value_or(usual)});
    }
    try {
      game_.play(move);
    } catch (const InputError& error) {
      throw EngineFault(fmt::format("played the illegal move {}: {}", quote(move), error.what()));
    }
    comments_.resize(game_.ply());
    if (limits.clock) comments_.back() = pgn::clockComment(limits.clock->count());
    adjudicate(color, centipawns);
  }

  pgn::Record record() const {
    const MoveLimits& limits = specOf(White).limits;
    pgn::Record record = pgn::recordOf(
        game_.view(Viewer::Referee),
        {{"Event", "Toothless match"},
         {"Date", pgn::dateText(std::time(nullptr))},
         {"Round", std::to_string(number_ + 1)},
         {"White", specOf(White).name},
         {"Black", specOf(Black).name},
         {"TimeControl", limits.clock
                             ? pgn::timeControlText(limits.clock->count(), limits.increment.count())
                             : "-"}});
    std::vector<pgn::Ply>& plies = record.moves.plies;
    for (std::size_t ply = 0; ply < comments_.size(); ++ply) plies[ply].comment = comments_[ply];
    std::string& last = plies.empty() ? record.moves.comment : plies.back().comment;
    last += (last.empty() ? "" : " ") + (fault_.empty() ? describe(game_.outcome()) : fault_);
    if (isAdjudicated_) record.setTag("Termination", "adjudication");
    return record;
  }

  const MatchPlan& plan_;
  Players& players_;
  std::vector<Bitboard>& earlier_;
  int number_;
  const Opening& opening_;
  Game game_;
  std::array<MoveLimits, 2> sideLimits_;
  std::vector<std::string> comments_;
  std::string fault_;
  std::optional<Adjudicator> adjudicator_;
  bool isAdjudicated_ = false;
  std::optional<BeliefLoss> beliefLoss_;
  std::vector<Forecast> forecasts_;
};

/// Checks that both engines start, and gives them names that differ.
void checkEngines(MatchPlan& plan) {
  const auto isDealt = [](const PlayerSpec& spec) { return spec.marking || spec.marksAtRandom; };
  if (plan.pairsInRun > 1 || std::ranges::any_of(plan.players, isDealt)) {
    for (const Opening& opening : plan.openings) {
      if (!Game(plan.variant, opening.fen).view(Viewer::Spectator).hasQuota)
        refuse("fixed markings and rematches need Feint Chess from the usual start");
    }
  }
  for (PlayerSpec& spec : plan.players) {
    if (spec.visibility != Visibility::OwnView && !info(plan.variant).hasMarks) {
      refuse("only in Feint Chess can a player be shown anything but its own view");
    }
    try {
      const std::string name = Player::start(spec, plan.variant, plan.patience)->name();
      if (spec.name.empty()) spec.name = name;
    } catch (const EngineFault& fault) {
      refuse("{} is no working UCI engine: it {}", quote(spec.command), fault.what());
    }
  }
  if (plan.players[0].name != plan.players[1].name) return;
  plan.players[0].name += " (first)";
  plan.players[1].name += " (second)";
}

}  // namespace

MatchScore playMatch(MatchPlan plan, const PairCallback& onPair) {
  checkEngines(plan);
  MatchScore score;
  std::set<std::pair<std::size_t, std::size_t>> seen;
  const int scoredInRun = std::max(plan.pairsInRun - 1, 1);
  const auto makeWorker = [&] {
    return [&, players = Players()](int run) mutable {
      std::vector<GamePair> pairs;
      std::vector<Bitboard> earlier;
      for (int pair = run * plan.pairsInRun; pair < (run + 1) * plan.pairsInRun; ++pair) {
        pairs.push_back({{GameRunner(plan, players, 2 * pair, earlier).play(),
                          GameRunner(plan, players, 2 * pair + 1, earlier).play()}});
      }
      return std::vector(pairs.end() - scoredInRun, pairs.end());
    };
  };
  const auto take = [&](GamePair& pair) {
    const auto& [one, other] = pair.games;
    pair.isRepeat = !seen.emplace(one.fingerprint, other.fingerprint).second;
    if (pair.isRepeat) {
      ++score.repeatedPairs;
    } else {
      score.first.addPair(one.halfPoints, other.halfPoints);
      score.white.addPair(halfPointsFor(White, one.outcome), halfPointsFor(White, other.outcome));
      score.mirroredPairs += one.fingerprint == other.fingerprint;
    }
    onPair(pair, score);
    return !plan.sprt || std::abs(score.first.logLikelihoodRatio(*plan.sprt)) < plan.sprt->bound();
  };
  runInOrder(0, (plan.pairs + scoredInRun - 1) / scoredInRun, plan.concurrency, makeWorker,
             [&](std::vector<GamePair> pairs) { return std::ranges::all_of(pairs, take); });
  return score;
}

}  // namespace toothless::lab
