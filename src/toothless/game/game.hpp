#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "toothless/game/view.hpp"

namespace toothless {

class Referee;

/// The whole truth of one game of any variant: its first position and its moves. Secrets leave it
/// only through `view`. A call that throws an InputError has changed nothing.
class Game {
 public:
  /// An empty FEN means the variant's start. A Feint FEN may leave marks unknown.
  explicit Game(Variant variant, std::string_view fen = {});
  /// For files and UCI: it drops castling rights that the pieces cannot have.
  static Game fromLenientFen(Variant variant, std::string_view fen);
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(Game other) noexcept;
  ~Game();

  Variant variant() const { return variant_; }
  Color turn() const;
  /// The number of moves played.
  int ply() const;
  Outcome outcome() const;
  const std::vector<PlayedMove>& history() const;
  /// The moves of the referee's view, without the cost of the rest of it.
  MoveList legal() const;

  /// Feint: some piece of this side has a status that even the referee does not know.
  bool needsMarks(Color color) const;
  /// Feint, before the first move: marks these squares, and settles the side's other unknown
  /// pieces as unmarked. Squares already known to be marked may be listed or left out; one known
  /// to be unmarked is refused. The quota is enforced where it applies.
  void mark(Color color, Bitboard squares);

  /// Plays a live move, in coordinates or SAN. A status suffix or a null move is refused. The error
  /// for an illegal move gives the reason in the game's terms, from the mover's view alone.
  void play(std::string_view move);
  void play(Move move);
  /// Plays a move from a record, where a suffix may supply statuses that the referee lacks. Where
  /// mate depends on an unknown status a `#` is trusted, until another move follows it. A record
  /// may go on past a claimable draw, and may hold a null move unless the mover is in check.
  void replay(std::string_view move);
  /// The same where no referee holds the marks, and each owner opens a piece when an attempt
  /// involves it. If the target's status is neither known nor given, the attempt awaits it, reads
  /// `Nxd5:m?`, and must be the last.
  void replayOpened(std::string_view move, std::optional<bool> attackerMarked,
                    std::optional<bool> targetMarked);
  /// Trusts a record's result if it claims a mate or stalemate that depends on unknown statuses.
  /// Any other claim is ignored.
  void trustResult(Result claimed);

  /// The move that `play` would make, or its error.
  Move parse(std::string_view move) const;
  /// The same, but also at a claimable draw.
  Move parsePlayingOn(std::string_view move) const;
  /// What `play` would say against the move; empty if it is legal.
  std::string objectionTo(std::string_view move) const;
  /// The SAN of a legal move as a player would offer it: no status suffix, and nothing that
  /// depends on the opponent's secrets.
  std::string offeredSan(Move move) const;

  /// Makes room for a game of that length, which saves time and memory if it is known.
  void reserve(int plies);

  /// Whether players may take back that many moves: never across a Feint reveal, which the end of
  /// a Feint game is too.
  bool canTakeBack(int plies) const;
  /// Drops the last moves, and any declared ending, whatever they revealed: for walking through a
  /// record. Live play asks `canTakeBack` first.
  void rewind(int plies);

  // Endings that are declared. Each throws an InputError if the game is over.
  void resign(Color loser);
  /// A loss, or a draw if the opponent's material cannot mate. In Feint Chess that is only a bare
  /// king, and Feeble has no draws.
  void flag(Color outOfTime);
  /// Refused in Feeble, which has no draws.
  void agreeDraw();
  /// Ends the game undecided, and reveals nothing.
  void abort();
  /// Any declared ending, such as one that was stored.
  void declare(Outcome outcome);

  View view(Viewer viewer) const;
  /// The position after `ply` moves, with what the viewer knew then; or with everything, once the
  /// game has been decided.
  View viewAt(Viewer viewer, int ply) const;
  /// With only what the viewer knew then, even if the game has been decided.
  View viewInPlay(Viewer viewer, int ply) const;
  /// The latest position for whoever may go on past a claimable draw, such as an engine under UCI.
  View viewPlayingOn(Viewer viewer) const;
  View viewWith(Viewer viewer, int ply, const ViewOptions& options) const;

 private:
  Variant variant_;
  std::unique_ptr<Referee> referee_;
  Outcome declared_;
};

/// Replays moves separated by spaces. An error names the move and its place in the list.
void replayAll(Game& game, std::string_view moves);

}  // namespace toothless
