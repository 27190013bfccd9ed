"""The one limiter: a key, a count and a period. It counts in the database, so for all servers."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from play.models import Use
from play.models.tokens import token_for
from play.services.refusals import TooManyError, Why
from play.storage.locks import lock_names

HOUR = timedelta(hours=1)


class Limit(NamedTuple):
    why: Why
    """The refusal at the limit, which is also its name."""
    who: str
    """A visitor's id, a browser's cookie, or a network address."""
    most: int
    period: timedelta = HOUR


def _key(who: str) -> str:
    return token_for("limits", who)


def require(*limits: Limit) -> None:
    """Refuse if any of them has been reached."""
    counting = Use.objects.filter(expires__gt=timezone.now())
    for each in limits:
        if counting.filter(key=_key(each.who), limit=each.why.name).count() >= each.most:
            raise TooManyError(each.why, most=each.most)


def spend(*limits: Limit) -> None:
    """Count one use against each limit, or refuse and count none."""
    now = timezone.now()
    uses = [
        Use(key=_key(each.who), limit=each.why.name, expires=now + each.period) for each in limits
    ]
    with transaction.atomic():
        lock_names(use.key for use in uses)
        require(*limits)
        forget_expired()
        Use.objects.bulk_create(uses)


def forget_expired() -> None:
    Use.objects.filter(expires__lte=timezone.now()).delete()


def forget(visitor_ids: list[str]) -> None:
    Use.objects.filter(key__in=[_key(each) for each in visitor_ids]).delete()


def spend_start(visitor_id: str, address: str) -> None:
    spend(
        Limit(Why.TOO_MANY_STARTS, visitor_id, settings.STARTS_PER_VISITOR),
        Limit(Why.TOO_MANY_STARTS_NEARBY, address, settings.STARTS_PER_ADDRESS),
    )


def spend_newcomer(address: str) -> None:
    """For a visitor made to save something. It is counted apart, so that it stops no game."""
    spend(Limit(Why.TOO_MANY_NEWCOMERS, address, settings.STARTS_PER_ADDRESS))
