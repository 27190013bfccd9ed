"""Whether a tap would be saved. A full disk still answers reads, so only a write can tell."""

import secrets
import time
from datetime import UTC, datetime
from functools import lru_cache

from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction

from play.models import Deal, Match, Seat
from play.site.storage.locks import MOMENT_MS, is_lock_timeout, waiting_at_most

PROBE_BYTES = 32 * 1024
"""More than any tap writes, so that it fits in no gap that a tap would not."""
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
WAIT_MS = 1000
STALLED_SECONDS = 5
"""Taps queue for this long, so SQLite's one lock may be taken until then without harm."""
LOCKED = "the database is locked: has a transaction stalled?"

_locked_since: float | None = None


def fault() -> str:
    """What is wrong, if anything is."""
    try:
        Match.objects.exists()
    except Error as error:
        return LOCKED if is_lock_timeout(error) else "the database is not answering"
    try:
        _write_once_in(int(time.monotonic()))
    except Error as error:
        if is_lock_timeout(error):
            return LOCKED
        return "the database cannot be written to: is its disk full?"
    return ""


@lru_cache(maxsize=1)
def _write_once_in(second: int) -> None:
    """Anyone may ask, so a success stands for a second."""
    if connection.vendor == "sqlite":
        _write_unless_briefly_locked(second)
    else:
        with waiting_at_most(WAIT_MS):
            _lock_as_a_tap_does()
            _write()


def _write() -> None:
    """The row is a session that has expired."""
    key, filling = secrets.token_hex(8), secrets.token_hex(PROBE_BYTES // 2)
    Session.objects.create(pk=key, session_data=filling, expire_date=LONG_AGO).delete()


def _write_unless_briefly_locked(now: float) -> None:
    global _locked_since
    overdue = _locked_since is not None and now - _locked_since > STALLED_SECONDS
    try:
        with waiting_at_most(WAIT_MS if overdue else MOMENT_MS):
            _write()
    except Error as error:
        if overdue or not is_lock_timeout(error):
            raise
        _locked_since = _locked_since or now
    else:
        _locked_since = None


def _lock_as_a_tap_does() -> None:
    """Fail if one of its tables is locked, or every row of one. A few rows stop few taps."""
    for model in (Match, Seat, Deal):
        rows = model._default_manager.order_by().values("pk")
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {model._meta.db_table} IN ROW EXCLUSIVE MODE")
            if not rows.select_for_update(skip_locked=True, no_key=True)[:1]:
                list(rows.select_for_update(no_key=True)[:1])
