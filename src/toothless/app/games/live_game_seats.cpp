#include <utility>

#include "toothless/app/games/live_game.hpp"
#include "toothless/app/protocol/request_error.hpp"

// Who holds a game's seats, how they are taken and moved, and whether their players are there.
namespace toothless::app {

bool LiveGame::wasSeenSince(Color color, Millis moment) const {
  return !sightings_.at(color).hasLeft && sightings_.at(color).moment > moment;
}

bool LiveGame::noteSeen(Color color, Millis now) {
  return std::exchange(sightings_.at(color), {now, false}).hasLeft;
}

void LiveGame::noteLeft(Color color, Millis now) {
  sightings_.at(color) = {now, true};
}

void LiveGame::assign(Color color, const Identity& player, Millis now) {
  if (record_.seatOf(player.playerId) == ~color)
    conflict("other-seat"_code, "you have the other seat in this game");
  if (record_.players.at(color) == player.playerId) return;
  if (!record_.players.at(color).empty())
    conflict("seat-taken"_code, "that seat belongs to another player");
  record_.players.at(color) = player.playerId;
  secrets_.seats.at(color).keyNumber = player.keyNumber;
  unsaved_.hasSecrets = true;
  follow(Extent::Table, now);
  touch(Extent::Whole);
}

void LiveGame::bindToKey(Color color, int keyNumber) {
  SeatSecrets& seat = secrets_.seats.at(color);
  if (std::exchange(seat.keyNumber, keyNumber) == keyNumber) return;
  seat.tokenHash.clear();
  seat.transferHash.clear();
}

void LiveGame::takeSeat(Color color, std::string token, Millis now) {
  if (seatOf(token) == ~color) conflict("other-seat"_code, "that token holds the other seat");
  secrets_.seats.at(color).tokenHash = std::move(token);
  secrets_.seats.at(color).transferHash.clear();
  noteSeen(color, now);
  unsaved_.hasSecrets = true;
  follow(Extent::Table, now);
}

void LiveGame::invite(std::string invitation) {
  secrets_.inviteHash = std::move(invitation);
  unsaved_.hasSecrets = true;
  touch(Extent::Table);
}

void LiveGame::checkJoiner(std::string_view invitation,
                           const std::optional<Identity>& player) const {
  if (phase() == Phase::Over) conflict("game-over"_code, "the game is over");
  if (phase() != Phase::Waiting) conflict("seat-taken/both"_code, "both seats are already taken");
  if (!player && (terms().isRated || !terms().challenged.empty()))
    refuse(Status::Unauthorized, "name-needed"_code,
           "this game needs a name: send your X-Player-Key");
  if (player && record_.seatOf(player->playerId))
    conflict("other-seat/yourself"_code, "you cannot play against yourself");
  if (!terms().challenged.empty()) {
    if (!player || player->playerId != terms().challenged)
      refuse(Status::Forbidden, "not-your-challenge"_code, "this challenge is for another player");
  } else if (terms().opponent != Opponent::Anyone &&
             (invitation.empty() || invitation != secrets_.inviteHash)) {
    refuse(Status::Forbidden, "wrong-invitation"_code, "that is not this game's invitation");
  }
}

Color LiveGame::join(std::string_view invitation, std::string token,
                     const std::optional<Identity>& player, Millis now) {
  const Color color = ~terms().host;
  if (seatOf(token) == color) return color;
  if (seatOf(token)) conflict("other-seat"_code, "that token holds the other seat");
  if (player && record_.seatOf(player->playerId) == color) {
    bindToKey(color, player->keyNumber);
  } else {
    checkJoiner(invitation, player);
    if (player) assign(color, *player, now);
  }
  takeSeat(color, std::move(token), now);
  secrets_.inviteHash.clear();
  return color;
}

void LiveGame::offerSeat(Color color, std::string code, const std::optional<Identity>& holder) {
  if (holder && record_.seatOf(holder->playerId) == color) bindToKey(color, holder->keyNumber);
  secrets_.seats.at(color).transferHash = std::move(code);
  unsaved_.hasSecrets = true;
  touch(Extent::Table);
}

Color LiveGame::claimSeat(std::string_view code, std::string token, Caller held,
                          const Roster& roster, Millis now) {
  for (const Color color : kColors) {
    if (code.empty() || code != secrets_.seats.at(color).transferHash) continue;
    if (!honoursTokens(color, roster)) break;
    if (held == ~color)
      conflict("other-seat/link"_code,
               "that link moves {seat:c}'s seat, and you already play {held:c} here. Open it on "
               "another device or browser",
               colorName(color), colorName(~color));
    takeSeat(color, std::move(token), now);
    return color;
  }
  if (const Caller won = seatOf(token); won && honoursTokens(*won, roster)) return *won;
  refuse(Status::Forbidden, "link-used"_code, "that link has been used or replaced");
}

}  // namespace toothless::app
