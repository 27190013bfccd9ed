"""Answers an ASGI request with a WSGI application, in one trip to a thread.

General adapters such as a2wsgi stream both ways, which takes five trips between the thread and the
event loop for each tap. Here a request and its reply are each passed whole.
"""

import asyncio
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from play.views.stream import Message, Receive, Send

FORM_TYPE = re.compile(r"[\w/+.-]*(; *boundary=[^;]*)?")
"""Without its charset: the site reads UTF-8, and Django raises on some others."""


class Bridge:
    def __init__(self, site: WSGIApplication, threads: int) -> None:
        self._site, self._threads = site, ThreadPoolExecutor(threads, "site")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if (body := await _body(scope, receive)) is not None:
            loop = asyncio.get_running_loop()
            for message in await loop.run_in_executor(self._threads, self._answer, scope, body):
                await send(message)

    def _answer(self, scope: Message, body: bytes) -> tuple[Message, Message]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        reply: Any = self._site(_environ(scope, body), start_response)
        try:
            return start, {"type": "http.response.body", "body": b"".join(reply)}
        finally:
            reply.close()


async def _body(scope: Message, receive: Receive) -> bytes | None:
    """Wait for it here, or a few stalled phones would hold every thread. None if they hang up.

    One that is too long is left unfinished, and the site refuses it by its length.
    """
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    body, more = b"", int(dict(scope["headers"]).get(b"content-length", 0)) <= limit
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body, more = body + message["body"], message["more_body"]
    return body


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
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        # X_Forwarded_Proto would otherwise pass for the X-Forwarded-Proto that a proxy vouches for.
        if b"_" in name:
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
        earlier = f"{found[key]}{'; ' if name == b'cookie' else ','}" if key in found else ""
        found[key] = earlier + value.decode("latin-1")
    found.setdefault("CONTENT_LENGTH", str(len(body)))  # A chunked body states none.
    if kind := FORM_TYPE.match(found.get("CONTENT_TYPE", "")):
        found["CONTENT_TYPE"] = kind[0]
    return found
