#include "toothless/lab/mining/survey.hpp"

#include <fmt/core.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::cli {
namespace {

std::string indented(const std::string& json) {
  rapidjson::StringStream input(json.c_str());
  rapidjson::StringBuffer text;
  rapidjson::PrettyWriter<rapidjson::StringBuffer> writer(text);
  rapidjson::Reader().Parse(input, writer.SetIndent(' ', 2));
  return text.GetString();
}

}  // namespace

int surveyCommand(const Parse& parse) {
  PgnFile file{"survey"};
  if (!parse(file.argumentsAnd({}))) return 0;

  lab::Survey survey;
  const int status = file.forEachRecord([&](pgn::Record& record) {
    Game game = pgn::replay(record);
    pgn::endAsDeclared(game, record);
    survey.add(game);
    return true;
  });
  if (survey.duplicates() > 0)
    printWarning(fmt::format("{}: duplicate games left out: {}", file.path, survey.duplicates()));
  fmt::print("{}\n", indented(survey.report()));
  return status;
}

}  // namespace toothless::cli
