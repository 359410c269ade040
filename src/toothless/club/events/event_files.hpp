#pragma once

#include "toothless/app/games/roster.hpp"
#include "toothless/club/base/context.hpp"
#include "toothless/club/events/event.hpp"

namespace toothless::club {

/// The standings, with a column for each round.
app::Response eventCsv(const Event& event, const app::Roster& roster);

/// Work that gives a game for each pairing but the byes. One from a real board has only its tags.
app::Response eventPgn(const Event& event, const app::Roster& roster, const Archive& archive);

}  // namespace toothless::club
