#pragma once

#include <unordered_map>

#include "toothless/club/base/notices.hpp"

namespace toothless::club {

/// Hears that a player has been renamed or deleted. What it changes joins the same transaction.
class PlayerListener {
 public:
  virtual ~PlayerListener() = default;
  virtual void onNameChange(const std::string& playerId) = 0;
};

/// Every player, in memory. A reference to one lasts until they next change.
class Players final : public app::Roster {
 public:
  Players(Context& context, Notices& notices);
  void setListener(PlayerListener& listener) { listener_ = &listener; }

  app::Identity identify(std::string_view key) const override;
  bool isCurrent(const app::Identity& identity) const override;
  std::string idOf(std::string_view name) const override;
  std::optional<app::Nameplate> nameplate(const std::string& playerId,
                                          Variant variant) const override;

  const Player* find(const std::string& id) const;
  const Player* withKeyHash(const std::string& hash) const;
  const Player* withName(std::string_view name) const;
  /// These two throw a RequestError.
  const Player& get(const std::string& id) const;
  const Player& caller(const app::Call& call) const;
  /// In order of name.
  std::vector<const Player*> startingWith(std::string_view prefix, int most) const;
  const std::unordered_map<std::string, Player>& all() const { return byId_; }
  /// Rises whenever a name may have changed.
  int renames() const { return renames_; }

  /// The name as it would be kept. Throws an InputError unless it is free for this player.
  std::string freeName(std::string_view typed, const std::string& playerId) const;
  const Player& save(Player player);
  /// Voids the old key, and the seat tokens of the player's games.
  void replaceKey(Player player, std::string_view key);
  /// Ends their unfinished games. The rest stay, with no name.
  void remove(const std::string& id);
  /// The ids of those, with the challenges that wait for the player.
  std::vector<std::string> unfinishedGamesOf(const std::string& id) const;
  /// Tells the pages of a few games of names that have changed. Call it at every tick.
  void refreshNames();

  void stored(const Changes& changes);
  void undoUnstored();

 private:
  void index(Player player);
  void forget(const std::string& id);
  /// Brings the pages that show the player up to date.
  void announceName(const std::string& id);

  Context& context_;
  Notices& notices_;
  PlayerListener* listener_ = nullptr;
  std::unordered_map<std::string, Player> byId_;
  std::unordered_map<std::string, std::string> idByKeyHash_;
  std::map<std::string, std::string> idByFoldedName_;
  std::multiset<std::string> unstored_;
  /// The ids of games.
  std::set<std::string> showingOldNames_;
  int renames_ = 0;
};

}  // namespace toothless::club
