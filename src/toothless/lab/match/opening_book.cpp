#include "toothless/lab/match/opening_book.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/pgn/text_source.hpp"
#include "toothless/game/pgn/words.hpp"
#include "toothless/lab/match/epd.hpp"
#include "toothless/lab/pgn_extension.hpp"

namespace toothless::lab {
namespace {

using BookEntryCallback = std::function<void(const Game& game, int line)>;

/// How many of a line's moves give way to the position after them.
int pliesToSkip(const Game& game) {
  int skipped = 0;
  // No game can be set up in a position that is drawn already.
  const auto isDrawnAt = [&](int ply) {
    return Game(game.variant(), game.viewAt(Viewer::Spectator, ply).fen)
        .outcome()
        .isClaimableDraw();
  };
  while (skipped < game.ply() && isDrawnAt(skipped)) ++skipped;
  // Few engines read a null move. In Feint Chess it stays, as the quota needs the usual start.
  for (int ply = skipped; ply < game.ply() && !info(game.variant()).hasMarks; ++ply) {
    if (game.history()[ply].kind == MoveKind::Null) skipped = ply + 1;
  }
  return skipped;
}

Opening openingOf(const Game& game) {
  const int skipped = pliesToSkip(game);
  Opening opening{game.viewAt(Viewer::Spectator, skipped).fen};
  for (const PlayedMove& played : std::span(game.history()).subspan(skipped))
    opening.moves.push_back(coordinates(played.move));
  return opening;
}

void checkSuits(const Game& game, Variant variant, int line) {
  if (game.variant() != variant) {
    refuse("line {}: the opening is for {}, not {}", line, info(game.variant()).id,
           info(variant).id);
  }
  for (const PlayedMove& played : game.history()) {
    if (played.attempt)
      refuse("line {}: {} depends on marks that the engines are yet to choose", line, played.san);
  }
}

std::string takeLine(pgn::TextSource& source) {
  constexpr std::size_t kLongestLine = 1 << 16;
  std::string line;
  for (std::string_view text; !(text = source.ahead()).empty();) {
    const std::size_t end = text.find('\n');
    line += text.substr(0, end);
    if (line.size() > kLongestLine)
      refuse("line {}: it is longer than {} bytes", source.line(), kLongestLine);
    source.skip(end == std::string_view::npos ? text.size() : end + 1);
    if (end != std::string_view::npos) break;
  }
  return line;
}

void readEpdBook(Variant variant, std::istream& file, const std::string& encoding,
                 const BookEntryCallback& take) {
  for (pgn::TextSource source(file, encoding); !source.ahead().empty();) {
    const int number = source.line();
    const std::string line(trim(pgn::plainText(takeLine(source))));
    try {
      if (!line.empty() && line[0] != '#')
        take(Game::fromLenientFen(variant, fenOfEpd(line)), number);
    } catch (const InputError& error) {
      refuse("line {}: {}", number, error.what());
    }
  }
}

void readPgnBook(Variant variant, std::istream& file, const std::string& encoding,
                 const BookEntryCallback& take) {
  pgn::Reader reader(file, encoding);
  while (auto record = reader.next()) {
    const Game game = pgn::replayAs(*record, variant);
    checkSuits(game, variant, record->sourceLine);
    take(game, record->sourceLine);
  }
}

}  // namespace

std::vector<Opening> readOpeningBook(Variant variant, const std::filesystem::path& path,
                                     const WarningCallback& warn, const std::string& encoding) {
  std::ifstream file = openForReading(path);
  std::vector<Opening> openings;
  const auto take = [&](const Game& game, int line) {
    if (!game.outcome().isOver()) {
      openings.push_back(openingOf(game));
    } else if (warn) {
      warn(fmt::format("{}: line {}: the opening is left out, as its game is over: {}",
                       path.string(), line, describe(game.outcome())));
    }
  };
  try {
    (hasPgnExtension(path) ? readPgnBook : readEpdBook)(variant, file, encoding, take);
    if (openings.empty()) refuse("there are no openings to play in it");
  } catch (const InputError& error) {
    refuse("{}: {}", path.string(), error.what());
  }
  return openings;
}

}  // namespace toothless::lab
