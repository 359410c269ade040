#include "toothless/lab/training/samples.hpp"

#include <cmath>

#include "toothless/core/error.hpp"
#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/search/chance.hpp"
#include "toothless/engine/search/move_picker.hpp"
#include "toothless/lab/training/optimism.hpp"

namespace toothless::lab {
namespace {

constexpr int kGamesPerHeldOut = 40;
/// The same in every run, so that their losses can be compared.
constexpr Targets kHeldOutTargets{.lookahead = 0.9};

/// The mover's target at each ply, if it is to be learned from. With a `viewer`, only that side's
/// values count, and the opponent's turns are valued by what the viewer thought next.
std::vector<std::optional<double>> targetsOf(const TrainingGame& game, Color first, Targets targets,
                                             std::optional<Color> viewer = {}) {
  const double result = game.result == Result::Draw ? 0.5 : game.result == Result::WhiteWins;
  const double lookahead = std::pow(targets.lookahead, viewer ? 2 : 1);
  std::vector<std::optional<double>> byPly(game.moves.size());
  double ahead = result;
  bool isUndecided = false;
  for (int ply = static_cast<int>(game.moves.size()) - 1; ply >= 0; --ply) {
    const Color mover = ply % 2 == 0 ? first : ~first;
    const auto forMover = [&](double score) { return mover == White ? score : 1 - score; };
    const int value = game.moves[ply].value;
    if (!viewer || mover == viewer) {
      isUndecided = value != ScoredMove::kUnscored && !engine::isDecisive(value);
      if (value != ScoredMove::kUnscored)
        ahead = std::lerp(forMover(engine::kTrainingScale.scoreOf(value)), ahead, lookahead);
    }
    if (isUndecided) byPly[ply] = forMover(std::lerp(ahead, result, targets.resultWeight));
  }
  return byPly;
}

template <GamePosition Position>
bool isQuiet(const Position& position, Move played) {
  return !position.inCheck() && !engine::isNoisy(position, played);
}

template <GamePosition Position>
void addSamples(const TrainingGame& game, Position position, Targets targets,
                std::vector<Sample>& samples) {
  const auto byPly = targetsOf(game, position.side(), targets);
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    if (byPly[ply] && isQuiet(position, game.moves[ply].move))
      samples.push_back(sampleOf(position, *byPly[ply]));
    position.play(game.moves[ply].move);
  }
}

/// Whether a capture is likely. That none was made would then tell of a status, and bias the
/// target.
bool awaitsCapture(const engine::UncertainPosition& position) {
  MoveList captures;
  position.generate<MoveKinds::Noisy>(captures, {});
  return engine::pieceOnTrial(position, captures) != kNoSquare;
}

/// Positions as a search meets them: with the public's odds, and with either side to move. They are
/// in each player's view if the values are, and otherwise in the referee's.
void addSecretSamples(const TrainingGame& game, feint::Position truth, Targets targets,
                      bool hasOwnValues, std::vector<Sample>& samples) {
  using Viewer = std::optional<Color>;
  std::vector<std::pair<Viewer, std::vector<std::optional<double>>>> views;
  for (const Viewer viewer :
       hasOwnValues ? std::vector<Viewer>{White, Black} : std::vector{Viewer{}})
    views.emplace_back(viewer, targetsOf(game, truth.side(), targets, viewer));
  engine::Observer observer(truth);
  std::array<std::optional<engine::Belief>, 2> beliefs;
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const Move move = game.moves[ply].move;
    for (const auto& [viewer, byPly] : views) {
      if (!byPly[ply] || !isQuiet(truth, move)) continue;
      feint::Position seen = truth;
      if (viewer) seen.hide(seen.board().pieces(~*viewer));
      engine::UncertainPosition position(seen);
      for (const Square square : Squares(seen.board().occupied() & ~seen.revealed())) {
        const Color owner = seen.board()[square].color();
        if (!beliefs[owner]) beliefs[owner].emplace(observer, owner, engine::builtInHabits());
        position.believe(square, beliefs[owner]->chanceOf(observer.originOf(square)));
      }
      if (!awaitsCapture(position)) samples.push_back(sampleOf(position, *byPly[ply]));
    }
    beliefs[truth.side()].reset();
    if (targetOf(truth.board(), move) != kNoSquare) beliefs[~truth.side()].reset();
    observer.watch(truth, move);
    truth.play(move);
  }
}

template <GamePosition Position>
void addGame(const TrainingGame& game, const Position& usualStart, Targets targets,
             bool hasOwnValues, std::vector<Sample>& samples) {
  const Position start = game.startFen.empty() ? usualStart : Position::fromFen(game.startFen);
  if constexpr (Position::kHasMarks) {
    if (start.revealed() != start.board().occupied())
      return addSecretSamples(game, start, targets, hasOwnValues, samples);
  }
  addSamples(game, start, targets, samples);
}

}  // namespace

Variant variantToTrain(std::span<const std::filesystem::path> files,
                       std::span<const GameFileSummary> summaries) {
  const Variant variant = summaries[0].variant;
  const std::string_view id = info(variant).id;
  const std::optional<Variant> network = traitsOf(variant).tuning.network;
  if (!network) refuse("{} is of {}, which has no network to train", files[0].string(), id);
  if (network != variant) {
    refuse("{} is of {}, which uses the {} network: train on {} games", files[0].string(), id,
           info(*network).pgnName, info(*network).id);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (summaries[i].isMixed())
      refuse("{} is of a mixed field, which only habits learns from", files[i].string());
  }
  return variant;
}

Dataset loadDataset(std::span<const std::filesystem::path> files, Targets targets,
                    const WarningCallback& warn) {
  const std::vector<GameFileSummary> summaries = checkGameFiles(files, warn);
  const Variant variant = variantToTrain(files, summaries);
  Dataset dataset{layoutOf(variant)};
  std::uint64_t most = 0;
  for (const GameFileSummary& summary : summaries)
    most += summary.plies * (summary.hasOwnValues() ? 2 : 1);
  dataset.training.reserve(most);

  withPositionType(variant, [&]<class Rules>() {
    using Position = engine::Searched<Rules>;
    if constexpr (engine::HasInputs<Position>) {
      const Position start = Position::fromFen(info(variant).startFen);
      for (std::size_t i = 0; i < files.size(); ++i) {
        const bool hasOwnValues = Position::kHasMarks && summaries[i].hasOwnValues();
        Optimism optimism;
        if (hasOwnValues)
          readGameFile(files[i], [&](const TrainingGame& game) { optimism.measure(game); });
        int number = 0;
        readGameFile(files[i], [&](TrainingGame game) {
          if (hasOwnValues) optimism.remove(game);
          const bool isHeldOut = ++number % kGamesPerHeldOut == 1;
          addGame(game, start, isHeldOut ? kHeldOutTargets : targets, hasOwnValues,
                  isHeldOut ? dataset.heldOut : dataset.training);
        });
      }
    }
  });
  if (dataset.training.empty()) refuse("there are too few games to train on");
  return dataset;
}

}  // namespace toothless::lab
