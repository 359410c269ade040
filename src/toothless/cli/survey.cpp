#include "toothless/lab/mining/survey.hpp"

#include <fmt/core.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/lab/mining/explorer.hpp"

namespace toothless::cli {
namespace {

std::string indented(const std::string& json) {
  rapidjson::StringStream input(json.c_str());
  rapidjson::StringBuffer text;
  rapidjson::PrettyWriter<rapidjson::StringBuffer> writer(text);
  rapidjson::Reader().Parse(input, writer.SetIndent(' ', 2));
  return text.GetString();
}

/// Gives the exit status.
int addGames(const PgnFile& file, auto& survey) {
  const int status = file.forEachRecord([&](pgn::Record& record) {
    Game game = pgn::replay(record);
    pgn::endAsDeclared(game, record);
    survey.add(game);
    return true;
  });
  if (survey.duplicates() > 0)
    printWarning(fmt::format("{}: duplicate games left out: {}", file.path, survey.duplicates()));
  return status;
}

}  // namespace

int surveyCommand(const Parse& parse) {
  PgnFile file{"survey"};
  int leastGames = 0;
  if (!parse(file.argumentsAnd(
          {{"--explorer",
            &leastGames,
            "Print the opening explorer's data instead, for positions with this many games",
            {1, 1'000'000}}})))
    return 0;

  if (leastGames > 0) {
    lab::Explorer explorer;
    const int status = addGames(file, explorer);
    fmt::print("{}\n", explorer.report(leastGames));
    return status;
  }
  lab::Survey survey;
  const int status = addGames(file, survey);
  fmt::print("{}\n", indented(survey.report()));
  return status;
}

}  // namespace toothless::cli
