"""Watchers on two servers: their streams, their count, their limit, and the reply they share."""

import asyncio

from play.watching.services import MOST_WATCHERS
from tests.support.client import HTMX, PATIENCE, let_people_watch, mover_first


async def counted(player, watchers):
    async with asyncio.timeout(PATIENCE):
        while f"{watchers} watching" not in (await player.refresh()).text:
            await asyncio.sleep(0.3)


async def test_watchers_hear_moves_are_counted_and_are_let_go(pair, browser):
    host, guest = browser(pair[0]), browser(pair[1])
    await host.invite(guest)
    link = await let_people_watch(host, guest)
    watchers = [browser(server) for server in (*pair, pair[0])]
    streams = [await each.listen(path=f"{link}events") for each in watchers]
    await counted(host, 3)
    watchers.pop().close()
    await counted(guest, 2)

    mover, _ = await mover_first(host, guest)
    version = (await mover.tap("pass")).version
    for watcher, stream in zip(watchers, streams, strict=False):
        await stream.reach(version)
        seen = await watcher.request(f"{link}table/?at={version}.0", headers=HTMX)
        assert (" passed " in seen.text, watcher.cookies) == (True, {})

    await guest.tap("unwatch")
    for stream in streams[:2]:
        await stream.reach(-1)
        assert await stream.event() is None
    assert (await watchers[0].listen(path=f"{link}events")).status == 404
    assert (await watchers[0].request(f"{link}table/?at=-1.0", headers=HTMX)).status == 404
    assert watchers[0].cookies == {}


async def test_a_crowd_shares_one_reply_in_each_language_whatever_its_cookies(server, browser):
    host, guest = browser(server), browser(server)
    await host.invite(guest)
    path = f"{await let_people_watch(host, guest)}table/?at=latest"
    await host.request("/language/", {"language": "fr"})
    crowd = [host, *(browser(server) for _ in range(5))]
    asked = [each.request(path, headers=HTMX) for each in crowd]
    asked += [browser(server).request(path, headers=HTMX | {"Page-Language": "de"})]
    *english, german = await asyncio.gather(*asked)
    # Django pads each reply that it compresses with random bytes.
    assert len({reply.body for reply in english}) == 1
    assert ("to play" in english[0].text, "am Zug" in german.text) == (True, True)


async def test_a_match_has_only_so_many_watchers(server, browser):
    host, guest = browser(server), browser(server)
    await host.invite(guest)
    events, crowd = f"{await let_people_watch(host, guest)}events", browser(server)
    statuses = [(await crowd.listen(path=events)).status for _ in range(MOST_WATCHERS + 1)]
    assert statuses == [200] * MOST_WATCHERS + [429]
    assert (await host.listen()).status == 200
