"""Server-sent events that tell a table, a watcher or the queue's page when to fetch itself again.

An event holds only a version and, as its id, a count of news that is no move. One task in each
process reads those of all that is watched, so no further service is needed.
"""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, close_old_connections, connection
from django.http import parse_cookie

from ginsite.server.worker_pools import BusyError, WorkerPool
from play.models import TOKEN, Device
from play.site.registry import OpenStream, Stamp, installed
from play.site.storage.sessions import SessionStore
from play.site.views.errors import RETRY_AFTER

SUBJECTS = {name: stream for each in installed() for name, stream in each.streams.items()}
ROUTE = re.compile(f"/({'|'.join(SUBJECTS)})/({TOKEN})/events")
POLL_SECONDS = 0.1
RETRY_SECONDS = 1
HEARTBEAT_SECONDS = 15
STREAMS_A_VISITOR = 12
OPEN_STREAMS = 2000
"""In one worker. Half of its connections are so kept for players."""
GONE = (-1, 0)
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


def admission(key: str | None, name: str, watched: str) -> Device | int | None:
    """The device that may follow this, or an open stream's places in this worker, or None."""
    close_old_connections()  # The database may have restarted since this thread last used it.
    if isinstance(subject := SUBJECTS[name], OpenStream):
        return subject.places(watched)
    device = SessionStore(key).device()
    return device if device and (watched, device.pk) in subject.devices({watched}) else None


@dataclass(eq=False)
class Listener:
    subject: str
    watched: str
    device: Device | None
    """An open stream has none."""
    stamp: Stamp | None = None
    ended: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, stamp: Stamp) -> None:
        self.stamp = stamp
        self.news.set()

    def end(self) -> None:
        self.ended = True
        self.news.set()


def changes(listeners: list[Listener]) -> dict[Listener, Stamp]:
    """The stamp for each listener who has not heard it, or GONE for one who may watch no more."""
    changed: dict[Listener, Stamp] = {}
    for name, subject in SUBJECTS.items():
        if not (theirs := [each for each in listeners if each.subject == name]):
            continue
        found = subject.stamps({each.watched for each in theirs})
        behind = [each for each in theirs if found.get(each.watched, GONE) != each.stamp]
        if isinstance(subject, OpenStream):
            changed |= {each: found.get(each.watched, GONE) for each in behind}
            continue
        # Erasing and signing out change the stamp, so only these need to be checked again.
        allowed = subject.devices({each.watched for each in behind}) if behind else set()
        for each in behind:
            may_watch = each.device and (each.watched, each.device.pk) in allowed
            changed[each] = found.get(each.watched, GONE) if may_watch else GONE
    return changed


class Streams:
    """The open streams of one process. They share one thread and one database connection."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []
        self._pool = WorkerPool(threads=1, places=200, patience=5)
        self._poller: asyncio.Task[None] | None = None
        self._closed = False

    async def serve(
        self, subject: str, watched: str, scope: Message, receive: Receive, send: Send
    ) -> None:
        key = session_key(scope)
        check = partial(_query, admission, key, subject, watched)
        try:
            admitted = await self._pool.run(check, key, partial(hung_up, receive))
        except (BusyError, Error):
            await _refuse(send, 503, (b"retry-after", RETRY_AFTER.encode()))
            return
        if admitted is None or scope["method"] != "GET":
            await _refuse(send, 404)
        elif isinstance(admitted, Device):
            await self._listen(Listener(subject, watched, admitted), receive, send)
        elif self._has_room(subject, watched, places=admitted):
            await self._listen(Listener(subject, watched, None), receive, send)
        else:
            await _refuse(send, 429)

    def watching(self) -> set[tuple[str, str, str | None]]:
        """Each stream's subject, id and visitor. Another thread may ask."""
        listeners = self._listeners.copy()
        return {(it.subject, it.watched, it.device.visitor_id) for it in listeners if it.device}

    def audiences(self) -> Counter[tuple[str, str]]:
        """How many open streams each subject and id has. Another thread may ask."""
        return Counter((it.subject, it.watched) for it in self._listeners.copy() if not it.device)

    def _has_room(self, subject: str, watched: str, places: int) -> bool:
        held = self.audiences()
        return held[subject, watched] < places and held.total() < OPEN_STREAMS

    def close(self) -> None:
        """End every stream, so that the server can stop. Browsers connect again by themselves."""
        self._closed = True
        for listener in self._listeners:
            listener.end()

    async def _listen(self, listener: Listener, receive: Receive, send: Send) -> None:
        self._listeners.append(listener)
        if listener.device:
            self._end_oldest(listener.device.visitor_id)
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        watching = asyncio.create_task(_end_on_disconnect(listener, receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            if not self._closed:
                await _speak(listener, send)
        finally:
            watching.cancel()
            self._listeners.remove(listener)
        await send({"type": "http.response.body"})

    def _end_oldest(self, visitor_id: str) -> None:
        theirs = [it for it in self._listeners if it.device and it.device.visitor_id == visitor_id]
        for oldest in theirs[:-STREAMS_A_VISITOR]:
            oldest.end()

    async def _poll(self) -> None:
        failing = False
        while self._listeners:
            try:
                look = partial(_query, changes, list(self._listeners))
                changed = await self._pool.run_unqueued(look)
            except Error as error:
                if not failing:
                    cause = " ".join(str(error).split())
                    logger.warning("Live tables are waiting for the database: %s", cause)
                failing, changed = True, {}
            else:
                failing = False
            for listener, stamp in changed.items():
                listener.tell(stamp)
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
        if (stamp := listener.stamp) is not None:
            body = b"data: %d\nid: %d\n\n" % stamp
            await send({"type": "http.response.body", "body": body, "more_body": True})
        if stamp == GONE:
            return


async def _end_on_disconnect(listener: Listener, receive: Receive) -> None:
    await hung_up(receive)
    listener.end()
