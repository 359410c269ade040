#pragma once

#include "toothless/opponent/outlook.hpp"
#include "toothless/opponent/pace.hpp"

// The computer's turn, wherever it plays. Its caller runs the search and waits out the pause.
namespace toothless::opponent {

struct Turn {
  Pace pace;
  engine::Limits limits;
};

/// `open` is as for `paceOf`.
Turn planTurn(const View& open, int level, const std::optional<Clock>& clock,
              const Outlook& outlook, bool skipsPause);

/// Notes what the search found, and gives its move; or none, to resign.
std::optional<Move> concludeTurn(const engine::Decision& decision, int level,
                                 const std::optional<Clock>& opponentsClock, Outlook& outlook);

/// The answer to an offer of a draw. `isAhead` is asked only if it matters.
bool takesDraw(int ply, const std::function<bool()>& isAhead);

}  // namespace toothless::opponent
