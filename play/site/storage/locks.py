"""Taking locks, and limiting how long they are waited for. SQLite has one for all writers."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import Error, OperationalError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import QuerySet

MOMENT_MS = 50
POSTGRES_TIMEOUTS = {"lock_timeout": "2s", "idle_in_transaction_session_timeout": "10s"}
"""A tap that waits for a lock holds a thread, which others queue for only five seconds."""
LOCK_NOT_AVAILABLE = "55P03"


def lock(rows: QuerySet[Any]) -> int:
    """Count and lock rows, in one order for everybody. On SQLite the transaction is the lock."""
    return len(rows.select_for_update().order_by("pk").values_list("pk"))


def lock_names(names: Iterable[str]) -> None:
    """Like `lock`, for what has no row, such as a network address."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            for name in sorted(names):
                cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


@contextmanager
def unless_locked() -> Iterator[None]:
    """For a write that can be left until another time: it waits a moment, and is then skipped."""
    if connection.vendor != "sqlite":
        yield
        return
    try:
        with waiting_at_most(MOMENT_MS):
            yield
    except OperationalError as error:
        if not is_lock_timeout(error):
            raise


@contextmanager
def waiting_at_most(milliseconds: int) -> Iterator[None]:
    """For each lock that the block needs."""
    if connection.vendor == "sqlite":
        show, change = "PRAGMA busy_timeout", "PRAGMA busy_timeout = {}"
    else:
        show, change = "SHOW lock_timeout", "SET lock_timeout = '{}'"
    with connection.cursor() as cursor:
        cursor.execute(show)
        (usual,) = cursor.fetchone()
        cursor.execute(change.format(milliseconds))
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute(change.format(usual))


def is_lock_timeout(error: Error) -> bool:
    if connection.vendor == "sqlite":
        return getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
    return getattr(error.__cause__, "sqlstate", None) == LOCK_NOT_AVAILABLE


def set_timeouts(connection: BaseDatabaseWrapper, **signal: object) -> None:
    """PostgreSQL would wait for ever for a stalled transaction. A host's own time-outs stand.

    They are not connection options: a migration must have none, and pgbouncer refuses those.
    """
    if connection.vendor != "postgresql":
        return
    unless_set = "SELECT set_config(%s, %s, false) WHERE current_setting(%s) = '0'"
    with connection.cursor() as cursor:
        for name, value in POSTGRES_TIMEOUTS.items():
            cursor.execute(unless_set, [name, value, name])


def checkpoint() -> None:
    """Move SQLite's `-wal` file into the database, and empty it: it still holds what was deleted.

    While a backup is reading, this gives up rather than hold taps back.
    """
    if connection.vendor == "sqlite":
        with waiting_at_most(MOMENT_MS), connection.cursor() as cursor:
            # The first does the copying without the write lock, which the second needs.
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def close_failed_cursors(connection: BaseDatabaseWrapper, **signal: object) -> None:
    if connection.vendor == "sqlite" and _close_on_failure not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _close_on_failure)


def _close_on_failure(execute: Callable[..., object], *query: Any) -> object:
    """Django leaves the cursor of a failed BEGIN open, for the garbage collector to find.

    The collector may run in any thread, which must then wait while this one waits for the lock.
    """
    try:
        return execute(*query)
    except OperationalError:
        query[-1]["cursor"].close()
        raise


@contextmanager
def one_slice() -> Iterator[None]:
    """One transaction of a long job, and then a rest.

    SQLite keeps no queue: those who wait for its lock only try again now and then, and would never
    find it free between one slice and the next.
    """
    with transaction.atomic():
        began = time.monotonic()
        yield
    if connection.vendor == "sqlite":
        time.sleep(2 * (time.monotonic() - began))
