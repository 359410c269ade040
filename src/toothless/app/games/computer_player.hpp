#pragma once

#include "toothless/app/games/game_service.hpp"
#include "toothless/opponent/turn.hpp"

namespace toothless::app {

/// Takes the computer's seats: it marks, asks for searches, plays their moves or resigns, and
/// answers offers.
class ComputerPlayer final : public GameListener {
 public:
  ComputerPlayer(Context& context, GameService& games) : context_(context), games_(games) {}

  void onOpen(LiveGame& game) override;
  /// Only a change of position brings a new search.
  void onChange(const LiveGame& game, Extent extent) override;

  /// Asks for a search if the computer is to move and has none.
  void consult(const LiveGame& game);
  /// Drops any search, and what the last ones found.
  void forget(const std::string& gameId);
  /// Drops what it knows of the games that are no longer in memory.
  void forgetIdle(const GameCache& cache);

  /// The game, if the search is still wanted.
  LiveGame* startThinking(const SearchTicket& ticket);
  /// The move then waits for `play`, unless the computer makes no pauses.
  void stopThinking(const SearchTicket& ticket, const engine::Decision& decision);
  /// The searches that have ended, and whose pauses are over.
  std::vector<SearchTicket> due() const;
  void play(const SearchTicket& ticket);
  /// Some search or pause is under way.
  bool isBusy() const;

  bool accepts(const LiveGame& game, Offer offer);
  Bitboard chooseMarks(const View& view, Color color) { return adviser_.chooseMarks(view, color); }

 private:
  struct Turn {
    std::uint64_t search = 0;
    opponent::Pace pace;
    Millis due = 0;
    /// Empty until the search ends.
    std::optional<engine::Decision> decision;
  };
  struct Seat {
    opponent::Outlook outlook;
    std::optional<Turn> turn;
  };

  Seat& seatIn(const LiveGame& game);
  std::optional<opponent::Clock> clockOf(const LiveGame& game, Color color) const;
  /// Null unless the search is still wanted.
  std::pair<LiveGame*, Turn*> awaiting(const SearchTicket& ticket);

  Context& context_;
  GameService& games_;
  std::unordered_map<std::string, Seat> seats_;
  std::uint64_t lastSearch_ = 0;
  /// For what takes a millisecond or so, and is answered at once.
  engine::Engine adviser_{{.hashMegabytes = 1}};
};

/// Does the search that the application asked for. An adapter calls it wherever it runs engines.
engine::Decision runSearch(engine::Engine& engine, const SearchRequest& request,
                           const std::stop_token& stop);

}  // namespace toothless::app
