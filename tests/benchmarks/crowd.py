"""The people of the load test: a third against Expert, a third against Normal, a third in pairs."""

import asyncio
import time
from collections import defaultdict

from tests.support.client import HTMX, Player, mover_first

HEAD_START = 20
"""Up to this many taps, so that the crowd is not all at one point of a hand."""
HINTS = 1 / 20
"""Of the decisions against the computer."""
REVIEWS = 1 / 4
"""Of the showdowns."""
FAILURES = (AssertionError, OSError, EOFError)


class Tally:
    """How long each kind of request took, from when it was due, and what went wrong."""

    def __init__(self):
        self.delays, self.errors = defaultdict(list), []

    async def time(self, kind, due, request):
        try:
            await request
        except FAILURES as error:
            self.errors.append(error)
        self.delays[kind].append(time.perf_counter() - due)


class Person(Player):
    def __init__(self, server, rng):
        super().__init__(server)
        self.rng, self.reviewed = rng, None

    async def act(self, tally, due):
        """What they do each time that three seconds have gone by."""
        table = self.table
        if table.phase == "showdown" and self.reviewed != table.next_tap():
            self.reviewed = table.next_tap()
            if self.rng.random() < REVIEWS:
                await tally.time("review", due, self._review(self.reviewed.split()[1]))
                return
        if tap := self.choose():
            await tally.time("tap", due, self.tap(tap))

    def choose(self):
        deciding = self.table.phase in ("upcard", "draw", "discard")
        return "hint" if deciding and self.rng.random() < HINTS else self.table.next_tap()

    async def _review(self, number):
        reply = await self.request(f"/m/{self.table.match}/hands/{number}/")
        assert reply.status == 200, reply.status


class Friend(Person):
    """Holds a stream, and fetches the table at each piece of news. Friends have no hints."""

    tally = following = None

    def __init__(self, server, rng):
        super().__init__(server, rng)
        self.one_at_a_time = asyncio.Lock()  # As a browser's table asks.

    async def act(self, tally, due):
        async with self.one_at_a_time:
            await super().act(tally, due)

    def choose(self):
        return None if self.table.phase == "waiting" else self.table.next_tap()

    async def follow(self, stream):
        while (version := await stream.event()) is not None:
            heard = time.perf_counter()
            async with self.one_at_a_time:
                if version > self.table.version:
                    await self.tally.time("news", heard, self._fetch())

    async def _fetch(self):
        address = f"/m/{self.table.match}/?since={self.table.version}"
        self.accept(await self.request(address, headers=HTMX))

    def close(self):
        self.following.cancel()
        super().close()


async def arrive(server, number, rng):
    """Two more people. Of every three such pairs, one are friends."""
    if number % 3:
        people = [await Person(server, rng).start(level=level) for level in ("expert", "normal")]
        for person in people:
            for _ in range(rng.randrange(HEAD_START)):
                await person.tap()
        return people
    friends = [Friend(server, rng) for _ in range(2)]
    await friends[0].invite(friends[1], target=250)  # It outlasts the test.
    for _ in range(rng.randrange(HEAD_START)):
        await (await mover_first(*friends))[0].tap()
    for friend in friends:
        await friend.refresh()
        friend.tally = Tally()
        friend.following = asyncio.create_task(friend.follow(await friend.listen()))
    return friends
