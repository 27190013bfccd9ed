"""Server-sent events that tell a table when its match has changed.

An event holds only the match's version; the browser then fetches its own partial. One task in each
process reads the versions of all watched matches, so no further service is needed.
"""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection
from django.http import parse_cookie

from play.models import TOKEN, Match, Seat

ROUTE = re.compile(f"/m/({TOKEN})/events")
POLL_SECONDS = 0.1
RETRY_SECONDS = 1
HEARTBEAT_SECONDS = 15
GONE = -1
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
T = TypeVar("T")
logger = logging.getLogger(__name__)


def is_seated(cookie_header: str, match_id: str) -> bool:
    session = SessionStore(parse_cookie(cookie_header).get(settings.SESSION_COOKIE_NAME))
    visitor_id = session.get("visitor")
    return bool(visitor_id) and Seat.objects.filter(match=match_id, visitor=visitor_id).exists()


def versions(match_ids: list[str]) -> dict[str, int]:
    return dict(Match.objects.filter(pk__in=match_ids).values_list("pk", "version"))


class Listener:
    def __init__(self, match_id: str) -> None:
        self.match_id = match_id
        self.version: int | None = None
        self.changed = asyncio.Event()


class Streams:
    """The open streams of one process. They share one thread and one database connection."""

    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._thread = ThreadPoolExecutor(1, "streams")
        self._poller: asyncio.Task[None] | None = None

    async def serve(self, match_id: str, scope: Message, receive: Receive, send: Send) -> None:
        cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
        try:
            seated = await self._query(lambda: is_seated(cookies.decode("latin-1"), match_id))
            status = 200 if seated and scope["method"] == "GET" else 404
        except Error:
            status = 503
        headers = HEADERS if status == 200 else HEADERS[1:2]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        if status == 200:
            await self._listen(Listener(match_id), receive, send)
        await send({"type": "http.response.body"})

    async def _listen(self, listener: Listener, receive: Receive, send: Send) -> None:
        self._listeners.add(listener)
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        speaking = asyncio.create_task(self._speak(listener, send))
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            speaking.cancel()
            self._listeners.discard(listener)

    async def _speak(self, listener: Listener, send: Send) -> None:
        while True:
            # The version is repeated as a heartbeat, by which a browser notices a dead line.
            with suppress(TimeoutError):
                await asyncio.wait_for(listener.changed.wait(), HEARTBEAT_SECONDS)
            listener.changed.clear()
            if listener.version is not None:
                body = f"data: {listener.version}\n\n".encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})

    async def _poll(self) -> None:
        while listeners := list(self._listeners):
            watched = list({listener.match_id for listener in listeners})
            try:
                found = await self._query(partial(versions, watched))
            except Error as error:
                logger.warning("Live tables are waiting for the database: %s", error)
                await asyncio.sleep(RETRY_SECONDS)
                continue
            for listener in listeners:
                if (version := found.get(listener.match_id, GONE)) != listener.version:
                    listener.version = version
                    listener.changed.set()
            await asyncio.sleep(POLL_SECONDS)

    async def _query(self, query: Callable[[], T]) -> T:
        def run() -> T:
            try:
                return query()
            except Error:
                connection.close()
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)
