from tests.support.client import mover_first


async def test_only_the_seats_may_listen(server, browser):
    host, guest = browser(server), browser(server)
    await host.invite(guest)
    match = host.table.match
    other_player, newcomer, forger = await browser(server).start(), browser(server), browser(server)
    forger.cookies["gin_session"] = "0" * 32

    assert [(await each.listen(match)).status for each in (host, guest)] == [200, 200]
    for outsider in (other_player, newcomer, forger):
        assert (await outsider.listen(match)).status == 404
    assert (await host.listen("0" * 24)).status == 404
    assert (await host.request(f"/m/{match}/events", {})).status == 404


async def test_an_erased_seat_hears_no_more_and_its_friend_is_told(pair, browser):
    host, guest = browser(pair[0]), browser(pair[1])
    await host.invite(guest)
    staying, leaving = await host.listen(), await guest.listen()
    version = await staying.event()
    await leaving.reach(version)

    assert (await guest.request("/data/erase/", {})).status == 302

    await staying.reach(version + 1)
    await leaving.reach(-1)
    assert await leaving.event() is None


async def test_the_stream_of_a_deleted_match_ends(server, browser):
    host = await browser(server).start("invite")
    stream = await host.listen()
    await stream.reach(host.table.version)
    await host.request("/data/erase/", {})
    await stream.reach(-1)
    assert await stream.event() is None


async def test_a_visitor_keeps_only_their_newest_dozen_streams(server, browser):
    host, guest = browser(server), browser(server)
    await host.invite(guest)
    friends = await guest.listen()
    streams = [await host.listen() for _ in range(20)]
    mover, _ = await mover_first(host, guest)
    version = (await mover.tap("pass")).version
    for stream in (friends, *streams[-12:]):
        await stream.reach(version)
    for stream in streams[:-12]:
        while (heard := await stream.event()) is not None:
            assert heard < version
