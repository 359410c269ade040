"""A view holds none of the opponent's secrets, and its samples are fair."""

import math
import pickle
from collections import Counter

import numpy as np
import pytest

import toothless
from support import MARKED_START, played, random_game

SET_UP = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def all_that_it_shows(view):
    return (
        view.observation_tensor().tobytes(),
        view.information_state_tensor().tobytes(),
        view.legal_actions_mask().tobytes(),
        view.information_state_string(),
        pickle.dumps(view),
        (view.json(), view.pgn(), view.svg(), str(view), repr(view), view.pieces, view.marks),
        view.sample(seed=1).fen,
    )


@pytest.mark.parametrize("fen", [None, SET_UP])
@pytest.mark.parametrize("viewer", ["white", "black", "spectator"])
def test_redrawing_the_secrets_changes_nothing_that_the_viewer_sees(viewer, fen):
    redrawn = 0
    for seed in range(40):
        game = random_game("feint", seed, plies=3 * seed, fen=fen)
        world = game.view(viewer).sample(seed + 1000)
        redrawn += world.start_fen != game.start_fen
        for ply in (game.ply, game.ply // 2):
            seen = all_that_it_shows(game.view(viewer, ply))
            assert all_that_it_shows(world.view(viewer, ply)) == seen
    assert redrawn >= 30


def test_an_observation_does_show_the_viewers_own_secrets():
    game = toothless.Game("feint", MARKED_START)
    world = game.view("white").sample(seed=1)
    assert not np.array_equal(world.observation_tensor("black"), game.observation_tensor("black"))


def test_a_batch_shows_the_mover_nothing_of_the_opponents_marking():
    batch = toothless.Batch("feint", 50)
    first = toothless.Game("feint").legal_actions()[0]
    batch.step([first] * 50)
    batch.step(first + 100 * np.arange(50))
    assert len({game.fen for game in batch}) == 50
    assert (batch.observation_tensor() == batch.observation_tensor()[0]).all()
    assert (batch.information_state_tensor() == batch.information_state_tensor()[0]).all()


@pytest.mark.parametrize(
    ("viewer", "plies", "fen"),
    [("white", 0, None), ("black", 60, None), ("spectator", 90, None), ("white", 20, SET_UP)],
)
def test_samples_agree_with_the_counting_odds(viewer, plies, fen):
    view, draws = random_game("feint", 7, plies, fen).view(viewer), 1500
    assert len(view.odds) >= 5
    marked = Counter()
    for seed in range(draws):
        world = view.sample(seed)
        marked.update(square for square in view.odds if world.piece_at(square).marked)
    for square, odds in view.odds.items():
        assert abs(marked[square] / draws - odds) <= 4 * math.sqrt(odds * (1 - odds) / draws)


def shares_marked(view, beliefs, draws=1000):
    marked = Counter()
    for seed in range(draws):
        world = view.sample(seed, beliefs)
        assert world.view(view.viewer) == view
        marked.update(square for square in view.odds if world.piece_at(square).marked)
    return {square: marked[square] / draws for square in view.odds}


@pytest.mark.parametrize(
    ("viewer", "fen"), [("white", None), ("spectator", None), ("white", SET_UP)]
)
def test_samples_agree_with_given_beliefs(viewer, fen):
    view = random_game("feint", 7, 20, fen).view(viewer)
    beliefs = dict(zip(list(view.odds)[::2], [0.95, 0.1, 0.8, 1, 0], strict=False))
    shares = shares_marked(view, beliefs)
    for square, belief in beliefs.items():
        assert abs(shares[square] - belief) <= 4 * math.sqrt(belief * (1 - belief) / 1000)


def test_samples_agree_with_all_the_engines_beliefs():
    view = played("feint", "e4 d5 Nf3 Nf6", MARKED_START).view("white")
    beliefs = toothless.Engine().beliefs(view)
    assert beliefs["d8"] > view.odds["d8"] + 0.3
    assert shares_marked(view, beliefs) == pytest.approx(beliefs, abs=0.06)


def test_beliefs_that_the_quota_cannot_meet_give_way_together():
    view = toothless.Game("feint", MARKED_START).view("white")
    officers = {file + "8": 0.999 for file in "abcdfgh"}
    shares = shares_marked(view, officers)
    assert [shares[square] for square in officers] == pytest.approx([4 / 7] * 7, abs=0.06)


@pytest.mark.parametrize(
    ("beliefs", "reason"),
    [
        ({"d1": 0.5}, "no piece on d1 whose status"),
        ({"e4": 0.5}, "no piece on e4 whose status"),
        ({"queen": 0.5}, "about a square"),
        ({"d8": 1.5}, "from 0 to 1"),
        ({"d8": math.nan}, "from 0 to 1"),
        ({file + "8": 1 for file in "abcdf"}, "no marking of Black's"),
    ],
)
def test_a_belief_that_cannot_be_held_is_refused(beliefs, reason):
    with pytest.raises(ValueError, match=reason):
        toothless.Game("feint", MARKED_START).view("white").sample(1, beliefs)


def test_whole_markings_are_drawn_evenly():
    game, draws = toothless.Game("feint"), 5000
    view = game.view("white")
    drawn = {tuple(view.sample(seed).marks["black"]) for seed in range(draws)}
    # The mean number of different ones is 3,175, with a standard deviation of 22.
    assert abs(len(drawn) - 5055 * (1 - (1 - 1 / 5055) ** draws)) < 90


def test_a_sample_is_repeatable_only_with_a_seed():
    view = toothless.Game("feint").view("spectator")
    assert view.sample(seed=-(2**80)) == view.sample(seed=-(2**80))
    assert len({view.sample().fen for _ in range(3)}) > 1


def test_a_check_that_is_not_mate_rules_out_the_worlds_in_which_it_would_be():
    fen = "k7/8/8/8/6n1/8/6PP/4B1RK b - - 0 1 MmuumuM"
    view = played("feint", "Nf2+", fen).view("black")
    assert view.odds["e1"] == 0.5
    worlds = [view.sample(seed) for seed in range(30)]
    assert all(world.piece_at("e1").marked and world.view("black") == view for world in worlds)
    assert {world.piece_at("g1").marked for world in worlds} == {True, False}


def test_only_what_is_kept_from_the_viewer_is_drawn():
    unmarked = toothless.Game("feint")
    assert list(unmarked.view("black").sample(1).marks) == ["white"]
    for game in (unmarked, random_game("feint", 1), random_game("feeble", 1, plies=9)):
        assert game.view("referee").sample(1) == game


def test_a_record_without_marks_can_be_sampled():
    view = played("feint", "e4 d5 exd5:mu").view("spectator")
    for seed in range(20):
        marks = view.sample(seed).marks
        assert ("e2" in marks["white"], "d7" in marks["black"]) == (True, False)


def test_headers_cannot_carry_secrets_into_a_views_pgn():
    game = toothless.Game("feint", MARKED_START)
    (record,) = toothless.parse_pgn(game.pgn())
    assert "BlackMarks" in record.headers
    assert "BlackMarks" not in record.game.view("white").pgn(record.headers)


def test_a_sample_does_not_find_the_truth_by_sharing_its_seed():
    game = random_game("feint", 1, plies=0)
    assert game.view("spectator").sample(seed=1) != game
