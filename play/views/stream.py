"""Server-sent events that tell a table when its match has changed.

An event holds only the match's version; the browser then fetches its own partial. One task in each
process reads the versions of all watched matches, so no further service is needed.
"""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, close_old_connections, connection
from django.http import parse_cookie

from play.models import TOKEN, Device, Seat
from play.storage import hot_path
from play.storage.sessions import SessionStore
from play.views.lanes import RETRY_AFTER, BusyError, Lane

ROUTE = re.compile(f"/m/({TOKEN})/events")
POLL_SECONDS = 0.1
RETRY_SECONDS = 1
HEARTBEAT_SECONDS = 15
STREAMS_A_VISITOR = 12
GONE = -1
NO_STORE = (b"cache-control", b"no-store")
HEADERS = [
    (b"content-type", b"text/event-stream"),
    NO_STORE,
    (b"x-accel-buffering", b"no"),
    # A stream that is let go must not leave an idle connection in its place.
    (b"connection", b"close"),
]

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
T = TypeVar("T")
logger = logging.getLogger(__name__)


def session_key(scope: Message) -> str | None:
    cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    return parse_cookie(cookies.decode("latin-1")).get(settings.SESSION_COOKIE_NAME)


async def hung_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def seated_device(key: str | None, match_id: str) -> Device | None:
    close_old_connections()  # The database may have restarted since this thread last used it.
    device = SessionStore(key).device()
    return device if device and (match_id, device.pk) in seats({match_id}) else None


def seats(match_ids: set[str]) -> set[tuple[str, str | None]]:
    """Each match with each device of its players."""
    return set(Seat.objects.filter(match__in=match_ids).values_list("match", "visitor__devices"))


@dataclass(eq=False)
class Listener:
    match_id: str
    device: Device
    version: int | None = None
    ended: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, version: int) -> None:
        self.version = version
        self.news.set()

    def end(self) -> None:
        self.ended = True
        self.news.set()


def changes(listeners: list[Listener]) -> dict[Listener, int]:
    """The version for each listener who has not heard it, or GONE for one with no seat any more."""
    found = hot_path.versions({each.match_id for each in listeners})
    behind = [each for each in listeners if found.get(each.match_id, GONE) != each.version]
    # Erasing and signing out raise the version, so only these need their seats checked again.
    seated = seats({each.match_id for each in behind}) if behind else set()
    return {
        each: found[each.match_id] if (each.match_id, each.device.pk) in seated else GONE
        for each in behind
    }


class Streams:
    """The open streams of one process. They share one thread and one database connection."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []
        self._lane = Lane(threads=1, places=200, patience=5)
        self._poller: asyncio.Task[None] | None = None
        self._closed = False

    async def serve(self, match_id: str, scope: Message, receive: Receive, send: Send) -> None:
        key = session_key(scope)
        check = partial(_query, seated_device, key, match_id)
        try:
            device = await self._lane.run(check, key, partial(hung_up, receive))
        except (BusyError, Error):
            await _refuse(send, 503, (b"retry-after", RETRY_AFTER.encode()))
            return
        if device is None or scope["method"] != "GET":
            await _refuse(send, 404)
            return
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        if not self._closed:
            await self._listen(Listener(match_id, device), receive, send)
        await send({"type": "http.response.body"})

    def close(self) -> None:
        """End every stream, so that the server can stop. Browsers connect again by themselves."""
        self._closed = True
        for listener in self._listeners:
            listener.end()

    async def _listen(self, listener: Listener, receive: Receive, send: Send) -> None:
        self._listeners.append(listener)
        visitor_id = listener.device.visitor_id
        theirs = [each for each in self._listeners if each.device.visitor_id == visitor_id]
        for oldest in theirs[:-STREAMS_A_VISITOR]:
            oldest.end()
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        watching = asyncio.create_task(_end_on_disconnect(listener, receive))
        try:
            await _speak(listener, send)
        finally:
            watching.cancel()
            self._listeners.remove(listener)

    async def _poll(self) -> None:
        failing, loop = False, asyncio.get_running_loop()
        while self._listeners:
            try:
                changed = await loop.run_in_executor(
                    self._lane.threads, _query, changes, list(self._listeners)
                )
            except Error as error:
                if not failing:
                    cause = " ".join(str(error).split())
                    logger.warning("Live tables are waiting for the database: %s", cause)
                failing, changed = True, {}
            else:
                failing = False
            for listener, version in changed.items():
                listener.tell(version)
            await asyncio.sleep(RETRY_SECONDS if failing else POLL_SECONDS)


def _query(query: Callable[..., T], *arguments: object) -> T:
    try:
        return query(*arguments)
    except Error:
        connection.close()
        raise


async def _refuse(send: Send, status: int, *headers: tuple[bytes, bytes]) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [NO_STORE, *headers]})
    await send({"type": "http.response.body"})


async def _speak(listener: Listener, send: Send) -> None:
    while True:
        # The version is repeated as a heartbeat, by which a browser notices a dead line.
        with suppress(TimeoutError):
            await asyncio.wait_for(listener.news.wait(), HEARTBEAT_SECONDS)
        listener.news.clear()
        if listener.ended:
            return
        if (version := listener.version) is not None:
            body = f"data: {version}\n\n".encode()
            await send({"type": "http.response.body", "body": body, "more_body": True})
        if version == GONE:
            return


async def _end_on_disconnect(listener: Listener, receive: Receive) -> None:
    await hung_up(receive)
    listener.end()
