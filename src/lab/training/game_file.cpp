#include "toothless/lab/training/game_file.hpp"

#include "toothless/core/bytes.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"

namespace toothless::lab {
namespace {

constexpr std::string_view kGamesMagic = "toothless games 1 ";

struct RecordHead {
  std::uint16_t plies;
  std::uint8_t result;
  std::uint8_t fenLength;
};

}  // namespace

std::string gameFileHeader(Variant variant, std::string_view recipe) {
  return fmt::format("{}{} {}\n", kGamesMagic, info(variant).id, recipe);
}

std::string toBytes(const TrainingGame& game) {
  std::string bytes;
  appendValue(bytes, RecordHead{static_cast<std::uint16_t>(game.moves.size()),
                                static_cast<std::uint8_t>(game.result),
                                static_cast<std::uint8_t>(game.startFen.size())});
  bytes += game.startFen;
  appendBytes(bytes, std::span(game.moves));
  return bytes;
}

GameFileSummary readGameFile(const std::filesystem::path& path,
                             const std::function<void(const TrainingGame&)>& onGame) {
  const std::string contents = readFile(path);
  GameFileSummary summary{contents.substr(0, contents.find('\n') + 1)};
  const auto words = split(summary.header);
  if (!summary.header.starts_with(kGamesMagic) || words.size() < 4) {
    refuse("{} is not a file of self-play games", path.string());
  }
  summary.variant = parseVariant(words[3]);

  std::string_view rest = std::string_view(contents).substr(summary.header.size());
  for (TrainingGame game;; ++summary.games) {
    summary.wholeBytes = contents.size() - rest.size();
    RecordHead head{};
    if (!takeValue(rest, head)) return summary;
    game.result = static_cast<Result>(head.result);
    if (game.result == Result::Undecided || game.result > Result::Draw) {
      refuse("{}: game {} is damaged", path.string(), summary.games + 1);
    }
    game.startFen.resize(head.fenLength);
    game.moves.resize(head.plies);
    if (!takeBytes(rest, std::span(game.startFen)) || !takeBytes(rest, std::span(game.moves))) {
      return summary;
    }
    summary.plies += head.plies;
    if (onGame) onGame(game);
  }
}

}  // namespace toothless::lab
