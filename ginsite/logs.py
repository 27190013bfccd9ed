"""Keeps the log readable, and free of secrets."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest

from ginsite.routes import route_name


def hide_paths(record: logging.LogRecord) -> bool:
    """Django ends each complaint about a request with its path, which may open someone's seat."""
    request = getattr(record, "request", None)
    # For `runserver`'s own lines, it is a socket.
    if isinstance(request, HttpRequest) and record.args and isinstance(record.args, tuple):
        record.args = (*record.args[:-1], route_name(request.path))
    return True


def shorten_database_errors(record: logging.LogRecord) -> bool:
    """Every request then fails alike, and its traceback says nothing that the cause does not."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, OperationalError | InterfaceError):
        record.msg = f"{record.getMessage()}: {' '.join(str(error).split())}"
        record.args = record.exc_info = None
    return True
