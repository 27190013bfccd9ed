"""The statements that every tap, poll and tick of the clocks runs, as SQL that is built once.

Building them in the ORM would double the CPU of a tap. Columns and conversions still come from the
models, and everything else uses the ORM. Unlike `Model.save`, `save` here takes no expression such
as `F()`, sends no signal, and never inserts a row.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.utils import timezone

from play.models import Deal, Device, Match, Seat, Seek, Visitor

M = TypeVar("M", bound=Model)


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}


def columns(model: type[Model], alias: str) -> str:
    return ", ".join(f'{alias}."{field.column}"' for field in _fields(model).values())


@lru_cache(maxsize=256)
def _converters(model: type[Model], connection: BaseDatabaseWrapper) -> list[tuple[str, Any, Any]]:
    """What the ORM would pass each value through: the database's converters, then the field's."""
    found = []
    for name, field in _fields(model).items():
        column = field.get_col(model._meta.db_table)
        converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        found += [(name, column, converter) for converter in converters]
    return found


def take(model: type[M], row: Iterator[Any], connection: BaseDatabaseWrapper) -> M:
    """Make an instance of a row's next `columns`."""
    values = dict(zip(_fields(model), row, strict=False))
    for name, column, convert in _converters(model, connection):
        if values[name] is not None:
            values[name] = convert(values[name], column, connection)
    return model.from_db(connection.alias, list(values), list(values.values()))


# These two use named parameters, which Django converts faster for SQLite than `%s`.
SESSION = f"""
    SELECT s.session_data, {columns(Visitor, "v")}, {columns(Device, "d")},
        EXISTS (SELECT 1 FROM play_device o WHERE o.visitor_id = v.id AND o.id <> d.id)
    FROM django_session s
    JOIN play_device d ON d.session_key = s.session_key
    JOIN play_visitor v ON v.id = d.visitor_id
    WHERE s.session_key = %(key)s AND s.expire_date > %(now)s
"""
SEATED = f"""
    SELECT {columns(Match, "m")}, {columns(Seat, "s")}, {columns(Seat, "o")}, {columns(Deal, "d")}
    FROM play_match m
    JOIN play_seat s ON s.match_id = m.id
    JOIN play_seat o ON o.match_id = m.id AND o.id <> s.id
    LEFT JOIN play_deal d ON d.id = s.deal_id
    WHERE m.id = %(match)s AND s.visitor_id = %(visitor)s
"""
HIGHLIGHT = """
    UPDATE play_seat SET highlights = %s, last_tap = %s
    WHERE id = %s AND EXISTS (SELECT 1 FROM play_match m WHERE m.id = %s AND m.version = %s)
"""


def session(key: str) -> tuple[str, Device] | None:
    """A live session's signed data, and its device with the visitor."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        # As text in UTC, which both databases compare rightly. Django's adapter is slow.
        cursor.execute(SESSION, {"key": key, "now": str(timezone.now())})
        found = cursor.fetchone()
    if found is None:
        return None
    row = iter(found)
    signed, visitor = next(row), take(Visitor, row, connection)
    device = take(Device, row, connection)
    device.visitor, device.has_other_devices = visitor, bool(next(row))
    return signed, device


def match_and_seats(visitor_id: str, match_id: str) -> tuple[Match, Seat, Seat, Deal | None] | None:
    """A match, the visitor's seat, the other seat, and the deal on the visitor's screen."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(SEATED, {"match": match_id, "visitor": visitor_id})
        found = cursor.fetchone()
    if found is None:
        return None
    row = iter(found)
    match = take(Match, row, connection)
    seat, other = take(Seat, row, connection), take(Seat, row, connection)
    seat.match = other.match = match
    return match, seat, other, take(Deal, row, connection) if seat.deal_id else None


STAMPS: dict[type[Model], str] = {
    Match: "SELECT id, version, news FROM play_match WHERE id",
    Seek: "SELECT id, version, 0 FROM play_seek WHERE id",
}
DEVICES = """
    SELECT s.match_id, d.id FROM play_seat s JOIN play_device d ON d.visitor_id = s.visitor_id
    WHERE s.match_id
"""
RECORD = """
    SELECT COUNT(*) FILTER (WHERE m.winner = s."index"),
        COUNT(*) FILTER (WHERE m.winner = o."index")
    FROM play_seat s
    JOIN play_seat o ON o.match_id = s.match_id AND o.id <> s.id
    JOIN play_match m ON m.id = s.match_id
    WHERE s.visitor_id = %s AND o.visitor_id = %s AND m.kind = %s
"""
CLOCKS = """
    SELECT EXISTS (SELECT 1 FROM play_match WHERE deadline IS NOT NULL)
        OR EXISTS (SELECT 1 FROM play_jobheartbeat WHERE job = %s AND at IS NOT NULL)
"""


def _among(sql: str, row_ids: Collection[str]) -> list[tuple[Any, ...]]:
    """The rows of a statement that ends with a column, where that is one of the ids."""
    connection, ids = connections[DEFAULT_DB_ALIAS], list(row_ids)
    with connection.cursor() as cursor:
        # One value: both drivers are slow to fill in hundreds, and plan anew for each number.
        if connection.vendor == "postgresql":
            cursor.execute(f"{sql} = ANY(%s)", [ids])
        else:
            cursor.execute(f"{sql} IN (SELECT value FROM json_each(%s))", [json.dumps(ids)])
        return list(cursor.fetchall())


def stamps(model: type[Model], row_ids: Collection[str]) -> dict[str, tuple[int, int]]:
    """The version of each row that is watched, and its count of other news."""
    return {row_id: (version, news) for row_id, version, news in _among(STAMPS[model], row_ids)}


def seated_devices(match_ids: Collection[str]) -> set[tuple[str, str | None]]:
    """Each match with each device of its players."""
    return set(_among(DEVICES, match_ids))


def record(mine: str | None, theirs: str, kind: str) -> tuple[int, int]:
    """The matches of a kind that each of two visitors has won against the other."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(RECORD, [mine, theirs, kind])
        won, lost = cursor.fetchone()
    return won, lost


def clocks_in_use(heartbeat: str) -> bool:
    """Whether any clock runs, or the clocks' heartbeat has yet to be stopped."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(CLOCKS, [heartbeat])
        return bool(cursor.fetchone()[0])


@cache
def _update(model: type[Model], changed: tuple[str, ...], guards: tuple[str, ...]) -> str:
    def equals(names: tuple[str, ...], joiner: str) -> str:
        return joiner.join(f'"{_fields(model)[name].column}" = %s' for name in names)

    table = model._meta.db_table
    return f"UPDATE {table} SET {equals(changed, ', ')} WHERE {equals(guards, ' AND ')}"


def _prepared(row: Model, names: Sequence[str], connection: BaseDatabaseWrapper) -> list[Any]:
    fields = _fields(type(row))
    return [fields[name].get_db_prep_save(getattr(row, name), connection) for name in names]


def save(row: Model, names: Sequence[str], **only_if: int) -> bool:
    """Write some fields of a row if it is still there, with these values; say whether it was."""
    connection = connections[DEFAULT_DB_ALIAS]
    values = [*_prepared(row, names, connection), row.pk, *only_if.values()]
    with connection.cursor() as cursor:
        cursor.execute(_update(type(row), tuple(names), ("id", *only_if)), values)
        return bool(cursor.rowcount)


def save_highlights(seat: Seat, version: int) -> bool:
    """Write a seat's pick and hint, if its match is still at this version."""
    connection = connections[DEFAULT_DB_ALIAS]
    values = _prepared(seat, ("highlights", "last_tap"), connection)
    with connection.cursor() as cursor:
        cursor.execute(HIGHLIGHT, [*values, seat.pk, seat.match_id, version])
        return bool(cursor.rowcount)
