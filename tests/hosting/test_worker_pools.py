"""The queues and the bridge, with no server around them."""

import asyncio
import threading
from wsgiref.validate import validator

import pytest

from ginsite.server.bridge import answer
from ginsite.server.worker_pools import BusyError, WorkerPool


class Queue:
    """A pool whose work waits until `finish`."""

    def __init__(self, threads=1, places=4, patience=60):
        self.pool, self.begun, self.tasks = WorkerPool(threads, places, patience), [], {}
        self.gate, self.hung_up = threading.Event(), {}

    async def join(self, *names):
        """A name's first letter is its browser."""
        for name in names:
            gone = self.hung_up[name] = asyncio.Event()

            def work(name=name):
                self.begun.append(name)
                self.gate.wait(10)

            self.tasks[name] = asyncio.create_task(self.pool.run(work, name[0], gone.wait))
            await asyncio.sleep(0)

    async def refuses(self, name):
        with pytest.raises(BusyError):
            await asyncio.wait_for(self.tasks.pop(name), 5)

    async def finish(self):
        self.gate.set()
        await asyncio.gather(*self.tasks.values())
        return self.begun


async def test_a_full_pool_refuses_at_once_and_recovers():
    queue = Queue()
    await queue.join("a", "b", "c", "d", "e")
    await queue.refuses("e")
    await queue.finish()
    await queue.join("f")
    assert await queue.finish() == list("abcdf")


async def test_work_is_dropped_when_its_client_has_gone_unless_it_has_begun():
    queue = Queue()
    await queue.join("a", "b", "c")
    queue.hung_up["a"].set()
    queue.hung_up["b"].set()
    await queue.refuses("b")
    assert await queue.finish() == ["a", "c"]


async def test_work_whose_turn_does_not_come_is_refused():
    queue = Queue(patience=0.01)
    await queue.join("a", "b")
    await queue.refuses("b")
    assert await queue.finish() == ["a"]


async def test_one_browser_cannot_fill_a_pool_or_go_before_the_rest():
    queue = Queue(places=6)
    await queue.join("a1", "a2", "a3", "a4", "b", "c")
    await queue.refuses("a4")
    assert await queue.finish() == ["a1", "b", "c", "a2", "a3"]


@pytest.mark.filterwarnings("error")
def test_the_bridge_keeps_to_wsgi():
    def echo(environ, start_response):
        start_response("200 OK", [("Content-Type", "text/plain")])(b"<")
        return [environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])), b">"]

    scope = {
        "method": "POST",
        "path": "/café/",
        "query_string": b"a=1",
        "scheme": "http",
        "http_version": "1.1",
        "server": ("127.0.0.1", 8000),
        "client": ("127.0.0.1", 1),
        "headers": [(b"content-type", b"text/plain"), (b"content-length", b"003")],
    }
    reply = answer(validator(echo), scope, b"gin")
    assert reply == (200, [("Content-Type", "text/plain")], b"<gin>")
