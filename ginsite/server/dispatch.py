"""Sends each request to its pool of threads, or refuses it before it can cost anything."""

import asyncio
import logging
import time
from contextlib import AbstractContextManager
from functools import partial
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils import translation

from ginsite.languages import asked_for
from ginsite.routes import route_name, view_at
from ginsite.server import stream
from ginsite.server.bridge import Reply, TooLargeError, answer, read_body
from ginsite.server.stream import Message, Receive, Send
from ginsite.server.worker_pools import BusyError, WorkerPool
from play.site.views import errors
from play.site.views.decorators import body_limit
from play.site.wording.language import per_language

UNREAD = ("Connection", "close")
"""With the rest of a request left unread, its connection can carry no other."""
SHARED_SECONDS = 1
SHARED_HEADERS = {
    b"host",
    b"x-forwarded-proto",
    b"accept-encoding",
    b"page-language",
    b"hx-request",
}
"""All that a view marked `same_for_all` learns of its request, besides the address."""
logger = logging.getLogger("ginsite")
access_log = logging.getLogger("ginsite.access")


class Dispatcher:
    """The ASGI application of one worker."""

    def __init__(self, site: WSGIApplication) -> None:
        self._site, self.streams = site, stream.Streams()
        # Of two threads, one works while the other waits for the database. More would only fight
        # over Python's lock.
        self._pools = {
            "files": WorkerPool(threads=1, places=1000, patience=5),
            "reading": WorkerPool(threads=2, places=200, patience=5),
            "writing": WorkerPool(threads=2, places=200, patience=5),
            "slow": WorkerPool(threads=2, places=32, patience=15),
            "bulk": WorkerPool(threads=1, places=8, patience=15),
        }
        self._shared: dict[object, asyncio.Task[Reply]] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _under_another_server(receive, send)
            return
        if settings.ACCESS_LOG:
            send = _logged(scope, send)
        if _head_bytes(scope) > settings.HEADER_BYTES:
            await Reply(431, [UNREAD], b"").send(send)
        elif found := stream.ROUTE.fullmatch(scope["path"]):
            await self.streams.serve(found[1], found[2], scope, receive, send)
        else:
            await (await self._reply(scope, receive)).send(send)

    async def _reply(self, scope: Message, receive: Receive) -> Reply:
        view = view_at(scope["path"])
        try:
            body = await read_body(scope, receive, body_limit(view))
        except TooLargeError:
            with _its_language(scope):
                return _refusal(errors.too_large(body_limit(view)), UNREAD)
        except (TimeoutError, ConnectionError):
            with _its_language(scope):
                return _refusal(errors.too_slow(), UNREAD)
        work = partial(answer, self._site, scope, body)
        try:
            if getattr(view, "same_for_all", False) and scope["method"] == "GET":
                return await self._shared_reply(scope)
            return await self._pools[_pool_for(scope, view)].run(
                work, stream.session_key(scope), partial(stream.hung_up, receive)
            )
        except BusyError:
            with _its_language(scope):
                return _busy()

    async def _shared_reply(self, scope: Message) -> Reply:
        """Like requests that come together, or within a second of the reply, get the same one."""
        headers = sorted(each for each in scope["headers"] if each[0] in SHARED_HEADERS)
        key = (scope["path"], scope["query_string"], *headers)
        if key not in self._shared:
            work = partial(answer, self._site, {**scope, "headers": headers}, b"")
            # It is wanted even if its first asker hangs up. All of these count as one browser's.
            turn = self._pools["reading"].run(work, "shared", asyncio.Event().wait)
            self._shared[key] = task = asyncio.create_task(turn)
            forget = partial(task.get_loop().call_later, SHARED_SECONDS, self._shared.pop, key)
            task.add_done_callback(lambda task: forget())
        return await asyncio.shield(self._shared[key])


async def _under_another_server(receive: Receive, send: Send) -> None:
    """`serve` answers these events itself, by starting and stopping its threads."""
    await receive()
    logger.warning(
        "No clock runs under this server, nobody is seen to be online or kept in the queue, and "
        "nothing is pruned. `ginsite serve` does all of these."
    )
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _head_bytes(scope: Message) -> int:
    """Granian's limit is on its buffer, and lets through a larger head that arrives in one read."""
    lines = (len(name) + len(b": \r\n") + len(value) for name, value in scope["headers"])
    return len(scope["raw_path"]) + len(scope["query_string"]) + sum(lines)


def _pool_for(scope: Message, view: object) -> str:
    if scope["path"].startswith(settings.STATIC_URL):
        return "files"
    usual = "reading" if scope["method"] in ("GET", "HEAD") else "writing"
    return getattr(view, "pool", usual)


def _its_language(scope: Message) -> AbstractContextManager[None]:
    """The language of a request that Django will never see."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    request = HttpRequest()
    request.path, request.COOKIES = scope["path"], parse_cookie(headers.get(b"cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", "")
    return translation.override(asked_for(request))


@per_language(16)
def _busy() -> Reply:
    """Cached, because it is sent when the server has no time to spare."""
    return _refusal(errors.busy())


def _refusal(page: HttpResponse, *more: tuple[str, str]) -> Reply:
    headers = [*page.items(), ("Cache-Control", "no-store"), *more]
    return Reply(page.status_code, headers, page.content)


def _logged(scope: Message, send: Send) -> Send:
    arrived = time.perf_counter()

    async def log_and_send(message: Message) -> None:
        if "status" in message:
            method, path, status = scope["method"], scope["path"], message["status"]
            events = stream.ROUTE.match(path)
            route = f"/{events[1]}/<token>/events" if events else route_name(path)
            waited = 1000 * (time.perf_counter() - arrived)
            access_log.info("%.10s %s %d %.1f ms", method, route, status, waited)
        await send(message)

    return log_and_send
