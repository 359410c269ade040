#pragma once

#include "toothless/club/events/event.hpp"

namespace toothless::club {

struct Standing {
  Entrant entrant;
  /// Shared by those whom no tie-break parts.
  int rank = 0;
  double points = 0;
  /// The opponents' points. It is 0 in a round robin, where it could part nobody fairly.
  double buchholz = 0;
  /// The points of opponents beaten, and half of those drawn with.
  double sonnebornBerger = 0;
  /// On the board.
  int wins = 0;
  /// They left a round robin before half of their games, none of which then counts for anyone.
  bool isAnnulled = false;
};

/// Best first, by those figures in turn. A Swiss treats unplayed games as FIDE's C.07 of 2024 does.
std::vector<Standing> standingsOf(const Event& event);

}  // namespace toothless::club
