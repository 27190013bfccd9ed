"""The statements that every tap and every poll of the live tables runs, as SQL that is built once.

Building a query in the ORM costs several times what running one of these does, about a third of a
tap. Columns and conversions still come from the models. Everything else uses the ORM.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, Field, JSONField, Model
from django.db.models.base import ModelState
from django.utils import timezone

from play.models import Match, Round, Seat

M = TypeVar("M", bound=Model)


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}


def _columns(model: type[Model], alias: str) -> str:
    return ", ".join(f'{alias}."{field.column}"' for field in _fields(model).values())


SEATED = f"""
    SELECT {_columns(Match, "m")}, {_columns(Seat, "s")},
        {_columns(Seat, "o")}, {_columns(Round, "r")}
    FROM play_match m
    JOIN play_seat s ON s.match_id = m.id
    JOIN play_seat o ON o.match_id = m.id AND o.id <> s.id
    LEFT JOIN play_round r ON r.id = s.round_id
    WHERE m.id = %s AND s.visitor_id = %s
"""
MARK = """
    UPDATE play_seat SET marks = %s
    WHERE id = %s AND EXISTS (SELECT 1 FROM play_match m WHERE m.id = %s AND m.version = %s)
"""
SESSION = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


def session_data(key: str) -> str | None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(SESSION, [key, connection.ops.adapt_datetimefield_value(timezone.now())])
        found = cursor.fetchone()
    return found[0] if found else None


def versions(match_ids: Collection[str]) -> dict[str, int]:
    connection, ids = connections[DEFAULT_DB_ALIAS], list(match_ids)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # One array: psycopg is slow to fill in hundreds of separate values.
            cursor.execute("SELECT id, version FROM play_match WHERE id = ANY(%s)", [ids])
        else:
            marks = ",".join(["%s"] * len(ids))
            cursor.execute(f"SELECT id, version FROM play_match WHERE id IN ({marks})", ids)
        return dict(cursor.fetchall())


@cache
def _named(model: type[Model], kind: type) -> list[str]:
    return [name for name, field in _fields(model).items() if isinstance(field, kind)]


def _take(model: type[M], row: Iterator[Any]) -> M:
    """Make an instance as unpickling does: `__init__` costs more here than the query."""
    values = dict(zip(_fields(model), row, strict=False))
    for name in _named(model, DateTimeField):
        if values[name] and not values[name].tzinfo:
            values[name] = values[name].replace(tzinfo=UTC)
    for name in _named(model, JSONField):
        values[name] = values[name] and json.loads(values[name])
    instance, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(instance).update(values, _state=state)
    return instance


def seated(visitor_id: str, match_id: str) -> tuple[Match, Seat, Seat, Round | None] | None:
    """A match, the visitor's seat, the other seat, and the round on the visitor's screen."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(SEATED, [match_id, visitor_id])
        found = cursor.fetchone()
    if found is None:
        return None
    row = iter(found)
    match, seat, other = _take(Match, row), _take(Seat, row), _take(Seat, row)
    seat.match = other.match = match
    return match, seat, other, _take(Round, row) if seat.round_id else None


@cache
def _update(model: type[Model], changed: tuple[str, ...], guards: tuple[str, ...]) -> str:
    def equals(names: tuple[str, ...], joiner: str) -> str:
        return joiner.join(f'"{_fields(model)[name].column}" = %s' for name in names)

    table = model._meta.db_table
    return f"UPDATE {table} SET {equals(changed, ', ')} WHERE {equals(guards, ' AND ')}"


def save(row: Model, names: Sequence[str], **only_if: int) -> bool:
    """Write some fields of a row if it is still there, with these values; say whether it was."""
    connection, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row))
    values = [fields[name].get_db_prep_save(getattr(row, name), connection) for name in names]
    with connection.cursor() as cursor:
        sql = _update(type(row), tuple(names), ("id", *only_if))
        cursor.execute(sql, [*values, row.pk, *only_if.values()])
        return bool(cursor.rowcount)


def save_marks(seat: Seat, version: int) -> bool:
    """Write a seat's pick and hint, if its match is still at this version."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(MARK, [json.dumps(seat.marks), seat.pk, seat.match_id, version])
        return bool(cursor.rowcount)
