"""What Django does around each request, cut down to what this site needs."""

import select

from django.conf import settings
from django.core.cache import close_caches
from django.core.handlers.base import reset_urlconf
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection, reset_queries


def cut_down() -> None:
    request_finished.disconnect(close_caches)  # There are none.
    request_finished.disconnect(reset_urlconf)  # Every request has the same routes.
    if not settings.DEBUG:
        request_started.disconnect(reset_queries)  # None are logged.
    # Connections are kept for good, and SQLite's cannot be lost.
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_old_connections)
    if connection.vendor == "postgresql":
        request_started.connect(_drop_a_dead_connection)


def _drop_a_dead_connection(**signal: object) -> None:
    """Django's check is a trip to the database. A line that is open and quiet needs none."""
    line = connection.connection
    if line is not None and (line.closed or _has_news(line.fileno())):
        close_old_connections()


def _has_news(socket: int) -> bool:
    watch = select.poll()
    watch.register(socket, select.POLLIN)
    return bool(watch.poll(0))
