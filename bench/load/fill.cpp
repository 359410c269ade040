#include "fill.hpp"

#include <utility>

#include "toothless/server/sodium_keys.hpp"
#include "toothless/server/store/store.hpp"

namespace toothless::load {
namespace {

/// In play between friends.
app::GameChange storedGame(const Table& table, const app::Keys& keys, int number) {
  const Script& played = *table.script;
  const std::string start(info(played.variant).startFen);
  const app::Millis made = 1'700'000'000'000 + number * app::kMinute;
  app::GameChange game{{.id = table.id,
                        .terms = {.variant = played.variant, .start = start, .level = 1},
                        .phase = app::Phase::Playing,
                        .created = made,
                        .updated = made,
                        .version = 1,
                        .plies = table.ply,
                        .position = start},
                       app::GameSecrets{}};
  for (const Color color : kColors) {
    app::SeatSecrets& seat = game.secrets->seats.at(color);
    seat.tokenHash = keys.hashOf(table.tokens.at(color));
    if (!played.marks.at(color).empty()) seat.marks = played.marks.at(color);
  }
  for (int ply = 0; ply < table.ply; ++ply) game.newMoves.push_back({played.moves[ply], 0});
  return game;
}

}  // namespace

void fillStore(const std::filesystem::path& data, int games, const std::string& playerId) {
  constexpr int kBatch = 5000;
  server::Store store(data);
  server::SodiumKeys keys;
  std::vector<server::Transaction> batch(1);
  for (int number = 0; number < games; ++number) {
    const Table table{&script(number), keys.newId(), {}, 2 * (10 + number % 50)};
    app::GameRecord& game =
        batch[0].games.games.emplace_back(storedGame(table, keys, number)).record;
    game.players[White] = playerId;
    // Three in ten were walked away from, on the person's turn against the computer.
    if (playerId.empty() && number % 10 < 3) {
      game.terms.opponent = app::Opponent::Computer;
    } else {
      game.phase = app::Phase::Over;
      game.outcome = {Result::BlackWins, Reason::Resignation};
    }
    if ((number + 1) % kBatch == 0 || number + 1 == games)
      store.save(std::exchange(batch, std::vector<server::Transaction>(1)), std::nullopt);
  }
}

std::vector<Table> storeGamesInPlay(const std::filesystem::path& data, int games,
                                    const Script& played, int plies) {
  server::SodiumKeys keys;
  std::vector<Table> tables;
  std::vector<server::Transaction> batch(1);
  for (int number = 0; number < games; ++number) {
    tables.push_back({&played, keys.newId(), {keys.newSecret(), keys.newSecret()}, plies});
    batch[0].games.games.push_back(storedGame(tables.back(), keys, number));
  }
  server::Store(data).save(batch, std::nullopt);
  return tables;
}

void storeAllRounds(const std::filesystem::path& data, const std::string& eventId) {
  server::Store store(data);
  std::vector<server::Transaction> batch(1);
  club::StoredEvent& event = batch[0].club.events.emplace_back(store.club().event(eventId).value());
  event.record.stage = club::Stage::Running;
  const int rounds = static_cast<int>(event.entrants.size()) - 1;
  for (int round = 1; round <= rounds; ++round) {
    // All but the last entrant go round in a circle.
    for (int step = 0; 2 * step < rounds; ++step) {
      const int white = (round + step) % rounds + 1;
      const int black = step == 0 ? rounds + 1 : (round + rounds - step) % rounds + 1;
      event.pairings.push_back({round, step + 1, white, black});
      if (round < rounds) event.pairings.back().score = static_cast<club::Score>(step % 3);
    }
  }
  store.save(batch, std::nullopt);
}

}  // namespace toothless::load
