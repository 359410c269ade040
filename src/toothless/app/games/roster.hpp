#pragma once

#include "toothless/app/games/game_record.hpp"
#include "toothless/app/protocol/request_error.hpp"

namespace toothless::app {

/// Whoever has shown a player's key.
struct Identity {
  std::string playerId;
  /// Rises when the key is replaced, which voids the tokens that were got with it.
  int keyNumber = 0;
};

/// What is shown of a player beside a game.
struct Nameplate {
  std::string id;
  std::string name;
  bool isBot = false;
  /// In the game's variant, if they have one.
  std::optional<ShownRating> rating;
};

/// The players that have names. As it stands it knows of none, which suits an adapter that has no
/// players.
class Roster {
 public:
  virtual ~Roster() = default;

  /// Throws a RequestError.
  virtual Identity identify(std::string_view /*key*/) const {
    refuse(Status::Unauthorized, "no-players-here"_code, "there are no named players here");
  }
  virtual bool isCurrent(const Identity& /*identity*/) const { return false; }
  /// Throws a RequestError.
  virtual std::string idOf(std::string_view /*name*/) const {
    refuse(Status::NotFound, "no-players-here"_code, "there are no named players here");
  }
  /// Empty for nobody, and for a player who has been deleted.
  virtual std::optional<Nameplate> nameplate(const std::string& /*playerId*/,
                                             Variant /*variant*/) const {
    return std::nullopt;
  }
};

}  // namespace toothless::app
