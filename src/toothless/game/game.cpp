#include "toothless/game/game.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/referee.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless {
namespace {

void requireOngoing(Outcome outcome) {
  if (outcome.isOver()) refuse("game-over"_code, "the game is over: {outcome}", describe(outcome));
}

MoveText parseLiveMove(std::string_view move) {
  if (move.find(':') != std::string_view::npos) {
    refuse("suffix-not-allowed"_code,
           "a move is offered without a status suffix: the referee adds that");
  }
  MoveText text = parseMoveText(move);
  if (text.isNull)
    refuse("illegal-move/pass"_code, "you cannot pass: only a record may hold a null move");
  text.claimsMate = false;
  return text;
}

/// Copying it takes a fraction of the time of reading its FEN.
const Referee& atUsualStart(Variant variant) {
  static const auto kReferees = [] {
    std::array<std::unique_ptr<Referee>, kVariants.size()> referees;
    for (const Variant each : kVariants)
      referees.at(static_cast<int>(each)) = Referee::create(each, info(each).startFen);
    return referees;
  }();
  return *kReferees.at(static_cast<int>(variant));
}

}  // namespace

Game::Game(Variant variant, std::string_view fen)
    : variant_(variant),
      referee_(trim(fen).empty() ? atUsualStart(variant).clone() : Referee::create(variant, fen)) {}

Game Game::fromLenientFen(Variant variant, std::string_view fen) {
  return Game(variant, withPossibleCastling(fen, traitsOf(variant).rules));
}

Game::Game(const Game& other)
    : variant_(other.variant_), referee_(other.referee_->clone()), declared_(other.declared_) {}

Game::Game(Game&& other) noexcept = default;

Game& Game::operator=(Game other) noexcept {
  variant_ = other.variant_;
  referee_ = std::move(other.referee_);
  declared_ = other.declared_;
  return *this;
}

Game::~Game() = default;

Color Game::turn() const {
  return referee_->turn();
}

int Game::ply() const {
  return static_cast<int>(referee_->history().size());
}

Outcome Game::outcome() const {
  return declared_.isOver() ? declared_ : referee_->outcome();
}

const std::vector<PlayedMove>& Game::history() const {
  return referee_->history();
}

MoveList Game::legal() const {
  return outcome().isOver() ? MoveList() : referee_->legal();
}

bool Game::needsMarks(Color color) const {
  return referee_->needsMarks(color);
}

void Game::mark(Color color, Bitboard squares) {
  if (ply() > 0) refuse("too-late-to-mark"_code, "marks are chosen before the first move");
  referee_->mark(color, squares);
}

void Game::play(std::string_view move) {
  const MoveText text = parseLiveMove(move);
  requireOngoing(outcome());
  referee_->play(text);
}

void Game::play(Move move) {
  // The text says what is wrong with a move, or finds the kind that its maker left out.
  if (outcome().isOver() || !referee_->playIfLegal(move)) play(coordinates(move));
}

void Game::replay(std::string_view move) {
  const MoveText text = parseMoveText(move);
  if (declared_.isOver() || !referee_->canPlayOn()) requireOngoing(outcome());
  referee_->play(text);
}

void Game::replayOpened(std::string_view move, std::optional<bool> attackerMarked,
                        std::optional<bool> targetMarked) {
  if (ply() > 0 && history().back().attempt.value_or(Attempt{}).awaitsTarget)
    refuse("target-not-opened"_code, "the target of {move} has not been opened",
           history().back().san);
  MoveText text = parseLiveMove(move);
  if (info(variant_).hasMarks || attackerMarked || targetMarked)
    text.statuses = {attackerMarked, targetMarked};
  requireOngoing(outcome());
  referee_->play(text);
}

void Game::trustResult(Result claimed) {
  if (!declared_.isOver()) referee_->trustResult(claimed);
}

Move Game::parse(std::string_view move) const {
  const MoveText text = parseLiveMove(move);
  requireOngoing(outcome());
  return referee_->resolve(text);
}

Move Game::parsePlayingOn(std::string_view move) const {
  return outcome().isClaimableDraw() ? referee_->resolve(parseLiveMove(move)) : parse(move);
}

std::string Game::objectionTo(std::string_view move) const {
  try {
    parse(move);
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string Game::offeredSan(Move move) const {
  return referee_->offeredSan(parse(coordinates(move)));
}

bool Game::canTakeBack(int plies) const {
  if (plies < 1 || plies > ply()) return false;
  if (info(variant_).hasMarks && outcome().isOver()) return false;
  return std::none_of(history().end() - plies, history().end(), [](const PlayedMove& played) {
    return played.attempt && played.attempt->isReveal;
  });
}

void Game::rewind(int plies) {
  if (plies < 0 || plies > ply())
    refuse("no-such-ply"_code, "cannot go back {plies} moves of {most}", plies, ply());
  referee_->rewind(plies);
  declared_ = {};
}

void Game::reserve(int plies) {
  referee_->reserve(plies);
}

void Game::resign(Color loser) {
  declare({winFor(~loser), Reason::Resignation});
}

void Game::flag(Color outOfTime) {
  declare(
      {referee_->canWinOnTime(~outOfTime) ? winFor(~outOfTime) : Result::Draw, Reason::Timeout});
}

void Game::agreeDraw() {
  declare({Result::Draw, Reason::Agreement});
}

void Game::abort() {
  declare({Result::Undecided, Reason::Aborted});
}

void Game::declare(Outcome outcome) {
  requireOngoing(this->outcome());
  if (outcome.result == Result::Draw && !info(variant_).hasDraws) {
    refuse("no-draws"_code, "{title} has no draws", info(variant_).title);
  }
  declared_ = outcome;
}

View Game::view(Viewer viewer) const {
  return viewAt(viewer, ply());
}

View Game::viewAt(Viewer viewer, int ply) const {
  return viewWith(viewer, ply, {});
}

View Game::viewInPlay(Viewer viewer, int ply) const {
  return viewWith(viewer, ply, {.keepsSecrets = true});
}

View Game::viewPlayingOn(Viewer viewer) const {
  return viewWith(viewer, ply(), {.playsOn = true});
}

View Game::viewWith(Viewer viewer, int ply, const ViewOptions& options) const {
  if (ply < 0 || ply > this->ply())
    refuse("no-such-ply"_code, "the game has no position after {ply} moves", ply);
  // Ruling F7: a decided game has no secrets.
  const bool decided =
      outcome().result != Result::Undecided && !(options.playsOn && outcome().isClaimableDraw());
  View view =
      referee_->view(decided && !options.keepsSecrets ? Viewer::Referee : viewer, ply, options);
  view.viewer = viewer;
  if (ply == this->ply() && declared_.isOver()) {
    view.outcome = declared_;
    view.legal.clear();
  }
  return view;
}

void replayAll(Game& game, std::string_view moves) {
  for (const std::string_view move : split(moves)) {
    try {
      game.replay(move);
    } catch (const InputError& error) {
      throw error.within("move {ply}, {move:q}: {cause}", game.ply() + 1, move);
    }
  }
}

}  // namespace toothless
