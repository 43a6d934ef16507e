"""Distances, legal moves and mates for any chess-like piece on any board."""

from . import oracle
from ._answers import Analysis, Claim, DistanceMap, Mate, Review, Route
from ._native import (
    Board,
    Game,
    Piece,
    Variant,
    can_take_down,
    mate,
    min_queen_moves,
    pieces,
    read_pgn,
    variants,
)

__all__ = [
    "Analysis",
    "Board",
    "Claim",
    "DistanceMap",
    "Game",
    "Mate",
    "Piece",
    "Review",
    "Route",
    "Variant",
    "can_take_down",
    "mate",
    "min_queen_moves",
    "oracle",
    "pieces",
    "read_pgn",
    "variants",
]
