"""One server process: Django as WSGI on a few threads, with the live stream beside it.

Django's own ASGI mode doubles the CPU of a tap, and holds a thread and a database connection for
each open stream.
"""

from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from ginsite.cli import prepare_environment

THREADS = 4

prepare_environment()
site = WSGIMiddleware(cast(Any, get_wsgi_application()), workers=THREADS)

from play import stream  # noqa: E402 (its models need Django to be set up)

streams = stream.Streams()


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http" and (found := stream.ROUTE.fullmatch(scope["path"])):
        await streams.serve(found[1], scope, receive, send)
    else:
        await site(scope, receive, send)
