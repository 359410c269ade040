#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "toothless/core/bitboard.hpp"
#include "toothless/core/move.hpp"
#include "toothless/game/variant.hpp"
#include "toothless/rules/outcome.hpp"

namespace toothless {

enum class Viewer { White, Black, Spectator, Referee };

constexpr Viewer viewerFor(Color color) {
  return color == White ? Viewer::White : Viewer::Black;
}

/// "white", "black", "spectator" or "referee".
std::string_view viewerName(Viewer viewer);
/// Throws an InputError.
Viewer parseViewer(std::string_view name);

struct PieceView {
  Square square = kNoSquare;
  /// Where it stood in the game's first position: its identity through moves and promotion.
  Square origin = kNoSquare;
  Color color = White;
  PieceType type = Pawn;
  /// The squares that it attacks, whoever stands on them and whatever its status.
  Bitboard attacks = 0;
  /// Feeble only, and not for pawns.
  std::optional<Facing> facing;
  /// Feint only, and only if this viewer knows.
  std::optional<bool> marked;
  /// Feint only: its status is public.
  bool revealed = false;
  /// Feint only, and only if this viewer does not know. Exactly 0 or 1 means deduced.
  std::optional<double> odds;
};

/// What a Feint attempt showed to everyone.
struct Attempt {
  bool attackerMarked = false;
  bool targetMarked = false;
  /// Differs from the move's destination for en passant.
  Square target = kNoSquare;
  /// At least one of the two statuses had been secret.
  bool isReveal = false;
  /// Nobody has told the target's status yet, and `targetMarked` means nothing. Only
  /// `Game::replayOpened` makes such an attempt.
  bool awaitsTarget = false;
};

/// `Failed` is a Feint attempt by an unmarked piece. Only a record can hold a `Null` move.
enum class MoveKind { Quiet, Capture, Failed, Castle, Turn, Null };

/// "quiet", "capture", "failed", "castle", "turn" or "null".
std::string_view moveKindName(MoveKind kind);

/// A move that was played. All of it is public.
struct PlayedMove {
  Move move{};
  Color mover = White;
  int moveNumber = 1;
  std::string san;       ///< As recorded: `Nxd5:mu+`
  std::string recorded;  ///< In coordinates: `c3d5:mu`
  std::optional<Attempt> attempt;
  MoveKind kind = MoveKind::Quiet;
  /// What moved, before any promotion. `NoPiece` for a null move, whose `move` is `Move{}`.
  PieceType piece = NoPiece;
  /// What was captured or attempted.
  std::optional<PieceType> target = std::nullopt;
  /// The origin of the piece that left the board, if one did.
  Square lostOrigin = kNoSquare;
};

/// All that one viewer may know of a game. Whatever leaves the referee is made from one of these.
struct View {
  Variant variant = Variant::Chess;
  Viewer viewer = Viewer::Spectator;
  std::string startFen;
  std::string fen;
  Color turn = White;
  bool check = false;
  int moveNumber = 1;
  /// Plies since a pawn moved or a piece left the board.
  int quietPlies = 0;
  std::vector<PieceView> pieces;
  std::vector<PlayedMove> history;
  /// Empty once the game is over. In Feint Chess, also unless the viewer is the referee or the
  /// side to move and knows that side's marks.
  std::vector<Move> legal;
  Outcome outcome;

  /// Feeble: how many more turns each side may make before it must step.
  std::array<int, 2> turnsLeft{};
  /// Feeble: who wins if the no-progress count runs out from here.
  std::optional<Color> noProgressWinner;

  /// Feint: each side's marked pieces in the first position, without the king, if this viewer
  /// knows them all.
  std::array<std::optional<Bitboard>, 2> marks;
  /// Feint: the game starts from the initial array, so markings must meet the quota.
  bool hasQuota = false;
  /// Feint: what has been revealed, by origin, so that pieces off the board count too.
  Bitboard shownMarked = 0;
  Bitboard shownUnmarked = 0;

  const PieceView* pieceOn(Square square) const;
};

/// How `Game::viewWith` departs from the usual view.
struct ViewOptions {
  /// Only what the viewer knew in play, even if the game has been decided.
  bool keepsSecrets = false;
  /// A claimable draw is no outcome, and `legal` is filled.
  bool playsOn = false;
  /// `history` holds only this many of the latest moves, so the cost does not grow with the game.
  /// An engine needs them all.
  int mostMoves = std::numeric_limits<int>::max();
  /// Leaves the FENs and `legal` empty, which are most of a view's cost.
  bool onlyPieces = false;
};

/// The kind of a legal move. An attempt is `Failed` only if the viewer knows that it would fail.
MoveKind kindOf(const View& view, Move move);

/// Feint: whether the viewer has seen or deduced that the piece is marked; empty if they cannot
/// tell.
std::optional<bool> knownStatus(const PieceView& piece);

/// Feeble: the squares that the piece would attack if it faced that way.
Bitboard attacksIfFacing(const PieceView& piece, Facing facing);

/// Feeble: the facings that the piece can reach in one turn, whether or not that is legal now.
std::vector<Facing> turnsOf(const PieceView& piece);

/// Feeble: the square that this side must keep the enemy king from.
Square throneOf(Color color);

}  // namespace toothless
