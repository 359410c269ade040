#include "toothless/lab/mining/explorer.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "toothless/core/json_writer.hpp"
#include "toothless/core/text.hpp"

namespace toothless::lab {
namespace {

using PublicGames = std::vector<Explorer::PublicGame>;

/// A position, with the games that reached it, by their numbers.
struct Crossing {
  std::string key;
  int ply = 0;
  std::vector<int> games;
};

/// The spectator's FEN without its count of quiet plies, which depends on the order of the moves.
/// The move number stays, so that no game comes to a position twice.
std::string keyOf(const Game& game) {
  const View view =
      game.viewWith(Viewer::Spectator, game.ply(), {.keepsSecrets = true, .mostMoves = 0});
  std::vector<std::string_view> fields = split(view.fen);
  fields.erase(fields.begin() + 4);
  return fmt::format("{}", fmt::join(fields, " "));
}

/// Plays all the games side by side, with no marks, until no position has had enough of them for
/// some plies. Orders of moves that have parted may meet again.
std::vector<Crossing> crossingsOf(const PublicGames& games, Variant variant, int leastGames) {
  constexpr int kMostPliesApart = 6;
  std::vector<Crossing> crossings;
  std::vector<Game> boards(games.size(), Game(variant));
  for (int ply = 0; ply <= (crossings.empty() ? 0 : crossings.back().ply + kMostPliesApart);
       ++ply) {
    std::map<std::string, std::vector<int>> byKey;
    for (int number = 0; number < std::ssize(games); ++number) {
      if (ply >= std::ssize(games[number].moves)) continue;
      byKey[keyOf(boards[number])].push_back(number);
      boards[number].replay(games[number].moves[ply]);
    }
    for (auto& [key, numbers] : byKey) {
      if (std::ssize(numbers) >= leastGames) crossings.push_back({key, ply, std::move(numbers)});
    }
  }
  return crossings;
}

/// The games that are kept whole. One serves every position that it passes through.
class Models {
 public:
  explicit Models(const PublicGames& games) : games_(games) {}

  /// Indexes into `numbers`. A much played position has a win for each side, and any other one
  /// game.
  std::vector<int> chooseFor(const Crossing& crossing) {
    constexpr int kMuchPlayed = 100;
    if (std::ssize(crossing.games) < kMuchPlayed) return {keep(best(crossing.games))};
    std::vector<int> chosen;
    for (const Color winner : kColors) {
      std::vector<int> wins = crossing.games;
      std::erase_if(wins, [&](int number) { return games_[number].result != winFor(winner); });
      if (!wins.empty()) chosen.push_back(keep(best(wins)));
    }
    return chosen;
  }

  const std::vector<int>& numbers() const { return numbers_; }

 private:
  /// One that is kept already, or else a win that is neither a slip nor a long grind.
  int best(const std::vector<int>& numbers) const {
    constexpr int kBestPlies = 50;
    return std::ranges::min(numbers, {}, [&](int number) {
      const auto& [moves, result] = games_[number];
      return std::tuple(!indexes_.contains(number), result == Result::Draw,
                        std::abs(std::ssize(moves) - kBestPlies));
    });
  }

  int keep(int number) {
    const auto [entry, isNew] = indexes_.emplace(number, static_cast<int>(numbers_.size()));
    if (isNew) numbers_.push_back(number);
    return entry->second;
  }

  const PublicGames& games_;
  std::vector<int> numbers_;
  std::map<int, int> indexes_;
};

void writeResults(JsonWriter& json, const PublicGames& games, const std::vector<int>& numbers) {
  json.values(std::array{Result::WhiteWins, Result::Draw, Result::BlackWins}, [&](Result result) {
    return std::ranges::count(numbers, result, [&](int number) { return games[number].result; });
  });
}

void writeMoves(JsonWriter& json, const PublicGames& games, const Crossing& crossing,
                int leastGames) {
  std::map<std::string, std::vector<int>> byMove;
  for (const int number : crossing.games)
    byMove[games[number].moves[crossing.ply]].push_back(number);
  json.object([&] {
    for (const auto& [san, numbers] : byMove) {
      if (std::ssize(numbers) >= leastGames) writeResults(json.key(san), games, numbers);
    }
  });
}

}  // namespace

void Explorer::add(const Game& game) {
  if (game.viewInPlay(Viewer::Spectator, 0).fen != Game(game.variant()).view(Viewer::Spectator).fen)
    refuse("it does not begin at the usual start");
  if (!sieve_.admits(game)) return;
  PublicGame& seen = games_.emplace_back(PublicGame{.result = game.outcome().result});
  const View end = game.viewInPlay(Viewer::Spectator, game.ply());
  for (const PlayedMove& played : end.history) seen.moves.push_back(played.san);
}

std::string Explorer::report(int leastGames) const {
  const Variant variant = sieve_.variant();
  std::vector<Crossing> crossings = crossingsOf(games_, variant, leastGames);
  // The deepest choose first, since their models serve the positions before them too.
  std::ranges::reverse(crossings);
  Models models(games_);
  return jsonObject([&](JsonWriter& json) {
    json.field("variant", info(variant).id);
    json.field("games", games_.size());
    json.field("leastGames", leastGames);
    json.key("positions").object([&] {
      for (const Crossing& crossing : crossings) {
        json.key(crossing.key).object([&] {
          writeResults(json.key("results"), games_, crossing.games);
          writeMoves(json.key("moves"), games_, crossing, leastGames / 3);
          json.key("models").values(models.chooseFor(crossing));
        });
      }
    });
    json.key("models").objects(models.numbers(), [&](int number) {
      json.field("moves", fmt::format("{}", fmt::join(games_[number].moves, " ")));
      json.field("result", resultText(games_[number].result));
    });
  });
}

}  // namespace toothless::lab
