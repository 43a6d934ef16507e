"""Prints the Python rows of docs/performance.md. It needs the package's extra `bench`."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import chess
import chess.pgn
import networkx as nx
import numpy as np
import pyffish
import rayboard as rb
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

LEAPS = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]
Mask = NDArray[np.bool_]
Job = Callable[[], Iterable[Any]]


def row(work: str, name: str, peer: Job, ours: Job, count: int = 1) -> None:
    for theirs, own in zip(peer(), ours(), strict=True):
        assert sorted(theirs) == sorted(own) if isinstance(own, list) else (theirs == own).all()
    times: list[list[float]] = [[], []]
    for _ in range(7):
        for job, spent in zip((peer, ours), times, strict=True):
            began = time.perf_counter()
            for _ in job():
                pass
            spent.append((time.perf_counter() - began) / count)
    slow, fast = map(statistics.median, times)
    print(f"| {work} | {name} | {shown(slow)} | {shown(fast)} | {slow / fast:.2f} |", flush=True)


def shown(seconds: float) -> str:
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def random_game(variant: str, seed: int) -> tuple[list[str], list[str]]:
    """Its moves, and the FEN after each."""
    game, choose = rb.Game(variant), random.Random(seed).choice
    fens: list[str] = []
    while len(fens) < 80 and not game.is_game_over():
        game.push(choose(game.legal_moves()))
        fens.append(game.fen())
    return game.history(), fens


def legal_moves() -> None:
    games = [random_game("chess", seed) for seed in range(20)]
    fens = [fen for _, fens in games for fen in fens]

    def theirs() -> Iterable[list[str]]:
        for moves, _ in games:
            board = chess.Board()
            for move in moves:
                board.push_uci(move)
                yield [move.uci() for move in board.legal_moves]

    def ours() -> Iterable[list[str]]:
        for moves, _ in games:
            game = rb.Game()
            for move in moves:
                game.push(move)
                yield game.legal_moves()

    row("a move made, and the legal ones listed, chess", "python-chess", theirs, ours, len(fens))
    row(
        "a FEN's legal moves, chess",
        "python-chess",
        lambda: ([move.uci() for move in chess.Board(fen).legal_moves] for fen in fens),
        lambda: (rb.Game("chess", fen).legal_moves() for fen in fens),
        len(fens),
    )


def alpha_beta(board: Any, depth: int, alpha: int, beta: int, library: "Library") -> int:
    """Captures are tried first, and a leaf is worth its material."""
    if depth == 0:
        return library.material(board)
    moves = library.moves(board)
    if not moves:
        return -1000 if board.is_check() else 0
    for move in sorted(moves, key=board.is_capture, reverse=True):
        board.push(move)
        score = -alpha_beta(board, depth - 1, -beta, -alpha, library)
        board.pop()
        if score >= beta:
            return beta
        alpha = max(alpha, score)
    return alpha


class Library(NamedTuple):
    moves: Callable[[Any], list[Any]]
    material: Callable[[Any], int]


def search() -> None:
    values = dict(zip("PNBRQKpnbrqk", [1, 3, 3, 5, 9, 0, -1, -3, -3, -5, -9, 0], strict=True))
    fens = [random_game("chess", seed)[1][19] for seed in range(5)]

    def their_material(board: chess.Board) -> int:
        lead = sum(values[piece.symbol()] for piece in board.piece_map().values())
        return lead if board.turn else -lead

    def our_material(game: rb.Game) -> int:
        lead = sum(values[piece] for piece in game.piece_map().values())
        return lead if game.turn == "white" else -lead

    theirs = Library(lambda board: list(board.legal_moves), their_material)
    ours = Library(rb.Game.legal_moves, our_material)
    row(
        "an alpha-beta search in Python, 3 plies",
        "python-chess",
        lambda: ([alpha_beta(chess.Board(fen), 3, -9999, 9999, theirs)] for fen in fens),
        lambda: ([alpha_beta(rb.Game("chess", fen), 3, -9999, 9999, ours)] for fen in fens),
        len(fens),
    )


def pgn_file() -> None:
    """Each side reads every game, and gives its last position."""
    with tempfile.TemporaryDirectory() as folder:
        path, count = Path(folder, "games.pgn"), 500
        games = [rb.Game() for _ in range(count)]
        for seed, game in enumerate(games):
            game.play(" ".join(random_game("chess", seed)[0]))
        path.write_text("\n".join(game.pgn() for game in games))

        def theirs() -> Iterable[list[str]]:
            with path.open() as file:
                while board := chess.pgn.read_game(file, Visitor=chess.pgn.BoardBuilder):
                    yield [board.board_fen()]

        def ours() -> Iterable[list[str]]:
            return (game.fen().split()[:1] for game in rb.read_pgn(path))

        row("a game of a PGN file, 80 plies", "python-chess", theirs, ours, count)


def beside_pyffish(variant: str) -> None:
    _, fens = random_game(variant, 0)
    row(
        f"a FEN's legal moves, {variant}",
        "pyffish",
        lambda: (pyffish.legal_moves(variant, fen, []) for fen in fens),
        lambda: (rb.Game(variant, fen).legal_moves() for fen in fens),
        len(fens),
    )


def knight_graph(walls: Mask) -> Any:
    """Built straight into SciPy's own form, which spares it a sort."""
    rows, columns = walls.shape
    free = np.pad(~walls, 2)
    shifted = [free[2 + r : 2 + r + rows, 2 + c : 2 + c + columns] for r, c in LEAPS]
    is_edge = (np.stack(shifted, axis=-1) & ~walls[..., None]).reshape(-1, len(LEAPS))
    offsets = np.array([r * columns + c for r, c in LEAPS], np.int32)
    targets = (np.arange(walls.size, dtype=np.int32)[:, None] + offsets)[is_edge]
    firsts = np.concatenate([[0], is_edge.sum(axis=1).cumsum()]).astype(np.int32)
    return csr_array((np.ones(len(targets)), targets, firsts), shape=(walls.size, walls.size))


def by_scipy(walls: Mask, start: int) -> Any:
    steps = csgraph.dijkstra(knight_graph(walls), indices=start, unweighted=True)
    return np.where(np.isinf(steps), -1, steps).astype(np.int32).reshape(walls.shape)


def by_networkx(walls: Mask, start: int) -> Any:
    graph = nx.Graph(zip(*(ends.tolist() for ends in knight_graph(walls).nonzero()), strict=True))
    found = nx.single_source_shortest_path_length(graph, start)
    distances = np.full(walls.size, -1, np.int32)
    distances[list(found)] = list(found.values())
    return distances.reshape(walls.shape)


def distance_map(side: int, name: str, peer: Callable[[Mask, int], Any]) -> None:
    walls, middle = np.random.default_rng(0).random((side, side)) < 0.2, side // 2
    walls[middle, middle] = False
    row(
        f"{side}² map from a mask, knight, 20% walls",
        name,
        lambda: [peer(walls, middle * side + middle)],
        lambda: [rb.Piece("knight").distance_map((middle, middle), rb.Board(walls=walls))],
    )


if __name__ == "__main__":
    legal_moves()
    search()
    pgn_file()
    for variant in "chess", "xiangqi", "shogi":
        beside_pyffish(variant)
    distance_map(2048, "SciPy", by_scipy)
    distance_map(512, "networkx", by_networkx)
