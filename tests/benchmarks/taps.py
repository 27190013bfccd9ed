"""A tap's server CPU beside the floor view's. They take turns, so that noise hits both."""

from collections import defaultdict
from itertools import cycle, islice
from statistics import fmean

from tests.benchmarks.rig import cost, ms, site
from tests.support.client import HTMX, Player

TITLE = "Server CPU of a tap"
COLUMNS = ("Request", "Count", "CPU each", "Against the floor")
PLAYERS = 10
WARM_UP = 0.2
"""Taps that are not counted, as a share of those that are."""


class Floor(Player):
    version = 0

    async def touch(self):
        form = self.form("pass") | {"version": self.version}
        reply = await self.request("/floor/", form, HTMX)
        assert reply.status == 200, reply.status
        self.version += 1


async def measure(cluster, options):
    with site(cluster) as server:
        floor = await Floor(server).start()
        players = [await Player(server).start(level=options.level) for _ in range(PLAYERS)]
        await _take_turns(server, floor, players, int(WARM_UP * options.taps))
        floors, by_verb = await _take_turns(server, floor, players, options.taps)
        for player in (floor, *players):
            player.close()
    every = [seconds for costs in by_verb.values() for seconds in costs]
    rows = {"Floor": floors, f"**Any tap, against {options.level.title()}**": every}
    rows |= {f"`{verb}`": costs for verb, costs in sorted(by_verb.items()) if options.by_verb}
    return [
        (name, len(costs), ms(fmean(costs)), f"{fmean(costs) / fmean(floors):.2f}×")
        for name, costs in rows.items()
    ]


async def _take_turns(server, floor, players, count):
    floors, by_verb = [], defaultdict(list)
    for player in islice(cycle(players), count):
        tap = player.table.next_tap()
        floors.append((await cost(server, floor.touch()))[0])
        by_verb[tap.split()[0]].append((await cost(server, player.tap(tap)))[0])
    return floors, by_verb
