"""How the tests are shared among workers, and what makes Python run them sooner."""

import gc
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
# Those that wait for servers and browsers go first, and short ones fill the gaps at the end. A
# worker also never comes back to a suite, which would start its servers again.
SUITES = ("hosting", "browser", "site")


def suite_of(item):
    """Its first folder under tests/."""
    return item.path.relative_to(TESTS).parts[0]


def pytest_itemcollected(item):
    """A file goes to one worker. So does all of hosting, whose files share their servers."""
    whole, file = suite_of(item) == "hosting", item.nodeid.partition("::")[0]
    item.add_marker(pytest.mark.xdist_group("hosting" if whole else file))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    places = {suite: place for place, suite in enumerate(SUITES)}
    items.sort(key=lambda item: places.get(suite_of(item), len(SUITES)))


def pytest_configure():
    gc.set_threshold(20_000)


def pytest_collection_finish():
    # What is loaded by now lasts, so the garbage collector need not walk it again and again.
    gc.freeze()
