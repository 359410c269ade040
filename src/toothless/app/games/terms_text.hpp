#pragma once

#include "toothless/app/games/game_record.hpp"
#include "toothless/app/protocol/body.hpp"

// The one form in which terms are stored: for a game or an event, on a server or in a browser. It
// is JSON, and a field that is left out has its default.
namespace toothless::app {

std::string storedText(const Terms& terms);
/// Throws an InputError.
Terms storedTermsIn(const Body& body);

}  // namespace toothless::app
