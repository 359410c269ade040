"""Feint Chess, Feeble Los Alamos Chess, chess and Los Alamos Chess: the rules and the engine.

    game = toothless.Game("feint")
    game.mark_randomly(seed=1)
    game.push("e4")
    view = game.view("black")
    game.push(toothless.Engine().search(view, nodes=10_000).move)

A Game is the whole truth, and a View is what one viewer may know. Bad input raises a ValueError
with the referee's reason. NumPy is needed only by what returns an array.
"""

from toothless._core import (
    TERMINAL,
    UNSCORED,
    VARIANTS,
    Batch,
    Game,
    View,
    __version__,
    action_names,
    information_state_planes,
    observation_planes,
)
from toothless.engine import Engine
from toothless.match import play_match
from toothless.pgn import parse_pgn, read_pgn
from toothless.selfplay import SelfPlay, read_selfplay
from toothless.values import Line, Match, NoMoveError, Outcome, Piece, Record, Report, Score

__all__ = [
    "TERMINAL",
    "UNSCORED",
    "VARIANTS",
    "Batch",
    "Engine",
    "Game",
    "Line",
    "Match",
    "NoMoveError",
    "Outcome",
    "Piece",
    "Record",
    "Report",
    "Score",
    "SelfPlay",
    "View",
    "__version__",
    "action_names",
    "information_state_planes",
    "observation_planes",
    "parse_pgn",
    "play_match",
    "read_pgn",
    "read_selfplay",
]
