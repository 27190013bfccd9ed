import pytest

from tests.benchmarks.ratings import simulate

# Each level's share of matches against the baseline, from docs/players.md.
SHARES = {"easy": 0.232, "normal": 0.645, "expert": 0.82}


def by_measured_odds(levels, rng):
    """Enough real matches take minutes, so they are left to the benchmark."""
    return rng.choices([0, 1], [SHARES[level] / (1 - SHARES[level]) for level in levels])[0]


@pytest.mark.parametrize("seed", range(5))
def test_ratings_find_the_order_of_the_levels(seed):
    found = simulate(300, seed, by_measured_odds)
    assert found["easy"] < found["normal"] < found["expert"]
