"""A Feint Chess agent that starts knowing nothing, and learns by playing level 2.

    python3 learn_feint.py [--rounds N]

It has two linear models, in plain NumPy. The reader guesses whether a secret piece is marked from
its column of the information state, and learns from the marks that each game's end shows. The
policy scores a move by a few facts about it, and learns by REINFORCE from material and results.
"""

import argparse
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import toothless

Floats = NDArray[np.floating[Any]]
WORTH = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 0}
PLANES = len(toothless.information_state_planes("feint"))
FACTS = 13
WIN = 15  # In pawns.
DISCOUNT = 0.7


class Linear:
    """Weights that climb a gradient by RMSProp."""

    def __init__(self, size: int, rate: float) -> None:
        self.weights, self.mean_square, self.rate = np.zeros(size), np.zeros(size), rate

    def climb(self, gradient: Floats) -> None:
        self.mean_square += 0.1 * (gradient**2 - self.mean_square)
        self.weights += self.rate * gradient / (np.sqrt(self.mean_square) + 1e-6)


class Turn(NamedTuple):
    """What the agent remembers of one of its turns."""

    lead: int
    surprise: Floats  # The gradient of the chosen move's log-probability.
    columns: dict[str, Floats]  # Of each secret enemy piece, by its first square.


def place_of(square: str) -> tuple[int, int]:
    return int(square[1]) - 1, ord(square[0]) - ord("a")


def facts_about_moves(view: toothless.View, beliefs: dict[str, float], seed: int) -> Floats:
    """A row for each legal move. Whether each fact is good or bad is left to be learned."""
    pieces = {piece.square: piece for piece in view.pieces}
    peace: dict[str, float] = {}  # The chance that no marked enemy attacks a square.
    guards: dict[str, set[str]] = {}
    for piece in pieces.values():
        for square in piece.attacks:
            if piece.color != view.turn:
                chance = beliefs.get(piece.square, bool(piece.marked))
                peace[square] = peace.get(square, 1) * (1 - chance)
            elif piece.marked:
                guards.setdefault(square, set()).add(piece.square)
    (king,) = (place_of(s) for s, p in pieces.items() if p.type == "king" and p.color != view.turn)

    world, rows = view.sample(seed, beliefs), []
    for move in view.legal_moves:
        start, end = move[:2], move[2:4]
        mover, target = pieces[start], pieces.get(end)
        worth, fails = WORTH[mover.type], target is not None and not mover.marked
        danger = 0 if fails else 1 - peace.get(end, 1)
        is_guarded = bool(guards.get(end, set()) - {start})
        world.push(move)
        rows.append(
            (
                WORTH[target.type] / 3 if target and not fails else 0,
                worth / 3 * fails,
                worth / 3 * danger,
                danger * is_guarded,
                worth / 3 * (1 - peace.get(start, 1)),
                mover.type == "pawn",
                mover.type == "king",
                move.endswith("q"),
                math.dist(place_of(start), king) / 3 - math.dist(place_of(end), king) / 3,
                world.is_check(),
                math.log(1 + len(world.legal_moves)),
                5 * (world.reason == "checkmate"),
                5 * (world.result == "1/2-1/2"),
            )
        )
        world.pop()
    return np.array(rows, float)


class Agent:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.reader, self.policy = Linear(PLANES, 0.02), Linear(FACTS, 0.15)
        self.games: list[list[Turn]] = []

    def believe(self, column: Floats) -> float:
        return 1 / (1 + math.exp(-(column @ self.reader.weights)))

    def __call__(self, view: toothless.View) -> str:
        state, pieces = view.information_state_tensor(), view.pieces
        secret = [piece for piece in pieces if piece.odds is not None]
        columns = {piece.origin: state[(..., *place_of(piece.square))].copy() for piece in secret}
        beliefs = {piece.square: self.believe(columns[piece.origin]) for piece in secret}

        facts = facts_about_moves(view, beliefs, int(self.rng.integers(2**62)))
        logits = facts @ self.policy.weights
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        chosen = int(self.rng.choice(len(chances), p=chances))

        if view.ply < 4:  # A match opens with two random plies, so this is its first turn.
            self.games.append([])
        lead = sum(WORTH[p.type] * (1 if p.color == view.turn else -1) for p in pieces)
        self.games[-1].append(Turn(lead, facts[chosen] - chances @ facts, columns))
        return view.legal_moves[chosen]

    def learn(self, game: toothless.Game, side: int, turns: list[Turn]) -> None:
        marks = game.marks["white"] + game.marks["black"]
        gradient = np.zeros(PLANES)
        for turn in turns:
            for origin, column in turn.columns.items():
                gradient += ((origin in marks) - self.believe(column)) * column
        self.reader.climb(gradient)

        rewards = np.append(np.diff([turn.lead for turn in turns]), WIN * game.returns()[side])
        for index in reversed(range(len(rewards) - 1)):
            rewards[index] += DISCOUNT * rewards[index + 1]
        self.policy.climb((rewards - rewards.mean()) @ np.array([turn.surprise for turn in turns]))

    def train_round(self, level: int) -> None:
        """Plays a game with each colour, and learns from both."""
        self.games.clear()
        match = toothless.play_match(self, "feint", level, 2, seed=int(self.rng.integers(2**62)))
        for side, (game, turns) in enumerate(zip(match.games, self.games, strict=True)):
            self.learn(game, side, turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="each is two games")
    parser.add_argument("--games", type=int, default=200, help="how many judge the result")
    parser.add_argument("--level", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    agent = Agent(arguments.seed)
    for number in range(1, arguments.rounds + 1):
        agent.train_round(arguments.level)
        print(f"Round {number} of {arguments.rounds}", end="\r", flush=True)
    match = toothless.play_match(
        agent, "feint", arguments.level, arguments.games, seed=arguments.seed
    )
    print(f"\nAgainst level {arguments.level}: {match}")


if __name__ == "__main__":
    main()
