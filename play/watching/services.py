"""Agreeing to be watched, ending it, and counting the watchers."""

import os
from collections import Counter
from collections.abc import Mapping
from datetime import timedelta
from functools import cache

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from play.models import Audience, Gallery, Match, new_token
from play.site.refusals import MissingError, RefusedError, TooManyError
from play.site.services import limits
from play.site.storage.locks import lock
from play.table.refusals import NOT_AT_THIS_TABLE
from play.table.services.commits import nudge, save_seat
from play.table.storage.seated import PRESENCE, SeatedMatch
from play.watching import queries

MOST_WATCHERS = 500
MOST_ASKS, ASKING_PERIOD = 5, timedelta(minutes=10)

FULL = gettext_lazy(
    "This match has %(most)s people watching, which is the limit, so please try again later."
)
TOO_MANY_ASKS = gettext_lazy("You have asked that several times, so please wait a few minutes.")


def offers_link(seated: SeatedMatch) -> bool:
    match = seated.match
    return match.traits.watch_link and match.was_dealt and seated.other.visitor_id is not None


def agree(seated: SeatedMatch) -> SeatedMatch:
    """The first player to press asks, and the second makes the link."""
    if not offers_link(seated):
        raise RefusedError(NOT_AT_THIS_TABLE)
    match, seat = seated.match, seated.seat
    with transaction.atomic():
        # This locks the match, so two players who press at once take turns.
        nudge(match.pk)
        if (gallery := queries.of_match(match.pk)) is None:
            who = seat.visitor_id or ""
            limits.spend(limits.Limit("WATCH_ASKS", TOO_MANY_ASKS, who, MOST_ASKS, ASKING_PERIOD))
            Gallery.objects.create(match=match, access=Gallery.Access.ASKED, asked_by=seat.index)
        elif gallery.asked_by != seat.index:
            Gallery.objects.filter(pk=gallery.pk).update(access=Gallery.Access.LINK)
        save_seat(seat)
    return seated


def end(seated: SeatedMatch) -> SeatedMatch:
    """Withdraw, decline, or stop the watching. The link never works again."""
    if not seated.match.traits.watch_link:
        raise RefusedError(NOT_AT_THIS_TABLE)
    with transaction.atomic():
        nudge(seated.match.pk)
        # A rematch may have taken the gallery along since this table was read.
        Gallery.objects.filter(match__series=seated.match.series).delete()
        save_seat(seated.seat)
    return seated


def end_all(visitor_ids: list[str]) -> None:
    Gallery.objects.filter(match__seats__visitor__in=visitor_ids).delete()


def follow_rematch(old: Match, new: Match) -> None:
    if gallery := queries.of_match(old.pk):
        Gallery.objects.filter(pk=gallery.pk).update(match=new, rematches=gallery.rematches + 1)


def private_gallery(match_id: str) -> Gallery:
    """For a match whose own feature says who may watch. Its token opens only the stream."""
    if (gallery := queries.of_match(match_id)) is None:
        with transaction.atomic():
            if not lock(Match.objects.filter(pk=match_id)):
                raise MissingError
            private = {"access": Gallery.Access.PRIVATE}
            gallery, _ = Gallery.objects.get_or_create(match_id=match_id, defaults=private)
    return gallery


def require_room(gallery: Gallery) -> None:
    if gallery.watchers >= MOST_WATCHERS:
        raise TooManyError(FULL, most=MOST_WATCHERS)


@cache
def _worker(process_id: int) -> str:
    """A name that no other worker has, on any machine."""
    return new_token()


def places(token: str) -> int | None:
    if not queries.OPEN.filter(pk=token).exists():
        return None
    return MOST_WATCHERS - queries.watchers_elsewhere(token, _worker(os.getpid()))


def count(watchers: Mapping[str, int]) -> None:
    """Note how many streams this worker holds for each gallery."""
    worker, until = _worker(os.getpid()), timezone.now() + PRESENCE
    Audience.objects.bulk_create(
        [Audience(token=it, worker=worker, watchers=watchers[it], until=until) for it in watchers],
        update_conflicts=True,
        unique_fields=["token", "worker"],
        update_fields=["watchers", "until"],
    )


def tell_players() -> None:
    """Add up the workers' counts, and tell each table whose sum has changed."""
    now, rows = timezone.now(), list(Audience.objects.all())
    totals: Counter[str] = Counter()
    for row in rows:
        totals[row.token] += row.watchers if row.until > now else 0
    if not totals:
        return
    galleries = Gallery.objects.filter(pk__in=totals)
    for token, match_id, told in galleries.values_list("pk", "match", "watchers"):
        if told != totals[token]:
            with transaction.atomic():
                nudge(match_id)
                Gallery.objects.filter(pk=token).update(watchers=totals[token])
    # Only now, since these rows are what leads back to a gallery that has emptied.
    if any(row.until <= now for row in rows):
        Audience.objects.filter(until__lte=now).delete()
