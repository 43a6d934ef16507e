"""What a search or a learning environment needs."""

import copy
import importlib.metadata
import pickle
import random
import typing

import chess
import numpy as np
import pytest
import rayboard as rb
from environment import VariantEnv
from pettingzoo.test import api_test


def test_squares_and_captures_agree_with_python_chess():
    game, board, choose = rb.Game(), chess.Board(), random.Random(1).choice
    for _ in range(120):
        for move in board.legal_moves:
            assert game.is_capture(move) == game.is_capture(move.uci()) == board.is_capture(move)
        for square in chess.SQUARES:
            piece, index = board.piece_at(square), (7 - square // 8, square % 8)
            symbol = piece and piece.symbol()
            assert game.piece_at(chess.square_name(square)) == game.piece_at(index) == symbol
        assert list(game.piece_map()) == sorted(map(chess.square_name, board.piece_map()))
        move = choose(list(board.legal_moves))
        game.push(move)
        board.push(move)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda game: game.piece_at("i9"), ValueError),
        (lambda game: game.piece_at((8, 0)), ValueError),
        (lambda game: game.piece_at(12), TypeError),
        (lambda game: game.push(12), TypeError),
        (lambda game: game.is_capture("e2e5"), ValueError),
        (lambda game: game.variant.move_to_action("a1c4"), ValueError),
        (lambda game: game.variant.action_to_move(1968), ValueError),
        (lambda game: game.variant.action_to_move(-1), ValueError),
    ],
)
def test_bad_input(call, error):
    with pytest.raises(error):
        call(rb.Game())


def test_the_package_names_its_version_its_sides_and_each_variants_types():
    assert rb.__version__ == importlib.metadata.version("rayboard")
    assert typing.get_args(rb.Side) == ("white", "black")
    assert rb.PieceType("N", "knight", "N") in rb.Variant("chess").types
    assert "+P" in [kind.symbol for kind in rb.Variant("shogi").types]


def test_planes_hold_the_whole_fen():
    game = rb.Game("crazyhouse", "4k3/8/8/3pP3/8/8/8/Q~3K2R[PPn] w K d6 0 9")
    planes = dict(zip(game.variant.plane_names, game.planes(), strict=True))
    marked = {name: np.argwhere(plane).tolist() for name, plane in planes.items()}
    assert (marked["p"], marked["en passant"]) == ([[3, 3]], [[2, 3]])
    assert (marked["rights"], marked["former pawns"]) == ([[7, 4], [7, 7]], [[7, 0]])
    assert (planes["P in hand"] == 2).all()
    assert planes["white to move"].all()
    assert not planes["N in hand"].any()


@pytest.mark.parametrize("name", ["chess", "shogi", "duck", "chu", "glinski"])
def test_the_mask_has_just_the_legal_moves(name):
    for game in rb.oracle.positions(name, 25):
        moves = [game.variant.action_to_move(one) for one in np.flatnonzero(game.action_mask())]
        assert sorted(moves) == sorted(game.legal_moves())
        assert all(game.action_mask()[game.variant.move_to_action(move)] for move in moves[:9])


def test_a_lions_moves_name_their_victims():
    for game in rb.oracle.positions("chu", 40):
        assert sorted(game.legal_moves()) == sorted(game.divide(1))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_clone_has_the_whole_past(clone):
    game = rb.Game()
    game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    other = clone(game)
    other.push("Ng8")
    assert clone(other).claim().reason == "repetition"
    assert clone(other).history() == [*game.history(), "f6g8"]
    assert clone(game).pgn() == game.pgn()
    assert clone(game).svg() == game.svg()
    assert [other.pop() for _ in range(8)][-1] == "g1f3"
    assert other == rb.Game()


def test_a_pickle_keeps_what_no_fen_shows():
    game = rb.Game("janggi")
    game.push("e2e2")
    other = pickle.loads(pickle.dumps(game))
    other.push("e9e9")
    assert other.is_game_over()


def test_an_exception_is_shrunk():
    def no_castling(fen):
        board = chess.Board(fen)
        assert not any(map(board.is_castling, board.legal_moves))
        return board.legal_moves

    with pytest.raises(AssertionError) as caught:
        rb.oracle.check("chess", no_castling)
    fen = caught.value.__notes__[0].removeprefix("in the position ")
    assert len(chess.Board(fen).piece_map()) == 3


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("name", ["chess", "minishogi", "xiangqi", "glinski", "isolation"])
def test_the_example_passes_pettingzoos_api_test(name):
    api_test(VariantEnv(name), num_cycles=300)
