#include "toothless/lab/match/player.hpp"

#include <fmt/format.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/game/marks.hpp"
#include "toothless/lab/match/chess_reading.hpp"
#include "toothless/lab/match/scripted_caller.hpp"
#include "toothless/lab/match/simulating_reader.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

constexpr int kPatiencesBeforeStop = 100;

class RandomMover final : public Player {
 public:
  std::string name() const override { return "Random mover"; }
  void newGame(std::uint64_t seed) override { random_ = Random(seed); }

  std::string chooseMarks(const View& view, Color color) override {
    return feint::markingText(randomMarks(view, color, random_));
  }
  MoveReply chooseMove(const View& view, const std::array<MoveLimits, 2>& /*sideLimits*/) override {
    return {coordinates(view.legal.at(random_.below(static_cast<int>(view.legal.size()))))};
  }

 private:
  Random random_{0};
};

/// Takes the score of the best line, or the beliefs, from an `info` line.
void readInfo(std::string_view line, MoveReply& answer) {
  constexpr int kMate = 30'000;
  const std::vector<std::string_view> words = split(line);
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const auto number = parseNumber<int>(words[i + 1]);
    if (words[i] == "multipv" && number != 1) return;
    if (words[i] == "cp" && number) answer.centipawns = std::clamp(*number, -kMate, kMate);
    if (words[i] == "mate" && number) answer.centipawns = *number > 0 ? kMate : -kMate;
    if (const auto chance = parseNumber<double>(words[i + 1]);
        words[i] == "winprob" && chance >= 0 && chance <= 1)
      answer.winProbability = chance;
    if (words[i] != "beliefs") continue;
    for (const std::string_view word : std::span(words).subspan(i + 1)) {
      const auto parts = split(word, "=");
      const auto square = parts.size() == 2 ? parseSquare(parts[0]) : std::nullopt;
      const auto chance = square ? parseNumber<double>(parts[1]) : std::nullopt;
      if (chance >= 0 && chance <= 1) answer.beliefs[*square] = *chance;
    }
  }
}

/// An engine may be given a network before its variant, so it cannot be relied on to object.
void checkEvalFile(const std::string& path, Variant variant) {
  std::shared_ptr<const engine::Network> network;
  try {
    network = engine::Network::load(path);
  } catch (const InputError&) {
    // Not one of our networks: only the engine can judge it.
    return;
  }
  if (network->serves(variant)) return;
  refuse("the EvalFile {} is a network for {}, not for {}", path, info(network->variant).id,
         info(variant).id);
}

class UciPlayer final : public Player {
 public:
  UciPlayer(const PlayerSpec& spec, Variant variant, Milliseconds patience)
      : process_(spec.command),
        name_(spec.command),
        patience_(patience),
        readsChess_(spec.visibility == Visibility::Chess) {
    if (readsChess_) variant = Variant::Chess;
    const auto offered = handshake();
    const auto variants = offered.find("uci_variant");
    const std::string id(info(variant).id);
    if (variants != offered.end() &&
        (variants->second + ' ').find(" var " + id + ' ') != std::string::npos) {
      send("setoption name UCI_Variant value " + id);
    } else if (variant != Variant::Chess) {
      refuse("{} does not offer {} as a UCI_Variant", name_, id);
    }
    takesSeed_ = offered.contains("seed");
    takesMarkings_ = offered.contains("opponent markings");
    for (const auto& [name, value] : spec.options) {
      if (!offered.contains(lowerCase(name))) refuse("{} has no option {}", name_, quote(name));
      takesSeed_ &= lowerCase(name) != "seed";
      if (lowerCase(name) == "evalfile") checkEvalFile(value, variant);
      send(fmt::format("setoption name {} value {}", name, value));
    }
    send("isready");
    await("readyok", startUpTime());
    if (!lastError_.empty()) refuse("{} says: {}", name_, lastError_);
  }

  std::string name() const override { return name_; }

  void newGame(std::uint64_t seed) override {
    random_ = Random(seed);
    if (takesSeed_) send(fmt::format("setoption name Seed value {}", seed >> 33));
    send("ucinewgame\nisready");
    await("readyok", startUpTime());
  }

  void recall(std::span<const Bitboard> markings) override {
    if (!takesMarkings_) return;
    std::string line = "setoption name Opponent Markings value";
    for (const Bitboard marking : markings) line += ' ' + feint::markingText(marking);
    send(markings.empty() ? line + " <empty>" : line);
  }

  std::string chooseMarks(const View& view, Color color) override {
    if (readsChess_) {
      if (!view.hasQuota) refuse("an engine that reads the board as chess needs the usual start");
      return feint::markingText(marksForChessEngine(color, random_));
    }
    send(fmt::format("position fen {}\ngo marks {}", view.startFen, colorName(color)));
    return await("bestmarks", patience_);
  }

  MoveReply chooseMove(const View& view, const std::array<MoveLimits, 2>& sideLimits) override {
    std::string text = "position fen " + view.startFen + (view.history.empty() ? "" : " moves");
    for (const PlayedMove& played : view.history) text += ' ' + played.recorded;
    if (readsChess_) text = "position " + positionAsChess(view);
    text += "\ngo";
    const MoveLimits& limits = sideLimits.at(view.turn);
    for (const Color color : kColors) {
      if (!limits.clock) break;
      const MoveLimits& shown = sideLimits.at(color).clock ? sideLimits.at(color) : limits;
      text += fmt::format(" {0}time {1} {0}inc {2}", colorName(color)[0], shown.clock->count(),
                          shown.increment.count());
    }
    if (limits.moveTime) text += fmt::format(" movetime {}", limits.moveTime->count());
    if (limits.nodes) text += fmt::format(" nodes {}", *limits.nodes);
    if (limits.depth) text += fmt::format(" depth {}", *limits.depth);
    if (readsChess_) {
      const std::vector<std::string> moves = movesForChessEngine(view);
      if (moves.size() == 1) return {moves[0]};
      text += fmt::format(" searchmoves {}", fmt::join(moves, " "));
    }
    send(text);
    heard_ = {};
    const std::string answer =
        limits.clock ? awaitBy("bestmove", Process::Clock::now() + *limits.clock + Milliseconds(1))
                     : await("bestmove", patience_, limits.moveTime.value_or(Milliseconds(0)));
    heard_.move = answer.substr(0, answer.find_first_of(kWhitespace));
    return heard_;
  }

 private:
  Milliseconds startUpTime() const { return std::max(patience_, Milliseconds(10'000)); }
  void send(std::string_view lines) { process_.send(lines, Process::Clock::now() + patience_); }

  /// The rest of the line, if it starts with the word. Other lines are noted.
  std::optional<std::string> hear(std::string_view word, std::string_view line) {
    constexpr std::string_view kError = "info string error: ";
    if (line.starts_with(word)) return std::string(trim(line.substr(word.size())));
    if (line.starts_with(kError)) lastError_ = line.substr(kError.size());
    if (line.starts_with("info")) readInfo(line, heard_);
    return std::nullopt;
  }

  std::string awaitBy(std::string_view word, Process::Clock::time_point deadline) {
    for (;;) {
      if (auto rest = hear(word, trim(process_.receive(deadline)))) return *rest;
    }
  }

  /// Waits for as long as `info` lines show that the engine is working. One that would work for
  /// ever is told to stop in the end.
  std::string await(std::string_view word, Milliseconds silence, Milliseconds allowed = {}) {
    const auto due = Process::Clock::now() + allowed;
    for (auto deadline = due + silence;;) {
      const std::string line(trim(process_.receive(deadline)));
      if (auto rest = hear(word, line)) return *rest;
      if (!line.starts_with("info")) continue;
      const auto now = Process::Clock::now();
      deadline = std::max(due, now) + silence;
      if (now < due + kPatiencesBeforeStop * silence) continue;
      send("stop");
      return awaitBy(word, deadline);
    }
  }

  /// Each option's description, by its name in lower case.
  std::map<std::string, std::string> handshake() {
    constexpr std::string_view kName = "id name ";
    constexpr std::string_view kOption = "option name ";
    std::map<std::string, std::string> options;
    send("uci");
    const auto deadline = Process::Clock::now() + startUpTime();
    for (std::string line; (line = std::string(trim(process_.receive(deadline)))) != "uciok";) {
      if (line.starts_with(kName)) name_ = line.substr(kName.size());
      if (line.starts_with(kOption)) {
        options[lowerCase(line.substr(0, line.find(" type ")).substr(kOption.size()))] = line;
      }
    }
    return options;
  }

  Process process_;
  std::string name_;
  Milliseconds patience_;
  bool readsChess_;
  Random random_{0};
  MoveReply heard_;
  std::string lastError_;
  bool takesSeed_ = false;
  bool takesMarkings_ = false;
};

}  // namespace

std::unique_ptr<Player> Player::start(const PlayerSpec& spec, Variant variant,
                                      Milliseconds patience) {
  if (spec.command == "random") return std::make_unique<RandomMover>();
  if (spec.command == "reader") return std::make_unique<SimulatingReader>(spec, variant);
  if (spec.command == "caller") return std::make_unique<ScriptedCaller>(spec, variant);
  return std::make_unique<UciPlayer>(spec, variant, patience);
}

}  // namespace toothless::lab
