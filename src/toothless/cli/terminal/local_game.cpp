#include "toothless/cli/terminal/local_game.hpp"

#include <ctime>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "toothless/cli/terminal/console.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/opponent/marking_memory.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {
namespace {

constexpr std::string_view kPerson = "Player";
constexpr std::string_view kKnownMarkingsTag = "KnownMarkings";

std::string openStart(const Game& game) {
  return game.viewInPlay(Viewer::Spectator, 0).fen;
}

std::vector<Bitboard> knownMarkingsIn(const pgn::Record& record) {
  const std::string listed = record.tag(kKnownMarkingsTag).value_or("");
  const auto texts = split(listed);
  std::vector<Bitboard> markings;
  try {
    if (texts.size() > opponent::kMostMarkingsRemembered)
      refuse("it has more than {} markings", opponent::kMostMarkingsRemembered);
    for (const std::string_view text : texts)
      feint::checkQuota(White, markings.emplace_back(feint::parseMarking(text)));
  } catch (const InputError& error) {
    refuse("the {} tag: {}", kKnownMarkingsTag, error.what());
  }
  return markings;
}

LocalGame localGameOf(pgn::Record& record, const LocalGame& fallback) {
  LocalGame local{pgn::replay(record), fallback.computer, fallback.level, knownMarkingsIn(record)};
  Game& game = local.game;
  pgn::endAsDeclared(game, record);
  if (record.tag("White") == kPerson && record.tag("Black") == kPerson) local.computer.reset();
  for (const Color color : kColors) {
    if (game.ply() > 0 && game.needsMarks(color) && !game.outcome().isOver()) {
      refuse("{}'s marks are not in it, so it is one viewer's export and cannot be played on",
             playerName(color));
    }
    for (int level = engine::kMinLevel; level <= engine::kMaxLevel; ++level) {
      if (record.tag(playerName(color)) != engine::nameOfLevel(level)) continue;
      local.computer = color;
      local.level = level;
    }
  }
  return local;
}

}  // namespace

bool LocalGame::isSetUp() const {
  return openStart(game) != openStart(Game(game.variant()));
}

LocalGame rematchOf(const LocalGame& local) {
  LocalGame next{Game(local.game.variant(), openStart(local.game)), std::nullopt, local.level};
  if (const auto computer = local.computer) {
    next.computer = ~*computer;
    next.knownMarkings = local.knownMarkings;
    opponent::rememberMarking(next.knownMarkings, local.game.view(viewerFor(*computer)),
                              ~*computer);
  }
  return next;
}

std::string pgnOf(const LocalGame& local, Viewer viewer) {
  pgn::Tags tags{{"Event", "Casual game"}, {"Date", pgn::dateText(std::time(nullptr))}};
  for (const Color color : kColors) {
    tags.emplace_back(playerName(color),
                      local.computer == color ? engine::nameOfLevel(local.level) : kPerson);
  }
  if (viewer == Viewer::Referee && !local.knownMarkings.empty()) {
    std::vector<std::string> texts(local.knownMarkings.size());
    std::ranges::transform(local.knownMarkings, texts.begin(), feint::markingText);
    tags.emplace_back(kKnownMarkingsTag, fmt::format("{}", fmt::join(texts, " ")));
  }
  pgn::Record record = pgn::recordOf(local.game.view(viewer), tags);
  if (viewer == Viewer::Referee && info(local.game.variant()).hasMarks) {
    record.moves.comment = "The referee's whole record: it holds both sides' secret marks.";
  }
  return pgn::toText(record);
}

LocalGame loadLocalGame(const std::filesystem::path& path, const LocalGame& fallback) {
  std::ifstream file = openForReading(path);
  try {
    auto record = pgn::Reader(file).next();
    if (!record) refuse("there is no game in it");
    LocalGame loaded = localGameOf(*record, fallback);
    for (const std::string& warning : record->warnings)
      Console::say(fmt::format("Warning: {}: {}.", path.string(), warning));
    const bool holdsSecrets = info(loaded.game.variant()).hasMarks &&
                              !loaded.game.outcome().isOver() &&
                              !(loaded.game.needsMarks(White) && loaded.game.needsMarks(Black));
    if (holdsSecrets && is_regular_file(path) && restrictToOwner(path))
      Console::say(
          fmt::format("{} holds secret marks, so it is now private to you.", path.string()));
    return loaded;
  } catch (const InputError& error) {
    refuse("{}: {}", path.string(), error.what());
  }
}

}  // namespace toothless::cli
