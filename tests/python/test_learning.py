"""Actions, observations and batches."""

import pickle
import zlib

import numpy as np
import pytest

import toothless
from support import MARKED_START, played, random_game

EN_PASSANT_AND_PROMOTIONS = "r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 1"


def random_actions(batch, rng):
    actions, offsets = batch.legal_actions()
    return actions[rng.integers(offsets[:-1], offsets[1:])]


@pytest.mark.parametrize(
    ("variant", "actions", "shape", "checksum"),
    [
        ("feint", 7023, (22, 8, 8), 2351184435),
        ("feeble", 1124, (25, 6, 6), 975746078),
        ("chess", 1968, (19, 8, 8), 3848748775),
        ("losalamos", 836, (15, 6, 6), 945565433),
    ],
)
def test_action_numbers_and_planes_never_change(variant, actions, shape, checksum):
    game, names = toothless.Game(variant), toothless.action_names(variant)
    assert game.num_distinct_actions() == len(set(names)) == actions
    assert game.observation_tensor_shape() == game.observation_tensor().shape == shape
    assert zlib.crc32(";".join(names + toothless.observation_planes(variant)).encode()) == checksum


@pytest.mark.parametrize("variant", toothless.VARIANTS)
def test_actions_are_the_legal_moves(variant):
    names, whole = toothless.action_names(variant), random_game(variant, 3)
    game = toothless.Game(variant, whole.start_fen)
    for move in whole.move_stack:
        actions = game.legal_actions()
        assert (
            actions == game.view().legal_actions() == list(game.legal_actions_mask().nonzero()[0])
        )
        assert sorted(names[action] for action in actions) == sorted(game.legal_moves)
        game.apply_action(game.string_to_action(move.partition(":")[0]))
    assert game == whole
    assert (game.current_player(), game.legal_actions()) == (toothless.TERMINAL, [])
    assert game.is_terminal()
    assert game.returns() == {"1-0": [1, -1], "0-1": [-1, 1], "1/2-1/2": [0, 0]}[game.result]


def test_marking_is_an_action_of_white_and_then_of_black():
    game = toothless.Game("feint")
    assert game.legal_actions() == game.view("black").legal_actions() == list(range(1968, 7023))
    assert game.view("spectator").legal_actions() == []
    for player, marks in enumerate(["b1,c1,d1,h1,a2,b2,f2,h2", "b7,c7,d7,f7,a8,b8,d8,h8"]):
        assert game.current_player() == player
        action = game.string_to_action(marks)
        assert (
            game.action_to_string(action)
            == toothless.action_names("feint", player)[action]
            == marks
        )
        game = game.child(action)
    assert (game.fen, game.current_player(), len(game.legal_actions())) == (MARKED_START, 0, 20)


def test_methods_take_the_player_as_open_spiel_does():
    game = toothless.Game("feint")
    for player in (0, 1, 0):
        legal = game.legal_actions()
        assert game.legal_actions(player) == game.view(player).legal_actions(player) == legal
        assert game.legal_actions(1 - player) == []
        assert game.legal_actions_mask(player).nonzero()[0].tolist() == legal
        assert not game.legal_actions_mask(1 - player).any()
        name = game.action_to_string(player, legal[0])
        assert name == game.action_to_string(legal[0])
        assert game.string_to_action(player, name) == legal[0]
        with pytest.raises(ValueError, match="turn"):
            game.string_to_action(1 - player, name)
        game.apply_action(legal[0])
    marking = game.num_distinct_actions() - 1
    for player in (0, 1):
        assert game.action_to_string(player, marking) == toothless.action_names("feint", player)[-1]
    game.resign("white")
    assert game.legal_actions(game.current_player()) == []


def test_markings_agree_with_the_statuses_that_a_fen_gives():
    game = toothless.Game("feint", MARKED_START[:-16] + "mmmmmmmu????M???")
    assert [game.action_to_string(action)[:3] for action in game.legal_actions()] == [
        "a1,", "b1,", "c1,", "d1,", "f1,", "g1,", "h1,",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("fen", "name", "reason"),
    [
        (None, "e2e4", "White has yet to choose marks"),
        (MARKED_START, "e2e5", "pawn"),
        (MARKED_START, "a1,b1,c1,d1,a2,b2,c2,d2", "time for marking is past"),
        ("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1 mMuM", "b7a8q", "fails promotes nothing"),
        ("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "e1e2", "use mark"),
    ],
)
def test_an_action_outside_the_mask_is_refused(fen, name, reason):
    action = toothless.action_names("feint").index(name)
    with pytest.raises(ValueError, match=reason):
        toothless.Game("feint", fen).apply_action(action)
    with pytest.raises(ValueError, match=reason):
        toothless.Batch("feint", 1, fen).step([action])


def planes_of(view):
    return dict(
        zip(toothless.observation_planes(view.variant), view.observation_tensor(), strict=True)
    )


def squares_in(plane):
    return ["abcdefgh"[file] + str(rank + 1) for rank, file in np.argwhere(plane)]


def test_feint_planes_hold_what_they_are_named_for():
    view = played("feint", "e4 d5 exd5 d4 c4", MARKED_START).view("black")
    planes = planes_of(view)
    assert squares_in(planes["white knight"]) == ["b1", "g1"]
    assert squares_in(planes["en passant square"]) == ["c3"]
    assert squares_in(planes["castling rooks"]) == ["a1", "h1", "a8", "h8"]
    assert squares_in(planes["status revealed"]) == ["e1", "d4", "e8"]
    assert set(squares_in(planes["status unknown"])) == set(view.odds)
    assert planes["chance marked"][7].tolist() == [1, 1, 0, 1, 1, 0, 0, 1]
    assert planes["chance marked"][1, 0] == pytest.approx(view.odds["a2"])
    assert [planes[name].mean() for name in ("white viewer", "black viewer", "black to move")] == [
        0,
        1,
        1,
    ]


def test_the_other_planes_hold_what_they_are_named_for():
    planes = planes_of(played("feeble", "Nb1=NE a4 Ra1=E").view())
    assert (squares_in(planes["facing ne"]), squares_in(planes["facing e"])) == (["b1"], ["a1"])
    assert [planes[f"{side} turns in a row"][0, 0] for side in ("white", "black")] == [0.5, 0]
    assert planes["quiet plies"][5, 5] == pytest.approx(1 / 200)
    assert planes["black wins by no progress"].all()
    assert planes_of(played("chess", "Nf3 Nf6 Ng1 Ng8").view())["earlier occurrences"][0, 0] == 0.5


@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        *((variant, None) for variant in toothless.VARIANTS),
        ("chess", EN_PASSANT_AND_PROMOTIONS),
        ("feint", EN_PASSANT_AND_PROMOTIONS + " uMmumumummMu"),
    ],
)
def test_a_batch_plays_as_games_do(variant, fen):
    rng, batch = np.random.default_rng(1), toothless.Batch(variant, 6, fen)
    games, ended = list(batch), 0
    while ended < 12:
        assert batch.current_player().tolist() == [game.current_player() for game in games]
        assert np.array_equal(batch.legal_actions_mask(), [g.legal_actions_mask() for g in games])
        assert np.array_equal(batch.observation_tensor(), [g.observation_tensor() for g in games])
        actions = random_actions(batch, rng)
        returns, done = batch.step(actions)
        for i, game in enumerate(games):
            game.apply_action(actions[i])
            assert (returns[i].tolist(), done[i]) == (game.returns(), game.is_terminal())
            if done[i]:
                games[i], ended = toothless.Game(variant, fen), ended + 1
    assert list(batch) == games


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda actions: [*actions[:2], 0], "game 2: action 0, a1b1"),
        (lambda actions: [*actions[:2], int(actions[2]) + 2**16], "game 2: actions are from 0 to"),
        (lambda actions: [*actions[:2], -1], "not -1"),
        (lambda actions: actions[:2], "3 games need 3 actions, not 2"),
        (lambda actions: actions + 0.5, "integers"),
        (lambda actions: actions[:, None], "one dimension"),
    ],
)
def test_a_bad_step_changes_no_game(spoil, reason):
    batch = toothless.Batch("chess", 3)
    with pytest.raises(ValueError, match=reason):
        batch.step(spoil(random_actions(batch, np.random.default_rng(1))))
    assert [game.ply for game in batch] == [0, 0, 0]


def test_random_actions_are_legal_even_and_repeatable():
    batch = toothless.Batch("chess", 4000)
    actions, counts = np.unique(batch.random_actions(seed=1), return_counts=True)
    assert actions.tolist() == batch[0].legal_actions()
    assert (abs(counts - 200) < 60).all()
    assert np.array_equal(batch.random_actions(seed=1), batch.random_actions(seed=1))
    assert not np.array_equal(batch.random_actions(), batch.random_actions())


def test_a_batch_refuses_what_it_cannot_play():
    for size in (0, -1, 10**12):
        with pytest.raises(ValueError, match="from 1 to"):
            toothless.Batch("chess", size)
    with pytest.raises(ValueError, match="over before it starts"):
        toothless.Batch("chess", 1, "k7/8/8/8/8/8/8/K7 w - -")


def test_a_batch_is_pickled_and_reset():
    rng, batch = np.random.default_rng(1), toothless.Batch("feint", 4)
    for _ in range(30):
        batch.step(np.repeat(random_actions(batch, rng), 2)[::2])
    loaded = pickle.loads(pickle.dumps(batch, 0))
    assert np.array_equal(loaded.observation_tensor(), batch.observation_tensor())
    batch.reset()
    assert (batch[-1], loaded[-1].ply) == (toothless.Game("feint"), 28)
