"""A player who sends what a browser sends, light enough to run a thousand beside the server."""

import asyncio
import gzip
import re
import secrets
import time
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode, urlsplit

import brotli

from engine.bits import deadwood
from engine.card import card, mask_of

PATIENCE = 60
HTMX = {"HX-Request": "true"}
KEEP_ALIVE = 15
"""Seconds. The site hangs up at 20, and a browser whose request crosses that sends it again."""
LONGEST_MATCH = 5000
"""In taps: a bound for loops, far above any real match."""


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes

    @cached_property
    def text(self):
        codec = {"gzip": gzip, "br": brotli}.get(self.headers.get("content-encoding"))
        return (codec.decompress(self.body) if codec else self.body).decode()

    def find(self, pattern):
        found = re.search(pattern, self.text)
        return found and found[1]


class Table(Reply):
    @cached_property
    def match(self):
        return self.find(r'name="match" value="(\w*)"')

    @cached_property
    def version(self):
        return int(self.find(r'name="version" value="(\d*)"') or 0)

    @cached_property
    def phase(self):
        return self.find(r'data-phase="(\w*)"')

    @property
    def refused(self):
        return " data-refused" in self.text

    @cached_property
    def hand(self):
        """Each card's name, and its tag."""
        tags = re.finditer(r'<button id="card-(\w\w)"[^>]*>', self.text)
        return {tag[1]: tag[0] for tag in tags}

    def next_tap(self):
        """Take what melds, throw what leaves least, and knock at once."""
        match self.phase:
            case "upcard":
                return self._take() or "pass"
            case "draw":
                return self._take() or "draw"
            case "discard":
                return self._throw()
            case "showdown":
                return self.find(r'value="(next \d+)"')
            case "over":
                return "again"
        raise AssertionError(f"there is nothing to tap in the phase {self.phase!r}")

    def _take(self):
        top = self.find(r'id="pile" class="[^"]* open[^>]*value="take (\w\w)"')
        held = mask_of(map(card, self.hand))
        return top and deadwood(held | mask_of([card(top)])) <= deadwood(held) and f"take {top}"

    def _throw(self):
        leaves = {
            name: int(found[1])
            for name, tag in self.hand.items()
            if (found := re.search(r'data-leaves="(\d+)"', tag))
        }
        best = min(leaves, key=leaves.get)
        if 'aria-pressed="true"' not in self.hand[best]:
            return f"pick {best}"
        return f"{'knock' if 'data-knock' in self.hand[best] else 'discard'} {best}"


class Connection:
    def __init__(self, reader, writer):
        self.reader, self.writer, self.heard_at = reader, writer, time.monotonic()

    @property
    def spent(self):
        closed = self.reader.at_eof() or self.writer.is_closing()
        return closed or time.monotonic() - self.heard_at > KEEP_ALIVE

    async def head(self, cookies):
        first, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().splitlines()[:-1]
        headers, self.heard_at = {}, time.monotonic()
        for line in lines:
            name, _, value = line.partition(": ")
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                key, _, content = value.partition(";")[0].partition("=")
                cookies[key] = content
        return int(first.split()[1]), headers

    async def chunk(self):
        """The next piece of a chunked body: empty at its end."""
        size = int(await self.reader.readuntil(b"\r\n"), 16)
        return (await self.reader.readexactly(size + 2))[:-2]

    async def body(self, headers):
        if headers.get("transfer-encoding") != "chunked":
            return await self.reader.readexactly(int(headers.get("content-length", 0)))
        body = b""
        while piece := await self.chunk():
            body += piece
        return body

    def close(self):
        self.writer.close()


@dataclass
class Stream:
    status: int
    connection: Connection

    async def event(self):
        """The next version, or None when the server has ended the stream."""
        async with asyncio.timeout(PATIENCE):
            piece = await self.connection.chunk()
        return int(piece.split()[1]) if piece else None

    async def reach(self, version):
        async with asyncio.timeout(PATIENCE):
            while (heard := await self.event()) != version:
                assert heard is not None, f"the stream ended before version {version}"


class Player:
    """One browser. Change `server` to send its next requests elsewhere."""

    def __init__(self, server, headers=None):
        self.server, self.headers = server, headers or {}
        self.cookies, self.token, self.table = {}, "", None
        self._idle, self._streams = {}, []

    async def request(self, path, form=None, headers=None):
        port = self.server.port
        async with asyncio.timeout(PATIENCE):
            idle = self._idle.setdefault(port, [])
            while idle and idle[-1].spent:
                idle.pop().close()
            connection = idle.pop() if idle else await self.connect()
            try:
                connection.writer.write(self.message(path, form, headers))
                status, answered = await connection.head(self.cookies)
                body = await connection.body(answered)
            except BaseException:
                connection.close()
                raise
        if answered.get("connection") == "close":
            connection.close()
        else:
            idle.append(connection)
        return Table(status, answered, body)

    async def connect(self):
        return Connection(*await asyncio.open_connection("127.0.0.1", self.server.port))

    def message(self, path, form=None, headers=None):
        sent = {"Host": f"127.0.0.1:{self.server.port}", "Accept-Encoding": "gzip, br"}
        sent["Cookie"] = "; ".join(f"{key}={value}" for key, value in self.cookies.items())
        body = "" if form is None else urlencode({"csrfmiddlewaretoken": self.token, **form})
        if body:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            sent["Content-Length"] = len(body)
        sent |= self.headers | (headers or {})
        lines = "".join(f"{name}: {value}\r\n" for name, value in sent.items())
        return f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode()

    async def visit(self, path="/"):
        self.table = await self.request(path)
        self.token = self.table.find(r'name="csrfmiddlewaretoken" value="(\w+)"') or self.token
        return self.table

    async def refresh(self):
        return self.accept(await self.request(f"/m/{self.table.match}/", headers=HTMX))

    def form(self, tap):
        return {"match": self.table.match, "version": self.table.version, "tap": tap}

    async def send(self, tap, **fields):
        """A tap's reply, whatever it is."""
        return await self.request("/tap/", self.form(tap) | fields, HTMX)

    async def tap(self, tap=None, **fields):
        """A tap that must succeed: by default, the sensible one. Like a script's, it has an id."""
        tap = tap or self.table.next_tap()
        return self.accept(await self.send(tap, id=secrets.token_hex(8), **fields))

    def accept(self, table):
        if table.status != 200 or table.refused:
            raise AssertionError(f"{table.status}: {table.find(r'data-say=(.*)') or table.text}")
        self.table = table
        return table

    async def start(self, tap="new", level="normal", **choices):
        await self.visit()
        await self.tap(tap, level=level, rules="standard", **choices)
        return self

    async def invite(self, guest, **choices):
        await self.start("invite", **choices)
        path = urlsplit(self.table.find(r'id="invite"[^>]* value="([^"]+)"')).path
        await guest.visit(path)
        await guest.visit((await guest.request(path, {"name": ""})).headers["location"])
        await self.refresh()

    async def play_until(self, *phases):
        for _ in range(LONGEST_MATCH):
            if self.table.phase in phases:
                return self.table
            await self.tap()
        raise AssertionError(f"the table never reached {phases}")

    async def listen(self, match=None, path=None):
        connection = await self.connect()
        self._streams.append(connection)
        connection.writer.write(self.message(path or f"/m/{match or self.table.match}/events"))
        async with asyncio.timeout(PATIENCE):
            status, _ = await connection.head(self.cookies)
        return Stream(status, connection)

    def close(self):
        for connections in (self._streams, *self._idle.values()):
            while connections:
                connections.pop().close()


async def mover_first(*friends):
    """Two friends at a live hand, up to date: the one to move, then the other."""
    for friend in friends:
        await friend.refresh()
    return sorted(friends, key=lambda friend: friend.table.phase == "waiting")


async def let_people_watch(first, second):
    """Two players agree. Gives the link's path."""
    await first.tap("watch")
    await second.refresh()
    return urlsplit((await second.tap("watch")).find(r'id="watch"[^>]* value="([^"]+)"')).path
