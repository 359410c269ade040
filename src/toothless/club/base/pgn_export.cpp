#include "toothless/club/base/pgn_export.hpp"

#include "toothless/app/games/game_json.hpp"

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
  constexpr std::size_t kMostMegabytes = 32;
  if (stop_.stop_requested())
    refuse(app::Status::Unavailable, "stopped"_code, "the export was stopped");
  text_ += pgn::toText(record);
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
