"""Reading a club, a night or a season, each in a fixed number of queries."""

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from play.clubs.queries.access import memberships
from play.clubs.storage.sheets import Meeting, NightSheet, SeasonSheet
from play.models import (
    Attendance,
    ClubRound,
    ClubTable,
    Correction,
    Deal,
    Match,
    Member,
    Night,
    Season,
)
from play.models.clubs import State, TableResult
from play.site.refusals import MissingError
from play.table.queries.seats import FINISHED

WITH_DEVICES = Member.objects.filter(status=Member.Status.CURRENT, visitor__isnull=False)


def members_of(club_id: str) -> dict[str, Member]:
    rows = Member.objects.filter(club=club_id).order_by("joined_at", "pk")
    return {each.pk: each for each in rows}


def seasons_of(club_id: str) -> list[Season]:
    """The current one first."""
    return list(Season.objects.filter(club=club_id).order_by("-number"))


def _nights(club_id: str) -> QuerySet[Night]:
    return Night.objects.filter(season__club=club_id).select_related("season")


def open_night(club_id: str) -> Night | None:
    return _nights(club_id).filter(ended_at=None).first()


def latest_night(club_id: str) -> Night | None:
    """The open one, if there is one."""
    return open_night(club_id) or _nights(club_id).order_by("started_at").last()


def night_sheet(night: Night) -> NightSheet:
    tables = ClubTable.objects.filter(round__night=night).defer("hand_points", "lines")
    corrections = Correction.objects.filter(table__round__night=night)
    # Members are read last, so that whoever the other rows name is among them.
    return NightSheet(
        night=night,
        rounds=list(night.rounds.order_by("number")),
        tables=list(tables.order_by("round__number", "number")),
        corrections=list(corrections.order_by("pk")),
        attendances=list(night.attendances.order_by("lot")),
        members=members_of(night.season.club_id),
    )


def season_sheet(season: Season) -> SeasonSheet:
    tables = ClubTable.objects.filter(round__night__season=season)
    rows = tables.values_list("first", "second", *TableResult._fields)
    attendances = Attendance.objects.filter(night__season=season)
    return SeasonSheet(
        season=season,
        nights=list(season.nights.order_by("-started_at")),
        attended=dict(attendances.values_list("member").annotate(Count("pk"))),
        meetings=[Meeting(first, second, TableResult(*rest)) for first, second, *rest in rows],
        members=members_of(season.club_id),
    )


def tables_of(member: Member) -> QuerySet[ClubTable]:
    return ClubTable.objects.filter(Q(first=member) | Q(second=member))


def open_table_of(member: Member) -> ClubTable | None:
    tonight = tables_of(member).filter(round__night__ended_at=None, state=State.OPEN)
    return tonight.select_related("round", "first", "second").first()


def table_this_round(member: Member, night_id: str) -> ClubTable | None:
    """In the latest round of a night that is still on. It may be a bye."""
    rounds = ClubRound.objects.filter(night=night_id, night__ended_at=None)
    own = tables_of(member).filter(round=rounds.order_by("-number").values("pk")[:1])
    return own.select_related("round", "first", "second").first()


def corrections_of(table: ClubTable) -> list[Correction]:
    return list(table.corrections.order_by("pk"))


def is_in_latest_round(table: ClubTable) -> bool:
    night = table.round.night
    return not (night.ended_at or night.rounds.filter(number__gt=table.round.number).exists())


def duplicate_round(round_id: str) -> ClubRound:
    if (found := ClubRound.objects.filter(pk=round_id).first()) is None:
        raise MissingError
    return found


def compared_tables(round_: ClubRound) -> list[ClubTable]:
    """The only way to how a duplicate round was played, and it opens only once all have played."""
    tables = list(round_.tables.filter(second__isnull=False).order_by("number"))
    if not round_.is_duplicate or any(table.state == State.OPEN for table in tables):
        raise MissingError
    return tables


def deals_at(tables: list[ClubTable], number: int) -> dict[str, Deal]:
    """By table. A hand is missing if it was not finished, or once both its players are erased."""
    deals = FINISHED.filter(match__in=[table.match_id for table in tables], number=number)
    return {deal.match.series: deal for deal in deals.select_related("match")}


def may_see_hands(member: Member, round_: ClubRound) -> bool:
    """In duplicate: once they have played them all, or every table has ended.

    Giving a table up, or claiming the place of someone who has played, would be a way to look
    ahead from a second browser.
    """
    in_play = round_.tables.filter(state=State.OPEN)
    if (in_play & tables_of(member)).exists():
        return False
    played = round_.tables.filter(match__status=Match.Status.FINISHED)
    return played.filter(match__seats__visitor=member.visitor_id).exists() or not in_play.exists()


def nights_on(visitor_id: str | None) -> QuerySet[Night]:
    """In the visitor's clubs, the latest first."""
    own = memberships(visitor_id).values("club")
    on = Night.objects.filter(season__club__in=own, ended_at=None)
    return on.select_related("season__club").order_by("-started_at")


def places(visitor_id: str | None) -> QuerySet[Member]:
    """The visitor's, the newest first, each with `night_is_on`."""
    on = Night.objects.filter(season__club=OuterRef("club"), ended_at=None)
    return memberships(visitor_id).annotate(night_is_on=Exists(on)).order_by("-joined_at", "pk")


def last_places(visitor_id: str | None) -> QuerySet[Member]:
    """The visitor's, in the clubs that nobody else could open."""
    others = WITH_DEVICES.filter(club=OuterRef("club")).exclude(pk=OuterRef("pk"))
    return memberships(visitor_id).exclude(Exists(others))


def is_at_a_table(visitor_id: str) -> bool:
    own = memberships(visitor_id)
    in_play = ClubTable.objects.filter(state=State.OPEN)
    return in_play.filter(Q(first__in=own) | Q(second__in=own)).exists()


def nights_shared(one: str, other: str) -> int:
    """How many nights are on at which both these visitors have a place."""
    on = Night.objects.filter(ended_at=None, attendances__member__visitor=one)
    return on.filter(attendances__member__visitor=other).count()


def is_seated(member: Member, table: ClubTable) -> bool:
    """At its online match. Someone who claimed the place afterwards never sat there."""
    return table.match is not None and table.match.seats.filter(visitor=member.visitor_id).exists()
