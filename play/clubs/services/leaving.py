"""A member goes: they leave, are removed, are erased or are merged. The others' results stay."""

from contextlib import suppress

from django.db.models import QuerySet

from play.clubs.queries import sheets
from play.clubs.services import clubs, nights, results
from play.clubs.services.locking import changing, lock_results, reread
from play.models import Club, ClubTable, Member, Night, Visitor
from play.models.clubs import State, TableResult
from play.site.refusals import MissingError
from play.site.storage.locks import lock

Status = Member.Status


def is_last(member: Member) -> bool:
    """Whether nobody else could open the club."""
    return sheets.last_places(member.visitor_id).filter(pk=member.pk).exists()


def leave(member: Member, status: Status) -> None:
    """The caller has locked the club. It passes to its longest-standing member, or else goes."""
    _stop_playing(member)
    member.status, member.organiser = status, False
    if status == Status.ERASED:
        member.name, member.visitor = "", None
    member.save()
    # Someone who was removed is remembered, or the link would let them straight back in.
    if not (status == Status.REMOVED and member.visitor_id):
        Member.objects.filter(pk=member.pk, attendances=None, corrections=None).delete()
    staying = sheets.WITH_DEVICES.filter(club=member.club_id)
    if (heir := staying.order_by("-organiser", "joined_at", "pk").first()) is None:
        clubs.delete_locked(member.club_id)
    else:
        staying.filter(pk=heir.pk).update(organiser=True)


def _stop_playing(member: Member) -> None:
    if (night := sheets.open_night(member.club_id)) is None:
        return
    _forfeit(member)
    nights.depart(night, member)


def _forfeit(member: Member) -> None:
    if table := sheets.open_table_of(member):
        lock_results(table.round.night_id, ClubTable.objects.filter(pk=table.pk))
        # Its match may have ended while that waited.
        if table := sheets.open_table_of(member):
            results.settle(table, TableResult(State.FORFEIT, int(table.first == member)))


def erase(visitor_ids: list[str]) -> None:
    for member in Member.objects.filter(visitor__in=visitor_ids):
        # An earlier one of these may have taken the club with it.
        with suppress(MissingError):
            if is_last(reread(member)):
                clubs.empty(member.club_id)
            with changing(member.club_id):
                leave(reread(member), Status.ERASED)


def have_places(visitor_ids: list[str]) -> bool:
    return Member.objects.filter(visitor__in=visitor_ids).exists()


def lock_clubs(visitor_ids: list[str]) -> None:
    """Before their matches are locked, as any change to a club takes them."""
    places = Member.objects.filter(visitor__in=visitor_ids)
    lock(Club.objects.filter(pk__in=places.values("club")))


def merge(rows: QuerySet[Member], field: str, kept: Visitor) -> None:
    """Where both are in one club, they become one member."""
    places = kept.memberships.exclude(status=Status.MERGED)
    for other in rows.filter(club__in=places.values("club")).exclude(status=Status.MERGED):
        with changing(other.club_id):
            _unite(*sorted((places.get(club=other.club_id), other), key=_claim, reverse=True))
    rows.update(visitor=kept)


def _claim(member: Member) -> tuple[bool, bool]:
    """The place with the stronger claim goes on. With equal claims it is the kept visitor's."""
    return member.is_current, sheets.open_table_of(member) is not None


def _unite(main: Member, second: Member) -> None:
    """A night at which both played keeps them apart, since nobody plays two tables at once."""
    tonight = sheets.open_night(main.club_id)
    if tonight and tonight.attendances.filter(member__in=(main, second)).count() == 2:
        _go_on_as_one(tonight, main, second)
    alone = second.attendances.exclude(night__attendances__member=main)
    for seat in ("first", "second"):
        tables = ClubTable.objects.filter(round__night__in=alone.values("night"))
        tables.filter(**{seat: second}).update(**{seat: main})
    alone.update(member=main)
    second.corrections.update(by=main)
    Member.objects.filter(pk=main.pk).update(organiser=main.organiser or second.organiser)
    Member.objects.filter(pk=second.pk).update(status=Status.MERGED, organiser=False)
    Member.objects.filter(pk=second.pk, attendances=None).delete()


def _go_on_as_one(tonight: Night, main: Member, second: Member) -> None:
    """Both places are at the night that is on. They are here if either was."""
    table, other = (sheets.table_this_round(each, tonight.pk) for each in (main, second))
    if table and table == other:
        results.void_open(tonight.pk, ClubTable.objects.filter(pk=table.pk))
    elif other and other.second_id and other.round.is_duplicate:
        # With both seats, they would see one table's hands before playing the other's.
        _forfeit(main)
    _forfeit(second)
    here = tonight.attendances.filter(member__in=(main, second), here=True).exists()
    if not sheets.tables_of(main).filter(round__night=tonight).exists():
        # Then the night's one line is the second's, which goes to `main` like any other night's.
        main, second = second, main
    nights.depart(tonight, second)
    tonight.attendances.filter(member=main).update(here=here)
