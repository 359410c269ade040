#include "toothless/app/games/computer_player.hpp"

#include <algorithm>

namespace toothless::app {

void ComputerPlayer::onOpen(LiveGame& game) {
  const auto color = game.terms().computer();
  if (color && game.needsMarks(*color))
    game.mark(*color, chooseMarks(game.position(color), *color), context_.now);
}

void ComputerPlayer::onChange(const LiveGame& game, Extent extent) {
  if (!game.terms().computer()) return;
  if (extent == Extent::Whole) forget(game.id());
  consult(game);
}

void ComputerPlayer::consult(const LiveGame& game) {
  if (!game.awaitsComputer() || context_.isHalted) return;
  Seat& seat = seatIn(game);
  if (seat.turn) return;
  const Terms& terms = game.terms();
  const auto [pace, limits] =
      opponent::planTurn(game.positionAt(std::nullopt, game.ply(), {.mostMoves = 1}), terms.level,
                         clockOf(game, game.turn()), seat.outlook, context_.settings.skipsPauses);
  seat.turn = {++lastSearch_, pace};
  context_.effects.searches.push_back({{game.id(), lastSearch_},
                                       game.position(game.turn()),
                                       terms.level,
                                       limits,
                                       game.knownMarkings()});
}

void ComputerPlayer::forget(const std::string& gameId) {
  const auto seat = seats_.extract(gameId);
  if (!seat) return;
  if (const auto& turn = seat.mapped().turn)
    context_.effects.cancelledSearches.push_back(turn->search);
}

void ComputerPlayer::forgetIdle(const GameCache& cache) {
  std::erase_if(seats_, [&](const auto& pair) { return !cache.holds(pair.first); });
}

ComputerPlayer::Seat& ComputerPlayer::seatIn(const LiveGame& game) {
  return seats_.try_emplace(game.id(), Seat{opponent::Outlook(game.terms().isSetUp)}).first->second;
}

std::optional<opponent::Clock> ComputerPlayer::clockOf(const LiveGame& game, Color color) const {
  const auto& control = game.terms().clock;
  if (!control) return std::nullopt;
  return opponent::Clock{engine::Milliseconds(game.timeLeft(color, context_.now)),
                         engine::Milliseconds(control->increment)};
}

std::pair<LiveGame*, ComputerPlayer::Turn*> ComputerPlayer::awaiting(const SearchTicket& ticket) {
  const auto wanted = [&]() -> Turn* {
    const auto found = seats_.find(ticket.gameId);
    if (found == seats_.end()) return nullptr;
    std::optional<Turn>& turn = found->second.turn;
    return turn && turn->search == ticket.number ? &*turn : nullptr;
  };
  if (wanted() == nullptr) return {};
  LiveGame& game = games_.get(ticket.gameId);
  // Its flag may just have fallen.
  Turn* turn = wanted();
  return {turn != nullptr ? &game : nullptr, turn};
}

LiveGame* ComputerPlayer::startThinking(const SearchTicket& ticket) {
  const auto [game, turn] = awaiting(ticket);
  if (game == nullptr) return nullptr;
  game->startThinking(context_.now);
  turn->due = context_.now + turn->pace.pause.count();
  // Its clock must not show how long such a search took, even one that overran.
  if (turn->pace.longestSearch) game->stopThinkingBy(turn->due);
  return game;
}

void ComputerPlayer::stopThinking(const SearchTicket& ticket, const engine::Decision& decision) {
  const auto [game, turn] = awaiting(ticket);
  if (game == nullptr) return;
  turn->decision = decision;
  game->stopThinkingBy(std::max(turn->due, context_.now));
  if (context_.settings.skipsPauses) play(ticket);
}

std::vector<SearchTicket> ComputerPlayer::due() const {
  std::vector<SearchTicket> tickets;
  for (const auto& [gameId, seat] : seats_) {
    if (seat.turn && seat.turn->decision && seat.turn->due <= context_.now && !context_.isHalted)
      tickets.push_back({gameId, seat.turn->search});
  }
  return tickets;
}

void ComputerPlayer::play(const SearchTicket& ticket) {
  const auto [game, turn] = awaiting(ticket);
  if (game == nullptr) return;
  Seat& seat = seatIn(*game);
  const Color color = game->turn();
  const auto move = opponent::concludeTurn(turn->decision.value(), game->terms().level,
                                           clockOf(*game, ~color), seat.outlook);
  seat.turn.reset();
  move ? game->move(color, coordinates(*move), game->ply(), context_.now)
       : game->resign(color, context_.now);
  games_.commit(*game);
}

bool ComputerPlayer::isBusy() const {
  return std::ranges::any_of(seats_, [](const auto& pair) { return pair.second.turn.has_value(); });
}

bool ComputerPlayer::accepts(const LiveGame& game, Offer offer) {
  constexpr int kGlanceNodes = 2000;
  if (offer != DrawOffer) return true;
  const Color color = *game.terms().computer();
  if (game.record().declined == Declined{offer, color}) return false;
  return opponent::takesDraw(game.ply(), [&] {
    if (seatIn(game).outlook.isAhead()) return true;
    // Its last search did not see the reply, which may have been a blunder.
    const double forMover =
        adviser_.analyse(game.position(color), {.nodes = kGlanceNodes}).score.winProbability;
    return (color == game.turn() ? forMover : 1 - forMover) > 0.5;
  });
}

engine::Decision runSearch(engine::Engine& engine, const SearchRequest& request,
                           const std::stop_token& stop) {
  engine.configure({.level = request.level,
                    .moveOverhead = engine::Milliseconds(150),
                    .opponentMarkings = request.opponentMarkings});
  engine.newGame();
  return engine.search(request.view, request.limits, stop);
}

}  // namespace toothless::app
