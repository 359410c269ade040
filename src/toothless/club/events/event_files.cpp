#include "toothless/club/events/event_files.hpp"

#include "toothless/club/base/pgn_export.hpp"
#include "toothless/club/events/event_json.hpp"
#include "toothless/club/events/standings.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::club {
namespace {

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
std::string csvText(std::string_view text) {
  std::string cell = text.find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

/// Such as `7w1`: the opponent's line, the colour and the points, with + and - for a forfeit.
std::string crosstableCell(const Pairing& pairing, Color side, Format format,
                           const std::map<int, int>& lines) {
  if (!pairing.black) return "bye";
  const int halves = halfPointsOf(pairing, side, format);
  const std::string_view mark = !pairing.score       ? ""
                                : wasPlayed(pairing) ? std::array{"0", "=", "1"}.at(halves)
                                : halves > 0         ? "+"
                                                     : "-";
  return fmt::format("{}{}{}", lines.at(side == White ? *pairing.black : pairing.white),
                     colorName(side).front(), mark);
}

std::string_view pgnResult(std::optional<Score> score) {
  constexpr std::array<std::string_view, 7> kResults{"1-0", "0-1", "1/2-1/2", "1-0",
                                                     "0-1", "*",   "*"};
  return score ? kResults.at(static_cast<int>(*score)) : "*";
}

pgn::Record recordOf(const Event& event, const Pairing& pairing, const PgnExport& file) {
  const EventRecord& known = event.record();
  pgn::Record record =
      !pairing.gameId.empty()
          ? file.recordOf(pairing.gameId)
          : pgn::recordOf(
                Game(known.terms.variant, event.startOf(pairing.round)).view(Viewer::Spectator));
  record.setTag("Event", known.name);
  record.setTag("EventDate", pgn::dateText(known.created / 1000));
  record.setTag("Round", fmt::format("{}.{}", pairing.round, pairing.board));
  const std::string_view result = pgnResult(pairing.score);
  if (!pairing.score || (record.result == result && result != "*")) return record;
  if (record.result != "*") record.setTag("GameResult", record.result);
  record.result = result;
  record.setTag("Result", record.result);
  record.setTag("Termination", !wasPlayed(pairing)      ? "abandoned"
                               : pairing.gameId.empty() ? "normal"
                                                        : "adjudication");
  return record;
}

using Names = std::map<int, std::string>;

Names namesIn(const Event& event, const app::Roster& roster) {
  Names names;
  for (const Entrant& entrant : event.entrants()) names[entrant.id] = nameOf(entrant, roster);
  return names;
}

std::string csvOf(const Event& event, const Names& names) {
  const std::vector<Standing> table = standingsOf(event);
  const Format format = event.record().format;
  const std::size_t rounds = event.rounds().size();
  std::map<int, int> lines;
  std::map<int, std::vector<std::string>> cells;
  for (const Standing& row : table) {
    lines.emplace(row.entrant.id, lines.size() + 1);
    cells[row.entrant.id].resize(rounds);
  }
  // Without the byte-order mark, Excel garbles names.
  std::string text = "\xEF\xBB\xBFLine,Rank,Name,Points,Buchholz,Sonneborn-Berger,Wins";
  for (std::size_t round = 0; round < rounds; ++round) {
    text += fmt::format(",Round {}", round + 1);
    for (const Pairing& pairing : event.rounds()[round]) {
      cells[pairing.white][round] = crosstableCell(pairing, White, format, lines);
      if (pairing.black)
        cells[*pairing.black][round] = crosstableCell(pairing, Black, format, lines);
    }
  }
  for (const Standing& row : table) {
    text += fmt::format("\r\n{},{},{},{},{},{},{}", lines.at(row.entrant.id), row.rank,
                        csvText(names.at(row.entrant.id)), row.points, row.buchholz,
                        row.sonnebornBerger, row.wins);
    for (const std::string& cell : cells.at(row.entrant.id)) text += ',' + cell;
  }
  return text + "\r\n";
}

}  // namespace

app::Response eventCsv(const Event& event, const app::Roster& roster) {
  return {.work = [event, names = namesIn(event, roster)](const std::stop_token&) {
    return app::answering({.contentType = "text/csv; charset=utf-8", .body = csvOf(event, names)});
  }};
}

app::Response eventPgn(const Event& event, const app::Roster& roster, const Archive& archive) {
  return {.work = [event, names = namesIn(event, roster), &archive](const std::stop_token& stop) {
    PgnExport file(archive, stop);
    for (const auto& boards : event.rounds()) {
      for (const Pairing& pairing : boards) {
        if (!pairing.black) continue;
        pgn::Record game = recordOf(event, pairing, file);
        game.setTag("White", names.at(pairing.white));
        game.setTag("Black", names.at(*pairing.black));
        file.add(game);
      }
    }
    return file.finish();
  }};
}

}  // namespace toothless::club
