"""Changes to one club are made one at a time.

Locks are taken in this order: the club, its matches, the night. A match that ends takes the last
two, and so never waits for the club.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext_lazy

from play.models import Club, ClubTable, Match, Member, Night
from play.site.refusals import MissingError, RefusedError, StaleError
from play.site.storage.locks import lock

ORGANISERS_ONLY = gettext_lazy("Only an organiser can do that.")
CHANGED_MEANWHILE = gettext_lazy("The club changed at that very moment, so please try again.")


@contextmanager
def changing(club_id: str) -> Iterator[None]:
    try:
        with transaction.atomic():
            if not Club.objects.filter(pk=club_id).update(version=F("version") + 1):
                raise MissingError
            yield
    except (IntegrityError, StaleError):
        # A visitor has just been erased, or merged into another.
        raise RefusedError(CHANGED_MEANWHILE) from None


@contextmanager
def as_member(me: Member) -> Iterator[None]:
    """`me` is read again under the lock, since another organiser may just have changed it."""
    with changing(me.club_id):
        if not reread(me).is_current:
            raise MissingError
        yield


@contextmanager
def as_organiser(me: Member) -> Iterator[None]:
    with as_member(me):
        require_organiser(me)
        yield


def require_organiser(me: Member) -> None:
    if not me.organiser:
        raise RefusedError(ORGANISERS_ONLY)


def reread(member: Member) -> Member:
    try:
        member.refresh_from_db(fields=["visitor", "name", "status", "organiser"])
    except Member.DoesNotExist:
        raise MissingError from None
    return member


def lock_results(night_id: str, tables: QuerySet[ClubTable] | None = None) -> None:
    """Before a result is changed: lock the matches of these tables, and then the night."""
    if tables is not None:
        lock(Match.objects.filter(pk__in=tables.values("match")))
    Night.objects.filter(pk=night_id).update(version=F("version") + 1)
