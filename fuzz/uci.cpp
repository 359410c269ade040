#include "fuzzing.hpp"
#include "toothless/cli/uci/session.hpp"
#include "toothless/core/text.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace toothless;
  const std::string_view text = fuzz::textOf(data, size);
  // A new session for each input would spend its time clearing the hash table.
  static cli::UciSession session([](const std::string& line) {
    fuzz::require(line.find('\n') == std::string::npos, "an answer is one line");
  });
  for (const char* option :
       {"Hash value 1", "Threads value 1", "MultiPV value 1", "Skill Level value 8", "Seed value 1",
        "Use NNUE value true", "Switch Techniques value", "UCI_Variant value chess"})
    session.handle(std::string("setoption name ") + option);
  session.handle("position startpos");
  for (const std::string_view line : split(text, "\n")) {
    // These rightly open any file, or take all the memory and time that they are told to.
    const std::string words = lowerCase(line);
    const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
    const auto digits = std::ranges::count_if(words, [](char c) { return c >= '0' && c <= '9'; });
    const bool isDeep = digits > 1 || words.find_first_of("456789") != std::string::npos;
    if (has("evalfile") || ((has("hash") || has("threads") || has("perft")) && isDeep)) continue;
    // These rightly wait for a search that has a limit, however far off that is.
    if (has("go") || has("setoption")) session.handle("stop");
    if (!session.handle(line)) break;
  }
  session.handle("stop");
  return 0;
}
