"""A match between a Python function and a level of the engine."""

from __future__ import annotations

import operator
import random
from collections.abc import Callable, Iterable
from typing import SupportsIndex

from toothless import _core
from toothless._core import Game, View
from toothless.engine import Engine
from toothless.values import Match

Player = Callable[[View], str | SupportsIndex]
Marker = Callable[[View], str | Iterable[str]]

_COLORS = ("white", "black")
_HALF_POINTS_FOR_WHITE = {"1-0": 2, "1/2-1/2": 1, "0-1": 0}


def _start(variant: str, color: str, marker: Marker | None, engine: Engine, seed: int) -> Game:
    game = Game(variant)
    if game.odds:
        (other,) = set(_COLORS) - {color}
        game.mark(other, engine.choose_marks(game.view(other)))
        if marker is not None:
            game.mark(color, marker(game.view(color)))
        game.mark_randomly(seed)
    return game


def _play_out(game: Game, color: str, player: Player, engine: Engine) -> None:
    while not game.is_game_over():
        view = game.view()
        move = player(view) if game.turn == color else engine.search(view).move
        try:
            if isinstance(move, str):
                game.push(move)
            else:
                game.apply_action(move)
        except ValueError as error:
            raise ValueError(f"the player chose {move!r} at {view.fen}: {error}") from None


def play_match(
    player: Player,
    variant: str,
    level: int,
    games: int = 100,
    *,
    marker: Marker | None = None,
    seed: int | None = None,
) -> Match:
    """Plays a function against a level of the engine, and gives its score with a 95% interval.

    `player` is given its own View, and returns a move or an action number. In Feint Chess `marker`
    is given its View of the start, and returns the squares to mark; without it they are drawn
    evenly. Games come in pairs, which open with the same two random plies. The player has White in
    the first of each pair. With a seed, a player that repeats itself gets the same games.
    """
    if operator.index(games) < 2 or games % 2:
        raise ValueError(f"games is an even number from 2, not {games}")
    rng = random.Random(seed)
    engine = Engine(level, rng.getrandbits(64))
    played, points = [], []
    for _ in range(games // 2):
        opening = rng.getrandbits(64)
        for color in _COLORS:
            engine.new_game()
            game = _start(variant, color, marker, engine, rng.getrandbits(64))
            chooser = random.Random(opening)
            while game.ply < 2:
                game.push(chooser.choice(sorted(game.legal_moves)))
            _play_out(game, color, player, engine)
            for_white = _HALF_POINTS_FOR_WHITE[game.result]
            points.append(for_white if color == "white" else 2 - for_white)
            played.append(game)
    pairs = [first + second for first, second in zip(points[::2], points[1::2], strict=True)]
    score, low, high = _core.score_of_pairs(tuple(map(pairs.count, range(5))))
    return Match(score, low, high, points.count(2), points.count(1), points.count(0), played)
