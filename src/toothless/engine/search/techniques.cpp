#include "toothless/engine/search/techniques.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/traits.hpp"

namespace toothless::engine {

Techniques parseTechniques(std::string_view names) {
  Techniques techniques = 0;
  for (const std::string_view name : split(names, ", ")) {
    const auto index =
        std::ranges::find(kTechniqueNames, lowerCase(name)) - kTechniqueNames.begin();
    if (index == std::ssize(kTechniqueNames)) {
      refuse("unknown technique {}: choose from {}", quote(name), fmt::join(kTechniqueNames, ", "));
    }
    techniques |= only(static_cast<Technique>(index));
  }
  return techniques;
}

Techniques usualTechniques(Variant variant) {
  constexpr Techniques kAll = (1U << kTechniqueNames.size()) - 1;
  return kAll & ~parseTechniques(traitsOf(variant).tuning.unusedTechniques);
}

}  // namespace toothless::engine
