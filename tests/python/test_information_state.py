"""The planes that hold a game's past."""

import zlib

import numpy as np
import pytest

import toothless
from support import MARKED_START, played, random_game


def planes_of(game):
    """By name, each plane's squares that are not 0."""
    names, tensor = (
        toothless.information_state_planes(game.variant),
        game.information_state_tensor(),
    )
    return {
        name: {
            f"{'abcdefgh'[file]}{rank + 1}": plane[rank, file] for rank, file in np.argwhere(plane)
        }
        for name, plane in zip(names, tensor, strict=True)
    }


@pytest.mark.parametrize(
    ("variant", "shape", "checksum"),
    [
        ("feint", (44, 8, 8), 35202966),
        ("feeble", (41, 6, 6), 2455084089),
        ("chess", (35, 8, 8), 412686582),
        ("losalamos", (31, 6, 6), 4070585593),
    ],
)
def test_it_is_the_observation_and_planes_that_never_change(variant, shape, checksum):
    game = random_game(variant, 2, plies=150)
    tensor, observation = game.information_state_tensor(0), game.observation_tensor(0)
    assert game.information_state_tensor_shape() == tensor.shape == shape
    assert np.array_equal(tensor[: len(observation)], observation)
    assert (tensor.min(), tensor.max()) == (0, 1)
    assert zlib.crc32(";".join(toothless.information_state_planes(variant)).encode()) == checksum


def test_it_has_the_latest_moves():
    planes = planes_of(played("feeble", "a3 f4 Qc1=NE"))
    seen = [planes[f"ply -{ago} {end}"] for ago in (1, 2, 3, 4) for end in ("from", "to")]
    assert seen == [{"c1": 1}, {"c1": 1}, {"f5": 1}, {"f4": 1}, {"a2": 1}, {"a3": 1}, {}, {}]


def test_a_tell_stays_with_its_piece_after_the_moves_are_forgotten():
    # In the first game the bishop passes up the queen on d8.
    rest = "a3 a6 b3 b6 h3 h6 a4 a5"
    games = [
        played("feint", f"d4 e6 {moves} {rest}", MARKED_START)
        for moves in ("Bg5 Nc6 Be3 Nf6", "Bf4 Nc6 Be3 Nf6")
    ]
    assert np.array_equal(*(game.observation_tensor() for game in games))
    telling, quiet = map(planes_of, games)
    assert telling["greatest gain declined"]["e3"] == pytest.approx((9 - 3) / 9)
    assert telling["gains declined"]["e3"] == 1 / 4
    assert "e3" not in quiet["gains declined"]
    assert telling["attempts declined"]["e3"] == 2 / 8  # The second is the guarded pawn on h6.
    assert telling["attacks ignored"]["d8"] == 1 / 8
    assert "d8" not in quiet["attacks ignored"]
    assert (telling["moves made"]["e3"], telling["home file"]["e3"]) == (2 / 8, 3 / 8)


def test_a_null_move_is_a_turn_in_which_nothing_moved():
    planes = planes_of(played("feint", "e4 d5 --", MARKED_START))
    assert (planes["ply -1 from"], planes["attempts declined"]["e4"]) == ({}, 1 / 8)


def test_a_batch_gives_what_its_games_do():
    batch = toothless.Batch("feint", 3)
    for seed in range(30):
        tensors = [game.information_state_tensor() for game in batch]
        assert np.array_equal(batch.information_state_tensor(), tensors)
        batch.step(batch.random_actions(seed))
