#pragma once

#include <memory>

#include "toothless/game/view.hpp"
#include "toothless/rules/move_text.hpp"

namespace toothless {

/// The run-time face of one variant's rules, behind Game. It knows only endings on the board.
class Referee {
 public:
  static std::unique_ptr<Referee> create(Variant variant, std::string_view fen);

  virtual ~Referee() = default;
  virtual std::unique_ptr<Referee> clone() const = 0;

  virtual Color turn() const = 0;
  virtual const std::vector<PlayedMove>& history() const = 0;
  virtual Outcome outcome() const = 0;
  /// A record may go on: the game is not over, or only by a claimable draw or on the record's word.
  virtual bool canPlayOn() const = 0;
  /// Whether this side wins if the other runs out of time.
  virtual bool canWinOnTime(Color color) const = 0;

  virtual bool needsMarks(Color color) const = 0;
  virtual void mark(Color color, Bitboard squares) = 0;

  virtual MoveList legal() const = 0;
  virtual Move resolve(const MoveText& text) const = 0;
  virtual void play(const MoveText& text) = 0;
  /// A live move, without the cost of its text. False, with nothing changed, if it is not legal.
  virtual bool playIfLegal(Move move) = 0;
  virtual std::string offeredSan(Move move) const = 0;
  virtual void trustResult(Result claimed) = 0;
  virtual void reserve(int plies) = 0;
  virtual void rewind(int plies) = 0;

  /// The one way from the truth to a view.
  virtual View view(Viewer viewer, int ply, const ViewOptions& options) const = 0;
};

}  // namespace toothless
