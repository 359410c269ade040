#include "toothless/game/pgn/replay.hpp"

#include <fmt/chrono.h>
#include <fmt/compile.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/words.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless::pgn {
namespace {

std::string marksTag(Color color) {
  return fmt::format("{}Marks", playerName(color));
}

std::string plainTag(const Record& record, std::string_view name) {
  return std::string(trim(plainText(record.tag(name).value_or(""))));
}

std::optional<Result> taggedResult(const Record& record) {
  return parseResult(readWord(plainTag(record, "Result")).result);
}

Result claimedResult(const Record& record) {
  const Result tagged = taggedResult(record).value_or(Result::Undecided);
  return tagged != Result::Undecided ? tagged : parseResult(record.result).value_or(tagged);
}

void settleResult(Record& record, Outcome onBoard) {
  const std::optional<Result> tagged = taggedResult(record);
  const std::optional<Result> last = parseResult(record.result);
  const Result result = onBoard.isOver() ? onBoard.result : claimedResult(record);
  const auto contradicts = [&](std::optional<Result> claim) {
    return claim && claim != Result::Undecided && claim != result;
  };
  const std::string tag = plainTag(record, "Result");
  // A tag such as 0-0, for a double forfeit, says more than * could.
  const bool isOwnWord = !tagged && !tag.empty() && tag != "?";
  record.result = resultText(result);
  if (onBoard.isOver() && (contradicts(tagged) || contradicts(last))) {
    record.warn(refusal("bad-result/board-differs"_code,
                        "the result is given as {text}, but the board says {result} ({outcome}), "
                        "which was kept",
                        resultText(contradicts(tagged) ? *tagged : *last), record.result,
                        describe(onBoard))
                    .with("endedBy", reasonId(onBoard.reason)));
  } else if ((tagged && last && tagged != last) || (isOwnWord && result != Result::Undecided)) {
    record.warn(
        refusal("bad-result/tag-differs"_code,
                "the Result tag is {text:q}, but the moves end in {lastWord}: {result} was kept",
                tag, resultText(last.value_or(result)), record.result));
  }
  if (record.tag("Result") && !(isOwnWord && result == Result::Undecided))
    record.setTag("Result", record.result);
}

std::string mendedFen(Record& record, Variant variant) {
  const std::string given = plainTag(record, "FEN");
  std::string fen = withPossibleCastling(given, traitsOf(variant).rules);
  if (fen != given) {
    record.setTag("FEN", fen);
    record.warn(refusal("bad-fen/castling-dropped"_code,
                        "castling rights that the FEN's pieces cannot have were dropped"));
  }
  return fen;
}

Game startOf(Record& record) {
  std::string tag = "Variant";
  try {
    const std::string name = lowerCase(plainTag(record, tag));
    const bool isChess =
        name.empty() || name == "standard" || name == "normal" || name == "from position";
    const Variant variant = isChess ? Variant::Chess : parseVariant(plainTag(record, tag));
    tag = "FEN";
    Game game(variant, mendedFen(record, variant));
    for (const Color color : kColors) {
      const std::string marks = plainTag(record, tag = marksTag(color));
      if (!marks.empty() && marks != "?") game.mark(color, feint::parseMarking(marks));
    }
    return game;
  } catch (const InputError& error) {
    throw error.within("line {line}: the game's {tag} tag: {cause}", record.sourceLine, tag);
  }
}

/// `plies` counts the moves that were legal.
void playLine(Game& game, Line& line, int& plies) {
  for (Ply& ply : line.plies) {
    for (Line& variation : ply.variations) {
      playLine(game, variation, plies);
      game.rewind(static_cast<int>(variation.plies.size()));
    }
    try {
      game.replay(ply.san);
    } catch (const InputError& error) {
      throw error.within("line {line}: {turn:c}'s move {move:q}: {cause}", ply.sourceLine,
                         colorName(game.turn()), ply.san);
    }
    ++plies;
    ply.san = game.history().back().san;
    if (game.outcome().reason == Reason::Checkmate) ply.san.back() = '#';
  }
}

/// Whether the marks alone give back the view's start.
bool startsAsUsual(const View& view) {
  if (info(view.variant).hasMarks && !view.hasQuota) return false;
  Game usual(view.variant);
  for (const Color color : kColors) {
    if (const auto marks = view.marks.at(color)) usual.mark(color, *marks);
  }
  return usual.view(Viewer::Referee).fen == view.startFen;
}

Game playThrough(Record& record, int& plies) {
  Game game = startOf(record);
  game.reserve(static_cast<int>(record.moves.plies.size()));
  playLine(game, record.moves, plies);
  game.trustResult(claimedResult(record));
  settleResult(record, game.outcome());
  if (const VariantInfo& variant = info(game.variant());
      !variant.hasDraws && record.result == resultText(Result::Draw))
    record.warn(refusal("no-draws/in-record"_code, "the result is a draw, but {title} has no draws",
                        variant.title));
  return game;
}

Game playUntagged(Record& record, Variant variant, int& plies) {
  if (const std::string_view name = info(variant).pgnName; !name.empty())
    record.setTag("Variant", std::string(name));
  try {
    return playThrough(record, plies);
  } catch (const InputError& error) {
    throw error.within("{cause} (the game has no Variant tag, so it was read as {readAs})",
                       info(variant).title);
  }
}

}  // namespace

Game replay(Record& record) {
  return replayAs(record, Variant::Chess);
}

Game replayAs(Record& record, Variant untagged) {
  int plies = 0;
  if (!plainTag(record, "Variant").empty()) return playThrough(record, plies);
  if (untagged == Variant::Chess || record.tags.empty())
    return playUntagged(record, untagged, plies);
  Record asChess = record;
  try {
    return playUntagged(record, untagged, plies);
  } catch (const InputError& error) {
    int chessPlies = 0;
    try {
      Game game = playUntagged(asChess, Variant::Chess, chessPlies);
      record = std::move(asChess);
      return game;
    } catch (const InputError& chessError) {
      throw chessPlies > plies ? chessError : error;
    }
  }
}

Outcome declaredOutcome(const Record& record) {
  const Result result = claimedResult(record);
  const std::string termination = lowerCase(plainTag(record, "Termination"));
  if (result == Result::Undecided)
    return {result, termination == "abandoned" ? Reason::Aborted : Reason::None};
  if (termination == "time forfeit") return {result, Reason::Timeout};
  if (termination == "rules infraction") return {result, Reason::Forfeit};
  return {result, result == Result::Draw ? Reason::Agreement : Reason::Resignation};
}

void endAsDeclared(Game& game, const Record& record) {
  const Outcome declared = declaredOutcome(record);
  const bool isPossible = declared.result != Result::Draw || info(game.variant()).hasDraws;
  if (declared.isOver() && isPossible && !game.outcome().isOver()) game.declare(declared);
}

Record recordOf(const View& view, const Tags& tags) {
  Record record{.result = std::string(resultText(view.outcome.result))};
  record.tags = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},   {"Round", "?"},
                 {"White", "?"}, {"Black", "?"}, {"Result", record.result}};
  if (const std::string_view name = info(view.variant).pgnName; !name.empty()) {
    record.setTag("Variant", std::string(name));
  }
  if (!startsAsUsual(view)) {
    record.setTag("SetUp", "1");
    record.setTag("FEN", view.startFen);
  }
  for (const Color color : kColors) {
    if (const auto marks = view.marks.at(color))
      record.setTag(marksTag(color), feint::markingText(*marks));
  }
  if (view.outcome.reason == Reason::Timeout) record.setTag("Termination", "time forfeit");
  if (view.outcome.reason == Reason::Forfeit) record.setTag("Termination", "rules infraction");
  if (view.outcome.reason == Reason::Aborted) record.setTag("Termination", "abandoned");
  for (const auto& [name, value] : tags) record.setTag(name, value);
  for (const PlayedMove& played : view.history) record.moves.plies.push_back({played.san});
  return record;
}

std::string clockComment(std::int64_t milliseconds) {
  const std::int64_t seconds = milliseconds / 1000;
  return fmt::format(FMT_COMPILE("[%clk {}:{}{}:{}{}.{}]"), seconds / 3600, seconds / 600 % 6,
                     seconds / 60 % 10, seconds / 10 % 6, seconds % 10, milliseconds / 100 % 10);
}

std::string timeControlText(std::int64_t baseMilliseconds, std::int64_t incrementMilliseconds) {
  const auto seconds = [](std::int64_t milliseconds) { return (milliseconds + 500) / 1000; };
  return fmt::format("{}+{}", std::max<std::int64_t>(seconds(baseMilliseconds), 1),
                     seconds(incrementMilliseconds));
}

std::string dateText(std::int64_t unixSeconds) {
  return fmt::format("{:%Y.%m.%d}", fmt::gmtime(static_cast<std::time_t>(unixSeconds)));
}

}  // namespace toothless::pgn
