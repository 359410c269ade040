#pragma once

#include "toothless/app/protocol/body.hpp"

namespace toothless::app {

/// Referees a game from what both of its players have seen: the start, the moves, and the statuses
/// that their owners have opened. A fault in the record is part of the answer.
std::string publicRecordJson(const Body& body);

}  // namespace toothless::app
