#include "toothless/club/events/events.hpp"

#include <limits>
#include <utility>

#include "toothless/club/events/event_json.hpp"

namespace toothless::club {
namespace {

Score scoreOf(const app::GameRecord& game) {
  switch (game.outcome.result) {
    case Result::WhiteWins: return Score::WhiteWins;
    case Result::BlackWins: return Score::BlackWins;
    case Result::Draw: return Score::Draw;
    case Result::Undecided: break;
  }
  const auto [white, black] = game.absent;
  return white == black ? Score::BothAbsent : white ? Score::WhiteAbsent : Score::BlackAbsent;
}

}  // namespace

Events::Entry* Events::find(const std::string& id) {
  auto found = entries_.find(id);
  if (found == entries_.end()) {
    auto stored = context_.archive.event(id);
    if (!stored) return nullptr;
    found = entries_.emplace(id, Entry{Event(std::move(*stored))}).first;
  }
  Entry& entry = found->second;
  entry.lastUsed = context_.now();
  if (entry.unstoredChanges > 0) context_.holdAnswer();
  return entry.event ? &entry : nullptr;
}

Event& Events::get(const std::string& id) {
  Entry* entry = find(id);
  if (entry == nullptr)
    refuse(app::Status::NotFound, "no-such-event"_code, "there is no such event");
  return *entry->event;
}

const std::string& Events::json(const std::string& id) {
  const Event& event = get(id);
  Entry& entry = entries_.at(id);
  if (std::exchange(entry.renamesInJson, players_.renames()) != players_.renames() ||
      entry.json.empty())
    entry.json = eventJson(event, players_);
  return entry.json;
}

void Events::add(EventRecord record, std::string tokenHash) {
  Entry& entry = entries_[record.id];
  entry.lastUsed = context_.now();
  commit(entry.event.emplace(StoredEvent{std::move(record), std::move(tokenHash)}));
}

void Events::commit(Event& event) {
  if (!event.hasChange()) return;
  const std::string& id = event.record().id;
  context_.change().events.push_back(event.takeChange());
  Entry& entry = entries_.at(id);
  ++entry.unstoredChanges;
  entry.json.clear();
  notices_.post(Notices::Event, id);
}

void Events::startRound(Event& event, const std::vector<Pair>& pairs) {
  event.startRound(pairs);
  openGames(event);
}

void Events::redrawRound(Event& event, const std::vector<Pair>& pairs) {
  const std::vector<Pairing> dropped = event.boardsNotIn(pairs);
  for (const Pairing& board : dropped) {
    if (!board.gameId.empty() && context_.games().get(board.gameId).ply() > 0)
      app::conflict("round-begun"_code, "play has begun on board {board} of round {round}",
                    board.board, board.round);
  }
  event.redrawRound(pairs);
  for (const Pairing& board : dropped) cancelGame(board.gameId);
  pairs.empty() ? commit(event) : openGames(event);
}

void Events::requireIdle(const Event& event) const {
  if (!event.record().terms.isRated) return;
  const auto going = context_.app.cache().idsWhere([&](const app::LiveGame& game) {
    const app::Terms& terms = game.terms();
    return game.phase() != app::Phase::Over && terms.isLive() && terms.event &&
           terms.event->eventId == event.record().id;
  });
  if (!going.empty())
    app::conflict("results-awaited"_code,
                  "a rated game of the last round is still being played out");
}

void Events::openGames(Event& event) {
  for (const Pairing& pairing : event.rounds().back()) {
    if (!event.record().isOverTheBoard && !pairing.score && pairing.gameId.empty())
      openGame(event, pairing);
  }
  commit(event);
}

void Events::openGame(Event& event, const Pairing& pairing) {
  const std::array sides{players_.find(event.entrant(pairing.white).playerId),
                         players_.find(event.entrant(pairing.black.value()).playerId)};
  // A guest plays on a real board, and the organiser enters the result.
  if (sides[White] == nullptr || sides[Black] == nullptr) return;
  app::Terms terms = event.record().terms;
  terms.start = event.startOf(pairing.round);
  terms.event = {event.record().id, pairing.round, pairing.board};
  app::LiveGame game =
      app::LiveGame::open(context_.keys().newId(), std::move(terms), context_.now());
  for (const Color color : kColors)
    game.assign(color, {sides.at(color)->id, sides.at(color)->keyNumber}, context_.now());
  event.setGame(pairing.round, pairing.board, game.id());
  context_.games().add(std::move(game));
}

void Events::overrule(Event& event, int round, int board, std::optional<Score> score) {
  const std::string gameId = event.pairing(round, board).gameId;
  if (!score && !gameId.empty())
    app::conflict("cannot-clear-result/played-here"_code,
                  "a game that is played here cannot lose its result");
  // A flag that has fallen is seen to first, and so is anything that loading it throws.
  if (!gameId.empty()) context_.games().get(gameId);
  event.setScore(round, board, score);
  commit(event);
  cancelGame(gameId);
}

void Events::drop(Event& event, const std::string& playerId) {
  if (const Entrant* entrant = event.entrantFor(playerId)) event.setWithdrawn(entrant->id, true);
  if (event.record().organiserId == playerId) {
    const std::vector<Entrant>& entrants = event.everyEntry();
    const auto heir = std::ranges::find_if(entrants, [&](const Entrant& entrant) {
      const Player* player = players_.find(entrant.playerId);
      return player != nullptr && !player->isBot && !entrant.isWithdrawn;
    });
    event.setOrganiser(heir == entrants.end() ? "" : heir->playerId);
  }
  commit(event);
}

std::set<std::string> Events::unfinishedOf(const std::string& playerId) {
  std::set<std::string> ids;
  for (const EventRecord& event :
       context_.archive.eventsOf(playerId, std::numeric_limits<int>::max())) {
    if (event.stage != Stage::Finished && !entries_.contains(event.id)) ids.insert(event.id);
  }
  for (const auto& [id, entry] : entries_) {
    if (entry.event && entry.event->record().stage != Stage::Finished &&
        entry.event->names(playerId))
      ids.insert(id);
  }
  return ids;
}

void Events::onNameChange(const std::string& playerId) {
  for (const EventRecord& event :
       context_.archive.eventsOf(playerId, std::numeric_limits<int>::max()))
    notices_.post(Notices::Event, event.id);
  if (players_.find(playerId) != nullptr) return;
  for (const std::string& id : unfinishedOf(playerId)) drop(get(id), playerId);
}

void Events::remove(const std::string& id) {
  const auto rounds = get(id).rounds();
  Entry& entry = entries_.at(id);
  entry.event.reset();
  ++entry.unstoredChanges;
  context_.change().deletedEvents.push_back(id);
  notices_.post(Notices::Event, id);
  if (rounds.empty()) return;
  for (const Pairing& pairing : rounds.back()) {
    if (!pairing.score) cancelGame(pairing.gameId);
  }
}

void Events::cancelGame(const std::string& gameId) {
  if (gameId.empty()) return;
  app::LiveGame& game = context_.games().get(gameId);
  const bool isPlayedOut = game.terms().isRated && game.record().haveBothMoved();
  if (game.phase() != app::Phase::Over && !isPlayedOut) game.cancel(context_.now());
  context_.games().commit(game);
}

void Events::onFinish(app::LiveGame& game) try {
  const auto& place = game.terms().event;
  if (!place || !exists(place->eventId)) return;
  Event& event = get(place->eventId);
  // Its board may have been paired again, or its round taken back.
  if (place->round != std::ssize(event.rounds())) return;
  const auto& boards = event.rounds().back();
  const auto board = std::ranges::find(boards, game.id(), &Pairing::gameId);
  if (board == boards.end() || board->score) return;
  event.setScore(board->round, board->board, scoreOf(game.record()));
  // Otherwise they would leave another opponent waiting in every round.
  if (game.record().absent[White]) event.setWithdrawn(board->white, true);
  if (game.record().absent[Black]) event.setWithdrawn(board->black.value(), true);
  commit(event);
} catch (const std::exception& error) {
  context_.app.context().effects.faults.push_back(
      fmt::format("game {} could not be scored in its event: {}", game.id(), error.what()));
}

void Events::stored(const Changes& changes) {
  for (const StoredEvent& event : changes.events) --entries_.at(event.record.id).unstoredChanges;
  for (const std::string& id : changes.deletedEvents) --entries_.at(id).unstoredChanges;
}

void Events::undoUnstored() {
  std::erase_if(entries_, [](const auto& pair) { return pair.second.unstoredChanges > 0; });
}

void Events::evictIdle() {
  std::erase_if(entries_, [&](const auto& pair) {
    return pair.second.unstoredChanges == 0 && context_.now() - pair.second.lastUsed > app::kMinute;
  });
}

}  // namespace toothless::club
