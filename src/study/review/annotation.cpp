#include "toothless/study/review/annotation.hpp"

#include <cmath>

#include <fmt/core.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::study {
namespace {

std::string evalCommand(const engine::Score& score) {
  return score.mateIn ? fmt::format("[%eval #{}]", *score.mateIn)
                      : fmt::format("[%eval {:.2f}]", score.centipawns / 100.0);
}

void setEvaluation(std::string& comment, const engine::Score& score) {
  const std::size_t start = comment.find("[%eval ");
  const std::size_t end = comment.find(']', start);
  if (end != std::string::npos) {
    comment.replace(start, end - start + 1, evalCommand(score));
  } else {
    comment = trim(evalCommand(score) + ' ' + comment);
  }
}

void addOnce(std::string& comment, const std::string& sentence) {
  if (comment.find(sentence) == std::string::npos) comment += ' ' + sentence;
}

std::string verdictOn(const ReviewedMove& move) {
  constexpr std::array kTitles{"", "Inaccuracy", "Mistake", "Blunder"};
  const auto percent = [&](const engine::Score& score) {
    return std::lround(100 * forWhite(score, move.played.mover).winProbability);
  };
  const std::string better = move.better.empty() ? "" : ' ' + move.better[0].san + " was better.";
  return fmt::format("{}: {}'s chances fall from {}% to {}%.{}",
                     kTitles.at(static_cast<int>(move.judgement)), playerName(move.played.mover),
                     percent(move.best), percent(move.actual), better);
}

/// The line ends before any attempt whose outcome the record cannot tell.
void addBetterLine(pgn::Ply& ply, const std::vector<PlayedMove>& better, Game before) {
  pgn::Line line;
  for (const PlayedMove& played : better) {
    try {
      before.replay(played.recorded);
    } catch (const InputError&) {
      break;
    }
    line.plies.push_back({before.history().back().san});
  }
  const bool isNew = std::ranges::none_of(ply.variations, [&](const pgn::Line& other) {
    return !other.plies.empty() && !line.plies.empty() && other.plies[0].san == line.plies[0].san;
  });
  if (!line.plies.empty() && isNew) ply.variations.push_back(std::move(line));
}

}  // namespace

void annotate(pgn::Record& record, const Review& review) {
  constexpr std::array kGlyphs{0, 6, 2, 4};
  constexpr int kLastMoveGlyph = 6;
  if (!record.tag("Annotator")) record.setTag("Annotator", "Toothless");
  Game game = pgn::replay(record);
  for (int index = static_cast<int>(review.moves.size()) - 1; index >= 0; --index) {
    game.rewind(game.ply() - index);
    const ReviewedMove& move = review.moves[index];
    pgn::Ply& ply = record.moves.plies.at(index);
    setEvaluation(ply.comment, move.actual);
    if (move.judgement != Judgement::Sound) {
      if (std::ranges::none_of(ply.nags, [](int nag) { return nag <= kLastMoveGlyph; }))
        ply.nags.insert(ply.nags.begin(), kGlyphs.at(static_cast<int>(move.judgement)));
      addOnce(ply.comment, verdictOn(move));
      addBetterLine(ply, move.better, game);
    }
    if (move.threat) addOnce(ply.comment, describe(*move.threat));
  }
}

}  // namespace toothless::study
