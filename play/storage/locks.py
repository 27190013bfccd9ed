"""SQLite has one write lock for everybody. These keep it from holding anyone up for long."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import QuerySet

MOMENT_MS = 50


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
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {MOMENT_MS}")
        try:
            yield
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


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
