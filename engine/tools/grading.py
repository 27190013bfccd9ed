"""Seeded simulations that measure the levels' habits, and their places among the grades."""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from engine.coach.grades import SETTLED_HANDS, Total
from engine.coach.marks import Marks
from engine.coach.review import mistakes
from engine.habits import Habits, habits_of, shown_in
from engine.match import Match
from engine.players import PLAYERS
from engine.round import Round, shuffled
from engine.rules import Rules

GRADED = ("easy", "casual", "normal")
FACED = (*GRADED, "expert")
SAMPLES = 2000


def hands(first: str, second: str, seed: int) -> Iterator[tuple[Match, Round, Habits]]:
    """Standard matches without end: the match before a hand, the hand, and what was known of the
    second player. A level's habits are told, and Expert's are found out.
    """
    names, rng = (first, second), Random(f"{first} {second} {seed}")
    while True:
        match, known = Match(Rules(), rng.randrange(2)), [habits_of(name) for name in names]
        while match.winner is None:
            state = match.deal(shuffled(rng))
            while not state.over:
                view = match.view(state, state.turn, known[1 - state.turn])
                state = state.play(PLAYERS[names[state.turn]](view, rng))
            yield match, state, known[1]
            match = match.after_round(state)
            known = [each.after(state, seat) for seat, each in enumerate(known)]


def habits(level: str, number: int, seed: int) -> tuple[int, ...]:
    """A level's counts for a hundred hands, over this many against Normal."""
    counts = [shown_in(state, 0) for _, state, _ in islice(hands(level, "normal", seed), number)]
    return tuple(round(100 * sum(each) / number) for each in zip(*counts, strict=True))


def marked(level: str, opponent: str, number: int, seed: int) -> list[Marks]:
    return [
        Marks.of(state, 0, mistakes(state, 0, match.score, opponent=known))
        for match, state, known in islice(hands(level, opponent, seed), number)
    ]


def share_in_order(levels: list[list[Marks]], rng: Random) -> float:
    """How often `SETTLED_HANDS`, drawn from each level's, put the levels in order."""
    in_order = 0
    for _ in range(SAMPLES):
        costs = [Total.of(rng.choices(each, k=SETTLED_HANDS)).cost for each in levels]
        in_order += all(worse > better for worse, better in pairwise(costs))
    return in_order / SAMPLES


def grades(number: int, seed: int) -> str:
    """A Markdown table of each level's cost and grade, over this many hands against each."""
    lines = [f"| Against | {' | '.join(level.title() for level in GRADED)} | In order |"]
    lines.append("|---|" + "--:|" * (len(GRADED) + 1))
    for opponent in FACED:
        levels = [marked(level, opponent, number, seed) for level in GRADED]
        cells = [f"{total.cost}, {total.grade}" for total in map(Total.of, levels)]
        in_order = share_in_order(levels, Random(seed))
        lines.append(f"| {opponent.title()} | {' | '.join(cells)} | {in_order:.0%} |")
    return "\n".join(lines)
