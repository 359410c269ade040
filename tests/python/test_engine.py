import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import toothless
from support import MARKED_START, played, python_output, random_game


@pytest.mark.parametrize("variant", toothless.VARIANTS)
def test_a_seeded_search_is_legal_and_repeatable(variant):
    view, engine = random_game(variant, 1, plies=10).view(), toothless.Engine(level=8, seed=1)
    twin = pickle.loads(pickle.dumps(engine))
    first, second = engine.search(view, nodes=3000), twin.search(view, nodes=3000)
    assert first.move in view.legal_moves
    assert first._replace(time=0) == pickle.loads(pickle.dumps(second))._replace(time=0)
    assert 0 < first.nodes < 10_000


def test_a_seeded_engines_games_differ_and_its_run_repeats():
    def run(engine):
        for _ in range(3):
            engine.new_game()
            game = toothless.Game("feeble")
            while game.ply < 12:
                game.push(engine.search(game.view()).move)
            yield game.fen

    first, second = (list(run(toothless.Engine(level=3, seed=1))) for _ in range(2))
    assert (len(set(first)), second) == (3, first)


def test_analysis_finds_a_mate_and_gives_several_lines():
    view = played("chess", "f3 e5 g4").view()
    report = toothless.Engine(multipv=3).analyse(view, depth=3)
    assert (report.move, report.score.mate_in, len(report.lines)) == ("d8h4", 1, 3)
    assert toothless.Engine().search(view, depth=2, moves=["a6"]).move == "a7a6"


@pytest.mark.parametrize("limit", [{}, {"time": 0.01}, {"clock": 0.2, "increment": 0}, {"time": 0}])
def test_every_limit_ends_a_search(limit):
    game = toothless.Game("feeble")
    assert (
        toothless.Engine(level=8 if limit else 3).search(game.view(), **limit).move
        in game.legal_moves
    )


@pytest.mark.parametrize("variant", toothless.VARIANTS)
def test_the_move_is_drawn_from_the_strategy(variant):
    view = random_game(variant, 1, plies=0).view()
    report = toothless.Engine(level=2).search(view)
    assert report.move in report.strategy
    assert 1 < len(report.strategy) == len(set(report.strategy) & set(view.legal_moves))
    assert sum(report.strategy.values()) == pytest.approx(1)


def test_given_beliefs_replace_the_engines_own():
    view, engine = toothless.Game("feint", MARKED_START).view(), toothless.Engine()
    own = engine.search(view, depth=1).beliefs
    assert engine.search(view, depth=1, beliefs={"d8": 0.25}).beliefs == own | {"d8": 0.25}
    assert engine.analyse(view, depth=1, beliefs={"d1": 0.25}).beliefs["d1"] == 0.25
    for bad in ({"d8": 2}, {"d4": 0.5}, {"queen": 0.5}):
        with pytest.raises(ValueError, match="belief"):
            engine.search(view, depth=1, beliefs=bad)


def test_the_engine_marks_and_believes():
    game, engine = toothless.Game("feint"), toothless.Engine(seed=1)
    for color in ("white", "black"):
        game.mark(color, engine.choose_marks(game.view(color)))
    game.replay("e4 d5 exd5")
    view = game.view("white")
    beliefs = engine.beliefs(view)
    assert beliefs.keys() == view.odds.keys()
    assert sum(beliefs.values()) == pytest.approx(sum(view.odds.values()), abs=0.01)
    assert "a1" in engine.beliefs(view, "white")


def test_what_it_learned_from_one_side_does_not_help_the_other():
    game, used = played("feint", "e4 d5", MARKED_START), toothless.Engine(seed=1)
    used.analyse(game.view("referee"), nodes=20_000)
    reports = [e.search(game.view(), nodes=2000) for e in (used, toothless.Engine(seed=1))]
    assert reports[0]._replace(time=0) == reports[1]._replace(time=0)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda _, __: toothless.Engine(level=9), "level is from 1 to 8"),
        (lambda _, __: toothless.Engine(threads=0), "threads"),
        (lambda engine, view: engine.search(view, nodes=-1), "nodes"),
        (lambda engine, view: engine.search(view, time=float("nan")), "time"),
        (lambda engine, view: engine.search(view, moves=["e5"]), "pawn"),
        (lambda engine, view: engine.search(view, moves=[]), "empty"),
        (lambda engine, view: engine.choose_marks(view), "only Feint"),
        (lambda engine, _: engine.search(random_game("feeble", 1).view()), "over"),
        (lambda engine, _: engine.search(toothless.Game("feint").view()), "not known"),
        (lambda engine, _: engine.search(random_game("feint", 1, 1).view(0)), "black is to move"),
    ],
)
def test_bad_input_gives_the_reason(call, reason):
    with pytest.raises(ValueError, match=reason):
        call(toothless.Engine(), toothless.Game("chess").view())


def test_the_engine_is_never_given_a_game():
    with pytest.raises(TypeError, match="takes a View"):
        toothless.Engine().search(toothless.Game("chess"))


def test_threads_may_share_an_engine():
    engine, views = toothless.Engine(), [toothless.Game(v).view() for v in ("chess", "feeble") * 4]
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(lambda view: engine.search(view, nodes=2000), views))
    assert all(r.move in view.legal_moves for r, view in zip(reports, views, strict=True))


@pytest.mark.parametrize(
    "endless",
    ["engine.search(view, depth=100)", "engine.analyse(view, depth=100)", "view.perft(12)"],
)
def test_other_threads_run_during_a_search_and_ctrl_c_stops_it(endless):
    # The timer needs the GIL to send its signal, and without the signal this would never end.
    program = f"""
import os, signal, threading, toothless
signal.signal(signal.SIGINT, signal.default_int_handler)
engine, view = toothless.Engine(), toothless.Game("chess").view()
try:
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    {endless}
except KeyboardInterrupt:
    print("stopped", engine.search(view, nodes=100).move in view.legal_moves)
"""
    assert python_output(program) == "stopped True\n"


def test_python_can_exit_while_a_daemon_thread_searches():
    program = """
import threading, time, toothless
class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
lingering, view = SlowToGo(), toothless.Game("chess").view()
search = toothless.Engine().search
threading.Thread(target=search, args=[view], kwargs={"depth": 100}, daemon=True).start()
time.sleep(0.1)
print("done")
"""
    assert python_output(program) == "done\n"
