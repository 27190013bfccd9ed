"""Whether ratings find the order of the levels: `python -m tests.benchmarks.ratings`."""

from random import Random
from statistics import fmean

from engine import Rules
from engine.match import Match
from engine.players import LEVELS
from engine.round import shuffled
from play.site.services.ratings import Skill, after_contest

PLAYERS_A_LEVEL = 2


def winner_of(levels, rng):
    match = Match(Rules(), rng.randrange(2))
    while match.winner is None:
        state = match.deal(shuffled(rng))
        while not state.over:
            state = state.play(LEVELS[levels[state.turn]](match.view(state, state.turn), rng))
        match = match.after_round(state)
    return match.winner


def simulate(matches, seed, play=winner_of):
    """Each level's mean rating, after matches between players who meet at random."""
    rng = Random(seed)
    skills = {(level, number): Skill() for level in LEVELS for number in range(PLAYERS_A_LEVEL)}
    for _ in range(matches):
        pair = rng.sample(sorted(skills), 2)
        won = play([level for level, _ in pair], rng)
        winner, loser = pair[won], pair[1 - won]
        skills[winner], skills[loser] = after_contest(skills[winner], skills[loser])
    return {
        level: fmean(skill.rating for (its, _), skill in skills.items() if its == level)
        for level in LEVELS
    }


if __name__ == "__main__":
    for seed in range(3):
        found = simulate(200, seed)
        print(
            f"Seed {seed}:", ", ".join(f"{level} {rating:.0f}" for level, rating in found.items())
        )
