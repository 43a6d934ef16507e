"""`released-3.pickle` is `things()`, as commit e34d645 pickled it."""

import pickle
from pathlib import Path

import numpy as np
import rayboard as rb


def things():
    mine = rb.Variant.from_ini("[mine:gardner]\ncustomPiece1 = n:NW")
    game, shogi, knight = rb.Game(mine, "k4/5/5/P4/K3N b - - 3 9"), rb.Game("shogi"), rb.Piece("N")
    game.play("Kb5 Ne2")
    shogi.play("7g7f 3c3d 8h2b+ 3a2b B*5e")
    return {
        "piece": rb.Piece("pawn", "black", unmoved=True),
        "board": rb.Board((3, 4), walls="a1", enemies="b1", holes="c1", zone="*2", wrap="files"),
        "grid": rb.Board.from_grid("S~\n.G", wall_chars="~"),
        "position": rb.Board.from_fen("startpos", "xiangqi"),
        "built-in": rb.Variant("shogi"),
        "variant": mine,
        "game": game,
        "shogi": shogi,
        "route": knight.route((0, 0), "h8 g7", rb.Board(9, walls="c7")),
        "analysis": knight.analyze(),
        "report": rb.oracle.check("chess", lambda _: [], fen="k7/2Q5/8/8/8/8/8/K7 b"),
        "mate": rb.mate("R"),
        "review": mine.review(),
        "map": knight.distance_map("a1"),
    }


def test_the_released_pickles_open_whole():
    old, new = pickle.loads(Path(__file__).with_name("released-3.pickle").read_bytes()), things()
    assert old.keys() == new.keys()
    for name in old.keys() - {"report", "mate", "review", "map"}:
        assert old[name] == new[name], name
    assert old["report"].positions == 1
    assert (old["mate"].won, old["mate"].line) == (new["mate"].won, new["mate"].line)
    assert (old["review"].start_fen, old["review"].why_no_mates) == (new["review"].start_fen, None)
    assert "NW" in str(old["review"])
    assert np.array_equal(old["map"], new["map"])
    assert old["map"].svg() == new["map"].svg()
    assert (old["game"].pop(), old["game"].pop()) == ("e1e2", "a5b5")
