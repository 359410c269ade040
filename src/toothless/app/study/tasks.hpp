#pragma once

#include <functional>
#include <stop_token>
#include <string>

namespace toothless::app {

/// Does the analysis, decision or review that a study socket's message asks for, and passes each
/// answer to `send`. The last has `done` or `error`, unless it was stopped. It never throws, and
/// returns any fault for the log.
std::string doStudyTask(std::string_view message, const std::stop_token& stop,
                        const std::function<void(std::string)>& send);

}  // namespace toothless::app
