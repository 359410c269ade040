"""The computer player."""

from __future__ import annotations

import operator
import threading
from collections.abc import Iterable, Mapping

from toothless import _core
from toothless._core import View
from toothless.values import Report

_COLORS = ("white", "black")
_MOST_SECONDS = 1e9


def _whole(name: str, value: int, least: int, most: int) -> int:
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} is from {least} to {most}, not {value}")
    return operator.index(value)


def _limits(
    nodes: int | None,
    depth: int | None,
    moves: Iterable[str] | None,
    beliefs: Mapping[str, float] | None,
    **seconds: float | None,
) -> dict[str, object]:
    limits: dict[str, object] = {}
    if nodes is not None:
        limits["nodes"] = _whole("nodes", nodes, 1, 2**63 - 1)
    if depth is not None:
        limits["depth"] = _whole("depth", depth, 1, 1000)
    if moves is not None:
        limits["moves"] = moves.split() if isinstance(moves, str) else list(moves)
        if not limits["moves"]:
            raise ValueError("moves is empty: give None to consider them all")
    if beliefs is not None:
        limits["beliefs"] = {square: float(chance) for square, chance in dict(beliefs).items()}
    for name, value in seconds.items():
        if value is None:
            continue
        if not 0 <= value <= _MOST_SECONDS:
            raise ValueError(f"{name} is from 0 to {_MOST_SECONDS:.0f} seconds, not {value}")
        limits[name] = round(value * 1000)
    return limits


def _check_view(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError(f"the engine takes a View, as from game.view(), not {type(view).__name__}")


class Engine:
    """Plays and analyses every variant. It is only ever given a View.

    Searches release the GIL, and Ctrl-C stops them. An engine runs one search at a time, so give
    each thread its own. A pickle or a copy keeps its options, and not what its searches learned.
    """

    def __init__(
        self,
        level: int = _core.MAX_LEVEL,
        seed: int | None = None,
        threads: int = 1,
        hash_megabytes: int = 16,
        multipv: int = 1,
    ) -> None:
        """Levels are from 1 to 8. With a seed, one thread and no clock, a run is repeatable."""
        self._options = (
            _whole("level", level, _core.MIN_LEVEL, _core.MAX_LEVEL),
            seed,
            _whole("threads", threads, 1, 256),
            _whole("hash_megabytes", hash_megabytes, 1, 65536),
            _whole("multipv", multipv, 1, 256),
        )
        self._engine = _core.Engine(*self._options)
        self._lock = threading.RLock()

    def search(
        self,
        view: View,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
        clock: float | None = None,
        increment: float | None = None,
        moves: Iterable[str] | None = None,
        beliefs: Mapping[str, float] | None = None,
    ) -> Report:
        """Chooses a move from what the side to move knows, even if the view shows more.

        It ends at the first limit that it reaches, and with none spends its level's usual effort.
        `time` is for this move, and `clock` is all that the mover has left; both are in seconds.
        If `moves` are given, only they are considered. In Feint Chess, `beliefs` replaces the
        engine's own chances that the secret enemy pieces on those squares are marked.
        """
        _check_view(view)
        if view.viewer not in (view.turn, "referee") and view.odds and not view.is_game_over():
            raise ValueError(
                f"{view.turn} is to move, so search needs that side's view, not the "
                f"{view.viewer} one; analyse takes any"
            )
        limits = _limits(nodes, depth, moves, beliefs, time=time, clock=clock, increment=increment)
        with self._lock:
            return self._engine.search(view, limits)

    def analyse(
        self,
        view: View,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
        moves: Iterable[str] | None = None,
        beliefs: Mapping[str, float] | None = None,
    ) -> Report:
        """Studies a position at full strength, without varying or bluffing.

        It uses all that the view shows, which in Feint Chess may be both sides' marks or neither's.
        `beliefs` may name either side's secret pieces: for one whose status the view shows, it is
        what the opponent believes.
        """
        _check_view(view)
        limits = _limits(nodes, depth, moves, beliefs, time=time)
        with self._lock:
            return self._engine.analyse(view, limits)

    def choose_marks(self, view: View, color: str | int | None = None) -> list[str]:
        """Feint: squares for Game.mark, by default for the viewer."""
        _check_view(view)
        with self._lock:
            return self._engine.choose_marks(view, view.viewer if color is None else color)

    def beliefs(self, view: View, color: str | int | None = None) -> dict[str, float]:
        """Feint: by square, the chance that each piece which the viewer does not know is marked.

        Unlike View.odds, they take in how the pieces have been played. With a color, they are what
        its opponent should believe of that side's secret pieces.
        """
        _check_view(view)
        with self._lock:
            if color is not None:
                return self._engine.beliefs(view, color)
            white, black = (self._engine.beliefs(view, side) for side in _COLORS)
        return {square: (white | black)[square] for square in view.odds}

    def new_game(self) -> None:
        """Forgets all that earlier searches learned. A seed's games differ from each other."""
        with self._lock:
            self._engine.new_game()

    def __reduce__(self) -> tuple[type[Engine], tuple[object, ...]]:
        return type(self), self._options

    def __repr__(self) -> str:
        return "Engine(level={}, seed={}, threads={}, hash_megabytes={}, multipv={})".format(
            *self._options
        )
