#pragma once

#include <array>
#include <string>
#include <vector>

#include "toothless/core/types.hpp"
#include "toothless/game/variant.hpp"
#include "wire.hpp"

namespace toothless::load {

/// A legal game, worked out beforehand, which has not ended by its last move.
struct Script {
  Variant variant = Variant::Feeble;
  /// Empty outside Feint Chess.
  std::array<std::string, 2> marks;
  std::vector<std::string> moves;
  std::vector<std::string> sans;
};

inline constexpr int kScriptPlies = 120;

/// Seeded random games, Feint and Feeble by turns.
const Script& script(int number);

/// A Feint game of that many plies, which puts off every pawn move and attempt for as long as it
/// can.
Script longScript(int plies);

/// One game on the server, and how far it has got.
struct Table {
  const Script* script = nullptr;
  std::string id;
  std::array<std::string, 2> tokens;
  /// Moves that the server has acknowledged.
  int ply = 0;
  bool isBusy = false;

  std::string path(std::string_view route = {}) const {
    return "/api/games/" + id + std::string(route);
  }
  std::string greeting(Color color, bool wantsUpdates = false) const;
  /// The body for the next move.
  std::string nextMove() const;
  /// The request for the next move.
  Call move(std::function<void(int, std::string_view)> onAnswer) const;
};

/// Makes the table a new game between friends, with a clock, ready for its first move. The keys are
/// those of its players, if they have names.
void open(Table& table, const Script& played, Caller& caller, const std::function<void()>& onOpen,
          const std::array<std::string, 2>& keys = {});

/// Throws unless the status is a success.
void requireSuccess(int status, std::string_view body);

}  // namespace toothless::load
