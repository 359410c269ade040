"""Whatever Python code does with the package, it gets an exception and not a crash.

Each program is a process of its own, so that a crash fails one test.
"""

import pytest

from support import python_output

START = """
import copy, io, itertools, pickle, threading, time
import numpy as np
import toothless
from toothless import Batch, Game, View, _core

def outcome(call, *arguments):
    try:
        call(*arguments)
    except Exception as error:
        return type(error).__name__
    return "done"
"""


def says(program):
    return python_output(START + program).split()


def test_every_method_takes_every_wrong_argument():
    program = """
def made():
    game = Game("feint")
    game.mark_randomly(1)
    reader = _core.PgnReader(io.BytesIO(b"1. e4 *").read, "", "chess")
    return [game, game.view(), Batch("feint", 2), _core.Engine(1, 1, 1, 1, 1), reader]

blanks = [type(thing).__new__(type(thing)) for thing in made()]
odd = [None, -1, 0, 2**31, 2**70, "", "a1", "\\ud800", b"", (), [2**62, -1], {}, np.zeros((2, 2))]
calls = 0
for index, blank in enumerate(blanks):
    for name, member in vars(type(blank)).items():
        call = member.fget if isinstance(member, property) else getattr(type(blank), name)
        if not callable(call) or name.startswith("_pybind11"):
            continue
        things = made()
        values = odd + blanks + things
        for own in (None, blank, things[index - 1], things[index]):
            for count in range(3):
                for arguments in itertools.product(values, repeat=count):
                    if count < 2 or own is things[index]:
                        outcome(call, own, *arguments)
                        calls += 1
print(calls > 50_000)
"""
    assert says(program) == ["True"]


@pytest.mark.parametrize(
    "call",
    [
        "Batch.reset(None)",
        "Game.agree_draw(None)",
        "Game.__new__(Game).fen",
        "toothless.Engine().search(View.__new__(View))",
        "Batch.__new__(Batch).__setstate__((Game.__new__(Game), [[]]))",
        "setattr(Game('chess'), '__class__', View)",
        "pickle.dumps(toothless.Engine()._engine, 0)",
        "setattr(np, 'zeros', lambda *_: np.ones(1)) or Batch('chess', 99).observation_tensor()",
    ],
)
def test_an_object_that_is_not_what_it_should_be_is_a_type_error(call):
    assert says(f"print(outcome(lambda: {call}))") == ["TypeError"]


def test_a_forged_batch_or_engine_is_refused():
    program = """
game = Game("feint")
game.replay("e4")
print(outcome(Batch.__new__(Batch).__setstate__, (game, [[]])))
print(outcome(_core.Engine, 8, None, 0, 1, 1), outcome(_core.Engine, 8, None, 1, 1, 0))
"""
    assert says(program) == ["ValueError"] * 3


def test_a_batch_may_change_whenever_python_runs():
    # Another thread can do the same, since NumPy releases the GIL while it makes an array.
    program = """
batch, zeros, is_stepping = Batch("feint", 64), np.zeros, False
def meddle(*arguments):
    global is_stepping
    if not is_stepping:
        is_stepping = True
        batch.reset() if batch[0].ply else batch.step(batch.random_actions())
        is_stepping = False
    return zeros(*arguments)
np.zeros = meddle
for _ in range(20):
    actions, offsets = batch.legal_actions()
    assert all((np.diff(np.sort(actions[a:b])) > 0).all() for a, b in zip(offsets, offsets[1:]))
    batch.legal_actions_mask(), batch.observation_tensor(), outcome(batch.step, actions[:64])
print("done")
"""
    assert says(program) == ["done"]


def test_a_call_from_inside_another_is_refused_or_harmless():
    program = """
def read():
    if reader:
        print(outcome(reader.next))
        return b""
    return b"1. e4 *".ljust(1 << 16)
reader = None
reader = _core.PgnReader(read, "", "chess")
reader.next()

import signal
engine = toothless.Engine()
def interrupt(*_):
    engine.new_game()
signal.signal(signal.SIGVTALRM, interrupt)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
print(outcome(lambda: engine.search(Game("chess").view(), depth=100)))

class Meddler:
    def __str__(self):
        headers.clear()
        return "x"
headers = {"A" * 600 + str(number): Meddler() for number in range(9)}
print(Game("chess").pgn(headers).count('"x"'))
"""
    assert says(program) == ["RuntimeError", "RuntimeError", "9"]


@pytest.mark.parametrize(
    "work",
    [
        "batch.step(batch.random_actions()), batch.legal_actions(), batch.observation_tensor()",
        "toothless.parse_pgn('1. e4 e5 *' * 99), game.pieces",
    ],
)
def test_python_can_exit_while_daemon_threads_work(work):
    program = f"""
class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.05)
def work(batch, game):
    while True:
        {work}
        started.set()
lingering, started = SlowToGo(), threading.Event()
for _ in range(4):
    threading.Thread(target=work, args=[Batch("chess", 64), Game("chess")], daemon=True).start()
print(started.wait())
"""
    assert says(program) == ["True"]
