#include "toothless/engine/reader.hpp"

#include "toothless/core/error.hpp"
#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/feint/rematches.hpp"

namespace toothless::engine {
namespace {

feint::Position publicStart(const View& view) {
  auto start = feint::Position::fromFen(view.startFen);
  start.hide(start.board().occupied());
  return start;
}

}  // namespace

std::vector<PieceBelief> Reading::beliefsAbout(const View& view, Color color) const {
  std::vector<PieceBelief> about = beliefs;
  std::erase_if(about, [&](const PieceBelief& belief) {
    return view.pieceOn(belief.square)->color != color;
  });
  return about;
}

void Reading::overrule(std::span<const PieceBelief> given, const View& view,
                       std::optional<Color> owner) {
  if (!given.empty() && !observer) refuse("no-marks"_code, "only Feint Chess has beliefs");
  for (const auto& [square, marked] : given) {
    if (square < 0 || square >= 64) refuse("a belief names no square");
    const auto own = std::ranges::find(beliefs, square, &PieceBelief::square);
    if (own == beliefs.end() || (owner && view.pieceOn(square)->color != owner)) {
      refuse("there is a belief about {}, which holds no secret {}piece", squareName(square),
             owner ? "enemy " : "");
    }
    if (!(marked >= 0 && marked <= 1))
      refuse("the belief about {} is a chance from 0 to 1, not {}", squareName(square), marked);
    own->marked = marked;
  }
}

UncertainPosition Reading::appliedTo(const feint::Position& position) const {
  UncertainPosition uncertain(position);
  for (const auto& [square, marked] : beliefs) {
    // A caller may have the public sure of what is not so.
    const bool isBelied =
        !contains(position.unknown(), square) && marked == !contains(position.marked(), square);
    uncertain.believe(square, isBelied ? std::lerp(marked, 0.5, Belief::kFloor) : marked);
  }
  return uncertain;
}

Reader::Settings::Settings(const Options& options)
    : margins(usualMargins(Variant::Feint).with(options.margins)) {
  const Techniques used = usualTechniques(Variant::Feint) ^ options.switched;
  infers = (used & only(Technique::Inference)) && (used & only(Technique::ChanceNodes));
  // It costs more than a lower level's whole search.
  readsMoves = infers && (used & only(Technique::Reading)) && options.level == kMaxLevel;
  hedges = (used & only(Technique::Hedging)) != 0;
  if (!options.opponentMarkings.empty())
    learned = adaptedTo(options.opponentMarkings, hedges ? strangersHabits() : builtInHabits());
}

Reading Reader::read(const View& view) {
  if (!info(view.variant).hasMarks) return {};
  return readingOf(view, follow(view), habits(), habits());
}

Reading Reader::readForMover(const View& view, Control& control) {
  if (!info(view.variant).hasMarks) return {};
  PublicGame& game = follow(view);
  const Habits& usual = settings_.learned && settings_.infers ? *settings_.learned : habits();
  if (!settings_.readsMoves || !game.observer.hasQuota())
    return readingOf(view, game, habits(), usual);
  if (!bench_) bench_ = std::make_unique<Workbench>();
  if (!game.moves) game.moves.emplace(publicStart(view));
  MoveReader& moves = *game.moves;
  std::vector<Prospect> prospects = moves.catchUp(view.history, *bench_, control);
  Reading reading = readingOf(view, game, moves.verdict(view.turn, habits(), settings_.margins),
                              moves.verdict(~view.turn, usual, settings_.margins));
  reading.heedless = moves.heedless(~view.turn);
  reading.prospects = std::move(prospects);
  return reading;
}

auto Reader::follow(const View& view) -> PublicGame& {
  const feint::Position start = publicStart(view);
  return games_.follow(
      view, start.fen(), [&] { return PublicGame{Observer(start)}; },
      [](PublicGame& game, const PlayedMove& played) {
        game.purpose.watch(game.observer.position(), played);
        game.observer.watch(played.move, played.attempt);
      });
}

Reading Reader::readingOf(const View& view, const PublicGame& game, const Habits& ofMover,
                          const Habits& ofOpponent) const {
  const Observer& observer = game.observer;
  Reading reading{.observer = observer, .habits = &habits()};
  for (const Color color : kColors) {
    const Belief belief(observer, color, color == view.turn ? ofMover : ofOpponent);
    const double trust = game.purpose.trustIn(color);
    const Belief counted = trust < 1 ? Belief(observer, color) : belief;
    for (const PieceView& piece : view.pieces) {
      if (piece.color != color || !observer.isSecret(piece.square)) continue;
      const double chance =
          std::lerp(counted.chanceOf(piece.origin), belief.chanceOf(piece.origin), trust);
      reading.beliefs.push_back({piece.square, chance});
    }
  }
  return reading;
}

const Habits& Reader::habits() const {
  static const Habits kNone;
  if (!settings_.infers) return kNone;
  return settings_.hedges ? strangersHabits() : builtInHabits();
}

}  // namespace toothless::engine
