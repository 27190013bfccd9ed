"""Keeps the log readable when the database is away."""

import logging

from django.db import InterfaceError, OperationalError


def shorten_database_errors(record: logging.LogRecord) -> bool:
    """Every request then fails alike, and its traceback says nothing that the cause does not."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, OperationalError | InterfaceError):
        record.msg = f"{record.getMessage()}: {' '.join(str(error).split())}"
        record.args = record.exc_info = None
    return True
