import pytest

from play.puzzles.services import EASIER_BY
from play.site.services.ratings import START, Skill, after_contest
from tests.benchmarks.ratings import simulate

# Each level's share of matches against the baseline, from docs/players.md.
SHARES = {"easy": 0.232, "casual": 0.483, "normal": 0.645, "expert": 0.849}


def by_measured_odds(levels, rng):
    """Enough real matches take minutes, so they are left to the benchmark."""
    return rng.choices([0, 1], [SHARES[level] / (1 - SHARES[level]) for level in levels])[0]


@pytest.mark.parametrize("seed", range(5))
def test_ratings_find_the_order_of_the_levels(seed):
    found = simulate(800, seed, by_measured_odds)
    assert found["easy"] < found["casual"] < found["normal"] < found["expert"]


def odds(lead, matches):
    """Those at which a leader's rating holds steady, once both have played so many even matches."""
    doubt = Skill().doubt
    for _ in range(matches):
        doubt = after_contest(Skill(START, doubt), Skill(START, doubt))[0].doubt
    leader, other = Skill(START + lead, doubt), Skill(START, doubt)
    gain = after_contest(leader, other)[0].rating - leader.rating
    loss = leader.rating - after_contest(other, leader)[1].rating
    return loss / gain


@pytest.mark.parametrize(("matches", "to_one"), [(0, 3), (40, 6), (500, 7)])
def test_a_lead_means_what_the_manual_says(matches, to_one):
    assert round(odds(400, matches)) == to_one
    solved = odds(EASIER_BY, matches)
    assert solved / (1 + solved) == pytest.approx(3 / 5, abs=0.03)
