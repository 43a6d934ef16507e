"""Distances, legal moves and mates for any chess-like piece on any board."""

from . import oracle
from ._answers import (
    Analysis,
    Best,
    Claim,
    DistanceMap,
    Mate,
    PieceType,
    Playtest,
    Review,
    Route,
    Side,
    Solution,
)
from ._native import (
    Board,
    Game,
    Piece,
    Variant,
    __version__,
    can_take_down,
    mate,
    min_queen_moves,
    pieces,
    read_pgn,
    solve,
    variants,
)
from ._playtest import playtest

__all__ = [
    "Analysis",
    "Best",
    "Board",
    "Claim",
    "DistanceMap",
    "Game",
    "Mate",
    "Piece",
    "PieceType",
    "Playtest",
    "Review",
    "Route",
    "Side",
    "Solution",
    "Variant",
    "__version__",
    "can_take_down",
    "mate",
    "min_queen_moves",
    "oracle",
    "pieces",
    "playtest",
    "read_pgn",
    "solve",
    "variants",
]
