// A module with the rules and no more, for a game that another site's page shows. It only says yes:
// it traps where it would refuse, and the page then asks the whole program for the reason.
#include "toothless/app/protocol/position_json.hpp"
#include "toothless/game/game.hpp"

namespace toothless::wasm {
namespace {

/// The question, and then the answer.
std::string& text() {
  static std::string bytes;
  return bytes;
}

std::string_view takeField(std::string_view& fields) {
  const std::string_view field = fields.substr(0, fields.find('\0'));
  fields = fields.substr(field.size() + 1);
  return field;
}

}  // namespace

/// Where the page writes a variant, a viewer, a FEN and moves, with a zero byte between each two.
extern "C" char* reserveQuestion(std::size_t size) {
  text().resize(size);
  return text().data();
}

/// The position after those moves as JSON, with only what the viewer knew. A zero byte ends it.
extern "C" const char* replay() {
  std::string_view fields = text();
  const Variant variant = parseVariant(takeField(fields));
  const Viewer viewer = parseViewer(takeField(fields));
  Game game(variant, takeField(fields));
  replayAll(game, fields);
  const View view = game.viewWith(viewer, game.ply(), {.keepsSecrets = true});
  text() = jsonObject([&](JsonWriter& json) { app::writePosition(json, view); });
  return text().c_str();
}

}  // namespace toothless::wasm

#ifdef __wasm__
/// Every `throw` begins here, so the optimiser drops all that would word a refusal.
extern "C" void* __cxa_allocate_exception(std::size_t /*size*/) noexcept {
  __builtin_trap();
}
#endif
