"""Tests of your own move generator, against Rayboard's reference."""

from ._answers import Report
from ._native import check, check_perft, positions

__all__ = ["Report", "check", "check_perft", "positions"]
