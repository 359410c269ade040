#pragma once

#include "toothless/app/games/context.hpp"
#include "toothless/app/protocol/body.hpp"

// Reads the terms that a request asks for. Each function throws an InputError.
namespace toothless::app {

/// What a game and an event both take: the variant, the start, the clock and the stakes.
Terms sharedTermsIn(const Body& body, const Settings& settings);
/// The start of one game or round on these terms, which is drawn afresh if they are shuffled.
std::string drawStart(const Terms& terms);

/// For a game that this player, or nobody with a name, is making.
Terms termsIn(const Body& body, const std::optional<Identity>& maker, const Context& context);

}  // namespace toothless::app
