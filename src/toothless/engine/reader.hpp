#pragma once

#include "toothless/engine/feint/move_reader.hpp"
#include "toothless/engine/feint/purpose.hpp"
#include "toothless/engine/recent_games.hpp"

namespace toothless::engine {

/// What a game's public play says of its secrets. Without marks it is empty.
struct Reading {
  /// For each piece, of either side, whose status has not been revealed.
  std::vector<PieceBelief> beliefs;
  /// The chance that the side which is not to move plays as though every piece were marked.
  double heedless = 0;
  /// What the public has seen and goes by, and so what it would make of a further move.
  std::optional<Observer> observer;
  const Habits* habits = nullptr;
  /// For the side to move, if the reader has looked that far.
  std::vector<Prospect> prospects;

  std::vector<PieceBelief> beliefsAbout(const View& view, Color color) const;
  /// Puts a caller's beliefs in place of its own. Throws an InputError unless each is a chance, and
  /// of a secret piece of the `owner`, if that is given.
  void overrule(std::span<const PieceBelief> given, const View& view,
                std::optional<Color> owner = {});
  /// Gives each secret piece its odds. One whose status the position has keeps that status.
  UncertainPosition appliedTo(const feint::Position& position) const;
};

/// Takes public play, and gives beliefs. It never looks at a secret, so all the views of a game
/// share its work.
class Reader {
 public:
  struct Settings {
    /// Throws an InputError.
    explicit Settings(const Options& options);

    bool infers;
    bool readsMoves;
    bool hedges;
    Margins margins;
    /// Empty unless there are earlier games to go by.
    std::optional<Habits> learned;
  };

  void configure(const Settings& settings) { settings_ = settings; }
  void followOneGame() { games_.followOneGame(); }

  /// As a spectator reads the game.
  Reading read(const View& view);
  /// As the side to move does. It may know its opponent's earlier markings, and at the top level it
  /// looks harder, within the time of the search that `control` is for.
  Reading readForMover(const View& view, Control& control);

  /// All the work that it has done.
  std::size_t pliesWatched() const { return games_.pliesPlayed(); }
  std::uint64_t nodes() const { return bench_ ? bench_->nodes : 0; }

 private:
  struct PublicGame {
    Observer observer;
    Purpose purpose;
    /// It is large, and only the top level's play needs it.
    std::optional<MoveReader> moves;
  };

  PublicGame& follow(const View& view);
  Reading readingOf(const View& view, const PublicGame& game, const Habits& ofMover,
                    const Habits& ofOpponent) const;
  const Habits& habits() const;

  Settings settings_{Options{}};
  RecentGames<PublicGame> games_;
  /// It is large, so it waits until it is needed.
  std::unique_ptr<Workbench> bench_;
};

}  // namespace toothless::engine
