#include "toothless/lab/match/scripted_caller.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/lab/threatening.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/study/coach/dilemma.hpp"

namespace toothless::lab {

ScriptedCaller::ScriptedCaller(const PlayerSpec& spec, Variant variant)
    : nodes_(spec.limits.nodes.value_or(0)) {
  if (!info(variant).hasMarks || nodes_ == 0) refuse("the caller needs Feint Chess and --nodes");
  for (const auto& [name, value] : spec.options) {
    if (lowerCase(name) != "rule") refuse("the caller has no option {}", quote(name));
    if (value != "odds" && value != "call" && value != "give-way")
      refuse("Rule is odds, call or give-way, not {}", quote(value));
    rule_ = value;
  }
}

void ScriptedCaller::newGame(std::uint64_t seed) {
  // The same seed as an engine would be given, so that a pair's markings match.
  player_.configure({.hashMegabytes = 1, .seed = seed >> 33});
  player_.reset();
}

std::string ScriptedCaller::chooseMarks(const View& view, Color color) {
  return feint::markingText(player_.chooseMarks(view, color));
}

MoveReply ScriptedCaller::chooseMove(const View& view,
                                     const std::array<MoveLimits, 2>& /*sideLimits*/) {
  const auto [move, report] = player_.search(view, {.nodes = nodes_});
  const engine::Score& score = report.lines[0].score;
  MoveReply reply{coordinates(move), score.centipawns, score.winProbability};

  const std::vector<const PieceView*> threats = threateningPieces(view);
  if (threats.empty() || view.check) return reply;
  const auto dilemma = study::dilemmaOver(coach_, view, threats[0]->square, {.nodes = nodes_});
  if (!dilemma.breakEven || dilemma.choices[0].ifUnmarked < dilemma.choices[1].ifUnmarked)
    return reply;
  const bool calls =
      rule_ == "odds" ? dilemma.suspicion.belief < *dilemma.breakEven : rule_ == "call";
  reply.move = coordinates(dilemma.choices[calls ? 0 : 1].move.move);
  return reply;
}

}  // namespace toothless::lab
