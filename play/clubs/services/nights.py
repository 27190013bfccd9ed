"""Starting and ending a night or a season, and who is here. A repeat of any changes nothing."""

from collections.abc import Iterable
from random import Random

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from play.clubs import MOST_AT_A_NIGHT, MOST_NIGHTS, MOST_SEASONS
from play.clubs.queries import sheets
from play.clubs.services import results
from play.clubs.services.locking import as_member, as_organiser, require_organiser
from play.models import Attendance, ClubTable, Member, Night, Season
from play.site.refusals import RefusedError, TooManyError

LOTS = Random()

NIGHT_OVER = _("That night has ended.")
NIGHT_FULL = _("A night has room for %(most)s players.")
SEASON_FULL = _("A season holds %(most)s nights, so close this one first.")
NIGHT_NOT_OVER = _("End tonight’s play before you close the season.")
NO_NIGHTS = _("This season has had no night yet.")
TOO_MANY_SEASONS = _("A club keeps %(most)s seasons, which is the limit.")


def start(me: Member) -> None:
    with as_organiser(me):
        if sheets.open_night(me.club_id):
            return
        season = sheets.seasons_of(me.club_id)[0]
        if season.nights.count() >= MOST_NIGHTS:
            raise TooManyError(SEASON_FULL, most=MOST_NIGHTS)
        season.nights.create(date=timezone.localdate(timezone.now()))


def is_open(night: Night) -> bool:
    return Night.objects.filter(pk=night.pk, ended_at=None).exists()


def require_open(night: Night) -> None:
    if not is_open(night):
        raise RefusedError(NIGHT_OVER)


def tick(me: Member, night: Night, member_id: str, here: bool) -> None:
    """Leaving takes effect from the next round: a table in play is the organiser's to settle."""
    with as_member(me):
        if member_id != me.pk:
            require_organiser(me)
        require_open(night)
        current = me.club.members.filter(pk=member_id, status=Member.Status.CURRENT)
        if here:
            arrive(night, current)
        elif member := current.first():
            depart(night, member)


def tick_everyone(me: Member, night: Night) -> None:
    with as_organiser(me):
        require_open(night)
        arrive(night, me.club.members.filter(status=Member.Status.CURRENT).order_by("joined_at"))


def arrive(night: Night, members: Iterable[Member]) -> None:
    Attendance.objects.bulk_create(
        [Attendance(night=night, member=each, lot=LOTS.random()) for each in members],
        update_conflicts=True,
        unique_fields=["night", "member"],
        update_fields=["here"],
    )
    if night.attendances.filter(here=True).count() > MOST_AT_A_NIGHT:
        raise TooManyError(NIGHT_FULL, most=MOST_AT_A_NIGHT)


def depart(night: Night, member: Member) -> None:
    """Whoever was never paired was ticked by mistake, and has not attended."""
    attendance = night.attendances.filter(member=member)
    if sheets.tables_of(member).filter(round__night=night).exists():
        attendance.update(here=False)
    else:
        attendance.delete()


def end(me: Member, night: Night) -> None:
    """Tables with no result are void. A night with no round is not kept."""
    with as_organiser(me):
        if not is_open(night):
            return
        results.void_open(night.pk, ClubTable.objects.filter(round__night=night))
        row = Night.objects.filter(pk=night.pk)
        if night.rounds.exists():
            row.update(ended_at=timezone.now())
        else:
            row.delete()


def close_season(me: Member, season: Season) -> None:
    """The next one begins at once."""
    with as_organiser(me):
        still_open = Season.objects.filter(pk=season.pk, closed_at=None)
        if not still_open.exists():
            return
        if sheets.open_night(me.club_id):
            raise RefusedError(NIGHT_NOT_OVER)
        if not season.nights.exists():
            raise RefusedError(NO_NIGHTS)
        if season.number >= MOST_SEASONS:
            raise TooManyError(TOO_MANY_SEASONS, most=MOST_SEASONS)
        still_open.update(closed_at=timezone.now())
        me.club.seasons.create(number=season.number + 1)
