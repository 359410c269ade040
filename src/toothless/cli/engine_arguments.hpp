#pragma once

#include "toothless/lab/match/player.hpp"

// For the commands that run UCI engines. Bad text is an InputError.
namespace toothless::cli {

/// The shell command that starts this executable as an engine.
std::string thisEngine();

/// From `--tc`: a clock and its increment.
lab::MoveLimits parseTimeControl(std::string_view text, std::string_view option = "--tc");

/// Each is NAME=VALUE.
std::vector<std::pair<std::string, std::string>> parseEngineOptions(
    const std::vector<std::string>& options);

}  // namespace toothless::cli
