"""Outlines and hexagons."""

import numpy as np
import pytest
import rayboard as rb


def test_a_mask_gives_the_outline():
    absent = np.array([[0, 1, 0], [0, 0, 0]], dtype=bool)
    board = rb.Board(absent=absent)
    assert np.array_equal(board.absent, absent)
    assert rb.Piece("rook").distance_map((0, 0), board).tolist() == [[0, -1, 3], [1, 2, 2]]
    assert rb.Piece("dabbaba").distance((0, 0), (0, 2), board) == 1


def test_rings_of_hexagons_grow_by_six():
    board = rb.Board(6, hex="flat")
    distances = rb.Piece("wazir").distance_map("f6", board)
    assert [(distances == ring).sum() for ring in range(6)] == [1, 6, 12, 18, 24, 30]
    assert rb.Piece("bishop").analyze(board).components == 3
    assert "corners" in rb.Piece("bishop").describe(board)


def test_glinskis_game():
    game = rb.Game("glinski")
    assert (len(game.legal_moves()), game.perft(2)) == (51, 2586)
    game.push("e4e6")
    assert rb.Game("glinski", game.fen()).legal_moves() == game.legal_moves()


def test_a_rose_is_refused():
    with pytest.raises(ValueError, match="hexagons lack"):
        rb.Piece("rose").moves("f6", rb.Board(6, hex="flat"))
