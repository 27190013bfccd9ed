"""Two processes on one database, on SQLite and on PostgreSQL."""

import asyncio
from itertools import cycle, islice

from tests.support.client import LONGEST_MATCH, mover_first

RACERS = 50


async def test_servers_that_started_together_are_both_sound(pair, browser):
    for server in pair:
        page = await browser(server).visit()
        stylesheet = page.find(r'href="(/static/site/every-page\.[0-9a-f]{12}\.css)"')
        assert (await browser(server).request(stylesheet)).status == 200
        assert "Traceback" not in server.log.read_text()


def test_the_server_that_made_the_database_says_so(pair):
    logs = "".join(server.log.read_text() for server in pair)
    assert logs.count("Made a new, empty database") == 1
    assert "postgres://" not in logs


async def test_a_match_alternates_between_two_processes(pair, browser):
    player = await browser(pair[0]).start()
    for server in islice(cycle(pair), LONGEST_MATCH):
        player.server = server
        if (await player.tap()).phase == "over":
            break
    assert player.table.phase == "over"


async def test_one_of_fifty_racing_copies_of_a_move_is_applied(pair, browser):
    player = await browser(pair[0]).start()
    await player.play_until("discard")
    await player.tap()
    before, throw = player.table.version, player.table.next_tap()
    tabs = [browser(server) for server in islice(cycle(pair), RACERS)]
    for tab in tabs:
        tab.cookies, tab.token, tab.table = player.cookies, player.token, player.table
        await tab.request("/healthz")  # Connected beforehand, the copies arrive together.

    replies = await asyncio.gather(*(tab.send(throw) for tab in tabs))

    assert {reply.status for reply in replies} == {200}
    assert sum(not reply.refused for reply in replies) == 1
    assert (await player.refresh()).version == before + 1
    assert not any("database is locked" in server.log.read_text() for server in pair)


async def test_a_friend_on_another_process_hears_each_move(pair, browser):
    friends = [browser(server) for server in pair]
    await friends[0].invite(friends[1])
    streams = {friend: await friend.listen() for friend in friends}
    for stream in streams.values():
        assert await stream.event() == friends[0].table.version
    for _ in range(2):
        mover, other = await mover_first(*friends)
        await streams[other].reach((await mover.tap("pass")).version)


async def test_a_server_with_another_key_warns_at_its_start(server, another, browser):
    await browser(server).start()
    stranger = another(server, GIN_SECRET_KEY="a different key, " * 4)
    assert "cannot read the stored sessions" in stranger.log.read_text()


async def test_a_rotated_key_keeps_the_match(server, another, browser):
    player = await browser(server).start()
    old = (server.data_dir / "secret-key").read_text()
    player.server = another(server, GIN_SECRET_KEY="a newer key, " * 4, GIN_OLD_SECRET_KEYS=old)
    match = player.table.match
    assert (await player.visit()).match == match
    assert "WARNING" not in player.server.log.read_text()
