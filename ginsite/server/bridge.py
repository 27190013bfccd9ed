"""Between ASGI and WSGI, with a request and its reply each passed whole.

General adapters such as a2wsgi stream both ways, which takes five trips between the thread and the
event loop for each tap. This takes one.
"""

import asyncio
import re
import sys
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from ginsite.server.stream import Message, Receive, Send

FORM_TYPE = re.compile(r"[\w/+.-]*(; *boundary=[^;]*)?")
"""Without its charset: the site reads UTF-8, and Django raises on some others."""


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes

    async def send(self, send: Send) -> None:
        headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in self.headers
        ]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": self.body})


class TooLargeError(Exception):
    pass


async def read_body(scope: Message, receive: Receive, limit: int) -> bytes:
    """Wait for it here, or a few stalled phones would hold every thread."""
    headers = dict(scope["headers"])
    # The server has checked that this is a number, but it may have more zeros than `int` takes.
    length = int(headers.get(b"content-length", b"").lstrip(b"0") or 0)
    if length > limit:
        raise TooLargeError
    if not length and b"transfer-encoding" not in headers:
        return b""
    body, more = b"", True
    async with asyncio.timeout(settings.BODY_SECONDS):
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body, more = body + message["body"], message["more_body"]
            if len(body) > limit:
                raise TooLargeError
    return body


def answer(site: WSGIApplication, scope: Message, body: bytes) -> Reply:
    head: list[Any] = []
    pieces: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        head[:] = int(status[:3]), headers
        return pieces.append

    reply: Any = site(_environ(scope, body), start_response)
    try:
        pieces.extend(reply)
    finally:
        reply.close()
    return Reply(head[0], head[1], b"".join(pieces))


def _environ(scope: Message, body: bytes) -> WSGIEnvironment:
    host, port = scope["server"]
    found = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if (key := _key(name)) in found:
            found[key] += ("; " if name == b"cookie" else ",") + value.decode("latin-1")
        elif key:
            found[key] = value.decode("latin-1")
    found["CONTENT_LENGTH"] = str(len(body))
    if kind := FORM_TYPE.match(found.get("CONTENT_TYPE", "")):
        found["CONTENT_TYPE"] = kind[0]
    return found


@lru_cache(maxsize=64)
def _key(header: bytes) -> str:
    """What WSGI calls a header, or nothing for one that is dropped."""
    # X_Forwarded_Proto would otherwise pass for the X-Forwarded-Proto that a proxy vouches for.
    if b"_" in header:
        return ""
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
