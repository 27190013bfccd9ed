"""The few set phrases that one player can send another. Nothing typed ever passes between them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from play.site.refusals import MalformedError
from play.site.services import limits
from play.table.refusals import NOT_A_MOVE, TOO_MANY_PHRASES
from play.table.services.commits import nudge, save_seat
from play.table.storage.seated import SeatedMatch

PHRASES = ("good-luck", "well-played", "thanks")
MOST, PERIOD = 4, timedelta(minutes=5)


def say(seated: SeatedMatch, phrase: str) -> SeatedMatch:
    seat = seated.seat
    if phrase not in PHRASES:
        raise MalformedError(NOT_A_MOVE)
    limits.spend(
        limits.Limit("TOO_MANY_PHRASES", TOO_MANY_PHRASES, seat.visitor_id or "", MOST, PERIOD)
    )
    seat.phrase, seat.phrase_at = phrase, timezone.now()
    with transaction.atomic():
        nudge(seated.match.pk)
        save_seat(seat, "phrase", "phrase_at")
    return seated
