#include "toothless/bot/bot.hpp"

#include <algorithm>
#include <csignal>

#include "toothless/bot/key_file.hpp"
#include "toothless/cli/command.hpp"
#include "toothless/cli/engine_arguments.hpp"
#include "toothless/core/text.hpp"

namespace toothless::cli {
namespace {

std::atomic<bot::Stop> botStop = bot::Stop::No;

void askBotToStop(int signal) {
  const bool isFirstCtrlC = signal == SIGINT && botStop == bot::Stop::No;
  botStop = isFirstCtrlC ? bot::Stop::AfterItsGames : bot::Stop::Now;
}

bot::Joining parseJoining(std::string_view text) {
  if (text == "nobody") return bot::Joining::Nobody;
  if (text == "bots") return bot::Joining::Bots;
  if (text != "anyone") refuse("--join is nobody, bots or anyone, not {}", quote(text));
  return bot::Joining::Anyone;
}

bot::TimeControl clockIn(std::string_view option, std::string_view text) {
  const lab::MoveLimits clock = parseTimeControl(text, option);
  return {*clock.clock, clock.increment};
}

std::string eventIdIn(std::string_view text) {
  constexpr std::string_view kFolder = "/events/";
  std::string_view id = trim(text);
  if (const std::size_t place = id.find(kFolder); place != std::string_view::npos) {
    id.remove_prefix(place + kFolder.size());
    id = id.substr(0, id.find_first_of("/?#"));
  }
  if (id.empty() || !std::ranges::all_of(id, [](unsigned char c) { return std::isalnum(c); }))
    refuse("--event is an event's id or its address, not {}", quote(text));
  return std::string(id);
}

class BotRun {
 public:
  std::vector<Argument> arguments() {
    return {
        {"--server", &server_, "Its address, such as https://chess.example.org", kRequired},
        {"--engine", &plan_.engine.spec.command,
         "The command that starts an engine, or random; this engine by default"},
        {"--option", &options_, "A UCI option, as NAME=VALUE; may be repeated"},
        {"--name", &plan_.name, "The name to take on the server; the engine's own by default"},
        {"--key-file", &keyFile_,
         "Where the name's key is kept; under ~/.local/share/toothless/bots by default"},
        {"--ca-file", &caFile_, "Trust the certificates in this PEM file, and not the system's"},
        {"--variant", &variants_, "May be repeated; all that the engine offers by default"},
        {"--seek", &seeks_, "Keep challenges open in the lobby"},
        {"--challenge", &terms_.opponent, "Keep challenging the player of this name"},
        {"--tc", &clock_, "The clock of its challenges, as seconds+increment"},
        {"--rated", &terms_.isRated, "Its challenges are rated"},
        {"--join", &joining_, "Whose challenges to take from the lobby: nobody, bots or anyone"},
        {"--event", &events_, "Enter this event, by its id or address; may be repeated"},
        {"--concurrency", &plan_.wishes.concurrency, "Games with a clock at a time", {1, 64}},
        {"--opponent-games",
         &opponentGames_,
         "Games with a clock at a time against one opponent; half of --concurrency by default",
         {1, 64}},
        {"--opponent-slow-games",
         &plan_.wishes.opponentSlowGames,
         "Untimed and correspondence games at a time against one opponent",
         {1, 100}},
        {"--max-tc", &longest_, "The longest clock and increment that it accepts"},
        {"--min-tc", &shortest_, "The shortest clock and increment that it accepts"},
        {"--games", &games_, "Stop once this many are decided", {1, 1e9}},
        {"--movetime", &moveTime_, "Milliseconds a move, when no clock is running", {1, 1e9}},
        {"--nodes", &plan_.engine.spec.limits.nodes, "The most nodes a move", {1, 1e15}},
        {"--depth", &depth_, "The greatest depth a move", {1, 200}},
        {"--patience",
         &patience_,
         "Seconds for the engine to start, or to be silent when no clock is running",
         {10, 1e6}},
        {"--overhead",
         &overhead_,
         "Milliseconds kept back from the engine's clock, for the network",
         {0, 1e6}}};
  }

  int run() {
    const auto address = bot::Address::parse(server_);
    if (!caFile_.empty() && !address.isSecure) refuse("--ca-file is for an https:// server");
    completePlan();
    const auto keyPath = keyFile_.empty() ? bot::KeyFile::usualPath(address, plan_.name)
                                          : std::filesystem::path(keyFile_);
    auto keyFile = std::make_unique<bot::KeyFile>(keyPath);
    const bot::Api api(address, caFile_, keyFile->key());
    bot::Bot player(api, plan_, botStop);
    std::signal(SIGINT, askBotToStop);
    std::signal(SIGTERM, askBotToStop);
    // nohup has asked for it to be ignored.
    if (std::signal(SIGHUP, askBotToStop) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    int status = 0;
    try {
      player.run();
    } catch (const InputError& error) {
      fmt::print(stderr, "toothless: {}\n", error.what());
      status = kExitBadInput;
    }
    keyFile.reset();
    // Returning would wait for every engine to finish its thought. They end when this process does.
    std::_Exit(status);
  }

 private:
  std::optional<bot::ChallengeTerms> seek() const {
    const bool challenges = !terms_.opponent.empty();
    if (seeks_ && challenges) refuse("give only one of --seek and --challenge");
    if (!seeks_ && !challenges) {
      if (terms_.isRated || clock_ != kUsualClock)
        refuse("--tc and --rated are for the bot's own challenges: add --seek or --challenge");
      return std::nullopt;
    }
    return bot::ChallengeTerms{terms_.opponent, clockIn("--tc", clock_), terms_.isRated};
  }

  void completePlan() {
    lab::PlayerSpec& spec = plan_.engine.spec;
    if (spec.command.empty()) spec.command = thisEngine();
    spec.options = parseEngineOptions(options_);
    spec.limits.moveTime = bot::Milliseconds(moveTime_);
    if (depth_ > 0) spec.limits.depth = depth_;
    plan_.engine.overhead = bot::Milliseconds(overhead_);
    plan_.engine.patience = std::chrono::seconds(patience_);

    bot::Wishes& wishes = plan_.wishes;
    wishes.seek = seek();
    wishes.joining = parseJoining(joining_);
    wishes.shortest = clockIn("--min-tc", shortest_);
    wishes.longest = clockIn("--max-tc", longest_);
    if (!wishes.shortest.isWithin(wishes.longest))
      refuse("--min-tc {} is more than --max-tc {}", shortest_, longest_);
    wishes.opponentGames = opponentGames_ > 0 ? opponentGames_ : (wishes.concurrency + 1) / 2;
    if (games_ > 0) wishes.games = games_;
    for (const std::string& listed : variants_) {
      for (const auto variant : split(listed, ","))
        wishes.variants.push_back(parseVariant(trim(variant)));
    }
    for (const std::string& event : events_) plan_.events.push_back(eventIdIn(event));

    const bot::Repertoire repertoire = repertoireOf(plan_.engine, wishes.variants);
    plan_.playable = repertoire.variants;
    if (wishes.variants.empty()) wishes.variants = repertoire.variants;
    if (plan_.name.empty()) plan_.name = repertoire.engineName;
  }

  static constexpr std::string_view kUsualClock = "300+3";

  bot::Plan plan_{.wishes = {.concurrency = 2, .opponentSlowGames = 5}};
  std::string server_;
  std::vector<std::string> options_;
  std::string keyFile_;
  std::string caFile_;
  std::vector<std::string> variants_;
  bool seeks_ = false;
  bot::ChallengeTerms terms_;
  std::string clock_{kUsualClock};
  std::string joining_ = "nobody";
  std::vector<std::string> events_;
  std::string shortest_ = "0+0";
  std::string longest_ = "1800+30";
  int opponentGames_ = 0;
  int games_ = 0;
  int moveTime_ = 2000;
  int depth_ = 0;
  /// Short enough to replace an engine that hangs on its first move, before the game is aborted.
  int patience_ = 10;
  int overhead_ = 300;
};

}  // namespace

int botCommand(const Parse& parse) {
  BotRun bot;
  return parse(bot.arguments()) ? bot.run() : 0;
}

}  // namespace toothless::cli
