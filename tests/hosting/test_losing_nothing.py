import asyncio
from contextlib import suppress

import psycopg

from tests.support.client import LONGEST_MATCH, PATIENCE, mover_first

CROWD = 8
TAPS_BEFORE_THE_KILL = 80


async def test_every_acknowledged_move_survives_a_kill_under_load(pair, another, browser):
    doomed = another(pair[0], workers=2)
    players = [await browser(doomed).start() for _ in range(CROWD)]
    acknowledged = 0

    async def play(player):
        nonlocal acknowledged
        with suppress(ConnectionError, EOFError):
            for _ in range(LONGEST_MATCH):
                await player.tap()
                acknowledged += 1
                if acknowledged == TAPS_BEFORE_THE_KILL:
                    doomed.kill()

    await asyncio.gather(*map(play, players))
    assert doomed.process.returncode == -9
    doomed.start()

    for player in players:
        player.close()
        last = player.table
        found = await player.refresh()
        # The one tap in flight may have been committed without its reply being sent.
        assert found.version - last.version in (0, 1)
        if found.version == last.version:
            assert (found.phase, set(found.hand)) == (last.phase, set(last.hand))
        await player.play_until("showdown", "over")


async def test_a_restart_keeps_the_match(server, another, browser):
    own = another(server)
    player = await browser(own).start()
    before = await player.play_until("discard")
    own.stop()
    own.start()
    player.close()
    after = await player.visit()
    assert (after.match, after.version, after.hand) == (before.match, before.version, before.hand)
    await player.tap()


async def test_play_resumes_when_the_database_is_back(postgres_pair, cluster, browser):
    server, untouched = postgres_pair
    host, guest = browser(server), browser(server)
    await host.invite(guest)
    mover, other = await mover_first(host, guest)
    stream = await other.listen()
    await stream.reach(other.table.version)

    cluster.stop()
    try:
        for reply in (await mover.send("pass"), await mover.request("/")):
            assert reply.status == 503
            assert "Your matches are safe" in reply.text
        assert (await mover.request("/healthz")).status == 503
        assert (await mover.listen()).status == 503
        assert (await mover.request(reply.find(r'href="(/static/site/[^"]+)"'))).status == 200
        async with asyncio.timeout(PATIENCE):
            while "Live tables are waiting" not in server.log.read_text():
                await asyncio.sleep(0.05)
    finally:
        cluster.start()

    assert (await mover.request("/healthz")).status == 200
    await stream.reach((await mover.tap("pass")).version)
    assert "Traceback" not in server.log.read_text()
    # A server that was idle meanwhile holds dead connections, and no player should meet one.
    other.server = untouched
    assert (await other.listen()).status == 200
    await other.refresh()
    await other.tap("pass")


async def test_an_erase_that_races_a_new_match_leaves_no_match_without_an_owner(
    postgres_pair, browser
):
    for attempt in range(24):
        eraser, starter = await browser(postgres_pair[0]).start(), browser(postgres_pair[1])
        starter.cookies, starter.token = dict(eraser.cookies), eraser.token
        starter.table = eraser.table
        tap = "invite" if attempt % 2 else "new"
        starting = asyncio.create_task(starter.send(tap, level="easy", rules="standard"))
        await asyncio.sleep(attempt / 2000)
        assert (await eraser.request("/data/erase/", {})).status == 302
        assert (await starting).status in (200, 404)
    with psycopg.connect(postgres_pair[0].env["DATABASE_URL"]) as database:
        ownerless = "SELECT match_id FROM play_seat GROUP BY 1 HAVING count(visitor_id) = 0"
        assert database.execute(ownerless).fetchall() == []
