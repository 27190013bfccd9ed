"""The hot path reads and writes every kind of field as the ORM does, on either database."""

from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

import pytest
from django.db import connection, connections, models
from django.test.utils import isolate_apps

from play.models import Deal, Device, Match, Seat, Visitor
from play.site.storage import prepared_sql
from tests.site.deals import KNOCK, OUT

SAMPLES = {
    models.BigIntegerField: 2**40,
    models.BooleanField: True,
    models.DateField: date(2026, 2, 3),
    models.DateTimeField: datetime(2026, 2, 3, 4, 5, 6, 7, UTC),
    models.DecimalField: Decimal("12.50"),
    models.DurationField: timedelta(minutes=3, microseconds=4),
    models.FloatField: 0.25,
    models.GenericIPAddressField: "192.0.2.1",
    models.JSONField: {"a": [1, None, "é"]},
    models.TextField: "Zoë",
    models.TimeField: time(4, 5, 6),
    models.UUIDField: UUID(int=7),
}


def values(row):
    found = [getattr(row, field.attname) for field in row._meta.fields]
    return [(type(value), value) for value in found]


def read(model):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {prepared_sql.columns(model, 't')} FROM {model._meta.db_table} t")
        return prepared_sql.take(model, iter(cursor.fetchone()), connections["default"])


@pytest.mark.django_db(transaction=True)
@isolate_apps("play")
def test_a_field_that_no_model_has_yet():
    digits = {models.DecimalField: {"max_digits": 5, "decimal_places": 2}}
    fields = {kind.__name__.lower(): kind(null=True, **digits.get(kind, {})) for kind in SAMPLES}
    model = type("Everything", (models.Model,), {"__module__": "play.models", **fields})
    with connection.schema_editor() as editor:
        editor.create_model(model)
    try:
        row = model.objects.create()
        assert values(read(model)) == values(model.objects.get())
        vars(row).update(zip(fields, SAMPLES.values(), strict=True))
        assert prepared_sql.save(row, list(fields))
        assert values(read(model)) == values(model.objects.get()) == values(row)
    finally:
        with connection.schema_editor() as editor:
            editor.delete_model(model)


def test_every_field_that_a_tap_reads(me, dealer):
    dealer.stack(KNOCK)
    me.new_game().press("Hint").play(OUT)
    _, device = prepared_sql.session(me.client.cookies["gin_session"].value)
    rows = [device, device.visitor, *prepared_sql.match_and_seats(device.visitor_id, me.match_id)]
    assert [type(row) for row in rows] == [Device, Visitor, Match, Seat, Seat, Deal]
    for row in rows:
        assert values(row) == values(type(row).objects.get(pk=row.pk))


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_guarded_write_is_made_only_at_its_version(me, overtaken):
    me.new_game()
    match = Match.objects.get()
    match.news = 7
    assert prepared_sql.save(match, ["news"], version=match.version - overtaken) != overtaken
    assert (Match.objects.get().news == 7) != overtaken
