// Each sentence of a review is read as a player would read it, and held against the board.
#include <map>
#include <regex>

#include "support/helpers.hpp"
#include "toothless/core/text.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/review/review.hpp"
#include "toothless/study/targets.hpp"

namespace toothless::study {
namespace {

/// Between two weak players, so that it is full of mistakes.
Game carelessGame(Variant variant, int seed) {
  constexpr int kPlies = 24;
  Random random(seed);
  Game game = randomStart(variant, random);
  engine::Engine player({.hashMegabytes = 1, .level = 1, .seed = seed});
  while (game.ply() < kPlies && !game.outcome().isOver())
    game.play(player.search(game.view(viewerFor(game.turn())), {.nodes = 50}).move);
  return game;
}

bool holds(const View& view, const std::string& type, const std::string& square, Color color) {
  const PieceView* piece = view.pieceOn(*parseSquare(square));
  return piece != nullptr && pieceName(piece->type) == type && piece->color == color;
}

/// `game` is what the mover knew before the move.
void checkExplanation(const std::string& text, Game game, const ReviewedMove& move) {
  static const std::regex kGivesUp(R"(It gives up the (\w+) on (\w\d), which cannot capture\.)");
  static const std::regex kForm(
      R"((?:It (allows|misses)|It costs position more than material, and the answer is) )"
      R"((?:the (\w+)'s turn )?([^ ,]+)(?:, which (goes on to )?(\w+?)s?)"
      R"((?: the (\w+) on (\w\d)(?: for a (\w+))?| on (\w\d)| (by the throne|the game))?)?)"
      R"((?:, given (?:a mark|marks) on ([\w ]+))?\.)");
  const View start = game.viewPlayingOn(Viewer::Referee);
  const std::vector<PlayedMove>& line = move.why->line;
  std::smatch parts;
  if (std::regex_match(text, parts, kGivesUp)) {
    EXPECT_TRUE(holds(start, parts[1], parts[2], start.turn));
    EXPECT_EQ(move.played.kind, MoveKind::Failed);
    return;
  }
  ASSERT_TRUE(std::regex_match(text, parts, kForm));
  const int key = parts[1] == "misses" ? 0 : 1;
  const Color winner = key == 0 ? start.turn : ~start.turn;
  EXPECT_EQ(line[0].move, key == 0 ? move.better.at(0).move : move.played.move);
  const std::string verb = parts[5];
  const bool isAtOnce = !parts[4].matched;

  bool isBorneOut = verb.empty();
  bool isPaid = !parts[8].matched;
  std::string attackers;
  for (int index = 0; index < std::ssize(line); ++index) {
    const View before = game.viewInPlay(Viewer::Referee, game.ply());
    game.replay(line[index].recorded);
    const View after = game.viewInPlay(Viewer::Referee, game.ply());
    const PlayedMove& made = after.history.back();
    const PieceView& mover = *before.pieceOn(made.move.from());
    const bool takes = made.kind == MoveKind::Capture;
    if (index == key) {
      EXPECT_EQ(withoutSuffix(made.san), parts[3]);
      EXPECT_EQ(made.kind == MoveKind::Turn ? pieceName(mover.type) : "", parts[2].str());
    }
    if (takes && made.mover == winner && !mover.revealed)
      attackers += squareName(pieceFrom(start, mover.origin)->square);
    if (takes && made.mover != winner) isPaid |= pieceName(*made.target) == parts[8].str();
    if (isAtOnce && index != key) continue;
    const Outcome end = after.outcome;
    if (verb == "mate") {
      isBorneOut |= end == Outcome{winFor(winner), Reason::Checkmate};
    } else if (verb == "draw") {
      isBorneOut |= end.result == Result::Draw;
    } else if (verb == "promote") {
      isBorneOut |= made.mover == winner && made.move.isPromotion() &&
                    made.move.to() == parseSquare(parts[9].str());
    } else if (verb == "attack") {
      isBorneOut |= holds(after, parts[6], parts[7], ~winner) &&
                    contains(after.pieceOn(made.move.to())->attacks, *parseSquare(parts[7].str()));
    } else if (parts[10].matched) {
      isBorneOut |= end.result == winFor(winner) &&
                    (end.reason == Reason::Throne) == (parts[10] == "by the throne");
    } else if (verb == "win" || verb == "take") {
      isBorneOut |= takes && holds(before, parts[6], parts[7], ~winner) &&
                    made.lostOrigin == before.pieceOn(*parseSquare(parts[7].str()))->origin;
    }
  }
  EXPECT_TRUE(isBorneOut);
  // Nobody is told of a distant mate beside winning chances that deny it.
  if (verb == "mate" && line.size() > 6) {
    EXPECT_GE(forWhite(key == 0 ? move.best : move.actual, winner).winProbability, 0.8);
  }
  EXPECT_TRUE(isPaid);
  for (int at = 0; at < parts[11].length(); at += std::ssize("d8 and"))
    EXPECT_THAT(attackers, HasSubstr(parts[11].str().substr(at, 2)));
}

/// `game` is the truth after the move.
void checkThreat(const std::string& text, const Game& game, Color attacking) {
  static const std::regex kForm(
      R"((?:It|A [\w ]+: the (marked|unmarked) (\w+) on (\w\d)) (?:threatens |can |cannot )?)"
      R"((?:mate with ([^ ,.]+)|(?:attacks|take) the (\w+) on (\w\d))(?:, whatever the marks)?\..*)");
  const View truth = game.viewPlayingOn(Viewer::Referee);
  std::smatch parts;
  ASSERT_TRUE(std::regex_match(text, parts, kForm));
  if (parts[1].matched) {
    ASSERT_TRUE(holds(truth, parts[2], parts[3], attacking));
    EXPECT_EQ(truth.pieceOn(*parseSquare(parts[3].str()))->marked, parts[1] == "marked");
  }
  Game feared = gameOf(game.viewInPlay(viewerFor(~attacking), game.ply()));
  if (feared.turn() != attacking) feared.replay("--");
  const auto isNamed = [&](const PlayedMove& choice) {
    if (parts[1].matched && choice.move.from() != parseSquare(parts[3].str())) return false;
    if (parts[4].matched) return withoutSuffix(choice.san) == parts[4] && choice.san.ends_with('#');
    return choice.kind == MoveKind::Capture && holds(truth, parts[5], parts[6], ~attacking) &&
           choice.attempt->target == parseSquare(parts[6].str());
  };
  EXPECT_TRUE(std::ranges::any_of(choicesIn(feared), isNamed));
}

TEST(Explanations, StopAtAMateThatOnlyTheQuotaShows) {
  Game game(Variant::Feint);
  game.mark(White, feint::parseMarking("a1,c1,d1,g1,b2,c2,d2,f2"));
  for (const std::string_view move :
       split("h3 h6 d3 d5 Na3 b5 Nf3 e6 Bd2 Nd7 h4 Rh7 c4 Ndf6 Rc1 Ng4 Qb3 Rb8 cxd5:mm Ne3 fxe3:mu "
             "h5 Ng5 Qxg5:mm e4 Qg3+ Kd1 b4 Be1 Qg6 Rxc7:mm Ra8 Qc4 Kd8 Nb5 Nf6 Qc6 Ne8 d6 Bxd6:mm "
             "Rxc8:mm+ Rxc8:mm",
             " ")) {
    game.replay(move);
  }
  // Black has shown four marked officers, so the knight on e8 cannot take back.
  const engine::Line mate{.moves = {game.parse("c6d6")}};
  engine::Engine engine({.hashMegabytes = 1, .seed = 0});
  const View view = game.viewInPlay(Viewer::White, game.ply());
  EXPECT_EQ(describe(explain(engine, view, {.moves = {game.parse("c6c8")}}, mate, 200)),
            "It allows Kxc8, which wins the queen on c8 for a rook.");

  game.replay("Qxd6:mm+");
  EXPECT_EQ(refusalOf([&] {
              engine.analyse(game.viewInPlay(Viewer::White, game.ply()), {.nodes = 200});
            }),
            "the game is over: White wins by checkmate");
}

class Sentences : public EachVariant {};
INSTANTIATE_TEST_SUITE_P(, Sentences, testing::Values(Variant::Feint, Variant::Feeble));

TEST_P(Sentences, OfAHundredReviewedGamesAreTrue) {
  std::map<Upshot, int> upshots;
  for (int seed = 0; seed < 100 && !HasFailure(); ++seed) {
    const Game played = carelessGame(GetParam(), seed);
    Game game(GetParam(), played.viewAt(Viewer::Referee, 0).fen);
    for (const ReviewedMove& move : review(played, {.nodes = 150}).moves) {
      const Color mover = move.played.mover;
      SCOPED_TRACE(testing::Message() << "game " << seed << ", ply " << game.ply());
      ASSERT_EQ(move.why.has_value(), move.judgement != Judgement::Sound);
      if (move.why) {
        const std::string text = describe(*move.why);
        SCOPED_TRACE(text);
        checkExplanation(text, gameOf(game.viewInPlay(viewerFor(mover), game.ply())), move);
        ++upshots[move.why->upshot];
      }
      game.replay(move.played.recorded);
      const auto& [threat, call] = move.tension;
      if (threat) checkThreat(describe(*threat), game, mover);
      if (call) checkThreat(describeCall(*call), game, ~mover);
    }
  }
  for (const Upshot upshot : {Upshot::Mate, Upshot::Piece, Upshot::Attack, Upshot::Position})
    EXPECT_GT(upshots[upshot], 0);
}

}  // namespace
}  // namespace toothless::study
