"""How fast PGN is read: `toothless pgn` beside pgn-extract, and `read_pgn`.

    reading.py EXECUTABLE [FILE]

Without a file it makes one like a tournament's, of the engine's own chess games. Each figure is the
median processor time of runs that take turns.
"""

import itertools
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import toothless

RUNS = 5
GAMES = 22_000
DIFFERENT_GAMES = 500
READ_PGN = "import sys, toothless; sum(r.game.ply for r in toothless.read_pgn(sys.argv[1]))"


def tournament_game(engine: toothless.Engine, number: int) -> str:
    engine.new_game()
    game = toothless.Game("chess")
    while not game.is_game_over():
        report = engine.search(game.view())
        if report.score.centipawns < -700:
            game.resign(game.turn)
        elif game.ply == 140:
            game.agree_draw()
        else:
            game.push(report.move)
    tags = {"Event": "Open Championship", "Site": "Town Hall", "Date": "2026.03.14"}
    tags |= {"Round": f"{1 + number % 9}.{number}", "WhiteElo": "2412", "BlackElo": "2385"}
    return game.pgn(tags | {"White": f"Player {number}", "Black": "Level 4", "ECO": "A00"})


def write_games(path: Path) -> None:
    engine = toothless.Engine(level=4, seed=1, hash_megabytes=1)
    games = [tournament_game(engine, number) for number in range(DIFFERENT_GAMES)]
    path.write_text("".join(itertools.islice(itertools.cycle(games), GAMES)))


def seconds_for(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(executable: str, file: Path) -> None:
    plies = [record.game.ply for record in toothless.read_pgn(file)]
    print(f"{len(plies)} games, {sum(plies)} plies, {file.stat().st_size / 1e6:.1f} MB")
    commands = {
        "pgn-extract -s": ["pgn-extract", "-s", "--quiet"],
        "toothless pgn": [executable, "pgn"],
        "read_pgn": [sys.executable, "-c", READ_PGN],
    }
    runs = [[seconds_for([*words, str(file)]) for words in commands.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*runs, strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        print(f"{name}: {seconds:.2f} s, {medians[0] / seconds:.2f} times pgn-extract's speed")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        games = Path(sys.argv[2] if len(sys.argv) > 2 else f"{folder}/games.pgn")
        if len(sys.argv) == 2:
            write_games(games)
        measure(sys.argv[1], games)
