#include "toothless/lab/mining/miner.hpp"

#include "toothless/core/text.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/lab/mining/prover.hpp"
#include "toothless/lab/mining/themes.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::lab {
namespace {

using study::Puzzle;

/// An advantage is searched under every marking, so the opponent may have only so many secrets.
constexpr int kMostSecrets = 5;
constexpr int kDeepest = 40;
/// A move with no better chances than this gains no advantage.
constexpr double kMostForRival = 0.62;

int longestPuzzle(Variant variant) {
  return traitsOf(variant).tuning.longestPuzzle;
}

/// With every Feint status revealed, so that a search is of that marking alone.
std::string withStatusesRevealed(Variant variant, const std::string& fen) {
  if (!info(variant).hasMarks) return fen;
  const std::size_t statuses = fen.rfind(' ');
  return fen.substr(0, statuses) + upperCase(fen.substr(statuses));
}

std::string solversFen(Variant variant, const std::string& fen) {
  const Game game(variant, fen);
  return game.view(viewerFor(game.turn())).fen;
}

std::string withOpponentRevealed(Variant variant, std::string fen) {
  const std::string seen = solversFen(variant, fen);
  for (std::size_t fromEnd = 1; fromEnd <= std::min(seen.size(), fen.size()); ++fromEnd) {
    char& letter = fen[fen.size() - fromEnd];
    if (seen[seen.size() - fromEnd] == '?') letter = letter == 'm' ? 'M' : 'U';
  }
  return fen;
}

/// Such a reply would make the line depend on the marking.
bool repliesBySecretAttempt(const Puzzle& puzzle) {
  Game game(puzzle.variant, puzzle.fen);
  return std::ranges::any_of(puzzle.solution, [&](const std::string& text) {
    const bool isSecret = !game.view(Viewer::Referee).pieceOn(game.parse(text).from())->revealed;
    game.play(text);
    return game.ply() % 2 == 0 && isSecret && game.history().back().attempt;
  });
}

/// Gives each `?` in turn the status of one bit.
std::string withMarking(std::string fen, unsigned bits) {
  for (char& letter : fen) {
    if (letter != '?') continue;
    letter = bits % 2 == 1 ? 'm' : 'u';
    bits /= 2;
  }
  return fen;
}

bool isForcedWin(const engine::Line& line) {
  return line.score.mateIn.value_or(0) > 0;
}

/// The best move wins by force and no other does; or it gives a clear lead and no other comes near.
bool hasOneAnswer(const engine::Report& report, bool wins) {
  if (report.lines.size() < 2) return !wins || isForcedWin(report.lines[0]);
  if (wins) return isForcedWin(report.lines[0]) && !isForcedWin(report.lines[1]);
  const double best = report.lines[0].score.winProbability;
  const double second = report.lines[1].score.winProbability;
  return best >= 0.72 && second <= kMostForRival && best - second >= 0.25;
}

int materialLead(const Game& game, Color color) {
  int lead = 0;
  for (const PieceView& piece : game.view(Viewer::Referee).pieces) {
    const int worth = study::worthOf(piece, game.variant()) / (piece.marked == false ? 3 : 1);
    lead += piece.color == color ? worth : -worth;
  }
  return lead;
}

/// Each step is the only move that wins in time: against any marking, and against the true one.
bool isProvenWin(const Puzzle& puzzle) {
  Game game(puzzle.variant, puzzle.fen);
  const Color solver = game.turn();
  for (const std::string& text : puzzle.solution) {
    const std::vector<Move> answer{game.parse(text)};
    const int left = puzzle.solverMoves() - game.ply() / 2;
    if (game.turn() == solver && (winningMoves(game.view(viewerFor(solver)), left) != answer ||
                                  winningMoves(game.view(Viewer::Referee), left) != answer))
      return false;
    game.play(text);
  }
  return game.outcome().result == winFor(solver);
}

}  // namespace

Miner::Miner(MiningEffort effort, std::function<bool(const Puzzle&)> isWanted)
    : effort_(effort), isWanted_(std::move(isWanted)) {
  // A scan clears the table often, so it is no larger than the deepest search needs.
  const int megabytes =
      static_cast<int>(std::clamp<std::uint64_t>(effort.verifyNodes / 200'000, 2, 1024));
  engine_.configure({.hashMegabytes = megabytes, .multiPv = 2, .seed = 0});
}

engine::Analysis Miner::analyse(const Game& game, std::uint64_t nodes) {
  return engine_.analyse(game.view(Viewer::Referee), {.depth = kDeepest, .nodes = nodes});
}

std::optional<Puzzle> Miner::draft(Variant variant, const std::string& fen) {
  constexpr int kLeastGain = 150;
  Game open(variant, withStatusesRevealed(variant, fen));
  const Color solver = open.turn();
  const int leadAtFirst = materialLead(open, solver);
  engine::Analysis report = analyse(open, effort_.findNodes);
  Puzzle puzzle{variant, fen, {}, isForcedWin(report.lines[0])};
  if (report.lines.size() < 2) return std::nullopt;
  const auto play = [&](Move move) {
    puzzle.solution.push_back(coordinates(move));
    open.play(move);
  };

  std::optional<Puzzle> found;
  for (int step = 0; step < longestPuzzle(variant) && hasOneAnswer(report, puzzle.wins); ++step) {
    const int leadBefore = materialLead(open, solver);
    play(report.lines[0].moves[0]);
    if (open.outcome().isOver()) return puzzle.wins ? std::optional(puzzle) : std::nullopt;
    // An advantage ends on the move that cashes it in.
    const int lead = materialLead(open, solver);
    if (!puzzle.wins && lead > leadBefore && lead - leadAtFirst >= kLeastGain) found = puzzle;

    play(analyse(open, effort_.findNodes).lines[0].moves[0]);
    if (repliesBySecretAttempt(puzzle) || open.outcome().isOver()) break;
    report = analyse(open, effort_.findNodes);
  }
  return found;
}

bool Miner::holdsIn(const Puzzle& puzzle, const std::string& fen, std::uint64_t nodes) {
  Game game(puzzle.variant, withStatusesRevealed(puzzle.variant, fen));
  const Color solver = game.turn();
  for (const std::string& move : puzzle.solution) {
    if (!game.objectionTo(move).empty()) return false;
    if (game.turn() == solver) {
      const engine::Analysis report = analyse(game, nodes);
      if (coordinates(report.lines[0].moves[0]) != move || !hasOneAnswer(report, puzzle.wins))
        return false;
    }
    game.play(move);
  }
  return game.outcome().isOver() == puzzle.wins;
}

bool Miner::holdsUnderEveryMarking(const Puzzle& puzzle, std::uint64_t nodes) {
  const std::string seen = solversFen(puzzle.variant, puzzle.fen);
  const int secrets = static_cast<int>(std::ranges::count(seen, '?'));
  if (secrets == 0) return true;
  if (!puzzle.wins && secrets > kMostSecrets) return false;
  // The proof of a win covers every marking, and the extremes are searched for slower rivals.
  const unsigned allMarked = (1U << secrets) - 1;
  std::vector<unsigned> markings{allMarked, 0};
  for (unsigned bits = 1; !puzzle.wins && bits < allMarked; ++bits) markings.push_back(bits);
  return std::ranges::all_of(
      markings, [&](unsigned bits) { return holdsIn(puzzle, withMarking(seen, bits), nodes); });
}

bool Miner::seemsSound(const Puzzle& puzzle) {
  return (!puzzle.wins || isProvenWin(puzzle)) &&
         holdsUnderEveryMarking(puzzle, effort_.findNodes / 4);
}

bool Miner::isSound(const Puzzle& puzzle) {
  return seemsSound(puzzle) && holdsIn(puzzle, puzzle.fen, effort_.verifyNodes) &&
         holdsUnderEveryMarking(puzzle, std::min<std::uint64_t>(effort_.verifyNodes, 100'000));
}

void Miner::conceal(Puzzle& puzzle, const std::string& fen) {
  for (std::size_t place = 0; place < fen.size(); ++place) {
    if (puzzle.fen[place] == fen[place]) continue;
    Puzzle hidden = puzzle;
    hidden.fen[place] = fen[place];
    if (!repliesBySecretAttempt(hidden) && seemsSound(hidden)) puzzle = hidden;
  }
}

bool Miner::dependsOnMarks(const Puzzle& puzzle) {
  if (!info(puzzle.variant).hasMarks) return false;
  std::string fen = puzzle.fen;
  std::fill(fen.begin() + static_cast<std::ptrdiff_t>(fen.rfind(' ')) + 1, fen.end(), 'M');
  const Game marked(puzzle.variant, fen);
  // The en passant square, or the want of a promotion letter, may make it no move at all.
  if (!marked.objectionTo(puzzle.solution[0]).empty()) return true;
  const engine::Limits limits{.depth = kDeepest,
                              .nodes = effort_.verifyNodes / 4,
                              .searchMoves = {marked.parse(puzzle.solution[0])}};
  const engine::Line key = engine_.analyse(marked.view(Viewer::Referee), limits).lines[0];
  return puzzle.wins ? !isForcedWin(key) : key.score.winProbability <= kMostForRival;
}

/// Long lines are harder, as are quiet moves, sacrifices, and a key that a short search misses.
int Miner::difficultyOf(const Puzzle& puzzle) {
  const auto has = [&](const char* theme) { return std::ranges::count(puzzle.themes, theme) > 0; };
  const Game open(puzzle.variant, withStatusesRevealed(puzzle.variant, puzzle.fen));
  int points = static_cast<int>((puzzle.solverMoves() - 1) *
                                traitsOf(puzzle.variant).tuning.difficultyPerMove);
  points += has("quiet-move") + has("sacrifice");
  for (const int depth : {1, 3}) {
    engine_.newGame();
    const engine::Analysis report = engine_.analyse(open.view(Viewer::Referee), {.depth = depth});
    points += coordinates(report.lines[0].moves[0]) != puzzle.solution[0];
  }
  return std::min(1 + points, study::kHardestPuzzle);
}

void Miner::tag(Puzzle& puzzle) {
  puzzle.themes = themesOf(puzzle);
  if (!dependsOnMarks(puzzle)) return;
  puzzle.themes.emplace_back("marks-matter");
  std::ranges::sort(puzzle.themes);
}

std::optional<Puzzle> Miner::puzzleAt(Variant variant, const std::string& fen, Reveals reveals) {
  const auto passes = [&](Puzzle& puzzle) {
    tag(puzzle);
    return (!isWanted_ || isWanted_(puzzle)) && isSound(puzzle);
  };
  engine_.newGame();
  std::optional<Puzzle> puzzle =
      draft(variant, reveals == Reveals::AsNeeded ? withOpponentRevealed(variant, fen) : fen);
  if (!puzzle || !passes(*puzzle)) return std::nullopt;
  const std::string checked = puzzle->fen;
  conceal(*puzzle, fen);
  if (puzzle->fen != checked && !passes(*puzzle)) return std::nullopt;
  puzzle->difficulty = difficultyOf(*puzzle);
  return puzzle;
}

std::optional<Puzzle> Miner::mine(const Game& game, Reveals reveals) {
  constexpr int kOpeningPlies = 10;
  // Nearer the no-progress limit, the count would be part of the puzzle.
  constexpr int kMostQuietPlies = 40;
  const Variant variant = game.variant();
  engine_.newGame();
  for (int ply = kOpeningPlies; ply < game.ply(); ++ply) {
    const View view = game.viewAt(Viewer::Referee, ply);
    // Taking back what has just been taken is no puzzle.
    const PlayedMove& last = view.history.back();
    const bool wasCapture = last.kind == MoveKind::Capture || last.kind == MoveKind::Failed;
    const Game open(variant, withStatusesRevealed(variant, view.fen));
    if (view.quietPlies > kMostQuietPlies || open.outcome().isOver()) continue;
    const engine::Analysis report = analyse(open, effort_.scanNodes);
    if (!hasOneAnswer(report, isForcedWin(report.lines[0]))) continue;
    const auto isSecret = [&](const PieceView& piece) {
      return piece.color != view.turn && piece.marked && !piece.revealed;
    };
    if (reveals == Reveals::AsPlayed && !isForcedWin(report.lines[0]) &&
        std::ranges::count_if(view.pieces, isSecret) > kMostSecrets)
      continue;
    if (wasCapture && report.lines[0].moves[0].to() == last.move.to()) continue;
    if (auto puzzle = puzzleAt(variant, view.fen, reveals)) return puzzle;
    engine_.newGame();
  }
  return std::nullopt;
}

}  // namespace toothless::lab
