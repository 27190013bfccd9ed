"""The one place where a club's things are looked up, and so where membership is checked."""

from typing import TypeVar

from django.db.models import Model, QuerySet

from play.models import Club, ClubRound, ClubTable, Member, Night, Season
from play.site.refusals import MissingError

M = TypeVar("M", bound=Model)


def _one(rows: QuerySet[M]) -> M:
    if (found := rows.first()) is None:
        raise MissingError
    return found


def memberships(visitor_id: str | None) -> QuerySet[Member]:
    current = Member.objects.filter(status=Member.Status.CURRENT).select_related("club")
    return current.filter(visitor=visitor_id) if visitor_id else current.none()


def me_in(visitor_id: str | None, club_id: str) -> Member:
    return _one(memberships(visitor_id).filter(club=club_id))


def club_by_link(link: str) -> Club:
    return _one(Club.objects.filter(link=link))


def place_of(club: Club, visitor_id: str | None) -> Member | None:
    """Theirs, even if they have left it."""
    places = club.members.filter(visitor=visitor_id).exclude(status=Member.Status.MERGED)
    return places.first() if visitor_id else None


def member(visitor_id: str | None, member_id: str) -> tuple[Member, Member]:
    """Like those that follow, it gives the visitor's own place in the club, then what was asked."""
    found = _one(Member.objects.filter(pk=member_id))
    return me_in(visitor_id, found.club_id), found


def season(visitor_id: str | None, season_id: str) -> tuple[Member, Season]:
    found = _one(Season.objects.filter(pk=season_id))
    return me_in(visitor_id, found.club_id), found


def night(visitor_id: str | None, night_id: str) -> tuple[Member, Night]:
    found = _one(Night.objects.select_related("season").filter(pk=night_id))
    return me_in(visitor_id, found.season.club_id), found


def club_round(visitor_id: str | None, round_id: str) -> tuple[Member, ClubRound]:
    found = _one(ClubRound.objects.select_related("night__season").filter(pk=round_id))
    return me_in(visitor_id, found.night.season.club_id), found


def table(visitor_id: str | None, table_id: str) -> tuple[Member, ClubTable]:
    found = table_by_id(table_id)
    return me_in(visitor_id, found.round.night.season.club_id), found


def table_by_id(table_id: str) -> ClubTable:
    """A bye is no table to open."""
    whole = ClubTable.objects.select_related("round__night__season", "first", "second", "match")
    return _one(whole.filter(pk=table_id, second__isnull=False))
