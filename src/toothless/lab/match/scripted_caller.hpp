#pragma once

#include "toothless/engine/engine.hpp"
#include "toothless/lab/match/player.hpp"

namespace toothless::lab {

/// Tests the coach's advice. It plays as the Feint engine does, except where a secret piece
/// threatens it and the coach offers a call and a way to give in. There it follows its rule.
class ScriptedCaller final : public Player {
 public:
  /// Its option `Rule` is `odds`, to call below the break-even odds, `call` or `give-way`. Throws
  /// an InputError for any other, another variant, or a limit that is not of nodes.
  ScriptedCaller(const PlayerSpec& spec, Variant variant);

  std::string name() const override { return "Scripted caller, " + rule_; }
  void newGame(std::uint64_t seed) override;
  std::string chooseMarks(const View& view, Color color) override;
  MoveReply chooseMove(const View& view, const std::array<MoveLimits, 2>& sideLimits) override;

 private:
  std::string rule_ = "odds";
  std::uint64_t nodes_;
  engine::Engine player_{{.hashMegabytes = 1}};
  engine::Engine coach_{{.hashMegabytes = 1, .seed = 0}};
};

}  // namespace toothless::lab
