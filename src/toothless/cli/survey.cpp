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

class SurveyCommand final : public Command {
 public:
  std::string name() const override { return "survey"; }
  std::string summary() const override {
    return "Measure piece values, first moves and endings over the games of a PGN file";
  }

  std::vector<Argument> arguments() override { return file_.argumentsAnd({}); }

  int run() override {
    lab::Survey survey;
    const int status = file_.forEachRecord([&](pgn::Record& record) {
      Game game = pgn::replay(record);
      pgn::endAsDeclared(game, record);
      survey.add(game);
      return true;
    });
    if (survey.duplicates() > 0)
      printWarning(
          fmt::format("{}: duplicate games left out: {}", file_.path, survey.duplicates()));
    fmt::print("{}\n", indented(survey.report()));
    return status;
  }

 private:
  PgnFile file_{name()};
};

}  // namespace

std::unique_ptr<Command> surveyCommand() {
  return std::make_unique<SurveyCommand>();
}

}  // namespace toothless::cli
