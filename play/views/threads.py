"""Threads that the event loop can await.

`run_in_executor` chains two futures and their locks, and wakes its threads in turn, each with cold
caches and its own connection. Together that was 3% of a tap.
"""

import asyncio
from collections.abc import Callable
from operator import attrgetter
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Runner(Thread):
    def __init__(self) -> None:
        super().__init__(name="lane", daemon=True)
        self.jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]] = SimpleQueue()
        self.unfinished = 0

    def run(self) -> None:
        while True:
            self._do(*self.jobs.get())

    def _do(self, work: Callable[[], T], answer: asyncio.Future[T]) -> None:
        hand_back = answer.get_loop().call_soon_threadsafe
        try:
            hand_back(self._finish, answer, answer.set_result, work())
        except Exception as error:
            hand_back(self._finish, answer, answer.set_exception, error)

    def _finish(self, answer: asyncio.Future[T], settle: Callable[[Any], None], value: Any) -> None:
        self.unfinished -= 1
        if not answer.cancelled():
            settle(value)


class Threads:
    """Work goes to the first that is free, so a quiet site uses only one."""

    def __init__(self, count: int) -> None:
        self._runners = [Runner() for _ in range(count)]

    def do(self, work: Callable[[], T]) -> asyncio.Future[T]:
        runner = min(self._runners, key=attrgetter("unfinished"))
        if runner.ident is None:  # A thread started before the fork would not be in the worker.
            runner.start()
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        runner.unfinished += 1
        runner.jobs.put((work, answer))
        return answer
