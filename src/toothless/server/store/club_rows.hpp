#pragma once

#include "toothless/club/base/archive.hpp"
#include "toothless/server/store/statement.hpp"

// Between the club's records and its tables.
namespace toothless::server {

void writeClub(const Connection& database, const club::Changes& changes);

class ClubReader final : public club::Archive {
 public:
  /// `path` is the database's, for the connections of other threads.
  ClubReader(const Connection& database, std::string path)
      : database_(database), path_(std::move(path)) {}

  std::vector<club::Player> players() const override;
  std::optional<club::Player> player(const std::string& id) const override;
  std::vector<app::GameRecord> unfinishedGames(const std::string& playerId,
                                               int most) const override;
  std::vector<club::ChatMessage> chat(const std::string& gameId) const override;
  std::optional<club::ChatMessage> message(const std::string& id) const override;
  bool isMuted(const std::string& gameId, Color by) const override;
  std::optional<club::StoredEvent> event(const std::string& id) const override;
  int eventCount() const override;
  std::vector<club::EventRecord> listedEvents(int most) const override;
  std::vector<club::EventRecord> eventsOf(const std::string& playerId, int most) const override;
  std::unique_ptr<club::History> openHistory() const override;

 private:
  const Connection& database_;
  std::string path_;
};

}  // namespace toothless::server
