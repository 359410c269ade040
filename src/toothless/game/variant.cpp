#include "toothless/game/variant.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/registry.hpp"

namespace toothless {

const Traits& traitsOf(Variant variant) {
  return *withPositionType(variant, []<class Position>() { return &traitsOf<Position>(); });
}

const VariantInfo& info(Variant variant) {
  return traitsOf(variant).info;
}

std::string variantChoices() {
  std::vector<std::string> ids;
  ids.reserve(kVariants.size());
  for (const Variant variant : kVariants) ids.emplace_back(info(variant).id);
  return listInWords(ids, "or");
}

Variant parseVariant(std::string_view name) {
  const std::string wanted = lowerCase(trim(name));
  for (const Variant variant : kVariants) {
    const VariantInfo& known = info(variant);
    for (const std::string_view spelling : {known.id, known.title, known.pgnName}) {
      if (!spelling.empty() && lowerCase(spelling) == wanted) return variant;
    }
  }
  refuse("unknown-variant"_code, "unknown variant {text:q}: choose {choices}", name,
         variantChoices());
}

}  // namespace toothless
