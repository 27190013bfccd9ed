"""My mistakes: finding a visitor's costliest decisions, and bringing back one that is missed."""

from contextlib import suppress

from django.db.models import F
from django.utils import timezone

from play.models import OwnMistake, Sifting
from play.models.puzzles import MISTAKE_RETURNS_AFTER
from play.queries import puzzles
from play.services import appraisals
from play.services.refusals import StaleError, unless_overtaken
from play.storage.played import PlayedHand

MOST_A_DEAL = 3


def sift_some(visitor_id: str) -> None:
    """Have the coach search the latest deals that it has not."""
    for deal, seat in appraisals.first_of(puzzles.unsifted(visitor_id)):
        found = PlayedHand.of(deal.match, deal, seat).mistakes()
        with suppress(StaleError), unless_overtaken():
            sifting = Sifting.objects.create(visitor_id=visitor_id, deal=deal)
            OwnMistake.objects.bulk_create(
                OwnMistake(sifting=sifting, step=each.step, cost=each.cost, due=timezone.now())
                for each in found[:MOST_A_DEAL]
            )


def answered(mistake_id: int, right: bool) -> None:
    mistake = OwnMistake.objects.filter(pk=mistake_id)
    if right:
        mistake.update(due=None)
    else:
        mistake.update(due=timezone.now() + MISTAKE_RETURNS_AFTER, misses=F("misses") + 1)
