import math

import numpy as np
import pytest
import rayboard as rb
from scipy.sparse import csgraph, csr_array

KNIGHT, WAZIR = rb.Piece("knight"), rb.Piece("W")
WALLS = np.random.default_rng(1).random((13, 21)) < 0.2


@pytest.mark.parametrize(
    "walls",
    [
        np.asfortranarray(WALLS),
        WALLS[::-1, ::-1].copy()[::-1, ::-1],
        WALLS.repeat(3, axis=1)[:, ::3],
        WALLS.astype(">i4"),
        WALLS.astype(float),
        (WALLS * np.uint8(7)).view(bool),
        WALLS.tolist(),
        tuple(map(tuple, WALLS.astype(int).tolist())),
    ],
)
def test_a_mask_may_have_any_form(walls):
    assert np.array_equal(rb.Board(walls=walls).walls, WALLS)


def test_row_0_is_the_top_and_a_negative_index_counts_from_the_end():
    board = rb.Board((2, 3), walls=[(0, 2)], enemies="a1", holes=(-1, -1), zone={"a1", (0, 0)})
    assert board == rb.Board(
        "3x2", walls="c2", enemies=[[0, 0, 0], [1, 0, 0]], holes=["c1"], zone="a*"
    )
    assert board.walls.tolist() == [[False, False, True], [False, False, False]]
    assert (board.name((0, 2)), board.index("a1"), board.shape) == ("c2", (1, 0), (2, 3))


def test_a_mask_that_is_read_back_refuses_changes():
    with pytest.raises(ValueError, match="read-only"):
        rb.Board().walls[0, 0] = True


@pytest.mark.parametrize("name", ["knight", "queen", "mRcpR", "gryphon", "fmWfcF"])
@pytest.mark.parametrize("wrap", ["none", "both"])
def test_maps_routes_and_pairs_agree_with_scipy_on_the_edges(name, wrap):
    piece = rb.Piece(name)
    board = rb.Board(walls=WALLS, enemies=~WALLS & np.roll(WALLS, 40), wrap=wrap)
    edges = piece.edges(board)
    graph = csr_array((np.ones(len(edges)), edges.T), shape=(WALLS.size, WALLS.size))
    start = tuple(np.argwhere(~board.walls & ~board.enemies)[100])
    steps = csgraph.shortest_path(graph, indices=np.ravel_multi_index(start, WALLS.shape))
    expected = np.where(np.isinf(steps), -1, steps).reshape(WALLS.shape)

    found = piece.distance_map(start, board)
    assert found.dtype == np.int32
    assert np.array_equal(found, expected)
    assert np.array_equal(piece.reachable(start, board), expected >= 0)
    assert set(piece.moves(start, board)) == set(map(tuple, np.argwhere(expected == 1)))
    pairs = [(start, target) for target in np.ndindex(WALLS.shape)]
    for form in pairs, np.array(pairs), np.array(pairs, np.uint8).reshape(-1, 4):
        assert np.array_equal(piece.distances(form, board), expected.flat)
    farthest = np.unravel_index(expected.argmax(), WALLS.shape)
    assert piece.route(start, farthest, board).distance == expected.max()


def test_of_several_starts_or_targets_the_nearest_counts():
    board = rb.Board((1, 6))
    assert WAZIR.distance_map(["a1", "f1"], board).tolist() == [[0, 1, 2, 2, 1, 0]]
    assert WAZIR.route("c1", [[1, 0, 0, 0, 0, 1]], board) == ["c1", "b1", "a1"]
    assert WAZIR.distance("c1", [], board) is None


def test_a_count_of_routes_is_exact():
    assert WAZIR.count_routes((0, 0), (99, 99), rb.Board(100)) == math.comb(198, 99)
    assert len(set(map(tuple, KNIGHT.routes("a1", "h8")))) == 108
    assert len(KNIGHT.routes("a1", "h8", limit=3)) == 3
    bishop = rb.Piece("B")
    assert (bishop.route("a1", "a2"), bishop.routes("a1", "a2")) == (None, [])


def test_a_side_comes_from_the_piece_or_from_the_position():
    assert rb.Piece("pawn", "black", unmoved=True).moves("e7") == ["e5", "e6"]
    board, pawn = rb.Board.from_fen("8/8/8/3p4/4P3/8/8/8"), rb.Piece("pawn")
    assert (pawn.captures("e4", board), pawn.captures("d5", board)) == (["d5"], ["e4"])
    assert pawn.attacks("d5", board) == ["c4", "e4"]
    assert rb.Board.from_diagram("k . .\n. K .") == rb.Board.from_fen("k2/1K1")


def test_a_map_computes_as_a_plain_array():
    distances = KNIGHT.distance_map("a1")
    assert type(distances.max()) is np.int32
    assert type(distances > 2) is np.ndarray
    distances += 1
    assert distances.min() == 1


def test_what_is_passed_over_is_a_warning():
    with pytest.warns(UserWarning, match="passed over line 1"):
        rb.Board.from_grid("Here is my maze:\n..#.\n#...\n....".encode("utf-16"))


def test_an_analysis_and_a_mate_have_the_commands_fields():
    assert rb.Piece("B").analyze(density=0).expected_mobility == pytest.approx(8.75)
    assert rb.Piece("B").analyze().component_sizes == [32, 32]
    mate = rb.mate(rb.Piece("B"), "N")
    assert (mate.positions, mate.won, len(mate.line)) == (10_875_504, 10_822_184, 65)
    assert str(rb.mate("N", board=rb.Board(5))).startswith("No: king and N")


def test_a_value_says_where_it_is_untested():
    assert "8%" in rb.Piece("N").value_caveat()
    assert "untested" in rb.Piece("N").value_caveat(rb.Board(20))
