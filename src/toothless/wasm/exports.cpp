// The module's whole interface. web/src/platform/local/commands.ts lists the commands.
#include "toothless/app/study/tasks.hpp"
#include "toothless/wasm/browser_host.hpp"
#include "toothless/wasm/page.hpp"
#include "toothless/wasm/saved_game.hpp"
#include "toothless/wasm/search.hpp"

namespace toothless::wasm {
namespace {

std::string& input() {
  static std::string bytes;
  return bytes;
}

void emit(const std::string& text) {
  page::emit(text.data(), text.size(), false);
}

void dispatch(const app::Body& command, std::string_view payload) {
  static std::optional<BrowserHost> host;
  const std::string name = command.text("name");
  if (name == "study") {
    app::doStudyTask(payload, {}, emit);
  } else if (name == "search") {
    emit(decide(app::Body::parse(payload)));
  } else if (name == "check") {
    checkSaved(parseSaved(payload));
  } else if (name == "open") {
    host.emplace(std::string(payload));
  } else if (!host) {
    refuse("the first command must be \"open\"");
  } else if (name == "put") {
    host->put(parseSaved(payload));
  } else {
    emit(host->run(command, payload));
  }
}

}  // namespace

/// Where the page writes a command's JSON, and then its payload.
extern "C" char* reserveInput(std::size_t size) {
  input().resize(size);
  return input().data();
}

extern "C" void runCommand(std::size_t commandSize) {
  try {
    const std::string_view bytes = input();
    dispatch(app::Body::parse(bytes.substr(0, commandSize)), bytes.substr(commandSize));
  } catch (const std::exception& error) {
    const std::string_view cause = error.what();
    page::emit(cause.data(), cause.size(), true);
  }
}

}  // namespace toothless::wasm
