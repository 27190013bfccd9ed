"""A tap's server CPU here and in another checkout. They take turns, so that noise hits both."""

from statistics import fmean

from tests.benchmarks.rig import ms, site, take_turns
from tests.benchmarks.taps import PLAYERS, WARM_UP
from tests.support.client import Player

TITLE = "Server CPU of a tap, beside another checkout"
COLUMNS = ("Opponent", "Taps", "There", "Here", "Ratio")


async def measure(cluster, options):
    with site(cluster, checkout=options.against) as there, site(cluster) as here:
        pairs = [
            [await Player(server).start(level=options.level) for server in (there, here)]
            for _ in range(PLAYERS)
        ]
        await take_turns(pairs, int(WARM_UP * options.taps))
        cpu = [fmean(used for used, _ in side) for side in await take_turns(pairs, options.taps)]
        for pair in pairs:
            for player in pair:
                player.close()
    return [(options.level.title(), options.taps, *map(ms, cpu), f"{cpu[1] / cpu[0]:.2f}×")]
