#include "toothless/lab/mining/drill_miner.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/random.hpp"
#include "toothless/lab/threatening.hpp"

namespace toothless::lab {
namespace {

using study::Dilemma;
using study::Prospect;

/// Enough play to hold a tell, and not too much to step through.
constexpr int kFirstDrillPly = 10;
constexpr int kLastDrillPly = 70;
constexpr int kCheckFactor = 10;
/// How far a belief must lie from the odds at which the answer changes.
constexpr double kClearBelief = 0.1;
/// What a bluff must be worth more if it is believed than if it is called.
constexpr double kLeastSwing = 0.1;
/// A read's answer is the band that its belief falls in.
constexpr std::array kBeliefBands{0.15, 0.5, 0.85};

int answersTo(DrillKind kind) {
  return kind == DrillKind::Read ? std::ssize(kBeliefBands) + 1 : 2;
}

bool isUndecided(double chance) {
  return chance > 0.1 && chance < 0.9;
}

std::string gameKeyOf(const Game& game) {
  std::string text = game.viewAt(Viewer::Referee, 0).fen;
  for (int ply = 0; ply < std::min(kFirstDrillPly, game.ply()); ++ply)
    text += game.history()[ply].recorded;
  return text;
}

bool isQuietIn(const View& view, Move move) {
  const MoveKind kind = kindOf(view, move);
  return kind == MoveKind::Quiet || kind == MoveKind::Castle;
}

View publicViewAfter(Game game, Move move) {
  game.play(move);
  return game.viewWith(Viewer::Spectator, game.ply(),
                       {.keepsSecrets = true, .mostMoves = 0, .onlyPieces = true});
}

/// The choice that beats every other by the margin, both at the drill's one belief and at the
/// belief that each would bring.
std::optional<int> clearChoice(const std::vector<Prospect>& choices, double margin) {
  // An attempt would ask about a second secret.
  if (choices.size() < 2 ||
      std::ranges::any_of(choices, [](const Prospect& it) { return it.move.target.has_value(); })) {
    return std::nullopt;
  }
  const double belief = choices[0].belief;
  const auto best =
      std::ranges::max_element(choices, {}, [&](const Prospect& it) { return it.at(belief); });
  const auto isRival = [&](const Prospect& other) {
    return other.at(belief) > best->at(belief) - margin ||
           other.at(other.belief) > best->at(best->belief) - margin;
  };
  if (std::ranges::count_if(choices, isRival) > 1 || !isUndecided(best->at(belief)))
    return std::nullopt;
  return best - choices.begin();
}

/// Much hangs on whether the threat is believed, and if it is, it is as good as holding back.
bool isTemptingBluff(const Dilemma& dilemma) {
  const Prospect& threat = dilemma.choices[0];
  const Prospect& quiet = dilemma.choices[1];
  return threat.ifMarked > threat.ifUnmarked + kLeastSwing &&
         threat.ifMarked > quiet.at(quiet.belief) - kDrillMargin / 2;
}

/// The move leaves a threatening piece its greatest prey, or puts the question off by a check.
bool ignores(const Game& game, const View& view, const PieceView& piece, Move move) {
  const View after = publicViewAfter(game, move);
  return after.check ||
         std::ranges::count(study::preyOf(after, *after.pieceOn(piece.square)),
                            study::preyOf(view, piece).at(0)->origin, &PieceView::origin) > 0;
}

/// The first choice ignores the threat, and the second meets it.
bool isCallOrGiveWay(const Game& game, const View& view, const Dilemma& dilemma) {
  const Prospect& call = dilemma.choices[0];
  const Prospect& retreat = dilemma.choices[1];
  return !study::preyOf(view, dilemma.piece).empty() && dilemma.breakEven &&
         std::abs(dilemma.suspicion.belief - *dilemma.breakEven) >= kClearBelief &&
         call.ifUnmarked > retreat.ifUnmarked && !call.move.san.ends_with('+') &&
         ignores(game, view, dilemma.piece, call.move.move) &&
         !ignores(game, view, dilemma.piece, retreat.move.move);
}

/// The band of a read's belief. Empty if the play has told no more than counting does.
std::optional<int> bandOf(double belief, double counted) {
  if (std::abs(belief - counted) < kClearBelief) return std::nullopt;
  return std::ranges::upper_bound(kBeliefBands, belief) - kBeliefBands.begin();
}

/// Which of its kind's answers the drill has. Empty if it is no drill, or not a clear one.
std::optional<int> answerTo(DrillKind kind, const Game& game, const View& view,
                            const Dilemma& dilemma, double margin) {
  const study::Suspicion& suspicion = dilemma.suspicion;
  if (kind == DrillKind::Read) {
    if (dilemma.stakes() < margin || suspicion.clues.empty()) return std::nullopt;
    return bandOf(suspicion.belief, suspicion.counted);
  }
  const auto best = clearChoice(dilemma.choices, margin);
  if (!best) return std::nullopt;
  const bool isOfKind =
      kind == DrillKind::Call ? isCallOrGiveWay(game, view, dilemma) : isTemptingBluff(dilemma);
  return isOfKind ? std::optional<int>(*best == 1) : std::nullopt;
}

/// The piece's own quiet moves that give it something to take, and no check.
std::vector<Move> threateningMoves(const Game& game, const View& view, Square square) {
  std::vector<Move> moves;
  for (const Move move : view.legal) {
    if (move.from() != square || kindOf(view, move) != MoveKind::Quiet) continue;
    const View after = publicViewAfter(game, move);
    if (!after.check && !study::preyOf(after, *after.pieceOn(move.to())).empty())
      moves.push_back(move);
  }
  return moves;
}

/// At most one more threat by the piece, from a square where nothing can take it.
std::vector<Move> otherThreatIn(const View& view, const Dilemma& dilemma) {
  for (const Move move : study::threatsBy(view, dilemma.piece.square)) {
    if (move != dilemma.choices[0].move.move && move.from() == dilemma.piece.square &&
        study::attackersOf(view, move.to(), ~view.turn).empty()) {
      return {move};
    }
  }
  return {};
}

}  // namespace

const std::vector<std::string>& DrillMiner::found(DrillKind kind) const {
  return found_.at(static_cast<int>(kind));
}

bool DrillMiner::isFull(DrillKind kind) const {
  return std::ssize(found(kind)) >= plan_.each;
}

bool DrillMiner::renew(const Drill& drill) {
  return take(drill.kind, drill.game(), drill.square);
}

bool DrillMiner::mine(const Game& game) {
  if (game.variant() != Variant::Feint) refuse("drills are from Feint Chess");
  if (game.needsMarks(White) || game.needsMarks(Black)) refuse("its marks are not given");
  if (std::ranges::count(games_, gameKeyOf(game)) > 0) return false;
  // The rarest kind has the first pick.
  return std::ranges::any_of(std::array{DrillKind::Bluff, DrillKind::Call, DrillKind::Read},
                             [&](DrillKind kind) { return !isFull(kind) && mineFor(kind, game); });
}

bool DrillMiner::mineFor(DrillKind kind, const Game& game) {
  const int plies = std::min(game.ply(), kLastDrillPly) - kFirstDrillPly;
  if (plies <= 0) return false;
  // Each game is entered somewhere else, or most drills would be from the opening.
  const int entry = Random(game.ply()).below(plies);
  std::vector<Move> tried;
  for (int step = 0; step < plies; ++step) {
    Game part = game;
    part.rewind(game.ply() - kFirstDrillPly - (entry + step) % plies);
    const View view = part.view(viewerFor(part.turn()));
    if (view.check || view.legal.size() < 2) continue;
    const auto square =
        kind == DrillKind::Bluff ? blufferIn(part, view, tried) : suspectIn(kind, part, view);
    if (square && take(kind, part, *square)) return true;
  }
  return false;
}

engine::Line DrillMiner::glanceAt(const View& view, engine::Limits limits) {
  limits.nodes = plan_.nodes / 4;
  engine_.reset();
  return engine_.analyse(view, limits).lines[0];
}

std::optional<Square> DrillMiner::suspectIn(DrillKind kind, const Game& game, const View& view) {
  // With two threats at once, neither choice would be about one piece.
  const std::vector<const PieceView*> threats = threateningPieces(view);
  if (threats.size() != 1) return std::nullopt;
  const PieceView& piece = *threats[0];
  if (kind == DrillKind::Read) {
    const auto band = bandOf(study::beliefAbout(engine_, view, piece.square), *piece.odds);
    if (!band || !isWanted(kind, *band, piece.type)) return std::nullopt;
  }
  const engine::Line best = glanceAt(view, {});
  if (!isUndecided(best.score.winProbability)) return std::nullopt;
  if (kind == DrillKind::Read) return piece.square;

  // A glance foretells the answer, and whether it would be another if the doubt went the other way.
  if (!isQuietIn(view, best.moves[0])) return std::nullopt;
  const bool calls = ignores(game, view, piece, best.moves[0]);
  if (!isWanted(kind, calls ? 0 : 1, piece.type)) return std::nullopt;
  const Move other = glanceAt(view, {.beliefs = {{piece.square, calls ? 1.0 : 0.0}}}).moves[0];
  if (!isQuietIn(view, other) || ignores(game, view, piece, other) == calls) return std::nullopt;
  return piece.square;
}

std::optional<Square> DrillMiner::blufferIn(const Game& game, const View& view,
                                            std::vector<Move>& tried) {
  const engine::Line best = glanceAt(view, {});
  if (!isUndecided(best.score.winProbability) || !isQuietIn(view, best.moves[0]))
    return std::nullopt;

  const View shown = game.view(Viewer::Spectator);
  for (const PieceView& piece : view.pieces) {
    if (piece.color != view.turn || knownStatus(*shown.pieceOn(piece.square)) || *piece.marked ||
        !study::preyOf(view, piece).empty())
      continue;
    std::vector<Move> threats = threateningMoves(game, view, piece.square);
    if (threats.empty()) continue;
    if (threats.size() > 1)
      threats = glanceAt(view, {.searchMoves = threats, .beliefs = {{piece.square, 1}}}).moves;
    const Move threat = threats[0];
    if (std::ranges::count(tried, threat) > 0) continue;
    const auto answer = foretoldAnswer(game, threat, best.score.winProbability);
    if (!answer || !isWanted(DrillKind::Bluff, *answer, piece.type)) continue;
    tried.push_back(threat);
    return piece.square;
  }
  return std::nullopt;
}

std::optional<int> DrillMiner::foretoldAnswer(Game game, Move threat, double withoutIt) {
  const Viewer bluffer = viewerFor(game.turn());
  game.play(threat);
  if (game.outcome().isOver()) return std::nullopt;
  const View shown = game.view(Viewer::Spectator);
  const Move retreat = glanceAt(shown, {.beliefs = {{threat.to(), 1}}}).moves[0];
  const Move call = glanceAt(shown, {.beliefs = {{threat.to(), 0}}}).moves[0];
  if (retreat == call) return std::nullopt;
  const auto chanceAfter = [&](Move reply) {
    return 1 - glanceAt(game.view(bluffer), {.searchMoves = {reply}}).score.winProbability;
  };
  const double ifBelieved = chanceAfter(retreat);
  if (ifBelieved < withoutIt - kDrillMargin) return std::nullopt;
  const double ifCalled = chanceAfter(call);
  if (ifBelieved < ifCalled + kLeastSwing) return std::nullopt;
  const double belief = study::beliefAbout(engine_, shown, threat.to());
  return std::lerp(ifCalled, ifBelieved, belief) < withoutIt ? 1 : 0;
}

bool DrillMiner::isWanted(DrillKind kind, int answer, PieceType piece) {
  const std::vector<PieceType>& pieces = pieces_[{kind, answer}];
  const int room = (plan_.each + answersTo(kind) - 1) / answersTo(kind);
  return std::ssize(pieces) < room && 2 * std::ranges::count(pieces, piece) < room;
}

bool DrillMiner::take(DrillKind kind, const Game& game, Square square) {
  const View view = game.view(viewerFor(game.turn()));
  const Dilemma first = study::dilemmaOver(engine_, view, square, {.nodes = plan_.nodes});
  const auto answer = answerTo(kind, game, view, first, kDrillMargin / 2);
  if (!answer || !isWanted(kind, *answer, first.piece.type)) return false;

  study::DilemmaPlan check{.nodes = kCheckFactor * plan_.nodes};
  if (kind == DrillKind::Bluff) check.moves = otherThreatIn(view, first);
  Dilemma checked = study::dilemmaOver(engine_, view, square, check);
  // A second threat stays as a choice, unless it blurs the answer.
  if (checked.choices.size() == 3 && answerTo(kind, game, view, checked, kDrillMargin) != answer)
    checked.choices.pop_back();
  if (answerTo(kind, game, view, checked, kDrillMargin) != answer) return false;

  if (kind == DrillKind::Read) checked = {checked.piece, checked.mover, checked.suspicion};
  pieces_[{kind, *answer}].push_back(first.piece.type);
  games_.push_back(gameKeyOf(game));
  found_.at(static_cast<int>(kind)).push_back(storedLine(kind, game, checked));
  return true;
}

}  // namespace toothless::lab
