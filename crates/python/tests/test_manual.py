import doctest
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "../../docs/python.md"])
def test_the_examples_give_what_they_show(page):
    outcome = doctest.testfile(str(PACKAGE / page), False, optionflags=doctest.ELLIPSIS)
    assert outcome.attempted > 0
    assert outcome.failed == 0
