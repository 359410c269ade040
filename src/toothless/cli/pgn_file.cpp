#include "toothless/cli/pgn_file.hpp"

#include <algorithm>
#include <iostream>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/text_source.hpp"

namespace toothless::cli {
namespace {

pgn::Reader readerOf(const PgnFile& file, std::istream& input) {
  try {
    return pgn::Reader(input, file.encoding);
  } catch (const pgn::CompressedFile& error) {
    refuse("{} is compressed. Pipe it in: {} FILE | toothless {} -",
           file.path == "-" ? "the input" : file.path, error.unpacker(), file.command);
  }
}

}  // namespace

std::vector<Argument> PgnFile::argumentsAnd(std::vector<Argument> others) {
  others.insert(others.begin(),
                {{"FILE", &path, "The PGN file, or - for standard input", kRequired},
                 {"--encoding", &encoding, "The file's encoding if not UTF-8, as windows-1251"}});
  return others;
}

int PgnFile::forEachRecord(const std::function<bool(pgn::Record&)>& take,
                           const std::function<void(const InputError&)>& onError) const {
  const std::string notUtf8 = fmt::format("{} with --encoding", pgn::kNotUtf8Warning);
  std::ifstream file = path == "-" ? std::ifstream() : openForReading(path);
  pgn::Reader reader = readerOf(*this, path == "-" ? std::cin : file);
  bool hasSaidNotUtf8 = false;
  int status = 0;
  bool wantsMore = true;
  for (int number = 1; wantsMore; ++number) {
    std::optional<pgn::Record> record;
    try {
      record = reader.next();
      if (!record && number == 1) fmt::print(stderr, "toothless: {} holds no games\n", path);
      if (!record) break;
      std::ranges::replace(record->warnings, pgn::kNotUtf8Warning, notUtf8);
      wantsMore = take(*record);
    } catch (const InputError& error) {
      status = kExitBadInput;
      if (onError) onError(error);
      fmt::print(stderr, "toothless: {}, game {}, {}\n", path, number, error.what());
    }
    if (!record) continue;
    for (const std::string& warning : record->warnings) {
      if (warning == notUtf8 && std::exchange(hasSaidNotUtf8, true)) continue;
      fmt::print(stderr, "toothless: {}, game {}, line {}: warning: {}\n", path, number,
                 record->sourceLine, warning);
    }
  }
  return status;
}

}  // namespace toothless::cli
