"""What holds for every object and every call."""

import _thread
import copy
import multiprocessing
import pickle
import signal
import threading
import time
from xml.etree import ElementTree

import numpy as np
import pytest
import rayboard as rb

KNIGHT = rb.Piece("knight")
MINE = rb.Variant.from_ini("[<mine>:gardner]\n[last:chess]", "<mine>")


def played():
    game = rb.Game(MINE, "k4/5/5/P4/K4 b - - 3 9")
    game.play("Kb5 a3")
    return game


DRAWN = [
    rb.Piece("pawn", "black", unmoved=True),
    rb.Board((3, 4), walls="a1", enemies="b1", holes="c1", zone="*2", wrap="files"),
    rb.Board.from_grid("S~\n.G", wall_chars="~"),
    rb.Board.from_fen("startpos", "xiangqi"),
    rb.Board(4, hex="flat", walls="d4"),
    rb.Board((3, 4), hex="pointy", absent="a1"),
    rb.Board.from_grid("S#\n.G", hex="pointy"),
    rb.Game("glinski"),
    rb.Variant("shogi"),
    MINE,
    played(),
    KNIGHT.route((0, 0), "h8 g7", rb.Board(9, walls="c7")),
    rb.mate("R"),
]
COPIES = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@pytest.mark.parametrize("copied", COPIES)
@pytest.mark.parametrize("thing", DRAWN, ids=lambda thing: type(thing).__name__)
def test_a_copy_is_equal_and_draws_the_same(thing, copied):
    assert copied(thing) == thing
    assert copied(thing)._repr_svg_() == thing._repr_svg_()
    assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("copied", COPIES)
def test_other_answers_copy_too(copied):
    for answer in (
        KNIGHT.analyze(),
        MINE.review(),
        rb.oracle.check("chess", lambda _: [], fen="k7/2Q5/8/8/8/8/8/K7 b"),
    ):
        assert copied(answer) == answer
    distances = KNIGHT.distance_map("a1")
    assert np.array_equal(copied(distances), distances)
    assert copied(distances).svg() == distances.svg()


@pytest.mark.parametrize("copied", COPIES)
def test_a_copy_of_a_game_has_moves_of_its_own(copied):
    game = played()
    other = copied(game)
    assert (other.pop(), other.pop(), other.fen()) == ("a2a3", "a5b5", "k4/5/5/P4/K4 b - - 3 9")
    assert len(game.history()) == 2


def test_a_large_map_is_a_png_and_a_part_of_one_is_not_drawn():
    small, large = (KNIGHT.distance_map("a1", rb.Board(side)) for side in (8, 200))
    assert "6 moves away: h8" in small._repr_mimebundle_(include=None)["image/svg+xml"]
    assert large._repr_mimebundle_()["image/png"].startswith(b"\x89PNG")
    assert small[1:]._repr_mimebundle_() == {}
    assert rb.Board(200)._repr_svg_() is None


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("rb.Piece('knigt')", "knight"),
        ("rb.Piece('N', 'red')", "no side"),
        ("rb.min_queen_moves((0, 1), (1, 1))", "source row is 0"),
        ("rb.can_take_down(2**70, 1, 1, 1)", "out of range"),
        ("rb.Board(0)", "expected 1 to"),
        ("rb.Board(-1)", "out of range"),
        ("rb.Board(10**6)", "limit"),
        ("rb.Board(wrap='knot')", "files"),
        ("rb.Board(walls=np.zeros((0, 3)))", "expected 1 to"),
        ("rb.Board(walls=np.zeros((3, 3, 3)))", "2-D mask"),
        ("rb.Board(walls=[['#', '.']])", "2-D mask"),
        ("rb.Board(walls=[[0.5, 1]])", "other than 0 and 1"),
        ("rb.Board(4, walls=np.eye(3))", r"shape \(3, 3\)"),
        ("rb.Board(walls='a1', holes='a1')", "two of walls"),
        ("rb.Board.from_grid('01\\n10')", "wall_chars"),
        ("KNIGHT.moves('i9')", "off the"),
        ("KNIGHT.moves((8, 0))", r"\(8, 0\) is off the board"),
        ("KNIGHT.moves((0, -9))", "off the board"),
        ("KNIGHT.moves((0.5, 1))", "expected squares"),
        ("KNIGHT.moves(None)", "expected squares"),
        ("KNIGHT.moves((7, 0), rb.Board(walls='a1'))", r"\(7, 0\), or a1, is a wall"),
        ("KNIGHT.moves('a1 a8', rb.Board.from_fen('startpos'))", "both sides"),
        ("KNIGHT.distances(np.zeros((3, 3), int))", "expected pairs"),
        ("KNIGHT.distances(np.full((1, 4), 2**64 - 1))", "out of range"),
        ("KNIGHT.analyze(density=float('nan'))", "expected"),
        ("KNIGHT.analyze(rb.Board(1000))", "limit"),
        ("rb.Piece('W').routes('a1', (0, -1), rb.Board((2, 2**13)))", "count_routes"),
        ("rb.mate()", "one or two"),
        ("rb.mate('Q', 'Q', board=rb.Board(99))", "limit"),
        ("rb.Game('chss')", "chess"),
        ("rb.Game(3)", "expected a Variant"),
        ("rb.Game('ataxx')", "cannot be played"),
        ("rb.Game('chess', 'k7/8')", "8x2"),
        ("rb.Game().push('e1e2')", "illegal"),
        ("rb.Game().perft(-1)", "out of range"),
        ("rb.Variant.from_ini('[a:chess]\\nmaxRank = x')", "line 2"),
        ("rb.oracle.check('chess', lambda fen: 'e2e4')", "one string"),
        ("rb.oracle.check('chess', list, positions=0)", "1 or more"),
    ],
)
def test_bad_input_gets_our_message(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        eval(call)


@pytest.mark.parametrize(
    "call",
    [
        "rb.Game().perft(255)",
        "rb.Game().play('Nf3 Nf6 Ng1 Ng8 ' * 10**6)",
        "rb.mate('B', 'N', board=rb.Board(16))",
        "KNIGHT.analyze(rb.Board(500))",
        "rb.Piece('K').count_routes((0, 2000), (-1, 2000), rb.Board(4000))",
        "rb.oracle.positions('chess', 10**12)",
        "rb.oracle.check('chess', lambda fen: rb.Game('chess', fen).legal_moves(), positions=10**12)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    # A process that was started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only if the call releases the GIL.
    timer = threading.Timer(0.3, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            eval(call)
    finally:
        timer.cancel()
    assert any(is_idle() for _ in range(600))


def is_idle():
    before = time.process_time()
    time.sleep(0.1)
    return time.process_time() - before < 0.002


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_child_can_use_every_core():
    game = rb.Game()
    assert game.perft(3) == 8902
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(rb.Game.perft, (game, 3)).get(60) == 8902
