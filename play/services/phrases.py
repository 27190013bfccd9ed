"""The few set phrases that one player can send another. Nothing typed ever passes between them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from play.services import limits
from play.services.commits import nudge, save_seat
from play.services.refusals import MalformedError, Why
from play.storage.sitting import Sitting

PHRASES = ("good-luck", "well-played", "thanks")
MOST, PERIOD = 4, timedelta(minutes=5)


def say(sitting: Sitting, phrase: str) -> Sitting:
    seat = sitting.seat
    if phrase not in PHRASES:
        raise MalformedError(Why.NOT_A_MOVE)
    limits.spend(limits.Limit(Why.TOO_MANY_PHRASES, seat.visitor_id or "", MOST, PERIOD))
    seat.phrase, seat.phrase_at = phrase, timezone.now()
    with transaction.atomic():
        nudge(sitting.match.pk)
        save_seat(seat, "phrase", "phrase_at")
    return sitting
