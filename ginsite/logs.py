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


def hide_visitors_text(record: logging.LogRecord) -> bool:
    """Django quotes what was wrong with a bad request, such as its Host. Name only the cause."""
    request = getattr(record, "request", None)
    if not isinstance(request, HttpRequest):
        return True
    if record.exc_info and 400 <= getattr(record, "status_code", 0) < 500:
        cause = type(record.exc_info[1]).__name__
    elif record.name == "django.security.csrf" and isinstance(record.args, tuple):
        cause = str(record.args[0]).partition(" - ")[0]
    else:
        return True
    record.msg, record.args = "Refused (%s): %s", (cause, route_name(request.path))
    record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


def shorten_database_errors(record: logging.LogRecord) -> bool:
    """Every request then fails alike, and its traceback says nothing that the cause does not."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, OperationalError | InterfaceError):
        record.msg = f"{record.getMessage()}: {' '.join(str(error).split())}"
        record.args = record.exc_info = None
    return True
