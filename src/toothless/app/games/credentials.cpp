#include "toothless/app/games/credentials.hpp"

#include "toothless/core/text.hpp"

namespace toothless::app {

Credentials Credentials::of(const std::optional<std::string>& token,
                            const std::optional<std::string>& key, const Context& context) {
  Credentials shown;
  if (token) shown.tokenHash = context.keys.hashOf(*token);
  if (key) shown.player = context.roster->identify(*key);
  return shown;
}

Caller Credentials::seatIn(const LiveGame& game, const Roster& roster) const {
  if (const Caller seat = game.seatOf(tokenHash); seat && game.honoursTokens(*seat, roster))
    return seat;
  return player && roster.isCurrent(*player) ? game.record().seatOf(player->playerId)
                                             : std::nullopt;
}

Caller Credentials::callerIn(const LiveGame& game, const Roster& roster) const {
  const Caller seat = seatIn(game, roster);
  if (!seat && !tokenHash.empty())
    refuse(Status::Unauthorized, "unknown-token"_code, "that token holds no seat in this game");
  return seat;
}

Color Credentials::requireSeat(const LiveGame& game, const Roster& roster) const {
  if (const Caller seat = callerIn(game, roster)) return *seat;
  if (player) refuse(Status::Forbidden, "no-seat"_code, "that player has no seat in this game");
  refuse(Status::Unauthorized, "token-needed"_code,
         "only a player may do that: send your seat's token");
}

const Identity& Credentials::requirePlayer() const {
  if (!player)
    refuse(Status::Unauthorized, "name-needed"_code, "that needs a name: send your X-Player-Key");
  return *player;
}

std::string secretIn(const Body& body, const std::string& field, Keys& keys) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  if (!body.has(field)) return keys.newSecret();
  std::string secret = body.text(field);
  if (secret.size() < 32 || secret.size() > 64 ||
      lowerCase(secret).find_first_not_of(kLetters) != std::string::npos)
    refuse("bad-field"_code, "{field:q} must be 32 to 64 random letters, digits, _ and -", field);
  return secret;
}

}  // namespace toothless::app
