#include "toothless/bot/table.hpp"

#include <algorithm>

#include "toothless/bot/backoff.hpp"
#include "toothless/opponent/turn.hpp"

namespace toothless::bot {

Table::Table(const Api& api, const EngineSettings& engine, Log& log, std::string id)
    : api_(api),
      log_(log),
      id_(std::move(id)),
      thinker_(engine),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Table::run(const std::stop_token& stop) {
  for (Backoff backoff; !stop.stop_requested(); backoff.pause()) {
    try {
      follow(stop);
      break;
    } catch (const Unreachable&) {
      // The bot tells of that, once for all its games.
      continue;
    } catch (const std::exception& error) {
      log_.warn(fmt::format("game {}: {}", id_, error.what()));
      // If the game is still the bot's, it gets another table.
      std::this_thread::sleep_for(Backoff::kLongest);
      break;
    }
  }
  thinker_.stop();
  hasLeft_ = true;
}

void Table::follow(const std::stop_token& stop) {
  Connection socket = api_.followGame(id_);
  // Unlike the socket, this says why if the game has gone.
  now_ = api_.game(id_);
  if (choice_) choice_->lastSent = {};
  for (Clock::duration patience{}; !stop.stop_requested();) {
    hear(socket, patience);
    if (isDone()) return;
    patience = Milliseconds(200);
    try {
      if (now_.awaits.at(now_.color) && !now_.offersTakeback && !hasChosen()) {
        think();
        patience = {};
      } else {
        act(socket);
      }
    } catch (const Refusal& refusal) {
      // The game has moved on, and a snapshot is on its way.
      if (refusal.status != Refusal::kConflict) throw;
    }
  }
}

void Table::hear(Connection& socket, Clock::duration patience) {
  for (; const auto message = socket.receive(patience); patience = {}) {
    try {
      note(snapshotIn(*message));
    } catch (const Refusal& refusal) {
      if (refusal.status == Refusal::kUnknownKey) throw;
      // A move that was sent twice, or too late, is no trouble.
      if (hasChosen() && !now_.isOver) log_.warn(fmt::format("game {}: {}", id_, refusal.what()));
    }
  }
}

void Table::note(Snapshot snapshot) {
  if (snapshot.version < now_.version) return;
  if (snapshot.awaits != now_.awaits || snapshot.isOver != now_.isOver) lastChange_ = Clock::now();
  if (!snapshot.isWatched) snapshot.isWatched = now_.isWatched;
  now_ = std::move(snapshot);
  if (!hasChosen()) choice_.reset();
}

bool Table::isDone() const {
  const std::chrono::minutes patience(now_.isWatched.value_or(false) ? 15 : 1);
  const bool isQuiet = Clock::now() - lastChange_ > patience;
  // A person may want a rematch. Another bot can challenge again.
  if (now_.isOver) return isQuiet || !now_.canRematch || now_.players.at(~now_.color).isBot;
  return !now_.clock && !now_.awaits.at(now_.color) && (isQuiet || makesWay_);
}

void Table::act(Connection& socket) {
  if (now_.isOver) {
    thinker_.stop();
    if (std::exchange(now_.offersRematch, false)) hasRematchOffer_ = true;
  } else if (now_.offersTakeback) {
    note(api_.answer(id_, "takeback", true));
  } else if (hasChosen()) {
    submit(socket);
  }
}

void Table::think() {
  constexpr int kMostFaults = 3;
  if (faultsInARow_ >= kMostFaults) {
    log_.warn(fmt::format("game {}: giving up, since the engine keeps failing", id_));
    return note(api_.end(id_, now_.canAbort ? "abort" : "resign"));
  }
  try {
    if (now_.isMarking) {
      note(api_.mark(id_, thinker_.chooseMarks(Game(now_.variant.value(), now_.fen), now_.color)));
    } else {
      choice_ = Choice{now_.history, thinker_.chooseMove(replayed(), now_)};
    }
    faultsInARow_ = 0;
  } catch (const lab::EngineFault& fault) {
    log_.warn(fmt::format("game {}: the engine {}", id_, fault.what()));
    // Where the engine is only short of time, the clock decides.
    const bool isLate = dynamic_cast<const lab::EngineTimeout*>(&fault) != nullptr;
    if (!isLate || !now_.timeLeft) ++faultsInARow_;
  }
}

void Table::submit(Connection& socket) {
  const std::optional<int> centipawns = choice_->reply.centipawns;
  // An engine that gives no score plays on.
  const auto isAhead = [score = centipawns] { return score.value_or(1) > 0; };
  if (now_.offersDraw && opponent::takesDraw(static_cast<int>(now_.history.size()), isAhead))
    return note(api_.answer(id_, "draw", true));
  // A move that could not be stored is undone. With its ply, a move cannot be made twice.
  if (Clock::now() - choice_->lastSent < std::chrono::seconds(1)) return;
  socket.send(moveMessage(choice_->reply.move, now_.history.size()));
  choice_->lastSent = Clock::now();
}

const Game& Table::replayed() {
  const std::vector<std::string>& moves = now_.history;
  if (startFen_.empty()) startFen_ = api_.startFen(id_);
  if (!game_ || std::ranges::mismatch(replayedMoves_, moves).in1 != replayedMoves_.end()) {
    game_.emplace(now_.variant.value(), startFen_);
    replayedMoves_.clear();
  }
  for (std::size_t ply = replayedMoves_.size(); ply < moves.size(); ++ply) {
    game_->replay(moves[ply]);
    replayedMoves_.push_back(moves[ply]);
  }
  return *game_;
}

}  // namespace toothless::bot
