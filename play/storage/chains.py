"""Several updates as one statement, of which each is made only if the one before found a row.

On PostgreSQL that is one trip to the server. On SQLite the write lock is taken and freed in one
call, where a transaction would hold it while its thread waits, again and again, for Python's lock.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from django.db import OperationalError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

Update = tuple[str, list[Any]]
"""SQL that ends with its WHERE clause, and its values."""


def run(connection: BaseDatabaseWrapper, *chain: Update) -> bool:
    """Say whether the first found a row."""
    updates = tuple(sql for sql, _ in chain)
    values = [value for _, its_values in chain for value in its_values]
    if len(updates) > 1 and connection.vendor == "sqlite":
        return _fire(connection, _trigger(updates), values)
    with connection.cursor() as cursor:
        cursor.execute(_with_steps(updates) if len(updates) > 1 else updates[0], values)
        return bool(cursor.rowcount)


@cache
def _with_steps(updates: tuple[str, ...]) -> str:
    steps = [f"{sql} AND EXISTS (TABLE step{n}) RETURNING 1" for n, sql in enumerate(updates)]
    named = ", ".join(f"step{n} AS ({sql})" for n, sql in enumerate(["SELECT 1", *steps]))
    return f"WITH {named} TABLE step1"


class Trigger(NamedTuple):
    """SQLite's form of a stored procedure: a row inserted into a view is the arguments."""

    name: str
    definition: tuple[str, ...]
    call: str


@cache
def _trigger(updates: tuple[str, ...]) -> Trigger:
    name = f"chain_{abs(hash(updates))}"
    body = f"{updates[0]}; " + " ".join(f"{sql} AND changes() > 0;" for sql in updates[1:])
    arguments = [f"value{n}" for n in range(body.count("%s"))]
    body %= tuple(f"new.{each}" for each in arguments)
    # Temporary ones belong to the connection, so the database's file never holds them.
    definition = (
        f"CREATE TEMP VIEW {name} AS SELECT {', '.join(f'NULL AS {each}' for each in arguments)}",
        f"CREATE TEMP TRIGGER on_{name} INSTEAD OF INSERT ON {name} BEGIN {body} END",
    )
    call = f"INSERT INTO {name} VALUES ({', '.join('%s' for _ in arguments)})"
    return Trigger(name, definition, call)


def _fire(connection: BaseDatabaseWrapper, trigger: Trigger, values: Sequence[Any]) -> bool:
    def call() -> bool:
        with connection.cursor() as cursor:
            before: int = connection.connection.total_changes
            cursor.execute(trigger.call, values)
            return bool(connection.connection.total_changes > before)

    try:
        return call()
    except OperationalError as error:
        if str(error) != f"no such table: {trigger.name}":
            raise
    _define(connection, trigger)
    return call()


def _define(connection: BaseDatabaseWrapper, trigger: Trigger) -> None:
    """Both or neither: a view without its trigger would refuse every move on this connection."""
    with transaction.atomic(), connection.cursor() as cursor:
        for statement in trigger.definition:
            cursor.execute(statement)
