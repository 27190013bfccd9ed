"""Which threads answer a request, and how long it may wait for them.

Each kind of work has a pool of its own, so a tap never waits for a review, nor a page for the
database's write lock. A queue has an end: what cannot be answered soon is refused at once.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
Gate = asyncio.Lock | asyncio.Semaphore


class BusyError(Exception):
    """The work was not begun: its pool is full, its turn never came, or its client has gone."""


class BrowserShare:
    """One browser's requests in a pool."""

    def __init__(self) -> None:
        self.present, self.turn = 0, asyncio.Lock()


class WorkerPool:
    """Threads and their queue. A browser uses one thread at a time, and half the places at most."""

    def __init__(self, threads: int, places: int, patience: float) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._places, self._patience = places, patience
        self._free = asyncio.Semaphore(threads)
        self._present = 0
        self._browsers: dict[object, BrowserShare] = {}

    async def run(
        self, work: Callable[[], T], browser: str | None, hung_up: Callable[[], Awaitable[object]]
    ) -> T:
        """Do the work in its turn. Work that has begun is always finished."""
        key = browser or object()
        theirs = self._browsers.get(key) or BrowserShare()
        if theirs.present >= self._places / 2 or self._present >= self._places:
            raise BusyError
        # The browser's lock comes first, so that only one of its requests queues for a thread.
        gates: list[Gate] = [theirs.turn, self._free]
        held = []
        self._browsers[key] = theirs
        self._present += 1
        theirs.present += 1
        try:
            for gate in gates:
                await (self._wait(gate, hung_up) if gate.locked() else gate.acquire())
                held.append(gate)
            return await self.run_unqueued(work)
        finally:
            for gate in held:
                gate.release()
            self._present -= 1
            theirs.present -= 1
            if not theirs.present:
                del self._browsers[key]

    async def run_unqueued(self, work: Callable[[], T]) -> T:
        """For the server's own work, which is never refused."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def _wait(self, gate: Gate, hung_up: Callable[[], Awaitable[object]]) -> None:
        async def watch(patience: asyncio.Timeout) -> None:
            await hung_up()
            if not patience.expired():
                patience.reschedule(0)

        try:
            async with asyncio.timeout(self._patience) as patience:
                watching = asyncio.create_task(watch(patience))
                await gate.acquire()
        except TimeoutError:
            raise BusyError from None
        finally:
            watching.cancel()
