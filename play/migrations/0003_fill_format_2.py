"""Stores each match's kind, turns words into codes, and moves settings from session to visitor."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.core import signing
from django.db import migrations

BATCH = 500
SESSION_AGE = timedelta(days=401)


class TrustingSigner(signing.Signer):
    """Reads our own rows without their key, so that starting with a wrong one loses nothing."""

    def unsign(self, signed_value: str) -> str:
        return signed_value.rsplit(":", 2)[0]


def batches(rows: Any) -> Iterator[list[Any]]:
    batch = list(rows.order_by("pk")[:BATCH])
    while batch:
        yield batch
        batch = list(rows.filter(pk__gt=batch[-1].pk).order_by("pk")[:BATCH])


def coded(winner: int | None, points: int, words: str) -> list[Any]:
    outcome, _, multiplier = words.partition(" ×")
    return [winner, points, outcome.replace(" ", "-"), int(multiplier or 1)]


def fill_matches(apps: Any, schema_editor: Any) -> None:
    matches, seats = (apps.get_model("play", name).objects for name in ("Match", "Seat"))
    matches.filter(pk__in=seats.exclude(level="").values("match")).update(kind="computer")
    matches.exclude(practice_of="").update(kind="practice")
    matches.update(format=2)
    for batch in batches(matches.only("pad")):
        for match in batch:
            match.pad = [coded(*line) for line in match.pad]
        matches.bulk_update(batch, ["pad"])
    for batch in batches(seats.filter(highlights__has_key="reason")):
        for seat in batch:
            del seat.highlights["reason"]
        seats.bulk_update(batch, ["highlights"])


def fill_visitors(apps: Any, schema_editor: Any) -> None:
    visitors, device = apps.get_model("play", "Visitor").objects, apps.get_model("play", "Device")
    sessions = apps.get_model("sessions", "Session").objects
    for batch in batches(visitors):
        found = sessions.in_bulk([visitor.session_key for visitor in batch])
        for visitor in batch:
            visitor.last_visit = visitor.counting_since
            if session := found.get(visitor.session_key):
                kept = TrustingSigner().unsign_object(session.session_data)
                visitor.settings, visitor.table = kept.get("preferences", {}), kept.get("table", "")
                visitor.last_visit = session.expire_date - SESSION_AGE
        visitors.bulk_update(batch, ["settings", "table", "last_visit"])
        device.objects.bulk_create(
            [
                device(visitor=each, session_key=each.session_key, last_visit=each.last_visit)
                for each in batch
            ],
            ignore_conflicts=True,
        )


class Migration(migrations.Migration):
    dependencies = [("play", "0002_kinds_and_devices")]

    operations = [migrations.RunPython(fill_matches), migrations.RunPython(fill_visitors)]
