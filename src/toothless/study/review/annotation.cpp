#include "toothless/study/review/annotation.hpp"

#include <cmath>

#include <fmt/core.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/study/review/accuracy.hpp"

namespace toothless::study {
namespace {

/// For the position after the move. There is none once the game is won, or after a null move.
std::string evalCommand(const ReviewedMove& move) {
  if (move.played.kind == MoveKind::Null) return {};
  if (!move.actual.mateIn) return fmt::format("[%eval {:.2f}]", move.actual.centipawns / 100.0);
  const int forMover = move.played.mover == White ? 1 : -1;
  const int before = *move.actual.mateIn;
  const int after = before * forMover > 0 ? before - forMover : before;
  return after == 0 ? "" : fmt::format("[%eval #{}]", after);
}

void setEvaluation(std::string& comment, const std::string& command) {
  const std::size_t start = comment.find("[%eval ");
  const std::size_t end = comment.find(']', start);
  if (end != std::string::npos) {
    comment.replace(start, end - start + 1, command);
  } else {
    comment.insert(0, command + ' ');
  }
  comment = std::string(trim(comment));
}

/// The words go between two commands, by which a program knows them in any language. They take the
/// place of an earlier review's.
void setWords(std::string& comment, const ReviewedMove& move, const std::string& words) {
  constexpr std::string_view kEnd = "[%review end]";
  const std::size_t start = comment.find("[%review ");
  if (const std::size_t end = comment.find(kEnd, start); end != std::string::npos)
    comment = std::string(trim(comment.erase(start, end - start + kEnd.size())));
  if (words.empty()) return;
  comment += fmt::format("{}[%review {}{}]{} {}", comment.empty() ? "" : " ",
                         kJudgementNames.at(static_cast<int>(move.judgement)),
                         move.better.empty() ? "" : ' ' + move.better[0].san, words, kEnd);
}

std::string verdictOn(const ReviewedMove& move) {
  constexpr std::array kTitles{"", "Inaccuracy", "Mistake", "Blunder"};
  const auto percent = [&](const engine::Score& score) {
    return std::lround(100 * forWhite(score, move.played.mover).winProbability);
  };
  const std::string better = move.better.empty() ? "" : ' ' + move.better[0].san + " was better.";
  return fmt::format("{}: {}'s chances fall from {}% to {}%.{}{}",
                     kTitles.at(static_cast<int>(move.judgement)), playerName(move.played.mover),
                     percent(move.best), percent(move.actual),
                     move.why ? ' ' + describe(*move.why) : "", better);
}

void addNote(const ReviewedMove& move, std::string& comment, std::vector<int>& nags) {
  constexpr std::array kGlyphs{0, 6, 2, 4};
  constexpr int kLastMoveGlyph = 6;
  setEvaluation(comment, evalCommand(move));
  std::string words;
  if (move.judgement != Judgement::Sound) {
    if (std::ranges::none_of(nags, [](int nag) { return nag <= kLastMoveGlyph; }))
      nags.insert(nags.begin(), kGlyphs.at(static_cast<int>(move.judgement)));
    words += ' ' + verdictOn(move);
  }
  if (move.tension.call) words += ' ' + describeCall(*move.tension.call);
  if (move.tension.threat) words += ' ' + describe(*move.tension.threat);
  setWords(comment, move, words);
}

/// The line ends before any attempt whose outcome the record cannot tell.
void addBetterLine(pgn::Ply& ply, const std::vector<PlayedMove>& better, Game& before) {
  pgn::Line line;
  for (const PlayedMove& played : better) {
    try {
      before.replay(played.recorded);
    } catch (const InputError&) {
      break;
    }
    line.plies.push_back({before.history().back().san});
  }
  before.rewind(static_cast<int>(line.plies.size()));
  const bool isNew = std::ranges::none_of(ply.variations, [&](const pgn::Line& other) {
    return !other.plies.empty() && !line.plies.empty() && other.plies[0].san == line.plies[0].san;
  });
  if (!line.plies.empty() && isNew) ply.variations.push_back(std::move(line));
}

}  // namespace

MoveNote noteOn(const ReviewedMove& move) {
  MoveNote note;
  addNote(move, note.comment, note.nags);
  return note;
}

void annotate(pgn::Record& record, const Review& review) {
  if (!record.tag("Annotator")) record.setTag("Annotator", "Toothless");
  for (const Color color : kColors) {
    if (const auto accuracy = accuracyOf(review, color))
      record.setTag(fmt::format("{}Accuracy", playerName(color)), std::to_string(*accuracy));
  }
  Game game = pgn::replay(record);
  for (int index = static_cast<int>(review.moves.size()) - 1; index >= 0; --index) {
    game.rewind(game.ply() - index);
    const ReviewedMove& move = review.moves[index];
    pgn::Ply& ply = record.moves.plies.at(index);
    addNote(move, ply.comment, ply.nags);
    addBetterLine(ply, move.better, game);
  }
}

}  // namespace toothless::study
