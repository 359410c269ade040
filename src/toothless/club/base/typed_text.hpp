#pragma once

#include <string>
#include <string_view>

// Names and messages as people type them. `what` is for the InputError, as in "a name".
namespace toothless::club {

/// One line, with single spaces. Of what is invisible, it keeps only what scripts and emoji need.
std::string tidyName(std::string_view text, std::string_view what, std::size_t mostCharacters);
/// It keeps line breaks, and the joiners that emoji need.
std::string tidyMessage(std::string_view text, std::size_t mostCharacters);
/// The same for two names that differ only in case, width or what is invisible.
std::string foldedName(std::string_view name);

}  // namespace toothless::club
