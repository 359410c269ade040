#include <utility>

#include "scripts.hpp"
#include "toothless/server/store/store.hpp"
#include "toothless/server/tokens.hpp"
#include "trials.hpp"

namespace toothless::load {

void fillStore(const std::filesystem::path& data, int games) {
  using namespace server;
  constexpr int kBatch = 5000;
  Store store(data);
  std::vector<StoredGame> batch;
  for (int number = 0; number < games; ++number) {
    const Script& played = script(number);
    StoredGame& game = batch.emplace_back(StoredGame{.id = newGameId(), .terms = {played.variant}});
    for (const Color color : kColors) {
      game.seats.at(color).tokenHash = hashOf(game.id);
      if (!played.marks.at(color).empty()) game.seats.at(color).marks = played.marks.at(color);
    }
    for (int ply = 0; ply < 2 * (10 + number % 50); ++ply)
      game.moves.push_back({played.moves[ply], 0});
    game.created = game.updated = 1'700'000'000'000 + Millis{number} * 60'000;
    // Three in ten were walked away from, on the person's turn against the computer.
    const bool isAbandoned = number % 10 < 3;
    game.phase = isAbandoned ? Phase::Playing : Phase::Over;
    if (isAbandoned) game.terms = {played.variant, "", Opponent::Computer, White, 1};
    if (!isAbandoned) game.outcome = {Result::BlackWins, Reason::Resignation};
    if (batch.size() == kBatch || number + 1 == games) store.save(std::exchange(batch, {}));
  }
}

}  // namespace toothless::load
