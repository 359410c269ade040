#include "toothless/study/review/threats.hpp"

#include <fmt/core.h>

#include "toothless/study/choices.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::study {
namespace {

/// Against one side in one position, the greatest first.
using Threats = std::vector<Threat>;

View truthAt(const Game& game, int ply) {
  return game.viewWith(Viewer::Referee, ply, {.playsOn = true, .mostMoves = 1});
}

/// Pieces are followed by their origins.
const Threat* sameAs(const Threat& threat, const Threats& threats) {
  const auto same = std::ranges::find_if(threats, [&](const Threat& other) {
    return other.attacker.origin == threat.attacker.origin &&
           other.target.origin == threat.target.origin && other.mate.empty() == threat.mate.empty();
  });
  return same == threats.end() ? nullptr : &*same;
}

/// `known` is the game as the defender knows it. Nobody is in check.
Threats threatsAgainst(Color defender, Game& known, const View& truth) {
  const bool passes = known.turn() == defender;
  const View seen = known.viewWith(Viewer::Referee, known.ply(),
                                   {.keepsSecrets = true, .mostMoves = 0, .onlyPieces = true});
  if (passes) known.replay("--");
  const std::vector<PlayedMove> choices = choicesInPlace(known);
  if (passes) known.rewind(1);

  Threats threats;
  for (const PlayedMove& choice : choices) {
    const PieceView& attacker = *truth.pieceOn(choice.move.from());
    const bool isSecret = choice.kind == MoveKind::Capture && !attacker.revealed &&
                          !knownStatus(*seen.pieceOn(attacker.square));
    const std::string mate = choice.san.ends_with('#') ? withoutSuffix(choice.san) : "";
    if (isSecret) {
      const PieceView* target = truth.pieceOn(choice.attempt->target);
      if (!mate.empty() || std::ranges::count(preyOf(truth, attacker), target) > 0)
        threats.push_back({attacker, *target, mate});
    } else if (!mate.empty() && choice.kind != MoveKind::Failed) {
      const auto king = std::ranges::find_if(truth.pieces, [&](const PieceView& piece) {
        return piece.type == King && piece.color == defender;
      });
      threats.push_back({attacker, *king, mate, true});
    }
  }
  std::ranges::stable_sort(threats, std::greater(), [&](const Threat& threat) {
    return std::tuple(threat.isSure, !threat.mate.empty(), worthOf(threat.target, truth.variant));
  });
  return threats;
}

bool isStillAttacked(const Threat& threat, const View& view) {
  const PieceView* attacker = pieceFrom(view, threat.attacker.origin);
  const PieceView* target = pieceFrom(view, threat.target.origin);
  return attacker != nullptr && target != nullptr && contains(attacker->attacks, target->square);
}

/// Whether the target had to mind another attacker anyway, which is not known to be a bluff.
bool hasOtherCause(const Threat& threat, const View& view) {
  const PieceView* target = view.pieceOn(threat.target.square);
  return std::ranges::any_of(
      attackersOf(view, target->square, threat.attacker.color), [&](const PieceView* other) {
        return other->origin != threat.attacker.origin && knownStatus(*other) != false &&
               std::ranges::count(preyOf(view, *other), target) > 0;
      });
}

/// Whether the move that led to `answered` could show what its player made of a threat.
bool wasFree(const View& asked, const View& answered) {
  const PlayedMove& reply = answered.history.back();
  return !asked.check && asked.legal.size() != 1 && reply.kind != MoveKind::Null &&
         !answered.check && !reply.move.isPromotion() && !answered.outcome.isOver();
}

/// Only a player who goes after less than the threat would cost doubts it. Anything else is a
/// trade.
bool risksMoreThanItTook(const Threat& threat, const View& asked, const PlayedMove& reply) {
  constexpr int kEvenTrade = 50;
  if (!reply.attempt) return true;
  const PieceView& attempted = *asked.pieceOn(reply.attempt->target);
  if (attempted.origin == threat.attacker.origin) return false;
  return !threat.mate.empty() ||
         worthOf(attempted, asked.variant) + kEvenTrade < worthOf(threat.target, asked.variant);
}

std::optional<bool> beliefShownBy(const Threat& threat, const View& asked, const View& answered,
                                  const Threats& left) {
  if (threat.isSure || !wasFree(asked, answered)) return std::nullopt;
  const PlayedMove& reply = answered.history.back();
  if (sameAs(threat, left) != nullptr)
    return risksMoreThanItTook(threat, asked, reply) ? std::optional(false) : std::nullopt;
  // Most developing moves guard something, so a guard shows nothing unless it stops a mate.
  const bool isDoubtful =
      threat.mate.empty() && (hasOtherCause(threat, asked) || isStillAttacked(threat, answered));
  return reply.attempt || isDoubtful ? std::nullopt : std::optional(true);
}

std::string subjectOf(const PieceView& attacker) {
  const char* status = !attacker.marked ? "" : *attacker.marked ? "marked " : "unmarked ";
  return fmt::format("the {}{} on {}", status, pieceName(attacker.type),
                     squareName(attacker.square));
}

std::string objectOf(const PieceView& target) {
  return fmt::format("the {} on {}", pieceName(target.type), squareName(target.square));
}

}  // namespace

std::vector<Tension> tensionsIn(const Game& game) {
  std::vector<Tension> tensions(game.ply());
  if (!info(game.variant()).hasMarks) return tensions;
  const auto knownTo = [&](Color color) { return gameOf(game.viewInPlay(viewerFor(color), 0)); };
  std::array known{knownTo(White), knownTo(Black)};
  std::array<Threats, 2> against;
  const auto update = [&](const View& truth, int ply) {
    if (truth.check || truth.outcome.isOver()) return false;
    for (const Color color : kColors) {
      Threats now = threatsAgainst(color, known[color], truth);
      for (Threat& threat : now) {
        const Threat* old = sameAs(threat, against[color]);
        threat.since = old == nullptr ? ply : old->since;
      }
      against[color] = std::move(now);
    }
    return true;
  };

  View before = truthAt(game, 0);
  update(before, -1);
  for (int ply = 0; ply < game.ply(); ++ply) {
    const PlayedMove& played = game.history()[ply];
    for (Game& side : known) side.replay(played.recorded);
    View now = truthAt(game, ply + 1);
    if (update(now, ply)) {
      const Threats &made = against[~played.mover], &left = against[played.mover];
      if (ply > 0 && tensions[ply - 1].threat) {
        Threat& faced = *tensions[ply - 1].threat;
        faced.believed = beliefShownBy(faced, before, now, left);
      }
      if (!made.empty()) {
        const auto fresh = std::ranges::find(made, ply, &Threat::since);
        tensions[ply].threat = fresh != made.end() && made[0].mate.empty() ? *fresh : made[0];
      }
      if (!left.empty() && !left[0].isSure && wasFree(before, now) &&
          risksMoreThanItTook(left[0], before, played)) {
        tensions[ply].call = left[0];
      }
    }
    before = std::move(now);
  }
  return tensions;
}

std::vector<Bluff> bluffsThatWorked(const Game& game) {
  std::vector<Bluff> bluffs;
  int ply = 0;
  for (const auto& [threat, call] : tensionsIn(game)) {
    ++ply;
    if (threat && threat->isBluff() && threat->believed == true) bluffs.push_back({ply, *threat});
  }
  return bluffs;
}

std::string describe(const Threat& threat) {
  if (threat.isSure)
    return fmt::format("It threatens mate with {}, whatever the marks.", threat.mate);
  const std::optional<bool> marked = threat.attacker.marked;
  const std::string deed = threat.mate.empty() ? "attacks " + objectOf(threat.target)
                                               : "threatens mate with " + threat.mate;
  std::string text = fmt::format("{}: {} {}.",
                                 !marked   ? "A threat"
                                 : *marked ? "A real threat"
                                           : "A bluff",
                                 subjectOf(threat.attacker), deed);
  if (!threat.believed) return text;
  return fmt::format("{} {} {} it.", text, playerName(threat.target.color),
                     *threat.believed ? "believed" : "ignored");
}

std::string describeCall(const Threat& threat) {
  const std::optional<bool> marked = threat.attacker.marked;
  const std::string deed =
      threat.mate.empty() ? "take " + objectOf(threat.target) : "mate with " + threat.mate;
  const auto [opening, power] = !marked   ? std::pair("A call", "may be able to")
                                : *marked ? std::pair("A wrong call", "can")
                                          : std::pair("A right call", "cannot");
  return fmt::format("{}: {} {} {}.", opening, subjectOf(threat.attacker), power, deed);
}

}  // namespace toothless::study
