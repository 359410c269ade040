#include "toothless/lab/match/match.hpp"

#include <cmath>

#include <fmt/format.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/engine_arguments.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/feint/marking_table.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/lab/match/opening_book.hpp"

namespace toothless::cli {
namespace {

std::string standing(const lab::Tally& tally, const std::optional<lab::Sprt>& sprt) {
  const lab::Estimate score = tally.score();
  const lab::Estimate elo = tally.elo();
  std::string text = fmt::format(
      "{} games: +{} ={} -{}, {:.1f}% ({:.1f} to {:.1f}), Elo {:+.0f} ({:+.0f} to {:+.0f})",
      tally.games(), tally.wins(), tally.draws(), tally.losses(), 100 * score.value,
      100 * score.low, 100 * score.high, elo.value, elo.low, elo.high);
  if (sprt)
    text += fmt::format(", LLR {:.2f} of ±{:.2f}", tally.logLikelihoodRatio(*sprt), sprt->bound());
  return text;
}

lab::Visibility parseVisibility(std::string_view text) {
  if (text == "own") return lab::Visibility::OwnView;
  if (text == "chess") return lab::Visibility::Chess;
  if (text != "all") refuse("a player sees own, chess or all, not {}", quote(text));
  return lab::Visibility::BothMarkings;
}

void printRepeatsAndColors(const lab::MatchScore& score) {
  if (score.repeatedPairs > 0)
    fmt::print("Not scored: {} games, identical to earlier ones.\n", 2 * score.repeatedPairs);
  if (score.mirroredPairs > 0)
    fmt::print("Pairs that are one game played twice: {}.\n", score.mirroredPairs);
  const lab::Tally& white = score.white;
  const auto [value, low, high] = white.score();
  fmt::print("White: +{} ={} -{}, {:.1f}% ({:.1f} to {:.1f}). Black: {:.1f}%.\n", white.wins(),
             white.draws(), white.losses(), 100 * value, 100 * low, 100 * high, 100 * (1 - value));
}

void printFeintTally(const lab::FeintTally& tally) {
  fmt::print("The first engine's commonest marking: {:.1f}% of games\n",
             100 * tally.commonestMarking());
  const lab::BeliefLoss loss = tally.total();
  if (loss.pieces == 0) return;
  const lab::Estimate saving = tally.saving();
  fmt::print(
      "The first engine's log-loss at move {}, in {} games: {:.3f}, and the counting odds' {:.3f}, "
      "so {:.1f}% less ({:.1f} to {:.1f})\n",
      lab::kBeliefMove, tally.gamesJudged(), loss.believed / loss.pieces,
      loss.counted / loss.pieces, 100 * saving.value, 100 * saving.low, 100 * saving.high);
}

class Profile {
 public:
  void add(const lab::MatchGame& game) {
    ++games_;
    oddOpenings_ += game.style.opensOddly;
    castlings_ += game.style.castles;
    if (game.halfPoints == 2) pliesOfWins_.push_back(std::ssize(game.record.moves.plies));
    calibration_.addGame(game.forecasts);
    const std::span forecasts(game.forecasts);
    const auto early = std::min<std::size_t>(forecasts.size(), kEarlyMoves);
    byStage_[0].addGame(forecasts.first(early));
    byStage_[1].addGame(forecasts.subspan(early));
  }

  void print() {
    const auto share = [&](int number) {
      const double mean = 1.0 * number / games_;
      return fmt::format("{:.0f}% (±{:.0f})", 100 * mean,
                         100 * lab::kNormal95 * std::sqrt(mean * (1 - mean) / games_));
    };
    fmt::print("The first engine's odd openings: {}. Castling: {}\n", share(oddOpenings_),
               share(castlings_));
    std::ranges::sort(pliesOfWins_);
    if (!pliesOfWins_.empty())
      fmt::print("The first engine's median win: {} plies\n",
                 pliesOfWins_[pliesOfWins_.size() / 2]);
    print(calibration_, "");
    print(byStage_[0], "early ");
    print(byStage_[1], "late ");
  }

 private:
  static constexpr int kEarlyMoves = 20;

  static void print(const lab::Calibration& calibration, std::string_view stage) {
    for (const auto& [forecasts, chance, score] : calibration.tenths()) {
      if (forecasts == 0) continue;
      fmt::print("The first engine's {} {}forecasts of {:.1f}% scored {:.1f}% ({:.1f} to {:.1f})\n",
                 forecasts, stage, 100 * chance, 100 * score.value, 100 * score.low,
                 100 * score.high);
    }
    const auto [scale, even] = calibration.fit();
    fmt::print(
        "The first engine's {}scale: {:.0f} centipawns for log-odds of 1, and even at {:+.0f}\n",
        stage, scale, even);
  }

  int games_ = 0;
  int oddOpenings_ = 0;
  int castlings_ = 0;
  std::vector<std::ptrdiff_t> pliesOfWins_;
  lab::Calibration calibration_;
  std::array<lab::Calibration, 2> byStage_;
};

class MatchRun {
 public:
  std::vector<Argument> arguments() {
    auto& [first, second] = plan_.players;
    return {
        {"--variant", &variant_, variantChoices(), kRequired},
        {"--first", &first.command,
         "The command that starts an engine, random, reader or caller; this engine by default"},
        {"--second", &second.command, "Likewise"},
        {"--first-option", &options_[0], "A UCI option, as NAME=VALUE; may be repeated"},
        {"--second-option", &options_[1], "Likewise"},
        {"--first-name", &first.name, "Its name in the PGN"},
        {"--second-name", &second.name, "Likewise"},
        {"--first-sees", &visibilities_[0],
         "Feint: its own view, the board as chess, or all marks: own, chess or all"},
        {"--second-sees", &visibilities_[1], "Likewise"},
        {"--first-marks", &markings_[0],
         "Feint: a marking that it has in every game, for either colour, or random"},
        {"--second-marks", &markings_[1], "Likewise"},
        {"--rematches",
         &rematches_,
         "Feint: play runs of this many games, in which the second engine keeps its marking and "
         "the first is told it after each. A run's first two games are extra, and not scored",
         {4, 1000}},
        {"--games", &games_, "An even number: each opening is played from both sides", {2, 1e6}},
        {"--tc", &clock_, "A clock, as seconds+increment"},
        {"--movetime", &moveTime_, "Milliseconds a move", {1, 1e9}},
        {"--nodes", &nodes_, "Nodes a move", {1, 1e15}},
        {"--depth", &depth_, "Depth a move", {1, 200}},
        {"--concurrency", &plan_.concurrency, "Games at a time", {1, 256}},
        {"--openings", &openings_,
         "A .pgn file, or a FEN or EPD on each line; random openings by default"},
        {"--encoding", &encoding_, "The encoding of --openings, such as windows-1251"},
        {"--fen", &fen_, "The position that random openings start from, if not the usual one"},
        {"--shuffle", &shuffles_, "Feeble: start each random opening from shuffled facings"},
        {"--opening-plies", &openingPlies_, "The length of random openings", {0, 20}},
        {"--seed", &plan_.seed, "For openings, and for engines that have a Seed option", {0, 1e18}},
        {"--sprt", &sprt_, "Stop once it is clear which Elo gain is nearer, as 0,10"},
        {"--adjudicate",
         &decidingLead_,
         "End a game once both engines agree on this lead in centipawns, or on a draw",
         {1, 30000}},
        {"--patience",
         &patience_,
         "Seconds of silence after which an engine without a clock has hung",
         {0.01, 1e6}},
        {"--profile", &profiles_,
         "Also report the first engine's openings, and how its forecasts came out"},
        {"--pgn", &pgnPath_, "Add the games to this file"}};
  }

  int run() {
    completePlan();
    std::ofstream pgnFile = pgnPath_.empty() ? std::ofstream() : openForAppending(pgnPath_);
    std::array<int, 2> faults{};
    lab::FeintTally feintTally;
    Profile profile;
    auto nextReport = std::chrono::steady_clock::now();
    const auto onPair = [&](const lab::GamePair& pair, const lab::MatchScore& score) {
      const pgn::Record& record = pair.games[0].record;
      if (score.first.games() == 2 && !pair.isRepeat)
        fmt::print("{} against {}\n", *record.tag("White"), *record.tag("Black"));
      if (pair.isRepeat && score.repeatedPairs == 1) {
        printWarning(
            fmt::format("game {} and the next repeat an earlier pair. Repeats are not scored: give "
                        "more openings, or more --opening-plies",
                        *record.tag("Round")));
      }
      for (const lab::MatchGame& game : pair.games) {
        if (!pgnPath_.empty()) append(pgnFile, pgnPath_, pgn::toText(game.record));
        if (game.marking && !pair.isRepeat) feintTally.addMarking(game.color, *game.marking);
        if (game.beliefLoss && !pair.isRepeat) feintTally.addLoss(*game.beliefLoss);
        if (profiles_ && !pair.isRepeat) profile.add(game);
        if (game.fault.empty()) continue;
        ++faults.at(game.outcome.reason == Reason::Timeout ? 0 : 1);
        fmt::print("Game {}: {}\n", *game.record.tag("Round"), game.fault);
      }
      if (const auto now = std::chrono::steady_clock::now(); now >= nextReport) {
        nextReport = now + std::chrono::seconds(5);
        fmt::print("{}\n", standing(score.first, plan_.sprt));
      }
      std::fflush(stdout);
    };
    const lab::MatchScore score = lab::playMatch(plan_, onPair);
    const lab::Tally& total = score.first;

    fmt::print("Pairs with 0 to 2 points: {}\nTime losses: {}. Other forfeits: {}.\n",
               fmt::join(total.pairs(), " "), faults[0], faults[1]);
    printRepeatsAndColors(score);
    if (info(plan_.variant).hasMarks) printFeintTally(feintTally);
    if (profiles_) profile.print();
    if (const auto& sprt = plan_.sprt) {
      const double ratio = total.logLikelihoodRatio(*sprt);
      fmt::print("SPRT: {}\n", std::abs(ratio) < sprt->bound() ? "undecided"
                               : ratio > 0                     ? "H1 accepted"
                                                               : "H0 accepted");
    }
    fmt::print("Final, with 95% intervals: {}\n", standing(total, plan_.sprt));
    return 0;
  }

 private:
  lab::MoveLimits limits() const {
    lab::MoveLimits limits = clock_.empty() ? lab::MoveLimits() : parseTimeControl(clock_);
    limits.nodes = nodes_;
    if (moveTime_ > 0) limits.moveTime = lab::Milliseconds(moveTime_);
    if (depth_ > 0) limits.depth = depth_;
    if (!limits.clock && !limits.moveTime && !limits.nodes && !limits.depth)
      refuse("give a limit: --tc, --movetime, --nodes or --depth");
    return limits;
  }

  void completePlan() {
    if (games_ % 2 != 0) refuse("--games must be even, since games are played in pairs");
    plan_.variant = parseVariant(variant_);
    if (rematches_ % 2 != 0) refuse("--rematches must be even, since games are played in pairs");
    plan_.pairs = games_ / 2;
    plan_.pairsInRun = std::max(rematches_ / 2, 1);
    if (decidingLead_ > 0) plan_.decidingLead = decidingLead_;
    plan_.patience = lab::Milliseconds(std::llround(patience_ * 1000));
    for (const int seat : {0, 1}) {
      lab::PlayerSpec& player = plan_.players.at(seat);
      if (player.command.empty()) player.command = thisEngine();
      player.limits = limits();
      player.visibility = parseVisibility(visibilities_.at(seat));
      player.marksAtRandom = markings_.at(seat) == "random";
      if (!markings_.at(seat).empty() && !player.marksAtRandom)
        player.marking = engine::parseEitherSidesMarking(markings_.at(seat));
      player.options = parseEngineOptions(options_.at(seat));
    }
    if (!sprt_.empty()) {
      const auto words = split(sprt_, ", ");
      const auto low = words.size() == 2 ? parseNumber<double>(words[0]) : std::nullopt;
      const auto high = low ? parseNumber<double>(words[1]) : std::nullopt;
      if (!high || !(*low < *high))
        refuse("--sprt is two rising Elo gains, such as 0,10, not {}", quote(sprt_));
      plan_.sprt = {*low, *high};
    }
    plan_.openings = openings();
  }

  std::vector<lab::Opening> openings() const {
    constexpr int kMostRandomOpenings = 20'000;
    if (!openings_.empty() + !fen_.empty() + shuffles_ > 1)
      refuse("give only one of --openings, --fen and --shuffle");
    if (!openings_.empty())
      return lab::readOpeningBook(plan_.variant, openings_, printWarning, encoding_);
    const int number = std::min(plan_.pairs * (rematches_ > 0 ? 2 : 1), kMostRandomOpenings);
    if (shuffles_) return lab::shuffledOpenings(plan_.variant, number, openingPlies_, plan_.seed);
    try {
      return lab::randomOpenings(plan_.variant, number, openingPlies_, plan_.seed, fen_);
    } catch (const InputError& error) {
      refuse("--fen: {}", error.what());
    }
  }

  lab::MatchPlan plan_;
  std::string variant_;
  std::array<std::vector<std::string>, 2> options_;
  std::array<std::string, 2> visibilities_{"own", "own"};
  std::array<std::string, 2> markings_;
  int rematches_ = 0;
  bool profiles_ = false;
  int decidingLead_ = 0;
  int games_ = 100;
  std::string clock_;
  int moveTime_ = 0;
  std::optional<std::uint64_t> nodes_;
  int depth_ = 0;
  std::string openings_;
  std::string encoding_;
  std::string fen_;
  bool shuffles_ = false;
  int openingPlies_ = 4;
  std::string sprt_;
  double patience_ = 60;
  std::string pgnPath_;
};

}  // namespace

int matchCommand(const Parse& parse) {
  MatchRun match;
  return parse(match.arguments()) ? match.run() : 0;
}

}  // namespace toothless::cli
