"""Copies a database's one finished match many times, in SQL: playing them would take hours.

python -m tests.benchmarks.fill SESSION_KEY MATCHES HANDS

The session's visitor gets enough of the copies to have played HANDS hands.
"""

import json
import sys
from math import ceil

import django
from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

MATCHES_A_VISITOR = 10


def copy(cursor, model, source, **replaced):
    """Insert each of the model's rows again for every row of `source`, which is called `c`."""
    meta, quote = apps.get_model(model)._meta, connection.ops.quote_name
    columns = [each.column for each in meta.concrete_fields if not each.auto_created]
    values = ", ".join(replaced.get(name, f"t.{quote(name)}") for name in columns)
    cursor.execute(
        f"INSERT INTO {meta.db_table} ({', '.join(map(quote, columns))}) "
        f"SELECT {values} FROM {source} c CROSS JOIN {meta.db_table} t"
    )


def fill(veteran, matches, own):
    from play.models import new_token

    others = [new_token() for _ in range(ceil((matches - own) / MATCHES_A_VISITOR))]
    owners = [veteran] * own + (others * MATCHES_A_VISITOR)[: matches - own]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE people (id text)")
        cursor.executemany("INSERT INTO people VALUES (%s)", [[each] for each in others])
        cursor.execute("CREATE TEMPORARY TABLE copies (id text, owner text)")
        cursor.executemany(
            "INSERT INTO copies VALUES (%s, %s)", [(new_token(), each) for each in owners]
        )
        copy(cursor, "sessions.Session", "people", session_key="c.id")
        copy(cursor, "play.Visitor", "people", id="c.id")
        copy(cursor, "play.Device", "people", id="c.id", session_key="c.id", visitor_id="c.id")
        copy(cursor, "play.Match", "copies", id="c.id", series="c.owner")
        copy(cursor, "play.Deal", "copies", match_id="c.id")
        owner = "CASE WHEN t.visitor_id IS NOT NULL THEN c.owner END"
        copy(cursor, "play.Seat", "copies", match_id="c.id", visitor_id=owner, deal_id="NULL")
    # What a database of this age would have done long ago, and must not do while it is timed.
    settle = {
        "postgresql": ["VACUUM ANALYZE", "CHECKPOINT"],
        "sqlite": ["PRAGMA wal_checkpoint(TRUNCATE)"],
    }
    with connection.cursor() as cursor:
        for statement in settle[connection.vendor]:
            cursor.execute(statement)


def statistics_queries(session_key):
    client = Client()
    client.cookies["gin_session"] = session_key
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/statistics/").status_code == 200
    return len(queries)


def main(session_key, matches, hands):
    django.setup()
    from play.models import Deal, Match, Visitor

    veteran, before = Visitor.objects.get().pk, statistics_queries(session_key)
    own = ceil(int(hands) / Deal.objects.count())
    fill(veteran, max(int(matches) - 1, own), own)
    return {
        "matches": Match.objects.count(),
        "own matches": own + 1,
        "hands": Deal.objects.filter(match__seats__visitor=veteran).count(),
        "queries": [before, statistics_queries(session_key)],
    }


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
