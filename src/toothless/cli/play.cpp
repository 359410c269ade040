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

class PlayCommand final : public Command {
 public:
  std::string name() const override { return "play"; }
  std::string summary() const override { return "Play a game in the terminal"; }

  std::vector<Argument> arguments() override {
    std::vector<Argument> all = position_.startAnd(
        {{"--level", &level_, levelsHelp(), false, {{engine::kMinLevel, engine::kMaxLevel}}},
         {"--color,--colour", &color_, "Your side: white, black or random"},
         {"--shuffle", &shuffles_, "Feeble: draw the first facings at random"},
         {"--two-players", &twoPlayers_, "Two people share the keyboard"},
         {"--resume", &resume_, "Go on with the latest unfinished game"},
         {"--load", &load_, "Go on with a saved game"},
         {"--no-pause", &computer_.skipsPauses,
          "The computer moves as soon as it can, as it does when commands are piped in"},
         {"--seed", &computer_.seed,
          "Make the computer's play repeatable, and so its marks guessable"}});
    all.insert(all.begin(), {"VARIANT", &position_.variant, variantChoices(), true});
    return all;
  }

  int run() override {
    if (resume_ + !load_.empty() + !position_.fen.empty() + shuffles_ > 1)
      refuse("give only one of --resume, --load, --fen and --shuffle");
    const Variant variant = parseVariant(position_.variant);
    Random random(computer_.seed.value_or(unpredictableSeed()));
    if (shuffles_) position_.fen = shuffledStart(variant, random);
    LocalGame local{position_.game(), twoPlayers_ ? std::nullopt : std::optional(~chosenColor()),
                    level_};
    int passedOver = 0;
    Autosave autosave =
        resume_ ? Autosave::resumeLatest(variant, passedOver) : Autosave::create(variant);
    if (passedOver > 0)
      Console::say("Your latest game is open in another terminal, so this is an earlier one.");
    if (resume_ || !load_.empty())
      local = loadLocalGame(resume_ ? autosave.path().string() : load_, local);
    if (local.game.variant() != variant)
      refuse("that file holds a game of {}", info(local.game.variant()).title);
    computer_.skipsPauses |= !Console::isInteractive();
    PlayLoop(std::move(local), std::move(autosave), computer_).run();
    return 0;
  }

 private:
  Color chosenColor() const {
    const std::string name = lowerCase(color_);
    if (name == "random") return kColors.at(unpredictableSeed() % 2);
    const auto color = parseColor(name);
    if (!color) refuse("--color is white, black or random, not {}", quote(color_));
    return *color;
  }

  PositionArguments position_;
  int level_ = 6;
  std::string color_ = "white";
  std::string load_;
  ComputerSettings computer_;
  bool twoPlayers_ = false;
  bool shuffles_ = false;
  bool resume_ = false;
};

}  // namespace

std::unique_ptr<Command> playCommand() {
  return std::make_unique<PlayCommand>();
}

}  // namespace toothless::cli
