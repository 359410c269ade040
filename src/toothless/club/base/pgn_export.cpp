#include "toothless/club/base/pgn_export.hpp"

#include <utility>

#include "toothless/app/games/game_json.hpp"
#include "toothless/core/in_order.hpp"

namespace toothless::club {

pgn::Record PgnExport::recordOf(const std::string& gameId) const {
  try {
    const app::LiveGame game(history_->game(gameId).value());
    return pgnOf(game.view(std::nullopt, game.record().updated), game.position(std::nullopt),
                 *this);
  } catch (const InputError&) {
    // The referee's reason could tell of a mark.
    throw std::runtime_error(fmt::format("the stored moves of game {} do not replay", gameId));
  }
}

void PgnExport::add(const pgn::Record& record) {
  append(pgn::toText(record));
}

void PgnExport::addGames(const std::vector<std::string>& ids) {
  constexpr int kBatch = 100;
  constexpr int kThreads = 2;
  const int count = static_cast<int>(ids.size());
  const auto makeWriter = [&] {
    return [&, part = PgnExport(archive_, stop_)](int batch) mutable {
      for (int i = batch * kBatch; i < std::min(count, (batch + 1) * kBatch); ++i)
        part.add(part.recordOf(ids[i]));
      return std::exchange(part.text_, {});
    };
  };
  runInOrder(0, (count + kBatch - 1) / kBatch, kThreads, makeWriter, [&](const std::string& text) {
    append(text);
    return true;
  });
}

void PgnExport::append(std::string_view text) {
  constexpr std::size_t kMostMegabytes = 32;
  if (stop_.stop_requested())
    refuse(app::Status::Unavailable, "stopped"_code, "the export was stopped");
  text_ += text;
  if (text_.size() > kMostMegabytes << 20)
    refuse(app::Status::TooLarge, "export-too-large"_code,
           "those games come to more than {megabytes} MB: ask for fewer", kMostMegabytes);
}

app::Continuation PgnExport::finish() {
  return app::answering({.contentType = app::kPgnType, .body = std::move(text_)});
}

std::optional<app::Nameplate> PgnExport::nameplate(const std::string& playerId,
                                                   Variant /*variant*/) const {
  const auto [known, isNew] = players_.try_emplace(playerId);
  std::optional<Player>& player = known->second;
  if (isNew) player = history_->player(playerId);
  if (!player) return std::nullopt;
  return app::Nameplate{player->id, player->name, player->isBot};
}

}  // namespace toothless::club
