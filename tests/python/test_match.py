"""A Python function against a level."""

import math
import statistics

import pytest

import toothless


def first_move(view):
    return view.legal_moves[0]


def test_the_score_is_the_players_with_either_colour():
    strong = toothless.Engine(level=4, seed=1)
    match = toothless.play_match(lambda view: strong.search(view).move, "feeble", 1, 6, seed=1)
    assert [game.result for game in match.games] == ["1-0", "0-1"] * 3
    assert (match.score, match.high, match.wins, match.draws, match.losses) == (1, 1, 6, 0, 0)
    assert 0.5 < match.low < 0.8


def test_the_interval_counts_a_pair_as_one():
    rival = toothless.Engine(level=1, seed=1)
    match = toothless.play_match(lambda view: rival.search(view).move, "losalamos", 1, 40, seed=1)
    pairs = list(zip(match.games[::2], match.games[1::2], strict=True))
    assert all(one.history[:2] == other.history[:2] for one, other in pairs)
    scores = [(one.returns()[0] + other.returns()[1] + 2) / 4 for one, other in pairs]
    assert match.score == pytest.approx(statistics.mean(scores))
    margin = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    assert (match.low, match.high) == pytest.approx(
        (match.score - margin, match.score + margin), abs=0.01
    )


def test_the_player_sees_only_its_own_marks_and_may_choose_them():
    def marker(view):
        assert view.marks == {}
        return [
            file + rank for file in "abcd" for rank in ("12" if view.viewer == "white" else "78")
        ]

    def player(view):
        assert list(view.marks) == [view.turn]
        assert {square[0] for square in view.marks[view.turn]} == set("abcd")
        return view.legal_actions()[0]

    assert len(toothless.play_match(player, "feint", 3, 2, marker=marker).games) == 2


def test_a_seed_repeats_a_match():
    one, again, other = (toothless.play_match(first_move, "feint", 3, 2, seed=s) for s in (1, 1, 2))
    assert one == again != other


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((first_move, "feint", 1, 3), "even number"),
        ((first_move, "feint", 9), "level is from 1 to 8"),
        ((lambda view: "a1a8", "chess", 1), "the player chose 'a1a8' at r"),
    ],
)
def test_what_cannot_be_played_is_refused(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        toothless.play_match(*arguments)
