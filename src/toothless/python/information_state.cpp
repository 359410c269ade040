#include "toothless/python/information_state.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "toothless/python/observation.hpp"
#include "toothless/python/transcript.hpp"

namespace toothless::python {
namespace {

constexpr int kRecentPlies = 8;
constexpr std::array kPawnsByType{1, 3, 3, 5, 9, 0};

/// What a Feint piece has been seen to do over the whole game. Turns in check count only as moves.
struct Conduct {
  int homeFile = 0;
  int moves = 0;
  /// Its owner's turns in which it could have attempted a piece, and did not.
  int attemptsDeclined = 0;
  /// Those in which the target was unguarded, or worth more than it.
  int gainsDeclined = 0;
  /// The most pawns that one of those would have won, were the pieces marked.
  int greatestGain = 0;
  /// Its owner's turns in which it was attacked, and stayed where it was.
  int attacksIgnored = 0;
};

struct ConductPlane {
  const char* name;
  int Conduct::* count;
  /// The count that the plane shows as 1.
  float full;
};

constexpr std::array kConductPlanes{
    ConductPlane{"home file", &Conduct::homeFile, 8},
    ConductPlane{"moves made", &Conduct::moves, 8},
    ConductPlane{"attempts declined", &Conduct::attemptsDeclined, 8},
    ConductPlane{"gains declined", &Conduct::gainsDeclined, 4},
    ConductPlane{"greatest gain declined", &Conduct::greatestGain, 9},
    ConductPlane{"attacks ignored", &Conduct::attacksIgnored, 8}};

/// By the pieces' first squares.
using Conducts = std::array<Conduct, 64>;

void watch(const View& before, const PlayedMove& played, Conducts& conducts) {
  Bitboard enemyAttacks = 0;
  for (const PieceView& piece : before.pieces) {
    if (piece.color != played.mover) enemyAttacks |= piece.attacks;
  }
  for (const PieceView& piece : before.pieces) {
    if (piece.color != played.mover) continue;
    Conduct& conduct = conducts.at(piece.origin);
    const bool moved = played.kind != MoveKind::Null && played.move.from() == piece.square;
    if (moved) ++conduct.moves;
    if (before.check || (moved && played.attempt)) continue;
    if (!moved && contains(enemyAttacks, piece.square)) ++conduct.attacksIgnored;

    std::optional<int> best;
    for (const PieceView& target : before.pieces) {
      if (target.color == piece.color || !contains(piece.attacks, target.square)) continue;
      const bool isGuarded = contains(enemyAttacks, target.square);
      if (isGuarded && piece.type == King) continue;
      const int gain = kPawnsByType.at(target.type) - (isGuarded ? kPawnsByType.at(piece.type) : 0);
      best = std::max(best.value_or(0), gain);
    }
    if (!best) continue;
    ++conduct.attemptsDeclined;
    if (*best > 0) ++conduct.gainsDeclined;
    conduct.greatestGain = std::max(conduct.greatestGain, *best);
  }
}

Conducts conductsIn(const View& view) {
  Conducts conducts;
  for (Square square = 0; square < 64; ++square) conducts.at(square).homeFile = fileOf(square) + 1;
  const Game game = gameOf(transcriptOf(view));
  const ViewOptions glance{.keepsSecrets = true, .mostMoves = 0, .onlyPieces = true};
  for (int ply = 0; ply < game.ply(); ++ply)
    watch(game.viewWith(Viewer::Spectator, ply, glance), view.history[ply], conducts);
  return conducts;
}

}  // namespace

std::vector<std::string> informationPlaneNames(Variant variant) {
  std::vector<std::string> names = planeNames(variant);
  for (int ago = 1; ago <= kRecentPlies; ++ago) {
    for (const char* end : {"from", "to"}) names.push_back(fmt::format("ply -{} {}", ago, end));
  }
  if (info(variant).hasMarks) {
    for (const ConductPlane& plane : kConductPlanes) names.emplace_back(plane.name);
  }
  return names;
}

void writeInformationState(const View& view, float* out) {
  observe(view, out);
  out += observationSize(view.variant);
  const int size = info(view.variant).boardSize;
  const auto at = [&](int plane, Square square) -> float& {
    return out[(plane * size + rankOf(square)) * size + fileOf(square)];
  };

  for (int ago = 0; ago < kRecentPlies && ago < std::ssize(view.history); ++ago) {
    const PlayedMove& played = view.history.rbegin()[ago];
    if (played.kind == MoveKind::Null) continue;
    at(2 * ago, played.move.from()) = 1;
    at(2 * ago + 1, played.move.to()) = 1;
  }
  if (!info(view.variant).hasMarks) return;

  const Conducts conducts = conductsIn(view);
  for (const PieceView& piece : view.pieces) {
    int plane = 2 * kRecentPlies;
    for (const auto& [name, count, full] : kConductPlanes)
      at(plane++, piece.square) = std::min(conducts.at(piece.origin).*count / full, 1.0F);
  }
}

}  // namespace toothless::python
