"""Taps on a database full of old matches beside taps on an empty one, and long statistics."""

from statistics import fmean, median

from tests.benchmarks.rig import cost, fill, ms, site, take_turns
from tests.benchmarks.taps import PLAYERS, WARM_UP
from tests.support.client import Player

TITLE = "A long history"
COLUMNS = ("Measure", "Without", "With", "Ratio")
PAGE_VIEWS = 5


async def measure(cluster, options):
    with site(cluster) as empty, site(cluster) as full:
        # A match on each, so that neither server is warmer than the other.
        novice, veteran = [await Player(server).start() for server in (empty, full)]
        for player in (novice, veteran):
            await player.play_until("over")
        filled = fill(full, veteran, options.matches, options.hands)
        pairs = [[await Player(each).start() for each in (empty, full)] for _ in range(PLAYERS)]
        await take_turns(pairs, int(WARM_UP * options.taps))
        taps = await take_turns(pairs, options.taps)
        pages = [await _statistics_seconds(player) for player in (novice, veteran)]
        for player in (novice, veteran, *(player for pair in pairs for player in pair)):
            player.close()
    cpu, waited = ([fmean(each[part] for each in side) for side in taps] for part in (0, 1))
    matches, hands = f"{filled['matches']:,} stored matches", f"{filled['hands']:,} hands"
    return [
        _row(f"{matches}: server CPU of a tap", cpu, ms),
        _row(f"{matches}: time to answer a tap", waited, ms),
        _row(f"{hands}: queries for statistics", filled["queries"], str),
        _row(f"{hands}: time to answer statistics", pages, ms),
    ]


async def _statistics_seconds(player):
    async def view():
        assert (await player.request("/statistics/")).status == 200

    return median([(await cost(player.server, view()))[1] for _ in range(PAGE_VIEWS)])


def _row(name, figures, show):
    return name, *map(show, figures), f"{figures[1] / figures[0]:.2f}×"
