"""One server process: Django as WSGI on a few threads, with the live stream beside it.

Django's own ASGI mode doubles the CPU of a tap, and holds a thread and a database connection for
each open stream.
"""

from importlib import import_module
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from ginsite.cli import prepare_environment

THREADS = 4

prepare_environment()
site = WSGIMiddleware(cast(Any, get_wsgi_application()), workers=THREADS)
# Django would leave the views, and so the engine, for the first visitor to wait for.
import_module(settings.ROOT_URLCONF)

from play import stream  # noqa: E402 (its models need Django to be set up)

streams = stream.Streams()


async def application(scope: Any, receive: Any, send: Any) -> None:
    if found := stream.ROUTE.fullmatch(scope["path"]):
        await streams.serve(found[1], scope, receive, send)
    elif (body := await _body(scope, receive)) is not None:

        async def received() -> Any:
            return {"type": "http.request", "body": body}

        await site(scope, received, send)


async def _body(scope: Any, receive: stream.Receive) -> bytes | None:
    """Wait for it here, or a few stalled phones would hold every thread. None if they hang up."""
    length = int(dict(scope["headers"]).get(b"content-length", 0))
    if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return b""  # The site refuses it by its stated length.
    body = b""
    while len(body) < length:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message["body"]
    return body
