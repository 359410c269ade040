#include "toothless/server/games/hall.hpp"

#include <spdlog/spdlog.h>

#include "toothless/server/refusal.hpp"

namespace toothless::server {
namespace {

constexpr Millis kBeatInterval = 1000;
constexpr Millis kIdleLimit = 10 * 60 * 1000;

bool awaitsComputer(const LiveGame& game) {
  return game.phase() == Phase::Playing && game.computer() == game.turn();
}

}  // namespace

Hall::Hall(Store& store, Surroundings surroundings)
    : store_(store), surroundings_(std::move(surroundings)), pool_(surroundings_.engineThreads) {
  const Millis stopped = store_.heartbeat();
  std::vector<LiveGame> timed;
  for (const std::string& id : store_.idsToResume()) {
    try {
      Entry& resumed = entry(id);
      if (resumed.game.ticking()) {
        timed.push_back(resumed.game);
      } else {
        consultComputer(resumed);
      }
    } catch (const std::exception& error) {
      spdlog::error("game {} cannot be resumed: {}", id, error.what());
    }
  }
  for (LiveGame& game : timed) game.resume(stopped, now());
  commitAll(std::move(timed));
}

Hall::Entry& Hall::entry(const std::string& id) {
  auto found = entries_.find(id);
  if (found == entries_.end()) {
    auto stored = store_.find(id);
    if (!stored) throw Refusal(Status::NotFound, "there is no such game");
    try {
      found = entries_.emplace(id, Entry{LiveGame(std::move(*stored))}).first;
    } catch (const InputError&) {
      // The referee's reason could tell of a mark.
      throw std::runtime_error("its stored moves do not replay");
    }
  }
  found->second.lastUsed = now();
  return found->second;
}

const LiveGame& Hall::game(const std::string& id) {
  const Entry& found = entry(id);
  if (found.game.isOutOfTime(now())) {
    LiveGame flagged = found.game;
    flagged.flag(now());
    commit(std::move(flagged));
  }
  return found.game;
}

void Hall::commit(LiveGame game) {
  commitAll({std::move(game)});
}

void Hall::commitAll(std::vector<LiveGame> games) {
  std::vector<StoredGame> records;
  for (LiveGame& game : games) {
    if (const auto color = game.computer();
        color && game.phase() == Phase::Marking && game.needsMarks(*color)) {
      game.mark(*color, suggestMarks(game.view(color), *color));
    }
    game.stamp(now());
    records.push_back(game.stored());
  }
  store_.save(records);

  for (const LiveGame& game : games) {
    Entry& changed = entries_.try_emplace(game.id(), Entry{game}).first->second;
    changed.game = game;
    changed.lastUsed = now();
    consultComputer(changed);
  }
  for (const LiveGame& game : games) {
    if (listener_) listener_(game);
  }
}

void Hall::agree(const std::string& id, Offer offer, Color color) {
  constexpr int kEarliestDraw = 40;
  std::vector<LiveGame> changed{game(id)};
  LiveGame& current = changed[0];
  bool agreed = current.agree(offer, color, now());
  if (current.computer()) {
    const bool wantsDraw =
        current.ply() >= kEarliestDraw && entry(id).computerScore.value_or(1) <= 0;
    agreed = (offer != DrawOffer || wantsDraw) && current.agree(offer, ~color, now());
    if (!agreed) current.decline(offer);
  }
  if (agreed && offer == RematchOffer) changed.push_back(current.rematch(now()));
  commitAll(std::move(changed));
}

void Hall::consultComputer(Entry& entry) {
  const LiveGame& game = entry.game;
  entry.ticket = ++lastTicket_;
  if (!awaitsComputer(game)) return;
  engine::Limits limits = engine::limitsForLevel(game.terms().variant, game.terms().level);
  if (const auto& clock = game.terms().clock) {
    limits.timeLeft = engine::Milliseconds(game.timeLeft(game.turn(), now()));
    limits.increment = engine::Milliseconds(clock->increment);
  }
  pool_.submit({game.id(), game.view(game.turn()), game.terms().level, limits,
                [this, id = game.id(), ticket = entry.ticket](const engine::Decision& decision) {
                  surroundings_.post([=, this] { playComputerMove(id, ticket, decision); });
                }});
}

void Hall::playComputerMove(const std::string& id, std::uint64_t ticket,
                            const engine::Decision& decision) {
  try {
    LiveGame moved = game(id);
    if (entry(id).ticket != ticket) return;
    moved.move(moved.turn(), coordinates(decision.move), moved.ply(), now());
    commit(std::move(moved));
    entry(id).computerScore = decision.report.lines[0].score.centipawns;
  } catch (const std::exception& error) {
    spdlog::error("the computer's move in game {} was not stored: {}", id, error.what());
    // The next heartbeat asks again.
    if (entries_.contains(id)) entries_.at(id).ticket = 0;
  }
}

void Hall::tick() {
  std::erase_if(entries_, [&](const auto& pair) {
    const Entry& idle = pair.second;
    return now() - idle.lastUsed > kIdleLimit && !idle.game.ticking() && !awaitsComputer(idle.game);
  });
  const bool beatIsDue = now() - lastBeat_ >= kBeatInterval;
  bool anyClockRuns = false;
  if (beatIsDue) lastBeat_ = now();
  for (auto& [id, held] : entries_) {
    if (held.game.isOutOfTime(now())) game(id);
    if (beatIsDue && held.ticket == 0) consultComputer(held);
    anyClockRuns |= held.game.ticking().has_value();
  }
  if (beatIsDue && anyClockRuns) beat();
}

void Hall::beat() {
  store_.beat(now());
}

}  // namespace toothless::server
