"""Whether a tap would be saved. A full disk still answers reads, so only a write can tell."""

import secrets
import time
from datetime import UTC, datetime
from functools import lru_cache

from django.contrib.sessions.models import Session
from django.db import Error

from play.models import Match
from play.storage.locks import unless_locked

PROBE_BYTES = 32 * 1024
"""More than any tap writes, so that it fits in no gap that a tap would not."""
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def fault() -> str:
    """What is wrong, if anything is."""
    try:
        Match.objects.exists()
    except Error:
        return "the database is not answering"
    try:
        _write_once_in(int(time.monotonic()))
    except Error:
        return "the database cannot be written to: is its disk full?"
    return ""


@lru_cache(maxsize=1)
def _write_once_in(second: int) -> None:
    """Anyone may ask, so a success stands for a second. The row is a session that has expired."""
    with unless_locked():
        key, filling = secrets.token_hex(8), secrets.token_hex(PROBE_BYTES // 2)
        Session.objects.create(pk=key, session_data=filling, expire_date=LONG_AGO).delete()
