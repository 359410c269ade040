"""The plain values that games, views and the engine return."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from toothless._core import Game


class NoMoveError(IndexError, ValueError):
    """There is no move to pop: an IndexError as in python-chess, and bad input like any other."""


class Piece(NamedTuple):
    """A piece on the board, as far as the viewer knows it."""

    square: str
    color: str
    type: str
    """'pawn', 'knight' and so on."""
    origin: str
    """Where it stood in the first position: its identity through moves and promotion."""
    attacks: tuple[str, ...]
    """The squares that it attacks, whoever stands on them and whatever its status."""
    facing: str | None
    """Feeble, and not for pawns: 'n', 'ne' and so on."""
    marked: bool | None
    """Feint, and only if the viewer knows."""
    revealed: bool
    """Feint: its status is public."""
    odds: float | None
    """Feint, and only if the viewer does not know: the counting odds that it is marked."""


class Outcome(NamedTuple):
    """How a game ended."""

    result: str
    reason: str
    winner: str | None


class Score(NamedTuple):
    """From the side of the player to move."""

    centipawns: int
    mate_in: int | None
    """Moves to a forced end of the game; negative when the mover loses."""
    win_probability: float
    """A draw counts as half a win."""


class Line(NamedTuple):
    """A line of play. In Feint Chess it ends where play would depend on an unknown status."""

    moves: list[str]
    score: Score


class Report(NamedTuple):
    """What a search or an analysis found."""

    move: str
    score: Score
    lines: list[Line]
    """That of `move`, and then the best of the others."""
    depth: int
    nodes: int
    time: float
    """In seconds."""
    beliefs: dict[str, float]
    """Feint: by square, the chance that the public should give each secret piece of a mark."""
    strategy: dict[str, float] = {}  # noqa: RUF012
    """The chance that each move had of being `move`, the likeliest first."""


class Match(NamedTuple):
    """How a player did against the engine."""

    score: float
    """From 0 to 1. A draw counts as half a win."""
    low: float
    high: float
    """The ends of a 95% interval, as `toothless match` gives it."""
    wins: int
    draws: int
    losses: int
    games: list[Game]
    """In order. The player had White in the first, the third and so on."""

    def __repr__(self) -> str:
        return (
            f"{len(self.games)} games: +{self.wins} ={self.draws} -{self.losses}, "
            f"{self.score:.1%} ({100 * self.low:.1f} to {100 * self.high:.1f})"
        )


class Record(NamedTuple):
    """One game of a PGN file."""

    game: Game
    """At the end of its main line. A result that the board does not show is declared."""
    headers: dict[str, str]
    comments: list[str]
    """What follows each move of the main line."""
    warnings: list[str]
    """What was doubtful, and how it was settled."""
    text: str
    """All of it as clean PGN, with its variations."""
