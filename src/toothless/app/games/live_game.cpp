#include "toothless/app/games/live_game.hpp"

#include <limits>
#include <utility>

#include "toothless/app/protocol/request_error.hpp"
#include "toothless/opponent/marking_memory.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::app {

LiveGame::LiveGame(StoredGame stored, std::vector<Bitboard> knownMarkings)
    : record_(std::move(stored.record)),
      secrets_(std::move(stored.secrets)),
      moves_(std::move(stored.moves)),
      game_(terms().variant, terms().start),
      knownMarkings_(std::move(knownMarkings)) {
  for (const Color color : kColors) {
    if (const auto& marks = secrets_.seats.at(color).marks)
      game_.mark(color, feint::parseMarking(*marks));
  }
  game_.reserve(static_cast<int>(moves_.size()));
  for (const TimedMove& played : moves_) game_.play(played.move);
  if (record_.outcome.isOver() && !game_.outcome().isOver()) game_.declare(record_.outcome);
  record_.needsMarks = {needsMarks(White), needsMarks(Black)};
  if (record_.declined) noteRefusal(*record_.declined);
}

LiveGame LiveGame::open(std::string id, Terms terms, Millis now) {
  const Millis initial = terms.clock.value_or(TimeControl{}).initial;
  LiveGame game({{.id = std::move(id),
                  .terms = std::move(terms),
                  .clocks = {initial, initial},
                  .created = now}});
  game.unsaved_.hasSecrets = true;
  game.follow(Extent::Whole, now);
  return game;
}

std::optional<Color> LiveGame::ticking() const {
  const bool runs = terms().clock && phase() == Phase::Playing && record_.haveBothMoved();
  return runs ? std::optional(turn()) : std::nullopt;
}

Millis LiveGame::timeLeft(Color color, Millis now) const {
  const bool isCharged = ticking() == color && (terms().computer() != color || thinksUntil_);
  const Millis until = std::min(now, thinksUntil_.value_or(now));
  const Millis spent = isCharged ? std::max<Millis>(until - record_.turnStarted, 0) : 0;
  return std::max<Millis>(record_.clocks.at(color) - spent, 0);
}

std::optional<Millis> LiveGame::timeToAbort(Millis now) const {
  constexpr int kUsualMoves = 40;
  const auto& clock = terms().clock;
  const bool isMarking = phase() == Phase::Marking;
  const bool awaitsFirstMove =
      phase() == Phase::Playing && !record_.haveBothMoved() && !awaitsComputer();
  if (!clock || !(isMarking || awaitsFirstMove)) return std::nullopt;
  const Millis forMove =
      std::max(clock->firstMove, clock->initial / kUsualMoves + clock->increment);
  const Millis allowed = forMove + (isMarking && clock->days == 0 ? 3 * clock->firstMove : 0);
  return std::clamp<Millis>(record_.turnStarted + allowed - now, 0, allowed);
}

std::optional<Millis> LiveGame::timeToClaim(Color color, Millis now) const {
  constexpr int kShareOfClock = 10;
  const Sighting& opponent = sightings_.at(~color);
  if (!opponent.hasLeft || !terms().invites() || !terms().isLive() || ticking() != ~color)
    return std::nullopt;
  const Millis allowed = std::max(terms().clock->firstMove, terms().clock->initial / kShareOfClock);
  return std::clamp<Millis>(opponent.moment + allowed - now, 0, allowed);
}

bool LiveGame::isOverdue(Millis now) const {
  return ticking() ? timeLeft(turn(), now) == 0 : timeToAbort(now) == 0;
}

std::optional<InputError> LiveGame::objectionToOffer(Offer offer, Color color) const {
  if (offer != DrawOffer && terms().event)
    return refusal("not-in-an-event"_code, "an event's games have no {offer}",
                   kOfferNames.at(offer));
  if (offer == TakebackOffer && terms().isRated)
    return refusal("not-when-rated"_code, "rated games have no takebacks");
  const bool isTooSoon =
      ply() < offerableFrom_.at(offer).at(color) && record_.offers.at(offer) != ~color;
  if (offer == RematchOffer) {
    if (phase() != Phase::Over) return refusal("game-not-over"_code, "the game is not over");
    if (!record_.rematchId.empty())
      return refusal("rematch-begun"_code, "the rematch has already begun");
    if (isTooSoon)
      return refusal("offer-declined/rematch"_code,
                     "your rematch was declined, so only your opponent can offer one now");
    if (!isFull()) return refusal("nobody-joined"_code, "nobody joined this game");
    return std::nullopt;
  }
  if (phase() != Phase::Playing)
    return refusal("not-being-played"_code, "the game is not being played");
  if (isTooSoon)
    return refusal("offer-declined"_code,
                   "that was declined: you can ask again once both sides have moved");
  if (offer == DrawOffer) {
    const VariantInfo& variant = info(terms().variant);
    if (!variant.hasDraws) return refusal("no-draws"_code, "{title} has no draws", variant.title);
    if (record_.haveBothMoved()) return std::nullopt;
    return refusal("too-soon-to-draw"_code, "a draw cannot be agreed until both sides have moved");
  }
  const int plies = pliesToTakeBack(record_.offers[TakebackOffer].value_or(color));
  if (plies > ply())
    return refusal("nothing-to-take-back"_code, "you have made no move to take back");
  if (game_.canTakeBack(plies)) return std::nullopt;
  return refusal("marks-revealed"_code,
                 "marks have been revealed since, and that cannot be taken back");
}

GameView LiveGame::view(Caller caller, Millis now) const {
  GameView view{record_,
                moves_,
                caller,
                {timeLeft(White, now), timeLeft(Black, now)},
                ticking(),
                timeToAbort(now),
                caller && canAbort(),
                static_cast<int>(knownMarkings_.size())};
  for (const Offer offer : kOffers)
    view.canOffer.at(offer) = caller && !objectionToOffer(offer, *caller);
  if (caller) view.timeToClaim = timeToClaim(*caller, now);
  return view;
}

View LiveGame::positionAt(Caller caller, int ply, const ViewOptions& options) const {
  View view = game_.viewWith(caller ? viewerFor(*caller) : Viewer::Spectator, ply, options);
  if (phase() != Phase::Playing || ply != this->ply()) view.legal.clear();
  return view;
}

Move LiveGame::parse(Color color, std::string_view move) const {
  requirePlaying();
  if (color != turn()) conflict("not-your-turn"_code, "it is {turn:c}'s move", colorName(turn()));
  return game_.parse(move);
}

void LiveGame::mark(Color color, Bitboard squares, Millis now) {
  if (!info(terms().variant).hasMarks) refuse("no-marks"_code, "only Feint Chess has marks");
  if (phase() == Phase::Over) conflict("game-over"_code, "the game is over");
  if (!needsMarks(color))
    conflict("nothing-to-mark/final"_code, "your marking is already made, and is final");
  game_.mark(color, squares);
  secrets_.seats.at(color).marks = feint::markingText(squares);
  unsaved_.hasSecrets = true;
  // At one device the players mark in turn.
  if (terms().opponent == Opponent::Local) record_.turnStarted = now;
  follow(Extent::Whole, now);
}

void LiveGame::move(Color color, std::string_view move, int ply, Millis now) {
  requirePlaying();
  if (ply != this->ply())
    conflict("wrong-ply"_code, "the game is at ply {ply}, not {given}", this->ply(), ply);
  const Move parsed = parse(color, move);
  game_.play(parsed);
  chargeMover(now);
  if (ticking()) record_.clocks.at(color) += terms().clock->increment;
  if (terms().isCorrespondence()) record_.clocks.at(color) = terms().clock->initial;
  moves_.push_back({coordinates(parsed), record_.clocks.at(color)});
  // Moving declines the opponent's offer of a draw, and any takeback would now mean something else.
  const bool declinesDraw = record_.offers[DrawOffer] == ~color;
  if (declinesDraw) record_.offers[DrawOffer].reset();
  record_.offers[TakebackOffer].reset();
  record_.declined.reset();
  follow(++unsaved_.newMoves == 1 ? Extent::Move : Extent::Whole, now);
  if (declinesDraw) noteRefusal({DrawOffer, color});
}

void LiveGame::resign(Color color, Millis now) {
  requirePlaying();
  chargeMover(now);
  game_.resign(color);
  follow(Extent::Whole, now);
}

void LiveGame::abort(Millis now) {
  if (phase() != Phase::Over && !canAbort()) {
    if (terms().event) conflict("not-in-an-event/abort"_code, "an event's game cannot be aborted");
    conflict("too-late-to-abort"_code, "both sides have moved, so it is too late to abort");
  }
  cancel(now);
}

void LiveGame::cancel(Millis now) {
  if (phase() == Phase::Over) conflict("game-over"_code, "the game is over");
  chargeMover(now);
  game_.abort();
  follow(Extent::Whole, now);
}

void LiveGame::abandon(Color color, Millis now) {
  if (record_.haveBothMoved()) return resign(color, now);
  const bool hadOpponent = phase() != Phase::Waiting;
  cancel(now);
  record_.absent.at(color) = hadOpponent;
}

void LiveGame::claimResult(Color color, bool asDraw, Millis now) {
  requirePlaying();
  const auto wait = timeToClaim(color, now);
  if (!wait)
    conflict("cannot-claim"_code,
             "you can claim only a live game whose other player has left and is to move");
  if (*wait > 0)
    conflict("too-soon-to-claim"_code, "your opponent has {seconds} s to come back",
             (*wait + 999) / 1000);
  // Whoever could not win on time cannot win this way either.
  Game flagged = game_;
  flagged.flag(~color);
  game_.declare({asDraw ? Result::Draw : flagged.outcome().result, Reason::Forfeit});
  chargeMover(now);
  record_.absent.at(~color) = true;
  follow(Extent::Whole, now);
}

void LiveGame::expire(Millis now) {
  chargeMover(now);
  if (!ticking()) {
    for (const Color color : kColors)
      record_.absent.at(color) = terms().invites() && record_.awaits(color);
    game_.abort();
  } else if (record_.offers[DrawOffer] == ~turn()) {
    game_.declare({Result::Draw, Reason::Timeout});
  } else {
    game_.flag(turn());
  }
  follow(Extent::Whole, now);
}

bool LiveGame::agree(Offer offer, Color color, Millis now) {
  if (const auto objection = objectionToOffer(offer, color))
    throw RequestError(Status::Conflict, *objection);
  const std::optional<Color> asker = std::exchange(record_.offers.at(offer), color);
  if (asker == color) return false;
  record_.declined.reset();
  touch(Extent::Table);
  if (!asker) return false;
  chargeMover(now);
  if (offer == DrawOffer) game_.agreeDraw();
  if (offer == TakebackOffer) takeBack(pliesToTakeBack(*asker));
  record_.offers = {};
  offerableFrom_ = {};
  follow(Extent::Whole, now);
  return true;
}

void LiveGame::takeBack(int plies) {
  game_.rewind(plies);
  const int kept = game_.ply();
  const int stored = static_cast<int>(moves_.size()) - unsaved_.newMoves;
  if (kept < stored) unsaved_.keptPlies = kept;
  unsaved_.newMoves = std::max(kept - stored, 0);
  moves_.resize(kept);
  const auto clockAfter = [&](int ply) {
    return ply > 0 ? moves_[ply - 1].clock : terms().clock.value_or(TimeControl{}).initial;
  };
  record_.clocks.at(~game_.turn()) = clockAfter(kept);
  record_.clocks.at(game_.turn()) = clockAfter(kept - 1);
}

void LiveGame::decline(Offer offer, Color color) {
  const std::optional<Color> asker = std::exchange(record_.offers.at(offer), std::nullopt);
  if (asker == ~color) turnDown(offer, color);
  if (asker) touch(Extent::Table);
}

void LiveGame::turnDown(Offer offer, Color color) {
  const Declined declined{offer, color};
  if (std::exchange(record_.declined, declined) != declined) touch(Extent::Table);
  noteRefusal(declined);
}

void LiveGame::noteRefusal(const Declined& declined) {
  offerableFrom_.at(declined.offer).at(~declined.by) = ply() + 2;
}

LiveGame LiveGame::rematch(std::string id, Millis now) {
  Terms swapped = terms();
  swapped.host = ~swapped.host;
  swapped.challenged.clear();
  LiveGame next = open(std::move(id), swapped, now);
  for (const Color color : kColors) {
    const SeatSecrets& seat = secrets_.seats.at(color);
    next.takeSeat(~color, seat.tokenHash, now);
    next.assign(~color, {record_.players.at(color), seat.keyNumber}, now);
    next.addPoints(~color, record_.points.at(color));
  }
  if (const auto computer = terms().computer()) {
    next.knownMarkings_ = knownMarkings_;
    opponent::rememberMarking(next.knownMarkings_, position(computer), ~*computer);
  }
  next.record_.previousId = record_.id;
  record_.rematchId = next.id();
  touch(Extent::Whole);
  return next;
}

void LiveGame::addPoints(Color color, double points) {
  record_.points.at(color) += points;
  touch(Extent::Whole);
}

void LiveGame::noteRatings(const std::array<RatingChange, 2>& changes) {
  record_.ratings = changes;
  touch(Extent::Whole);
}

void LiveGame::resume(Millis stopped, Millis now) {
  chargeMover(stopped);
  record_.turnStarted = now;
  touch(Extent::Table);
}

void LiveGame::startThinking(Millis now) {
  thinksUntil_ = std::numeric_limits<Millis>::max();
  record_.turnStarted = now;
}

void LiveGame::stopThinkingBy(Millis moment) {
  if (thinksUntil_) thinksUntil_ = std::min(*thinksUntil_, moment);
}

GameChange LiveGame::takeChange(Millis now) {
  const Unsaved unsaved = std::exchange(unsaved_, {});
  record_.updated = now;
  ++record_.version;
  if (unsaved.extent > Extent::Table)
    record_.position = positionAt(std::nullopt, ply(), {.mostMoves = 0}).fen;
  return {record_,
          unsaved.hasSecrets ? std::optional(secrets_) : std::nullopt,
          unsaved.keptPlies,
          {moves_.end() - unsaved.newMoves, moves_.end()}};
}

void LiveGame::touch(Extent extent) {
  unsaved_.extent = std::max(unsaved_.extent, extent);
}

void LiveGame::follow(Extent extent, Millis now) {
  touch(extent);
  if (extent > Extent::Table) thinksUntil_.reset();
  record_.outcome = game_.outcome();
  record_.plies = game_.ply();
  record_.turn = game_.turn();
  record_.needsMarks = {needsMarks(White), needsMarks(Black)};
  const Phase current = record_.outcome.isOver()                 ? Phase::Over
                        : !isFull()                              ? Phase::Waiting
                        : needsMarks(White) || needsMarks(Black) ? Phase::Marking
                                                                 : Phase::Playing;
  if (std::exchange(record_.phase, current) != current) {
    touch(Extent::Whole);
    unsaved_.hasEnded = current == Phase::Over;
    record_.turnStarted = now;
    record_.offers = {};
    record_.declined.reset();
  }
  record_.isRunning = hasDeadline() || awaitsComputer();
}

bool LiveGame::isFull() const {
  const Color guest = ~terms().host;
  return terms().computer() || !secrets_.seats.at(guest).tokenHash.empty() ||
         !record_.players.at(guest).empty();
}

void LiveGame::requirePlaying() const {
  switch (phase()) {
    case Phase::Waiting:
      conflict("awaiting-opponent"_code, "the game has not begun: it is waiting for an opponent");
    case Phase::Marking:
      conflict("awaiting-marks"_code, "the game has not begun: both sides must mark first");
    case Phase::Over:
      conflict("game-over"_code, "the game is over: {outcome}", describe(record_.outcome));
    case Phase::Playing: break;
  }
}

void LiveGame::chargeMover(Millis now) {
  record_.clocks.at(turn()) = timeLeft(turn(), now);
  record_.turnStarted = now;
}

}  // namespace toothless::app
