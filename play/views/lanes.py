"""Which threads answer a request, and how long it may wait for them.

Each kind of work has a lane of its own, so a tap never waits for a review, nor a page for the
database's write lock. A queue has an end: what cannot be answered soon is refused at once.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from typing import TypeVar
from weakref import WeakValueDictionary

from django.conf import settings

V = TypeVar("V", bound=Callable[..., object])
T = TypeVar("T")
RETRY_AFTER = "2"
"""Seconds, for whoever is refused."""


def slow(view: V) -> V:
    """Mark a view that can run the coach, or add up a whole history."""
    view.lane = "slow"  # type: ignore[attr-defined]
    return view


def bulk(view: V) -> V:
    """Mark a view that goes through every row that a visitor has, which can take seconds."""
    view.lane = "bulk"  # type: ignore[attr-defined]
    return view


def takes_a_file(view: V) -> V:
    """Mark a view whose requests may be far larger than the others'."""
    view.body_limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE  # type: ignore[attr-defined]
    return view


def body_limit(view: object) -> int:
    return getattr(view, "body_limit", settings.BODY_BYTES)


class BusyError(Exception):
    """The work was not begun: its lane is full, its turn never came, or its client has gone."""


class Lane:
    """Threads and their queue. A browser uses one thread at a time, and half the places at most."""

    def __init__(self, threads: int, places: int, patience: float) -> None:
        self.threads = ThreadPoolExecutor(threads, "lane")
        self._places, self._patience = places, patience
        self._free = asyncio.Semaphore(threads)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._present: Counter[str | None] = Counter()

    async def run(
        self, work: Callable[[], T], browser: str | None, hung_up: Callable[[], Awaitable[object]]
    ) -> T:
        """Do the work in its turn. Work that has begun is always finished."""
        greedy = browser and self._present[browser] >= self._places // 2
        if greedy or self._present.total() >= self._places:
            raise BusyError
        # Their own turn first, so that only one of a browser's requests is in anyone else's way.
        gates: list[asyncio.Lock | asyncio.Semaphore] = [self._free]
        if browser:
            gates.insert(0, self._turns.setdefault(browser, asyncio.Lock()))
        self._present[browser] += 1
        try:
            async with AsyncExitStack() as held:
                for gate in gates:
                    if gate.locked():
                        await self._wait(held.enter_async_context(gate), hung_up())
                    else:
                        await held.enter_async_context(gate)
                return await asyncio.get_running_loop().run_in_executor(self.threads, work)
        finally:
            self._present[browser] -= 1
            if not self._present[browser]:
                del self._present[browser]

    async def _wait(self, turn: Awaitable[None], hanging_up: Awaitable[object]) -> None:
        entered, gone = asyncio.ensure_future(turn), asyncio.ensure_future(hanging_up)
        done, pending = await asyncio.wait(
            (entered, gone), timeout=self._patience, return_when=asyncio.FIRST_COMPLETED
        )
        for task in pending:
            task.cancel()
        if done != {entered}:
            raise BusyError
