#include "toothless/cli/uci/session.hpp"

#include <future>
#include <map>

#include <fmt/format.h>

#include "toothless/cli/terminal/board_text.hpp"
#include "toothless/cli/terminal/status_text.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/static_evaluation.hpp"
#include "toothless/game/perft.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {
namespace {

using engine::Milliseconds;

template <class Iterator>
std::string joined(Iterator first, Iterator last) {
  return fmt::format("{}", fmt::join(first, last, " "));
}

bool isShortage(const std::exception& error) {
  // A thread that finds no room for its stack fails with a system error.
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
         dynamic_cast<const std::system_error*>(&error) != nullptr;
}

std::string causeOf(const std::exception& error) {
  return isShortage(error) ? "there is not enough memory: lower Hash or Threads" : error.what();
}

struct GoRequest {
  engine::Limits limits;
  bool infinite = false;
  bool ponder = false;
};

engine::PieceBelief parseBelief(std::string_view word) {
  const auto parts = split(word, "=");
  const auto square = parts.size() == 2 ? parseSquare(parts[0]) : std::nullopt;
  const auto chance = square ? parseNumber<double>(parts[1]) : std::nullopt;
  if (!chance) refuse("a belief is a square and a chance, such as d8=0.9, not {}", quote(word));
  return {*square, *chance};
}

GoRequest parseGo(std::span<const std::string_view> words, const Game& game) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 50;
  std::map<std::string_view, std::optional<std::int64_t>> numbers;
  for (const std::string_view name :
       split("wtime btime winc binc movestogo depth nodes mate movetime")) {
    numbers[name] = std::nullopt;
  }
  GoRequest request;
  std::string_view list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (numbers.contains(word)) {
      const auto number = ++i < words.size() ? parseNumber<std::int64_t>(words[i]) : std::nullopt;
      if (!number) refuse("go {} needs a number", word);
      numbers[word] = std::clamp<std::int64_t>(*number, 0, kLargest);
    } else if (word == "infinite" || word == "ponder") {
      (word == "ponder" ? request.ponder : request.infinite) = true;
    } else if (word == "searchmoves" || word == "beliefs") {
      list = word;
    } else if (list == "beliefs") {
      request.limits.beliefs.push_back(parseBelief(word));
    } else if (list == "searchmoves") {
      request.limits.searchMoves.push_back(game.parsePlayingOn(word));
    }
  }

  engine::Limits& limits = request.limits;
  const bool white = game.turn() == White;
  const auto small = [](std::int64_t n) {
    return static_cast<int>(std::min<std::int64_t>(n, 999));
  };
  if (const auto n = numbers[white ? "wtime" : "btime"]) limits.timeLeft = Milliseconds(*n);
  if (const auto n = numbers[white ? "winc" : "binc"]) limits.increment = Milliseconds(*n);
  if (const auto n = numbers["movetime"]) limits.moveTime = Milliseconds(*n);
  if (const auto n = numbers["movestogo"]; n > 0) limits.movesToGo = small(*n);
  if (const auto n = numbers["nodes"]) limits.nodes = *n;
  // Reductions can hide a mate at its own depth.
  if (const auto n = numbers["mate"]) limits.depth = 4 * small(*n) + 4;
  if (const auto n = numbers["depth"]) limits.depth = small(*n);
  return request;
}

}  // namespace

UciSession::UciSession(std::function<void(const std::string&)> write) : write_(std::move(write)) {}

bool UciSession::handle(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  const std::vector<std::string_view> words = split(line);
  // The protocol says to skip unknown words and read the rest of the line.
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "quit") {
      stopSearch();
      return false;
    }
    try {
      if (dispatch(words[i], std::span(words).subspan(i + 1))) return true;
    } catch (const std::exception& error) {
      sayError(causeOf(error));
      return true;
    }
  }
  if (!words.empty()) sayError("unknown command " + quote(trim(line)));
  return true;
}

void UciSession::drain() {
  if (endsByItself_ && !pondering_ && search_.joinable()) search_.join();
  stopSearch();
}

void UciSession::say(const std::string& line) {
  const std::scoped_lock lock(outputMutex_);
  write_(line);
}

void UciSession::sayError(std::string_view cause) {
  say(fmt::format("info string error: {}", cause));
}

bool UciSession::dispatch(std::string_view command, Words words) {
  if (command == "uci") {
    identify();
  } else if (command == "isready") {
    say("readyok");
  } else if (command == "setoption") {
    setOption(words);
  } else if (command == "ucinewgame") {
    stopSearch();
    engine_.reset();
  } else if (command == "position") {
    setPosition(words);
  } else if (command == "go") {
    go(words);
  } else if (command == "stop") {
    stopSearch();
  } else if (command == "d") {
    display();
  } else if (command == "eval") {
    evaluate();
  } else if (command == "ponderhit") {
    const std::scoped_lock lock(ponderMutex_);
    pondering_ = false;
    ponderEnded_.notify_all();
  } else {
    return command == "debug" || command == "register";
  }
  return true;
}

void UciSession::identify() {
  say("id name Toothless " TOOTHLESS_VERSION);
  say("id author the Toothless developers");
  for (const std::string& line : describeUciOptions()) say(line);
  say("uciok");
}

void UciSession::setOption(Words words) {
  const auto name = std::ranges::find(words, "name");
  if (name == words.end()) refuse("write setoption name NAME value VALUE");
  const auto value = std::find(name, words.end(), "value");
  UciSettings changed = settings_;
  setUciOption(changed, joined(name + 1, value),
               value == words.end() ? "" : joined(value + 1, words.end()));
  drain();
  engine_.configure(changed.engine);
  if (changed.variant != settings_.variant) {
    game_.emplace(changed.variant);
    lastPosition_.clear();
  }
  settings_ = changed;
}

void UciSession::setPosition(Words words) {
  const std::string text = joined(words.begin(), words.end());
  const std::string before = std::exchange(lastPosition_, {});
  std::optional<Game> game = std::exchange(game_, std::nullopt);
  const auto moves = std::ranges::find(words, "moves");
  std::string toPlay;
  if (game && game->ply() > 0 && text.starts_with(before + ' ')) {
    toPlay = text.substr(before.size());
  } else if (!words.empty() &&
             (words[0] == "startpos" || (words[0] == "fen" && moves > words.begin() + 1))) {
    game = Game::fromLenientFen(settings_.variant,
                                words[0] == "fen" ? joined(words.begin() + 1, moves) : "");
    if (moves != words.end()) toPlay = joined(moves + 1, words.end());
  } else {
    refuse("write position startpos, or position fen FEN, then any moves");
  }
  replayAll(*game, toPlay);
  game_ = std::move(game);
  lastPosition_ = text;
}

const Game& UciSession::game() const {
  if (!game_) refuse("there is no position: the last one was refused");
  return *game_;
}

void UciSession::display() {
  const View view = game().viewPlayingOn(Viewer::Referee);
  const std::string text = boardText(view, White, TextStyle::Plain) + statusText(view);
  for (const std::string_view line : split(text, "\n")) say(std::string(line));
  say("Fen: " + view.fen);
}

void UciSession::evaluate() {
  const View view = game().viewPlayingOn(viewerFor(game().turn()));
  if (view.outcome.isOver() || view.check)
    return say(fmt::format("Final evaluation: none ({})", view.check ? "in check" : "game over"));
  const engine::Score score = engine::staticEvaluation(view, settings_.engine);
  const int forWhite = view.turn == White ? score.centipawns : -score.centipawns;
  say(fmt::format("Final evaluation: {:+.2f} (white side)", forWhite / 100.0));
}

void UciSession::go(Words words) {
  drain();
  if (!words.empty() && words[0] == "perft") return goPerft(words);
  if (!words.empty() && words[0] == "marks") return goMarks(words);
  try {
    GoRequest request = parseGo(words, game());
    engine::Limits& limits = request.limits;
    limits.pondering = &pondering_;
    pondering_ = request.ponder;
    endsByItself_ =
        !request.infinite && (limits.depth || limits.nodes || limits.moveTime || limits.timeLeft ||
                              settings_.engine.level < engine::kMaxLevel);
    search_ = std::jthread(
        [this, request, view = game().viewPlayingOn(viewerFor(game().turn()))](
            const std::stop_token& stop) { think(stop, view, request.limits, request.infinite); });
  } catch (const std::exception& error) {
    sayError(causeOf(error));
    say("bestmove (none)");
  }
}

void UciSession::goPerft(Words words) {
  const auto depth = words.size() > 1 ? parseNumber<int>(words[1]) : std::nullopt;
  if (!depth) refuse("go perft needs a depth");
  std::packaged_task<void(std::stop_token)> count(
      [this, depth, view = game().view(Viewer::Referee)](const std::stop_token& stop) {
        countLines(stop, view, *depth);
      });
  const std::future<void> counted = count.get_future();
  endsByItself_ = true;
  search_ = std::jthread(std::move(count));
  // Scripts send `quit` or `isready` straight after a short count, and expect its total first.
  counted.wait_for(Milliseconds(500));
}

void UciSession::countLines(const std::stop_token& stop, const View& view, int depth) {
  try {
    const auto total = perftUntil(stop, view, depth, [&](Move move, std::uint64_t nodes) {
      say(fmt::format("{}: {}", coordinates(move), nodes));
    });
    if (!total) return say("info string perft stopped");
    say("");
    say(fmt::format("Nodes searched: {}", *total));
  } catch (const std::exception& error) {
    sayError(causeOf(error));
  }
}

void UciSession::goMarks(Words words) {
  const auto color = words.size() > 1 ? parseColor(words[1]) : std::nullopt;
  if (!color) refuse("write go marks white, or go marks black");
  // A position left over from the last game has nothing to mark.
  const bool fresh = game_ && game_->ply() == 0 && game_->needsMarks(*color);
  const View view = (fresh ? *game_ : Game(settings_.variant)).view(viewerFor(*color));
  say("bestmarks " + feint::markingText(engine_.chooseMarks(view, *color)));
}

void UciSession::think(const std::stop_token& stop, const View& view, const engine::Limits& limits,
                       bool infinite) {
  std::string answer = "(none)";
  try {
    answer = bestMoveIn(stop, view, limits);
  } catch (const std::exception& error) {
    sayError(causeOf(error));
  }
  std::unique_lock lock(ponderMutex_);
  ponderEnded_.wait(lock, stop, [&] { return !infinite && !pondering_; });
  say("bestmove " + answer);
}

std::string UciSession::bestMoveIn(const std::stop_token& stop, const View& view,
                                   const engine::Limits& limits) {
  if (view.outcome.isOver()) {
    // An ending that is found on the board is never a win for the side to move.
    say(fmt::format("info depth 0 score {} 0",
                    view.outcome.result == Result::Draw ? "cp" : "mate"));
    return "(none)";
  }
  const engine::Decision decision = decide(stop, view, limits);
  std::string strategy = "info string strategy";
  for (const engine::Choice& choice : decision.report.strategy)
    strategy += fmt::format(" {}={:.6f}", coordinates(choice.move), choice.chance);
  say(strategy);
  sayReport(decision.report);
  const std::vector<Move>& line = decision.report.lines[0].moves;
  if (line.size() < 2 || info(view.variant).hasMarks) return coordinates(decision.move);
  return coordinates(decision.move) + " ponder " + coordinates(line[1]);
}

/// A game is not lost for want of helper threads.
engine::Decision UciSession::decide(const std::stop_token& stop, const View& view,
                                    const engine::Limits& limits) {
  const auto report = [this](const engine::Report& progress) { sayReport(progress); };
  engine::Options options = engine_.options();
  try {
    return engine_.search(view, limits, stop, report);
  } catch (const std::exception& error) {
    if (!isShortage(error) || options.threads == 1) throw;
  }
  sayError(fmt::format("there is not enough memory for {} threads: using one", options.threads));
  options.threads = 1;
  engine_.configure(options);
  return engine_.search(view, limits, stop, report);
}

void UciSession::sayReport(const engine::Report& report) {
  int rank = 0;
  for (const auto& [score, moves] : report.lines) {
    std::string line = fmt::format(
        "info depth {} seldepth {} multipv {} score {} {} nodes {} nps {} hashfull {} time {} pv",
        report.depth, report.selectiveDepth, ++rank, score.mateIn ? "mate" : "cp",
        score.mateIn.value_or(score.centipawns), report.nodes,
        report.nodes * 1000 / std::max<std::int64_t>(report.elapsed.count(), 1),
        report.hashPermille, report.elapsed.count());
    for (const Move move : moves) line += ' ' + coordinates(move);
    say(line);
  }
  if (!info(settings_.variant).hasMarks) return;
  std::string line =
      fmt::format("info string winprob {:.3f} beliefs", report.lines[0].score.winProbability);
  for (const auto& [square, marked] : report.beliefs) {
    line += fmt::format(" {}={:.4f}", squareName(square), marked);
  }
  say(line);
}

void UciSession::stopSearch() {
  search_ = {};
  pondering_ = false;
}

}  // namespace toothless::cli
