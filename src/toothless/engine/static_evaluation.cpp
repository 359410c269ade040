#include "toothless/engine/static_evaluation.hpp"

#include "toothless/engine/eval/evaluator.hpp"
#include "toothless/engine/reader.hpp"
#include "toothless/engine/search/chance.hpp"
#include "toothless/engine/search/searcher.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {
namespace {

template <GamePosition Position>
Score scoreAsItStands(const Position& position, const SearchSettings& settings) {
  return toScore(Evaluator<Position>().setRoot(position, settings.network), settings.variant);
}

}  // namespace

Score staticEvaluation(const View& view, const Options& options) {
  const SearchSettings settings = settingsFor(view.variant, options);
  return withPositionType(view.variant, [&]<class Position>() {
    Position position = timelineOf<Position>(view).position;
    if constexpr (Position::kHasMarks) {
      position.hide(position.board().pieces(~view.turn));
      return scoreAsItStands(Reader().read(view).appliedTo(position), settings);
    } else {
      return scoreAsItStands(position, settings);
    }
  });
}

}  // namespace toothless::engine
