"""What a visitor can take away: a match's record, and all their data."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from engine.record.write import Played, write
from play.models import Deal, Match
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import players
from play.wording.language import in_english

DOWNLOAD_FORMAT = 1
"""Keys are only ever added, so a program that reads a download keeps working."""


def record(sitting: Sitting, finished: Iterable[Deal]) -> str:
    match, rules = sitting.match, sitting.rules
    played = [
        Played(conversions.round_of(deal, rules), conversions.result_of(deal), deal.salt)
        for deal in finished
    ]
    resigned = None
    if match.status == Match.Status.RESIGNED and match.winner is not None:
        resigned = 1 - match.winner
    seats = sorted((sitting.seat, sitting.other), key=lambda seat: seat.index)
    with in_english():
        return write(rules, [players.in_a_record(seat) for seat in seats], played, resigned)


def download(personal: dict[str, Any], matches: Iterable[dict[str, Any]]) -> Iterator[str]:
    """JSON with a line for each match. Of a long history, only this text is ever all in memory."""
    encode = DjangoJSONEncoder(ensure_ascii=False).encode
    yield encode({"format": DOWNLOAD_FORMAT, **personal, "matches": []}).removesuffix("]}")
    for place, match in enumerate(matches):
        yield (",\n" if place else "\n") + encode(match)
    yield "\n]}\n"
