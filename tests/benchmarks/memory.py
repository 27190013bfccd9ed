"""A worker's memory, while visitors keep showing it things that it has never seen."""

from tests.benchmarks.rig import family, give_longest, site
from tests.support.client import Player

TITLE = "Memory"
COLUMNS = ("Renamings of a 300-hand pad", "Taps", "Reviews", "Largest process")
ROUNDS = 8
TAPS_A_RENAMING = 10
RENAMINGS_A_REVIEW = 10
LANGUAGES = ("en", "es", "fr", "de")


async def measure(cluster, options):
    with site(cluster) as server:
        scorer = await Player(server).start()
        players = [await Player(server, {"Accept-Language": it}).start() for it in LANGUAGES]
        made = give_longest(server, scorer, options.renamings // RENAMINGS_A_REVIEW + 1, 1)
        pad, rows, reviews = f"/scorepad/{made['pads'][0]}/", [], 0
        for done in range(1, options.renamings + 1):
            await scorer.request(f"{pad}players/", {"first": f"Ann {done}", "second": "Bob"})
            assert f"Ann {done}" in (await scorer.request(pad)).text
            for _ in range(TAPS_A_RENAMING):
                await players[done % len(players)].tap()
            if done % RENAMINGS_A_REVIEW == 0:
                reviews += 1
                assert (await scorer.request(f"/m/{made['match']}/hands/{reviews}/")).status == 200
            if done % max(options.renamings // ROUNDS, 1) == 0:
                most = max(each.memory_info().rss for each in family(server.process.pid))
                rows.append((done, done * TAPS_A_RENAMING, reviews, f"{most / 1e6:.0f} MB"))
        for player in (scorer, *players):
            player.close()
    return rows
