"""The processor time of commands, routes and Python calls, on a short game and on a long one.

    calls.py EXECUTABLE

Both are Feint games. `bench/run floods` has the routes that only a club can make costly.
"""

import http.client
import json
import pickle
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from reading import seconds_for

import toothless

PLIES = (20, 2000)
COPIES = 20
Costs = dict[str, float]


def slow_game(plies: int) -> toothless.Game:
    """It puts off every pawn move and attempt for as long as it can."""
    chooser = random.Random(1)
    game = toothless.Game("feint")
    game.mark_randomly(seed=1)
    while game.ply < plies:
        must_progress = int(game.fen.split()[4]) > 80
        for move in chooser.sample(game.legal_moves, len(game.legal_moves)):
            game.push(move)
            if not game.is_game_over() and (game.fen.split()[4] == "0") == must_progress:
                break
            game.pop()
        else:
            game.push(move)
    return game


def cost_of(action: Callable[[], object], clock: Callable[[], float]) -> float:
    """The mean over a tenth of a second, after a first call."""
    action()
    start, count = clock(), 0
    while (used := clock() - start) < 0.1:
        for _ in range(count + 1):
            action()
        count += count + 1
    return used / count


def command_costs(executable: str, game: toothless.Game, folder: Path) -> Costs:
    file = folder / "game.pgn"
    file.write_text(game.pgn())
    copies = folder / "copies.pgn"
    copies.write_text(COPIES * game.pgn())
    position = ["--variant", "feint", "--fen", game.start_fen, "--moves", " ".join(game.history)]
    view = game.view()
    go = f"position fen {view.start_fen} moves {' '.join(view.history)}\ngo nodes 1000\n"
    commands = {
        "--version": (["--version"], ""),
        "show": (["show", *position], ""),
        "show --svg": (["show", "--svg", *position], ""),
        "perft --depth 1": (["perft", "--depth", "1", *position], ""),
        f"pgn --json, {COPIES} games": (["pgn", "--json", str(copies)], ""),
        "puzzles": (["puzzles"], ""),
        "play --load, and a move": (
            ["play", "feint", "--level", "1", "--color", game.turn, "--load", str(file)],
            game.legal_moves[0],
        ),
        "uci, to its first move": (["uci"], f"setoption name UCI_Variant value feint\n{go}"),
        "review --nodes 100": (["review", "--nodes", "100", str(file)], ""),
    }
    return {
        name: seconds_for(["env", f"XDG_DATA_HOME={folder}", executable, *words], typed)
        for name, (words, typed) in commands.items()
    }


def route_costs(port: int, game: toothless.Game) -> Costs:
    connection = http.client.HTTPConnection("127.0.0.1", port)

    def ask(path: str, body: object = None, token: str = "") -> str:
        text = body if body is None or isinstance(body, str) else json.dumps(body)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        connection.request("GET" if body is None else "POST", path, text, headers)
        answer = connection.getresponse()
        if answer.status >= 300:
            sys.exit(f"{path}: {answer.read().decode()}")
        return answer.read().decode()

    def server_seconds() -> float:
        return float(ask("/metrics").split("\nprocess_cpu_seconds_total ")[1].split()[0])

    seat = json.loads(
        ask("/api/games", {"variant": "feint", "opponent": "local", "color": "white"})
    )
    path, tokens = f"/api/games/{seat['id']}", (seat["token"], seat["otherToken"])
    for token, squares in zip(tokens, game.marks.values(), strict=True):
        ask(f"{path}/marks", {"squares": squares}, token)
    for ply, move in enumerate(game.move_stack):
        ask(f"{path}/moves", {"move": move.split(":")[0], "ply": ply}, tokens[ply % 2])
    ask(f"{path}/resign", {}, tokens[0])

    line = {"variant": "feint", "fen": game.start_fen, "moves": game.history}
    opened = [
        {"move": move, "attackerMarked": shown[0] == "m", "targetMarked": shown[1] == "m"}
        if shown
        else {"move": move}
        for move, _, shown in (each.partition(":") for each in game.move_stack)
    ]
    bodies: dict[str, Any] = {
        "/api/variants": None,
        "/api/puzzles": None,
        "/api/lobby": None,
        **{f"/api/games/ID{rest}": None for rest in ("", "/pgn", "/bluffs", "/positions/10")},
        **{f"/api/study/{name}": line for name in ("position", "check", "diagram")},
        "/api/study/public": {"variant": "feint", "moves": opened},
        "/api/study/import": game.pgn(),
        "/api/study/export": json.loads(ask("/api/study/import", game.pgn()))["games"][0],
    }
    return {
        name: cost_of(partial(ask, name.replace("ID", seat["id"]), body), server_seconds)
        for name, body in bodies.items()
    }


def python_costs(game: toothless.Game) -> Costs:
    view, move, text = game.view(), game.legal_moves[0], game.pgn()
    engine = toothless.Engine(hash_megabytes=1)

    def push_and_pop() -> None:
        game.push(move)
        game.pop()

    calls: dict[str, Callable[[], object]] = {
        "push and pop": push_and_pop,
        "legal_moves": lambda: game.legal_moves,
        "fen": lambda: game.fen,
        "pieces": lambda: game.pieces,
        "history": lambda: game.history,
        "san": lambda: game.san(move),
        "copy": game.copy,
        "view": game.view,
        "pgn": game.pgn,
        "svg": game.svg,
        "parse_pgn": lambda: toothless.parse_pgn(text),
        "pickle and load": lambda: pickle.loads(pickle.dumps(game)),
        "View.sample": lambda: view.sample(1),
        "Engine()": toothless.Engine,
        "Engine.beliefs": lambda: engine.beliefs(view),
        "Engine.search, 1000 nodes": lambda: engine.search(view, nodes=1000),
    }
    return {name: cost_of(call, time.process_time) for name, call in calls.items()}


def measure(executable: str, folder: Path, port: int) -> None:
    short, long = (
        command_costs(executable, game, folder) | route_costs(port, game) | python_costs(game)
        for game in map(slow_game, PLIES)
    )
    print(f"{'Milliseconds, for a game of':32}{PLIES[0]:6} plies{PLIES[1]:6} plies")
    for name in short:
        print(f"{name:32}{1000 * short[name]:12.3f}{1000 * long[name]:12.3f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        serve = [sys.argv[1], "serve", "--port", "0", "--data", data]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                measure(sys.argv[1], Path(data), int(server.stdout.readline().rsplit(":")[-1]))
            finally:
                server.terminate()
