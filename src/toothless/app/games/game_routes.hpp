#pragma once

#include "toothless/app/games/computer_player.hpp"
#include "toothless/app/games/credentials.hpp"
#include "toothless/app/games/subscriptions.hpp"
#include "toothless/app/protocol/body.hpp"
#include "toothless/app/protocol/router.hpp"

namespace toothless::app {

inline constexpr std::string_view kGameSocketPath = "/api/games/{id}/live";

/// The routes that make a game, or act on one.
class GameRoutes {
 public:
  GameRoutes(Context& context, GameService& games, ComputerPlayer& computer,
             Subscriptions& subscriptions)
      : context_(context), games_(games), computer_(computer), subscriptions_(subscriptions) {}

  void addTo(Router& router);
  /// Plays a body's `move`, whether it came as a request or over a socket.
  void playMove(LiveGame& game, Color color, const Body& body);

 private:
  /// A call to one game.
  struct GameCall;

  Response create(const Call& call);
  Response join(const GameCall& call);
  Response decline(const GameCall& call);
  Response invite(const GameCall& call);
  Response claim(const GameCall& call);
  Response transfer(const GameCall& call);
  Response suggestMarks(const GameCall& call);
  void answerOffer(const GameCall& call, Offer offer);

  Context& context_;
  GameService& games_;
  ComputerPlayer& computer_;
  Subscriptions& subscriptions_;
};

}  // namespace toothless::app
