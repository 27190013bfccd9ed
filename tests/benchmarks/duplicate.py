"""How often the stronger player tops a club night, with and without duplicate.

    python -m tests.benchmarks.duplicate [--deals 2000] [--seed 0]

Each deal of a seeded pool is really played: by the stronger level in either seat, by the weaker
at several tables, and by Expert for par. Nights are then drawn from the pool, and are paired,
scored and ranked by the site's own code. In a plain night each table draws its own deals, and
whoever has more points after as many hands wins it.
"""

import argparse
import os
from random import Random
from typing import NamedTuple

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from engine.match import Match  # noqa: E402
from engine.players import LEVELS  # noqa: E402
from engine.round import shuffled  # noqa: E402
from engine.rules import Rules  # noqa: E402
from play.clubs import DUPLICATE_HANDS  # noqa: E402
from play.clubs.presenters.standings import standings  # noqa: E402
from play.clubs.services.pairing import pair  # noqa: E402
from play.clubs.storage.duplicate import result_of, round_margins  # noqa: E402
from play.clubs.storage.sheets import Meeting  # noqa: E402

ROUNDS, NIGHTS, SIZES = 3, 40_000, (4, 8)
STRONGER = "0"


class Played(NamedTuple):
    """Seat 0's points from one deal."""

    par: int
    stronger_in: tuple[int, int]
    among_the_others: list[int]


def play(deck, dealer, levels, rng):
    match = Match(Rules(), dealer)
    state = match.deal(deck)
    while not state.over:
        state = state.play(LEVELS[levels[state.turn]](match.view(state, state.turn), rng))
    result = state.result()
    return result.points if result.winner(state.turn) == 0 else -result.points


def play_every_way(dealer, stronger, weaker, rng):
    deck = shuffled(rng)
    return Played(
        play(deck, dealer, ("expert", "expert"), rng),
        (play(deck, dealer, (stronger, weaker), rng), play(deck, dealer, (weaker, stronger), rng)),
        [play(deck, dealer, (weaker, weaker), rng) for _ in range(max(SIZES) // 2 - 1)],
    )


def points_at(table, others_before, deals):
    if STRONGER in table:
        return [deal.stronger_in[table.index(STRONGER)] for deal in deals]
    return [deal.among_the_others[others_before] for deal in deals]


def share_of_first_place(schedule, pool, duplicate, rng):
    meetings = []
    for pairs in schedule:
        # The stronger player's table comes last, and anyone may have either seat.
        tables = [tuple(rng.sample(it, 2)) for it in sorted(pairs, key=lambda it: STRONGER in it)]
        same = rng.sample(pool, DUPLICATE_HANDS)
        points = [
            points_at(table, at, same if duplicate else rng.sample(pool, DUPLICATE_HANDS))
            for at, table in enumerate(tables)
        ]
        if duplicate:
            points = round_margins([deal.par for deal in same], points)
        meetings += [
            Meeting(*it, result_of(sum(won))) for it, won in zip(tables, points, strict=True)
        ]
    names = {player: player for meeting in meetings for player in meeting[:2]}
    first = [row.member_id for row in standings(meetings, {}, names) if row.place == 1]
    return (STRONGER in first) / len(first)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--stronger", choices=LEVELS, default="normal")
    parser.add_argument("--weaker", choices=LEVELS, default="casual")
    options = parser.parse_args()
    rng = Random(options.seed)
    pool = [
        play_every_way(at % 2, options.stronger, options.weaker, rng) for at in range(options.deals)
    ]
    edge = sum(deal.stronger_in[0] - deal.stronger_in[1] for deal in pool) / (2 * len(pool))
    print(f"{options.stronger} gains {edge:.1f} points a hand on {options.weaker}")
    compare_nights(pool, Random(options.seed))


def compare_nights(pool, rng):
    for size in SIZES:
        schedule = []
        for played in range(ROUNDS):
            earlier = [each for pairs in schedule for each in pairs]
            schedule.append(pair([str(at) for at in range(size)], earlier, played))
        plain, duplicate = (
            sum(share_of_first_place(schedule, pool, kind, rng) for _ in range(NIGHTS)) / NIGHTS
            for kind in (False, True)
        )
        print(
            f"{size} players: chance {1 / size:.1%}, plain {plain:.1%}, duplicate {duplicate:.1%}"
        )


if __name__ == "__main__":
    main()
