import copy
import pickle
import xml.etree.ElementTree as ET

import pytest

import toothless
from support import MARKED_START, played, python_output, random_game


def test_a_game_is_pushed_popped_and_copied():
    game = toothless.Game("chess")
    for move in ("f3", "e7e5", "g4"):
        game.push(move)
    before = game.copy()
    assert (game.san("d8h4"), game.parse_move("Qh4")) == ("Qh4#", "d8h4")
    game.push("Qh4")
    assert game.outcome() == ("0-1", "checkmate", "black")
    assert (game.result, game.legal_moves, game.is_game_over()) == ("0-1", [], True)
    assert game.history == ["f3", "e5", "g4", "Qh4#"]
    assert game != before
    assert game.pop() == "d8h4"
    assert game == before
    assert (game.result, game.outcome(), game.ply, game.turn) == ("*", None, 3, "black")


def test_a_listed_move_means_its_text_in_any_position():
    castling = toothless.Game("chess", "4k3/8/8/8/8/8/8/4K2R w K -").parse_move("O-O")
    game = toothless.Game("chess", "3k4/8/8/8/8/8/8/K3R3 w - -")
    game.push(castling)
    assert game.history == ["Rg1"]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda game: game.push("e2e5"), "pawn"),
        (lambda game: game.push("e7e5"), "it is White's move"),
        (lambda game: game.push("é\0"), "is not a move"),
        (lambda game: game.push("e4:mm"), "without a status suffix"),
        (lambda game: game.san("Ke2"), "e2"),
        (lambda game: game.pop(), "no move has been played"),
        (lambda game: game.replay("e4 e5 Ke3"), "move 3"),
        (lambda game: game.mark("white", "a1"), "exactly 8"),
        (lambda game: game.mark("green", "a1"), "unknown player"),
        (lambda game: game.view("kibitzer"), "unknown viewer"),
        (lambda game: game.view(2), "unknown player"),
        (lambda game: game.view("white", ply=2**32), "from 0 to 0"),
        (lambda game: game.piece_at("i9"), "not a square"),
        (lambda game: game.perft(1), "needs every status"),
        (lambda game: game.apply_action(2**70), "64 bits"),
        (lambda game: game.pgn({'A"] [B': "c"}), "header's name"),
        (lambda _: toothless.Game("chess").perft(2**32 + 1), "depth must be"),
        (lambda _: toothless.Game("feeble").agree_draw(), "no draws"),
        (lambda _: toothless.Game("shogi"), "shogi"),
        (lambda _: toothless.Game("chess", "8/8 w"), "FEN"),
    ],
)
def test_bad_input_gives_the_reason_and_changes_nothing(call, reason):
    game = toothless.Game("feint")
    with pytest.raises(ValueError, match=reason):
        call(game)
    assert game == toothless.Game("feint")


def test_wrong_types_are_not_guessed_at():
    with pytest.raises(TypeError, match="expected a str"):
        toothless.Game("chess").push(12)
    with pytest.raises(TypeError, match="not a bool"):
        toothless.Game("feint").view(True)
    with pytest.raises(IndexError):
        toothless.Game("chess").pop()


def test_marks_are_squares_in_a_string_or_a_list():
    game = toothless.Game("feint")
    assert game.legal_moves == []
    game.mark("white", "b1,c1,d1,h1,a2,b2,f2,h2")
    game.mark("black", ["a8", "b8", "d8", "h8", "b7", "c7", "d7", "f7"])
    assert game.fen == MARKED_START
    assert game.view("white").marks == {"white": ["b1", "c1", "d1", "h1", "a2", "b2", "f2", "h2"]}
    assert (game.is_legal("e4"), game.is_legal("e5")) == (True, False)


def test_pieces_say_what_the_viewer_knows():
    view = played("feint", "e4 d5 exd5", MARKED_START).view("white")
    assert view.piece_at("d5") == (
        "d5",
        "black",
        "pawn",
        "d7",
        ("c4", "e4"),
        None,
        True,
        True,
        None,
    )
    assert (view.piece_at("a8").marked, view.piece_at("a8").odds) == (None, view.odds["a8"])
    assert (view.piece_at("e4"), len(view.pieces), view.move_stack[-1]) == (None, 31, "e4d5:um")
    assert played("feeble", "Nb1=NE").piece_at("b1")[4:6] == (("d2",), "ne")


def test_an_earlier_view_keeps_the_secrets_of_its_time():
    game = played("feint", "e4 d5", MARKED_START)
    then = game.view("white")
    game.push("exd5")
    game.resign("white")
    assert game.view("white").odds == {}
    assert game.view("white", ply=2) == then


def test_boards_are_drawn_as_text_and_svg():
    view = played("feint", "e4 d5 exd5", MARKED_START).view("white")
    assert str(view).splitlines()[::3] == [
        "r? n? b? q? kM b? n? r?",
        ".  .  .  pM .  .  .  .",
        "Pm Pm Pu Pu .  Pm Pu Pm",
    ]
    assert str(played("feeble", "Nb1=NE")).endswith("R=n  N=ne Q=n  K=n  N=n  R=n")
    picture = ET.fromstring(view._repr_svg_())
    used = [use.get("{http://www.w3.org/1999/xlink}href") for use in picture.findall(".//{*}use")]
    badges = [name for name in used if "marked" in name]
    assert len(used) - len(badges) == 31
    assert set(used) <= {"#" + art.get("id") for art in picture.findall(".//*[@id]")}
    # White's pieces, but for the king. Black's are unknown.
    assert len(badges) == 15
    assert view.svg("black") != view.svg("white") == view.svg()


def unusual_games():
    resigned = random_game("feint", 1, plies=30)
    resigned.resign("black")
    past_a_draw = played("chess", "Nf3 Nf6 Ng1 Ng8 " * 2 + "-- e5")
    return [
        resigned,
        past_a_draw,
        played("feint", "e4 d5 exd5:mu"),
        played("feint", "f3 e5 g4 Qh4#"),
    ]


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_games_and_views_survive_pickling(protocol):
    games = [random_game(v, protocol, n) for v in toothless.VARIANTS for n in (40, 10_000)]
    for game in games + unusual_games():
        views = [game.view(who, ply) for who in ("white", "spectator") for ply in (None, 2)]
        for original in [game, *views]:
            loaded = pickle.loads(pickle.dumps(original, protocol))
            assert (loaded, loaded.json(), loaded.pgn()) == (
                original,
                original.json(),
                original.pgn(),
            )


def test_a_view_past_an_unclaimed_draw_is_pickled_with_its_moves():
    view = played("chess", "Nf3 Nf6 Ng1 Ng8 " * 2 + "e4").view("white", ply=8)
    assert len(pickle.loads(pickle.dumps(view)).legal_moves) == 20


def test_the_first_pickles_still_load():
    saved = (
        b"ccopyreg\n__newobj__\n(ctoothless._core\nGame\ntR(Vfeeble\n"
        b"Vrnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 - 0,0\nVb1=ne a5a4\nV0-1\nVresignation\n"
        b"Vreferee\ntb."
    )
    game = pickle.loads(saved)
    assert (game.history, game.outcome()) == (["Nb1=NE", "a4"], ("0-1", "resignation", "black"))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, toothless.Game.clone])
def test_copies_are_independent(duplicate):
    game = played("feeble", "a3")
    duplicate(game).push("b4")
    assert game.history == ["a3"]


def test_only_arrays_need_numpy():
    program = """
import sys
sys.modules["numpy"] = None
import toothless
game = toothless.Game("feint")
game.mark_randomly(1)
game.push(toothless.Engine().search(game.view().sample().view(), nodes=100).move)
try:
    game.observation_tensor()
except ImportError as error:
    print(game.ply, error.name)
"""
    assert python_output(program) == "1 numpy\n"
