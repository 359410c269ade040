import random
import re
import shlex
import sys

import ismcts
import learn_feint
import toothless
from support import EXECUTABLE, ROOT, output_of, played

EXAMPLES = ROOT / "examples" / "python"


def test_the_monte_carlo_player_beats_a_random_mover_under_the_referee():
    player = shlex.join([sys.executable, str(EXAMPLES / "ismcts.py")])
    match = ["match", "--variant", "feint", "--games", "4", "--nodes", "100", "--seed", "1"]
    report = output_of(EXECUTABLE, *match, "--first", player, "--second", "random")
    assert re.search(r"Final.* 4 games: \+[234] =\d -0", report), report


def test_the_monte_carlo_player_attempts_only_with_a_marked_piece():
    for statuses, best in (("MmmuM", "a4d4"), ("MummM", "g4d4")):
        view = played("feint", "", f"1k6/8/8/8/R2q2R1/8/8/1K6 w - - 0 1 {statuses}").view()
        assert ismcts.choose_move(view, 500, 60, random.Random(1)) == best


def test_the_feint_agent_learns_to_attempt_with_its_marked_piece():
    agent = learn_feint.Agent(seed=1)
    views = {
        best: played("feint", "", f"1k6/8/8/8/R2q2R1/8/8/1K6 w - - 0 1 {statuses}").view()
        for statuses, best in (("MmmuM", "a4d4"), ("MummM", "g4d4"))
    }

    def times_right():
        return sum(agent(view) == best for best, view in views.items() for _ in range(20))

    assert times_right() < 10
    for _ in range(10):
        agent.train_round(level=2)
    assert times_right() > 30


def test_the_manuals_programs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "feeble.games").write_bytes(
        (ROOT / "tests/data/selfplay/feeble.games").read_bytes()
    )
    programs = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert len(programs) >= 4
    names = {"toothless": toothless}
    for program in programs:
        exec(program, names)
