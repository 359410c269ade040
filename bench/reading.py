"""How fast PGN is read: `toothless pgn` beside pgn-extract, and `read_pgn`.

    reading.py EXECUTABLE [FILE]

Without a file it makes two of the engine's own chess games: a plain one, and one as tournaments
publish them. Each figure is the median processor time of runs that take turns.
"""

import itertools
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from subprocess import DEVNULL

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


def as_published(game: str, number: int) -> str:
    """With more tags, some accents, and clocks or notes in one game of five."""
    tags, moves = game.replace("Level 4", "Réti" if number % 7 == 0 else "Level 4").split("\n\n")[
        :2
    ]
    more = {
        "WhiteTitle": "GM",
        "BlackTitle": "IM",
        "Opening": "Irregular",
        "Variation": "Main line",
    }
    more |= {"WhiteFideId": "14100010", "BlackFideId": "24100020", "EventDate": "2026.03.10"}
    tags += "".join(f'\n[{name} "{value}"]' for name, value in more.items())
    if number % 10 == 0:
        moves = re.sub(r"([a-h][1-8]\+?)\s", r"\1 {[%clk 1:23:45]} ", moves)
    if number % 10 == 5:
        note = "White keeps the tension, and waits for a better moment to open the centre."
        moves = re.sub(r"(\d[05]\. \S+)\s", rf"\1 $1 {{{note}}} ", moves)
    return f"{tags}\n\n{textwrap.fill(moves, 79, break_on_hyphens=False)}\n\n".replace("\n", "\r\n")


def write_files(folder: Path) -> list[Path]:
    engine = toothless.Engine(level=4, seed=1, hash_megabytes=1)
    plain = [tournament_game(engine, number) for number in range(DIFFERENT_GAMES)]
    published = [as_published(game, number) for number, game in enumerate(plain)]
    files = {folder / "plain.pgn": plain, folder / "published.pgn": published}
    for path, games in files.items():
        path.write_bytes("".join(itertools.islice(itertools.cycle(games), GAMES)).encode())
    return list(files)


def seconds_for(command: list[str], typed: str = "") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input=typed, text=True, stdout=DEVNULL, stderr=DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(executable: str, file: Path) -> None:
    plies = [record.game.ply for record in toothless.read_pgn(file)]
    print(
        f"{file.name}: {len(plies)} games, {sum(plies)} plies, {file.stat().st_size / 1e6:.1f} MB"
    )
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
        for file in [Path(name) for name in sys.argv[2:]] or write_files(Path(folder)):
            measure(sys.argv[1], file)
