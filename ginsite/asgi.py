"""One server process: Django as WSGI on a few threads, with the live stream beside it.

Django's own ASGI mode doubles the CPU of a tap, and holds a thread and a database connection for
each open stream.
"""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from ginsite.cli import prepare_environment

THREADS = 2
"""One works while the other waits for the database. More only fight over Python's lock."""

prepare_environment()
django_site = get_wsgi_application()
# Django would leave the views, and so the engine, for the first visitor to wait for.
import_module(settings.ROOT_URLCONF)

# These import models, which need Django to be set up.
from ginsite.server.bridge import Bridge  # noqa: E402
from play.views import lanes, stream  # noqa: E402

quick, slow = Bridge(django_site, THREADS), Bridge(django_site, THREADS)
streams = stream.Streams()


async def application(scope: Any, receive: Any, send: Any) -> None:
    if found := stream.ROUTE.fullmatch(scope["path"]):
        await streams.serve(found[1], scope, receive, send)
    else:
        await (slow if lanes.is_slow(scope["path"]) else quick)(scope, receive, send)
