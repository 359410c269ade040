#include "toothless/app/games/new_terms.hpp"

#include <algorithm>
#include <cmath>

#include "toothless/core/text.hpp"
#include "toothless/game/game.hpp"
#include "toothless/game/starts.hpp"

namespace toothless::app {
namespace {

std::string wholeStart(Variant variant, std::string_view fen) {
  const View start = Game(variant, fen).view(Viewer::Referee);
  if (start.outcome.isOver())
    throw refusal("start-is-over"_code, "that position is already over: {outcome}",
                  describe(start.outcome))
        .with("result", resultText(start.outcome.result))
        .with("endedBy", reasonId(start.outcome.reason));
  if (std::ranges::any_of(start.pieces,
                          [](const PieceView& piece) { return piece.marked && !piece.revealed; }))
    refuse("secret-in-start"_code,
           "a starting FEN may not hold the secret statuses m and u: write ? for the players to "
           "choose");
  return start.fen;
}

std::string challengedIn(const Body& body, const std::optional<Identity>& maker,
                         const Roster& roster) {
  if (!maker)
    refuse(Status::Unauthorized, "name-needed"_code,
           "a challenge by name needs a name of your own: send your X-Player-Key");
  std::string id = roster.idOf(body.text("challenge"));
  if (id == maker->playerId) refuse("own-challenge"_code, "you cannot challenge yourself");
  return id;
}

std::optional<TimeControl> clockIn(const Body& body, const Settings& settings) {
  constexpr double kLongestClock = 30 * 24 * 3600;
  if (!body.has("clock")) return std::nullopt;
  const Body clock = body.object("clock");
  if (!clock.has("days")) {
    return TimeControl{std::llround(1000 * clock.number("initial", 1, kLongestClock)),
                       clock.has("increment")
                           ? std::llround(1000 * clock.number("increment", 0, kLongestClock))
                           : 0,
                       settings.firstMove};
  }
  const int days = clock.integer("days", 1, 14);
  if (days != 1 && days != 3 && days != 7 && days != 14)
    refuse("bad-clock"_code, "\"days\" is 1, 3, 7 or 14");
  if (clock.has("initial") || clock.has("increment"))
    refuse("bad-clock"_code,
           "a clock has \"days\", or \"initial\" and \"increment\", but not both");
  return TimeControl{days * settings.day, 0, days * settings.day, days};
}

}  // namespace

Terms sharedTermsIn(const Body& body, const Settings& settings) {
  const Variant variant = parseVariant(body.text("variant"));
  const std::string fen(trim(body.optionalText("fen").value_or("")));
  Terms terms{.variant = variant,
              .start = wholeStart(variant, fen),
              .isSetUp = !fen.empty() || body.isSet("shuffle"),
              .isShuffled = body.isSet("shuffle"),
              .clock = clockIn(body, settings),
              .isRated = body.isSet("rated"),
              .isUnlisted = body.isSet("unlisted")};
  if (terms.isShuffled && !fen.empty())
    refuse("conflicting-terms"_code, "send \"fen\" or \"shuffle\", but not both");
  if (terms.isShuffled && !info(variant).hasFacings)
    refuse("no-facings"_code, "{title} has no facings to shuffle", info(variant).title);
  if (terms.isRated && !isMirroredStart(variant, terms.start))
    refuse("cannot-be-rated/start"_code, "a rated game starts from the usual position{remark}",
           info(variant).hasFacings ? ", with Black's facings mirroring White's" : "");
  if (terms.isRated && !terms.clock)
    refuse("cannot-be-rated/clock"_code, "a rated game needs a clock");
  return terms;
}

std::string drawStart(const Terms& terms) {
  if (!terms.isShuffled) return terms.start;
  Random random(unpredictableSeed());
  return shuffledStart(terms.variant, random);
}

Terms termsIn(const Body& body, const std::optional<Identity>& maker, const Context& context) {
  constexpr int kUsualLevel = 4;
  if (body.isSet("rated") && !maker)
    refuse(Status::Unauthorized, "name-needed"_code,
           "a rated game needs a name: send your X-Player-Key");
  Terms terms = sharedTermsIn(body, context.settings);
  terms.start = drawStart(terms);

  const std::string opponent = body.optionalText("opponent").value_or("friend");
  terms.opponent = static_cast<Opponent>(choiceOf("opponent", opponent, kOpponentNames));

  const std::string color = body.optionalText("color").value_or("random");
  if (color != "random" && !parseColor(color))
    refuse("bad-field"_code, "\"color\" is white, black or random, not {text:q}", color);
  terms.host = parseColor(color).value_or(kColors.at(unpredictableSeed() % 2));

  terms.level =
      body.has("level") ? body.integer("level", engine::kMinLevel, engine::kMaxLevel) : kUsualLevel;
  if (terms.isCorrespondence() && !terms.invites())
    refuse("bad-clock"_code, "days a move are for a game between two players");

  if (terms.isRated && !terms.invites())
    refuse("cannot-be-rated"_code, "only a game between two players can be rated");
  if (terms.isUnlisted && terms.opponent == Opponent::Anyone)
    refuse("conflicting-terms"_code, "a challenge in the lobby cannot be unlisted");
  if (body.has("challenge")) {
    if (terms.opponent != Opponent::Friend)
      refuse("conflicting-terms"_code, "a challenge by name is a game with a friend");
    terms.challenged = challengedIn(body, maker, *context.roster);
  }
  return terms;
}

}  // namespace toothless::app
