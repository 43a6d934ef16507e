import io
import pickle
import random
import threading

import chess
import chess.pgn
import pytest
import rayboard as rb


def test_random_games_agree_with_python_chess():
    choose = random.Random(1).choice
    for _ in range(10):
        game, board = rb.Game(), chess.Board()
        while not game.is_game_over() and board.ply() < 200:
            assert sorted(game.legal_moves()) == sorted(move.uci() for move in board.legal_moves)
            move = choose(game.legal_moves())
            assert game.san(move) == board.san(board.parse_uci(move))
            game.push(move)
            board.push_uci(move)
            assert (game.is_check(), game.is_checkmate()) == (
                board.is_check(),
                board.is_checkmate(),
            )
        assert game.piece_map() == {
            chess.square_name(square): piece.symbol() for square, piece in board.piece_map().items()
        }


def test_a_game_is_played_to_its_end_and_taken_back():
    game = rb.Game("crazyhouse")
    game.play("1. e4 d5 2. exd5 e5 3. f3 a6 4. g4 Qh4+ 5. P@g3")
    assert (game.turn, game.result(), game.pop()) == ("black", None, "P@g3")
    assert game.pocket("white") == {"P": 1}
    game = rb.Game()
    game.play("f3 e5 g4 Qh4")
    assert (game.result(), game.reason(), game.legal_moves()) == ("0-1", "checkmate", [])
    assert [game.pop() for _ in game.history()] == ["d8h4", "g2g4", "e7e5", "f2f3"]
    with pytest.raises(IndexError):
        game.pop()


def test_perft():
    game = rb.Game("shogi")
    assert (game.perft(0), game.perft(3), sum(game.divide(2).values())) == (1, 25470, 900)


def test_a_file_is_read_as_windows_saves_it(tmp_path):
    path = tmp_path / "variants.ini"
    path.write_bytes("[één:gardner]\r\n[two:shogi]\r\n".encode("utf-16"))
    assert rb.Variant.from_file(path).shape == (9, 9)
    assert rb.Variant.from_file(str(path), "één").shape == (5, 5)
    with pytest.raises(FileNotFoundError):
        rb.Variant.from_file(tmp_path / "gone.ini")


def test_a_mismatch_is_an_assertion_with_its_picture():
    def without_en_passant(fen):
        board = chess.Board(fen)
        return [move for move in board.legal_moves if not board.is_en_passant(move)]

    with pytest.raises(
        AssertionError, match=r"(?s)legal capture en passant.*a +b +c.*position fen"
    ):
        rb.oracle.check("chess", without_en_passant)


def test_the_function_runs_on_the_callers_thread_and_may_call_rayboard():
    threads = set()

    def divide(fen, moves, depth):
        threads.add(threading.current_thread())
        game = rb.Game("gardner", fen)
        game.play(" ".join(moves))
        return game.divide(depth)

    assert rb.oracle.check_perft("gardner", divide, positions=20).positions == 20
    assert threads == {threading.current_thread()}
    with pytest.raises(AssertionError, match="a count of 1"):
        rb.oracle.check_perft("gardner", lambda *question: dict.fromkeys(divide(*question), 1))


def test_an_exception_in_the_function_names_its_position():
    with pytest.raises(ZeroDivisionError) as caught:
        rb.oracle.check("chess", lambda fen: 1 / 0)
    assert caught.value.__notes__ == [f"in the position {chess.STARTING_FEN}"]


def test_the_oracles_positions_follow_their_seed():
    first, again, other = (rb.oracle.positions("shogi", 5, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_listed_moves_are_spelled_as_the_library_spells_them():
    large = rb.Variant.from_ini(
        "[a:chess]\nmaxFile = 18\nstartFen = k17/18/18/18/18/18/1R14R1/K17 w"
    )
    games = [rb.Game(large)]
    for name in "seirawan", "shogi", "janggi", "fischerandom":
        games += rb.oracle.positions(name, 30)
    for game in games:
        assert sorted(game.legal_moves()) == sorted(game.divide(1))


def test_a_long_record_is_played_whole_or_not_at_all():
    game, record = rb.Game(), "Nf3 Nf6 Ng1 Ng8 " * 500
    game.play(record)
    with pytest.raises(ValueError, match="move 2001"):
        game.play(record + "Ke2")
    assert len(game.history()) == 2000


def test_castling_from_an_unusual_square_is_noted():
    with pytest.warns(UserWarning, match="as in Chess960"):
        rb.Game(fen="4k3/8/8/8/8/8/8/R5K1 w Q")


def test_claims_of_insufficient_material_agree_with_python_chess():
    generator, claims = random.Random(2), 0
    for _ in range(3000):
        board = chess.Board(None)
        men = ["K", "k", *generator.choices("BBBbbbNnRp", k=generator.randrange(5))]
        for square, man in zip(generator.sample(chess.SQUARES, len(men)), men, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        if board.is_valid() and any(board.legal_moves):
            claim = rb.Game("chess", board.fen()).claim()
            assert (claim is not None) == board.is_insufficient_material(), board.fen()
            claims += claim is not None
    assert claims > 500


def test_repetition_and_keys():
    game = rb.Game()
    game.play("Nf3 Nf6 Ng1 Ng8")
    assert (game.key(), game.claim()) == (rb.Game().key(), None)
    game.play("Nf3 Nf6 Ng1 Ng8")
    assert (game.claim().result, game.claim().reason) == ("1/2-1/2", "repetition")
    assert game.result() is None


@pytest.mark.parametrize(
    "name",
    [
        "chess",
        "fischerandom",
        "crazyhouse",
        "atomic",
        "antichess",
        "horde",
        "3check",
        "kingofthehill",
        "racingkings",
    ],
)
def test_python_chess_reads_our_pgn_and_we_read_its(name):
    game, choose = rb.Game(name), random.Random(3).choice
    while len(game.history()) < 120 and not game.is_game_over():
        game.push(choose(game.legal_moves()))
    theirs = chess.pgn.read_game(io.StringIO(game.pgn({"White": "Ann"})))
    assert (theirs.errors, theirs.headers["White"]) == ([], "Ann")
    assert [move.uci() for move in theirs.mainline_moves()] == game.history()
    ours = rb.Game()
    ours.play(str(theirs))
    assert (ours.variant.name, ours.fen()) == (name, game.fen())


def test_a_faulty_game_of_a_file_is_named_and_passed_over(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text('[Site "Köln"] 1. e4 1-0 1. e5 * [Variant "Atomic"] 1. d4 *', "utf-16")
    with pytest.warns(UserWarning, match="game 2"):
        first, third = rb.read_pgn(path)
    assert (first.tags(), third.variant.name) == ({"Site": "Köln", "Result": "1-0"}, "atomic")
    assert pickle.loads(pickle.dumps(first)).pgn() == first.pgn()


def test_best():
    game = rb.Game()
    assert game.best(nodes=3000) == game.best(nodes=3000)
    game.play("f3 e5 g4")
    best = game.best(time=0.2)
    assert (best.move, best.mate, best.san) == ("d8h4", 1, ["Qh4#"])
    assert pickle.loads(pickle.dumps(best)) == best
    with pytest.raises(ValueError, match="above 0"):
        game.best(depth=0)


def test_solve():
    fen = "k7/8/1K6/8/8/8/8/7G"
    assert rb.solve("h#1", fen, pieces={"g": "R"}).lines == [["a8b8", "h1h8"]]
    assert rb.Game("chess", fen.replace("G", "R")).solve("#1").keys == ["h1h8"]
    with pytest.raises(ValueError, match="no stipulation"):
        rb.solve("mate", fen)


def test_a_wall_is_part_of_its_move():
    game = rb.Game("duck")
    assert len(set(game.legal_moves())) == 640
    game.play("1. e4,d5 e7e5,e5d4")
    assert game.history() == ["e2e4,e4d5", "e7e5,e5d4"]
    assert game.san("g1f3,f3a3") == "Nf3,a3"
    assert pickle.loads(pickle.dumps(game)).history() == game.history()


def test_a_victim_on_the_way_is_part_of_its_move():
    game = rb.Game("chu", "k11/12/12/12/12/4g7/4p7/4N7/12/12/12/K11 b - 1")
    assert game.san("e5e6e7") == "Nxe6xe7"
    game.play("8h8g8h a12a11 --")
    assert game.history() == ["e5e6e5", "a12a11", "e5e5"]
    assert pickle.loads(pickle.dumps(game)).sfen() == game.sfen()
    with pytest.warns(UserWarning, match="captures on the way"):
        assert rb.Piece("locust").distance("a1", "b2") is None
