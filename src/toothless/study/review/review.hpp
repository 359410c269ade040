#pragma once

#include "toothless/engine/engine.hpp"
#include "toothless/game/game.hpp"
#include "toothless/study/review/explanation.hpp"
#include "toothless/study/review/marking_grade.hpp"
#include "toothless/study/review/threats.hpp"

namespace toothless::study {

enum class Judgement { Sound, Inaccuracy, Mistake, Blunder };
inline constexpr std::array<std::string_view, 4> kJudgementNames{"sound", "inaccuracy", "mistake",
                                                                 "blunder"};

/// Scores are from White's side, and rest on what the mover knew.
struct ReviewedMove {
  PlayedMove played;
  /// With the best move, and with the one that was played. A mate is counted from before the move.
  /// A null move is not judged.
  engine::Score best;
  engine::Score actual;
  Judgement judgement = Judgement::Sound;
  /// What to play instead, unless the move was sound. An attempt has its suffix if the record knows
  /// how it would go, and otherwise ends the line.
  std::vector<PlayedMove> better;
  /// Unless the move was sound.
  std::optional<Explanation> why;
  /// That line, as far as the record agrees with what it supposes.
  std::vector<PlayedMove> refutation;
  Tension tension;
};

/// Feint: the chance that the public gave a piece of being marked, in each position from the first
/// until it was revealed.
struct OddsHistory {
  /// In the first position, with its status if the record knows it.
  PieceView piece;
  /// From the reveals alone, and from the engine's reading of the play as well.
  std::vector<double> counted;
  std::vector<double> believed;
  /// The number of moves before the attempt that revealed it, and what it took if that was its own.
  std::optional<int> revealedAt;
  std::optional<PieceType> took;
};

struct Review {
  std::vector<ReviewedMove> moves;
  std::vector<OddsHistory> odds;
  std::vector<MarkingGrade> markings;
};

struct ReviewPlan {
  /// For each move; 0 for the variant's usual effort.
  std::uint64_t nodes = 0;
  /// A review that is stopped has fewer moves than its game.
  std::stop_token stop;
  std::function<void(int done, int total)> onProgress;
  /// With more than one, progress is reported from any of them, one call at a time.
  int threads = 1;
  /// For callers that split a review themselves. It then has only the moves at plies `share`,
  /// `share + shares` and so on, and odds and markings only for share 0.
  int share = 0;
  int shares = 1;
};

/// The same game always gets the same review, on any number of threads.
Review review(const Game& game, const ReviewPlan& plan = {});

engine::Score forWhite(engine::Score score, Color mover);

}  // namespace toothless::study
