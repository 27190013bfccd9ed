"""Which match against the computer a visitor has in play."""

from play.computer import KIND
from play.models import Match


def computer_series(visitor_id: str, table_id: str) -> str:
    """Where a new match against the computer belongs, when it is asked for at this table.

    A visitor's own series has their id. A merge brings another, which carries on beside it.
    """
    here = Match.objects.filter(pk=table_id, kind=KIND, seats__visitor=visitor_id)
    return (table_id and here.values_list("series", flat=True).first()) or visitor_id


def open_computer_match(visitor_id: str | None, table_id: str = "") -> str | None:
    if visitor_id is None:
        return None
    series = computer_series(visitor_id, table_id)
    playing = Match.objects.filter(series=series, status=Match.Status.PLAYING)
    return playing.values_list("pk", flat=True).first()
