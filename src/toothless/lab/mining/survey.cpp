#include "toothless/lab/mining/survey.hpp"

#include <cmath>
#include <numeric>

#include "toothless/core/error.hpp"
#include "toothless/core/json_writer.hpp"
#include "toothless/lab/match/statistics.hpp"

namespace toothless::lab {
namespace {

using Amounts = Survey::Amounts;
using Samples = std::vector<std::vector<Survey::Sample>>;
constexpr int kTypes = 5;
constexpr int kParts = 20;

double rounded(double value) {
  return std::round(value * 1000) / 1000;
}

double meanOf(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / values.size();
}

double spreadOf(const std::vector<double>& values) {
  const double mean = meanOf(values);
  double sum = 0;
  for (const double value : values) sum += (value - mean) * (value - mean);
  return sum / values.size();
}

void writeScore(JsonWriter& json, const std::vector<double>& scores) {
  json.object([&] {
    json.field("games", scores.size());
    json.field("score", rounded(meanOf(scores)));
    json.field("error", rounded(kNormal95 * std::sqrt(spreadOf(scores) / scores.size())));
  });
}

/// Logistic regression of the result on material, by Newton steps along one kind at a time. It
/// leaves out one part of the games, or none.
Amounts fitWorths(const Samples& games, int partLeftOut, Amounts worths, int rounds) {
  for (int step = 0; step < rounds * Survey::kKinds; ++step) {
    const int kind = step % Survey::kKinds;
    // A weak pull towards zero keeps the worth of a kind that always wins finite.
    double slope = -worths.at(kind);
    double curve = 1;
    for (int game = 0; game < std::ssize(games); ++game) {
      if (game % kParts == partLeftOut) continue;
      for (const auto& [surplus, score] : games[game]) {
        if (surplus.at(kind) == 0) continue;
        const double lead = std::inner_product(surplus.begin(), surplus.end(), worths.begin(), 0.0);
        const double expected = 1 / (1 + std::exp(-lead));
        slope += (score - expected) * surplus.at(kind);
        curve += expected * (1 - expected) * surplus.at(kind) * surplus.at(kind);
      }
    }
    worths.at(kind) += slope / curve;
  }
  return worths;
}

/// A game's positions are not independent, so the errors are a jackknife's over games.
class WorthFit {
 public:
  explicit WorthFit(const Samples& games) : whole_(fitWorths(games, -1, {}, 60)) {
    for (int part = 0; part < kParts; ++part)
      partial_.at(part) = fitWorths(games, part, whole_, 20);
  }

  bool knows(int kind) const { return whole_[Pawn] > 0 && whole_.at(kind) != 0; }

  /// The worth of a kind, in pawns, less that of any other.
  void write(JsonWriter& json, int kind, std::optional<int> less = {}) const {
    const auto inPawns = [&](const Amounts& fit) {
      return (fit.at(kind) - (less ? fit.at(*less) : 0)) / fit[Pawn];
    };
    std::vector<double> estimates(kParts);
    std::ranges::transform(partial_, estimates.begin(), inPawns);
    json.field("piece", pieceName(static_cast<PieceType>(kind % kTypes)));
    json.field("pawns", rounded(inPawns(whole_)));
    json.field("error", rounded(kNormal95 * std::sqrt((kParts - 1) * spreadOf(estimates))));
  }

 private:
  Amounts whole_;
  std::array<Amounts, kParts> partial_{};
};

void writeWorths(JsonWriter& json, const WorthFit& worths, bool hasMarks) {
  for (int kind = 0; kind < Survey::kKinds; ++kind) {
    if (!worths.knows(kind)) continue;
    json.object([&] {
      worths.write(json, kind);
      if (hasMarks) json.field("marked", kind < kTypes);
    });
  }
}

void writeMarkWorths(JsonWriter& json, const WorthFit& worths) {
  for (int type = 0; type < kTypes; ++type) {
    if (worths.knows(type) && worths.knows(type + kTypes))
      json.object([&] { worths.write(json, type, type + kTypes); });
  }
}

/// Nothing is taken for two plies on either side.
bool isQuietAt(const Game& game, int ply) {
  return std::none_of(game.history().begin() + ply - 2, game.history().begin() + ply + 2,
                      [](const PlayedMove& played) {
                        return played.kind == MoveKind::Capture || played.kind == MoveKind::Failed;
                      });
}

}  // namespace

void Survey::add(const Game& game) {
  constexpr int kStride = 9;
  const Outcome outcome = game.outcome();
  if (game.needsMarks(White) || game.needsMarks(Black)) refuse("its marks are not given");
  if (!sieve_.admits(game)) return;
  const double score = outcome.result == Result::Draw ? 0.5 : outcome.result == Result::WhiteWins;
  scores_.push_back(score);
  lengths_.push_back(game.ply());
  byFirstMove_[game.history()[0].san].push_back(score);
  ++endings_[std::string(reasonId(outcome.reason))];
  if (const View start = game.viewAt(Viewer::Referee, 0); start.hasQuota) {
    for (const PieceView& piece : start.pieces) {
      const int rank = piece.color == White ? rankOf(piece.square) : 7 - rankOf(piece.square);
      if (piece.type != King)
        marksBySquare_[squareName(makeSquare(fileOf(piece.square), rank))].push_back(*piece.marked);
    }
  }

  std::vector<Sample>& samples = samples_.emplace_back();
  for (int ply = kStride; ply + 2 <= game.ply(); ply += kStride) {
    if (!isQuietAt(game, ply)) continue;
    Sample& sample = samples.emplace_back(Sample{.score = score});
    for (const PieceView& piece : game.viewAt(Viewer::Referee, ply).pieces) {
      if (piece.type == King) continue;
      sample.surplus.at(piece.type + (piece.marked == false ? kTypes : 0)) +=
          piece.color == White ? 1 : -1;
    }
  }
}

std::string Survey::report() const {
  const VariantInfo& variant = info(sieve_.variant());
  const WorthFit worths(samples_);
  std::vector<int> lengths = lengths_;
  std::ranges::sort(lengths);
  return jsonObject([&](JsonWriter& json) {
    json.field("variant", variant.id);
    writeScore(json.key("white"), scores_);
    json.field("medianMoves", (lengths[lengths.size() / 2] + 1) / 2);
    json.key("endings").object([&] {
      for (const auto& [reason, games] : endings_) json.field(reason, games);
    });
    json.key("worths").array([&] { writeWorths(json, worths, variant.hasMarks); });
    if (variant.hasMarks) {
      json.key("markWorths").array([&] { writeMarkWorths(json, worths); });
      json.key("markedShares").object([&] {
        for (const auto& [square, marks] : marksBySquare_)
          json.field(square, rounded(meanOf(marks)));
      });
    }
    json.key("firstMoves").object([&] {
      for (const auto& [san, scores] : byFirstMove_) writeScore(json.key(san), scores);
    });
  });
}

}  // namespace toothless::lab
