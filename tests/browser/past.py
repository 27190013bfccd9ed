"""Finished matches, put straight into a running server's SQLite file."""

import json
import secrets
from datetime import UTC, datetime, timedelta

from tests.browser.staging import insert, transaction
from tests.support.played import LONG_MATCH, hands_played_by


def store_match(visitor, hands, *, like="easy", days_ago=0, seed=0):
    """An abandoned match against Normal, played as a level would. Gives its address."""
    played, match_id = hands_played_by(like, hands, seed), secrets.token_hex(12)
    then = (datetime.now(UTC) - timedelta(days_ago)).strftime("%Y-%m-%d %H:%M:%S.%f")
    with transaction(visitor.server) as db:
        earlier = "UPDATE play_visitor SET counting_since = MIN(counting_since, ?) WHERE id = ?"
        db.execute(earlier, [then, visitor.id])
        insert(
            db,
            "play_match",
            id=match_id,
            format=2,
            kind="computer",
            series=match_id,
            rules=json.dumps(LONG_MATCH),
            status="abandoned",
            pad=json.dumps([line for _, line in played]),
            started_at=then,
            moved_at=then,
        )
        for number, (columns, _) in enumerate(played, 1):
            row = columns | {name: json.dumps(columns[name]) for name in ("habits", "result")}
            insert(db, "play_deal", match_id=match_id, number=number, finished_at=then, **row)
        for index, seat in enumerate(({"visitor_id": visitor.id}, {"level": "normal"})):
            insert(db, "play_seat", match_id=match_id, index=index, highlights="{}", **seat)
    return f"/m/{match_id}/"
