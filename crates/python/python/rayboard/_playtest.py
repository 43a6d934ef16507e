"""Spreads a playtest's tasks over this machine's cores, or over an executor's workers."""

import math
from concurrent.futures import Executor

from ._answers import Playtest
from ._native import Game, Variant, add_tallies, count_tasks, run_all_tasks, run_tasks

# A task is about a tenth of a second, which is too little to be worth a call of its own.
_LEAST_TASKS_A_CALL = 8
_MOST_CALLS = 2000


def playtest(
    variant: Variant | Game | str = "chess",
    *,
    games: int | None = None,
    nodes: int | None = None,
    seed: int = 0,
    values: bool = False,
    executor: Executor | None = None,
) -> Playtest:
    """Tests a variant, or a game's position, by games of the player against itself.

    `values` measures each type's value too. With no `executor` it uses every core of this machine.
    The result is the same wherever the games are played, and results of different seeds add.
    """
    start = Game(variant.variant, variant.fen()) if isinstance(variant, Game) else Game(variant)
    settings = games, nodes, seed, values
    tasks = count_tasks(start, settings)
    if executor is None:
        return add_tallies(start, [run_all_tasks(start, settings)])
    count = max(_LEAST_TASKS_A_CALL, math.ceil(tasks / _MOST_CALLS))
    futures = [
        executor.submit(_run, start, settings, first, count) for first in range(0, tasks, count)
    ]
    try:
        return add_tallies(start, (future.result() for future in futures))
    finally:
        for future in futures:
            future.cancel()


def _run(
    start: Game, settings: tuple[int | None, int | None, int, bool], first: int, count: int
) -> str:
    """What a worker does. Pickles find a function of Python by its name."""
    return run_tasks(start, settings, first, count)
