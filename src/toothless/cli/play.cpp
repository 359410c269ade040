#include "toothless/cli/position_arguments.hpp"
#include "toothless/cli/terminal/play_loop.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/starts.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/opponent/level_descriptions.hpp"

namespace toothless::cli {
namespace {

std::string levelsHelp() {
  std::string help = "The computer's strength:";
  for (int level = engine::kMinLevel; level <= engine::kMaxLevel; ++level)
    help += fmt::format("\n {} {}", level, opponent::describeLevel(level));
  return help;
}

Color chosenColor(const std::string& text) {
  const std::string name = lowerCase(text);
  if (name == "random") return kColors.at(unpredictableSeed() % 2);
  const auto color = parseColor(name);
  if (!color) refuse("--color is white, black or random, not {}", quote(text));
  return *color;
}

}  // namespace

int playCommand(const Parse& parse) {
  PositionArguments position;
  int level = 6;
  std::string color = "white";
  std::string load;
  ComputerSettings computer;
  bool twoPlayers = false;
  bool shuffles = false;
  bool resume = false;
  std::vector<Argument> all = position.startAnd(
      {{"--level", &level, levelsHelp(), {engine::kMinLevel, engine::kMaxLevel}},
       {"--color,--colour", &color, "Your side: white, black or random"},
       {"--shuffle", &shuffles, "Feeble: draw the first facings at random"},
       {"--two-players", &twoPlayers, "Two people share the keyboard"},
       {"--resume", &resume, "Go on with the latest unfinished game"},
       {"--load", &load, "Go on with a saved game"},
       {"--no-pause", &computer.skipsPauses,
        "The computer moves as soon as it can, as it does when commands are piped in"},
       {"--seed", &computer.seed,
        "Make the computer's play repeatable, and so its marks guessable"}});
  all.insert(all.begin(), {"VARIANT", &position.variant, variantChoices(), kRequired});
  if (!parse(all)) return 0;

  if (resume + !load.empty() + !position.fen.empty() + shuffles > 1)
    refuse("give only one of --resume, --load, --fen and --shuffle");
  const Variant variant = parseVariant(position.variant);
  Random random(computer.seed.value_or(unpredictableSeed()));
  if (shuffles) position.fen = shuffledStart(variant, random);
  LocalGame local{position.game(), twoPlayers ? std::nullopt : std::optional(~chosenColor(color)),
                  level};
  int passedOver = 0;
  Autosave autosave =
      resume ? Autosave::resumeLatest(variant, passedOver) : Autosave::create(variant);
  if (passedOver > 0)
    Console::say("Your latest game is open in another terminal, so this is an earlier one.");
  if (resume || !load.empty())
    local = loadLocalGame(resume ? autosave.path().string() : load, local);
  if (local.game.variant() != variant)
    refuse("that file holds a game of {}", info(local.game.variant()).title);
  computer.skipsPauses |= !Console::isInteractive();
  PlayLoop(std::move(local), std::move(autosave), computer).run();
  return 0;
}

}  // namespace toothless::cli
