"""The one limiter: a key, a count and a period. It counts in the database, so for all servers."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from play.models import RateLimitHit
from play.models.tokens import token_for
from play.site.refusals import TooManyError
from play.site.storage.locks import lock_names

HOUR = timedelta(hours=1)

TOO_MANY_STARTS = _(
    "You have started %(most)s matches within an hour, which is the limit, so please try "
    "again later."
)
TOO_MANY_STARTS_NEARBY = _(
    "Too many matches have been started from your network within an hour, so please try "
    "again later."
)
TOO_MANY_NEWCOMERS = _(
    "Too many new browsers have come from your network within an hour, so start a game "
    "first or try again later."
)


class Limit(NamedTuple):
    name: str
    """Of up to 24 characters. It is stored with each hit."""
    refusal: str | Promise
    who: str
    """A visitor's id, a browser's cookie, or a network address."""
    most: int
    period: timedelta = HOUR


def _key(who: str) -> str:
    return token_for("limits", who)


def require(*limits: Limit) -> None:
    """Refuse if any of them has been reached."""
    counting = RateLimitHit.objects.filter(expires__gt=timezone.now())
    for each in limits:
        if counting.filter(key=_key(each.who), limit=each.name).count() >= each.most:
            raise TooManyError(each.refusal, most=each.most)


def spend(*limits: Limit) -> None:
    """Count one use against each limit, or refuse and count none."""
    now = timezone.now()
    hits = [
        RateLimitHit(key=_key(each.who), limit=each.name, expires=now + each.period)
        for each in limits
    ]
    with transaction.atomic():
        lock_names(hit.key for hit in hits)
        require(*limits)
        forget_expired()
        RateLimitHit.objects.bulk_create(hits)


def forget_expired() -> None:
    RateLimitHit.objects.filter(expires__lte=timezone.now()).delete()


def forget(visitor_ids: list[str]) -> None:
    RateLimitHit.objects.filter(key__in=[_key(each) for each in visitor_ids]).delete()


def spend_start(visitor_id: str, address: str) -> None:
    spend(
        Limit("TOO_MANY_STARTS", TOO_MANY_STARTS, visitor_id, settings.STARTS_PER_VISITOR),
        Limit(
            "TOO_MANY_STARTS_NEARBY", TOO_MANY_STARTS_NEARBY, address, settings.STARTS_PER_ADDRESS
        ),
    )


def spend_newcomer(address: str) -> None:
    """For a visitor made to save something. It is counted apart, so that it stops no game."""
    spend(Limit("TOO_MANY_NEWCOMERS", TOO_MANY_NEWCOMERS, address, settings.STARTS_PER_ADDRESS))
