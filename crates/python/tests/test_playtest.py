import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
import rayboard as rb
from distributed import Client

MINE = rb.Variant.from_ini("[mine:gardner]\ncustomPiece1 = n:NW")
SMALL = {"games": 12, "nodes": 50, "values": True}


@pytest.fixture(scope="module")
def alone():
    return rb.playtest(MINE, **SMALL)


def test_a_dask_cluster_gives_the_result_of_one_process(alone):
    cluster = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(host="127.0.0.1", **cluster) as client:
        assert rb.playtest(MINE, **SMALL, executor=client.get_executor()) == alone
    assert (alone.games, alone.value_games) == (12, 72)


def test_so_do_threads_and_processes(alone):
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn")):
        with pool:
            assert rb.playtest(MINE, **SMALL, executor=pool) == alone


def test_results_of_different_seeds_add(alone):
    other = rb.playtest(MINE, **SMALL, seed=1)
    both = sum([alone, other])
    assert both == other + alone
    assert (both.games, both.draws) == (24, alone.draws + other.draws)
    with pytest.raises(ValueError, match="another seed"):
        both + alone
    with pytest.raises(ValueError, match="one variant"):
        alone + rb.playtest("gardner", games=1, nodes=10)


def test_a_result_prints_and_pickles(alone):
    copy = pickle.loads(pickle.dumps(alone))
    assert (copy, str(copy), copy.page()) == (alone, str(alone), alone.page())
    assert str(alone).startswith("mine: 12 games")


def test_bad_input():
    with pytest.raises(ValueError, match="above 0"):
        rb.playtest(games=0)
    with pytest.raises(ValueError, match="ended at its start"):
        rb.playtest(rb.Game("chess", "k6R/8/1K6/8/8/8/8/8 b"))
