#pragma once

#include <string>
#include <vector>

#include "toothless/game/view.hpp"

// An observation's planes, and then those of the game's public past. Trained networks depend on
// them, so they never change.
namespace toothless::python {

std::vector<std::string> informationPlaneNames(Variant variant);

/// Fills an array of zeros that is indexed by plane, rank and file.
void writeInformationState(const View& view, float* out);

}  // namespace toothless::python
