"""The answers that are more than a number or a list. The compiled part makes them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._native import Board, Game, Piece, add_tallies, draw_map, draw_route, playtest_page

Side: TypeAlias = Literal["white", "black"]

_Square = TypeVar("_Square", bound=str | tuple[int, int])
_Picture = TypeVar("_Picture")
_Question = tuple[Piece, Any, Board | None]


def _if_drawable(draw: Callable[[], _Picture]) -> _Picture | None:
    try:
        return draw()
    except ValueError:
        return None


class Route(list[_Square]):
    """The squares of a shortest route, both ends included."""

    def __init__(self, squares: Iterable[_Square], piece: Piece, board: Board | None) -> None:
        super().__init__(squares)
        self._question = piece, self[0], self[-1], board

    @property
    def distance(self) -> int:
        """The number of moves."""
        return len(self) - 1

    def svg(self) -> str:
        """The route on its board, as SVG."""
        return draw_route(*self._question)

    def _repr_svg_(self) -> str | None:
        return _if_drawable(self.svg)


class DistanceMap(np.ndarray[tuple[int, int], np.dtype[np.int32]]):
    """An int32 array of distances that can draw itself. An array that is made from it cannot."""

    _question: _Question | None = None

    def svg(self) -> str:
        """The distances on their board, as SVG."""
        return self._draw("svg").decode()

    def png(self) -> bytes:
        """The same in colours alone, as a PNG, which suits a board of any size."""
        return self._draw("png")

    def _draw(self, form: str) -> bytes:
        if self._question is None:
            raise ValueError("only a whole map, as distance_map gave it, can be drawn")
        return draw_map(*self._question, form)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str | bytes]:
        if svg := _if_drawable(self.svg):
            return {"image/svg+xml": svg}
        return {"image/png": png} if (png := _if_drawable(self.png)) else {}

    def __array_wrap__(
        self, array: Any, context: Any = None, return_scalar: bool = False, /
    ) -> Any:
        # A sum is a number, and a comparison a plain array.
        return array if array is self else np.asarray(array)[()]

    def __reduce__(self) -> tuple[Any, ...]:
        return drawn_map, (np.asarray(self), self._question)

    def __copy__(self) -> "DistanceMap":
        return drawn_map(np.array(self), self._question)

    def __deepcopy__(self, memo: object, /) -> "DistanceMap":
        return self.__copy__()


def drawn_map(distances: NDArray[np.int32], question: _Question | None) -> DistanceMap:
    drawn = distances.view(DistanceMap)
    drawn._question = question
    return drawn


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """A piece's quiet moves over a whole board. The fields are those of `rayboard analyze`."""

    piece: str
    squares: int
    moves: int
    least_mobility: int | None
    mean_mobility: float | None
    greatest_mobility: int | None
    dead_squares: list[str]
    components: int
    component_sizes: list[int]
    colourbound: bool
    wholly_colourbound: bool
    diameter: int | None
    diameter_pair: tuple[str, str] | None
    reachable_pairs: int
    distance_sum: int
    mean_distance: float | None
    density: float | None = None
    expected_mobility: float | None = None
    expected_quiet: float | None = None
    expected_captures: float | None = None


@dataclass(frozen=True)
class _Worded:
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True)
class Mate(_Worded):
    """A solved endgame, which prints as its verdict. The fields are those of `rayboard mate`."""

    _svg: str | None = field(repr=False)
    _: KW_ONLY
    positions: int
    won: int
    longest: int | None
    start: list[str] | None
    line: list[str] | None
    verdict: str
    cases: list[dict[str, Any]]
    # The defaults serve pickles that were made without these fields.
    notes: Sequence[str] = ()

    def _repr_svg_(self) -> str | None:
        return self._svg


@dataclass(frozen=True)
class Review(_Worded):
    """A variant's review, which prints as a table. The fields are those of `rayboard variant`."""

    _html: str = field(repr=False)
    _: KW_ONLY
    name: str
    width: int
    height: int
    start_fen: str
    density: float
    pieces: list[dict[str, Any]]
    totals: dict[str, dict[str, Any]]
    ahead: str | None
    lead: float | None
    warnings: list[dict[str, Any]]
    unapplied_rules: list[str]
    balance: str = ""
    why_no_mates: str | None = None

    def _repr_html_(self) -> str:
        return self._html


@dataclass(frozen=True)
class Report(_Worded):
    """What a check that passed has tried: how many positions, moves, and of each situation."""

    positions: int
    nodes: int
    situations: dict[str, int]


@dataclass(frozen=True)
class Best(_Worded):
    """The player's move, which prints with its line. The fields are those of `rayboard best`."""

    _: KW_ONLY
    move: str | None
    score: float
    mate: int | None
    line: list[str]
    san: list[str]
    depth: int
    nodes: int


@dataclass(frozen=True)
class Solution(_Worded):
    """A problem's solution, which prints in full. The fields are those of `rayboard solve`."""

    _: KW_ONLY
    stipulation: str
    keys: list[str]
    solutions: int
    lines: list[list[str]]
    tries: list[list[str]]
    complete: bool
    proved_length: int
    nodes: int


_Interval = tuple[float, float] | None


@dataclass(frozen=True)
class Playtest(_Worded):
    """A playtest, which prints as its report. The fields are those of `rayboard playtest`.

    Two of one start add, as in `a + b` or `sum(results)`, if their seeds differ.
    """

    _start: Game = field(repr=False)
    _tally: str = field(repr=False)
    _: KW_ONLY
    variant: str
    fen: str
    nodes: list[int]
    games: int
    white_wins: int
    draws: int
    black_wins: int
    unfinished: int
    repeats: int
    white_score: float | None
    white_score_interval: _Interval
    draw_rate: float | None
    draw_rate_interval: _Interval
    mean_plies: float | None
    mean_plies_interval: _Interval
    mean_choices: float | None
    mean_choices_interval: _Interval
    reasons: dict[str, int]
    skill: float | None
    skill_interval: _Interval
    skill_games: int
    pieces: list[dict[str, Any]]
    first_moves: list[dict[str, Any]]
    spoiler: str | None
    forced_win: dict[str, Any] | None
    no_forced_win_within: int | None
    values: list[dict[str, Any]] | None
    value_games: int
    chess: dict[str, Any] | None

    def page(self) -> str:
        """The report as one HTML document, with charts and a few games to step through."""
        return playtest_page(self._start, self._tally)

    def __add__(self, other: "Playtest") -> "Playtest":
        if not isinstance(other, Playtest):
            return NotImplemented
        if self._start != other._start:
            raise ValueError("only playtests of one variant and one start can be added")
        return add_tallies(self._start, [self._tally, other._tally])

    def __radd__(self, other: Literal[0]) -> "Playtest":
        """`sum` begins with 0."""
        return self if other == 0 else NotImplemented


class PieceType(NamedTuple):
    """One of a variant's types, such as ("N", "knight", "N"). The symbol is White's, as in a FEN."""

    symbol: str
    name: str
    betza: str | None


class Claim(NamedTuple):
    """An ending that a player may claim, such as ("1/2-1/2", "repetition")."""

    result: Literal["1-0", "0-1", "1/2-1/2"]
    reason: str
