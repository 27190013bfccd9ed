"""Joining a club, and what organisers do to its roster."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from play.clubs import MOST_MEMBERS, MOST_PLACES
from play.clubs.queries import access, sheets
from play.clubs.services import clubs, leaving, nights
from play.clubs.services.locking import (
    as_member,
    as_organiser,
    changing,
    require_organiser,
    reread,
)
from play.models import Club, Member, Visitor
from play.models.clubs import Medium
from play.site.refusals import MalformedError, MissingError, RefusedError, TooManyError
from play.site.services import visitors

CURRENT = Member.Status.CURRENT

NAME_NEEDED = _("Give a name, so that the others know who you are.")
NAME_TAKEN = _("The club already has someone called %(name)s. Add an initial or a surname.")
NAME_IS_FREE_TO_CLAIM = _(
    "%(name)s is already on the club’s list. If that is you, choose the name below."
)
PLACE_TAKEN = _("Someone has already taken that place. Ask an organiser if it is yours.")
WAS_REMOVED = _("An organiser has removed you from this club, and only they can bring you back.")
CLUB_FULL = _("A club has room for %(most)s members.")
TOO_MANY_PLACES = _(
    "A club can hold %(most)s names, with its former members, and this one is full."
)
NOT_A_MEMBER = _("That person is no longer in the club.")
NEEDS_A_DEVICE = _("An organiser needs a device, so they must join by the link first.")
LAST_ORGANISER = _("A club needs an organiser, so share the job with someone first.")
PLAYING_ONLINE = _("They are at an online table, so settle that first.")


def join(club: Club, visitor: Visitor, name: str, claimed: str) -> None:
    """Take the `claimed` place, or else a new one. Whoever has left gets their own back."""
    with changing(club.pk):
        if not Club.objects.filter(pk=club.pk, link=club.link).exists():
            raise MissingError
        visitors.hold(visitor.pk)
        own = access.place_of(club, visitor.pk)
        if own and own.is_current:
            return
        if own and own.status == Member.Status.REMOVED:
            raise RefusedError(WAS_REMOVED)
        clubs.require_room_for_a_club(visitor.pk)
        if own:
            club.members.filter(pk=own.pk).update(status=CURRENT)
        elif not claimed:
            if (same := _namesake(club, name)) and same.is_current and not same.visitor_id:
                raise RefusedError(NAME_IS_FREE_TO_CLAIM, name=same.name)
            _require_free(club, name)
            club.members.create(visitor=visitor, name=name)
        elif not club.members.filter(pk=claimed, status=CURRENT, visitor=None).update(
            visitor=visitor
        ):
            raise RefusedError(PLACE_TAKEN)
        _require_room(club)


def _namesake(club: Club, name: str) -> Member | None:
    return next((it for it in club.members.all() if it.name.casefold() == name.casefold()), None)


def _require_free(club: Club, name: str, but: Member | None = None) -> None:
    if not name:
        raise MalformedError(NAME_NEEDED)
    if (same := _namesake(club, name)) and same != but:
        raise RefusedError(NAME_TAKEN, name=same.name)


def _require_room(club: Club) -> None:
    """After a change, which a refusal then undoes."""
    if club.members.filter(status=CURRENT).count() > MOST_MEMBERS:
        raise TooManyError(CLUB_FULL, most=MOST_MEMBERS)
    if club.members.count() > MOST_PLACES:
        raise TooManyError(TOO_MANY_PLACES, most=MOST_PLACES)


def add(me: Member, names: Sequence[str], here: bool) -> None:
    """People with no device. A name that is on the list already is that same person's.

    With `here`, they are also ticked for tonight.
    """
    with as_organiser(me):
        known = {each.name.casefold(): each for each in me.club.members.all()}
        for name in names:
            if (same := known.get(name.casefold())) is None:
                known[name.casefold()] = me.club.members.create(name=name)
            elif not same.is_current:
                raise RefusedError(NAME_TAKEN, name=same.name)
        _require_room(me.club)
        if here and (night := sheets.open_night(me.club_id)):
            nights.arrive(night, {known[name.casefold()] for name in names})


def rename(me: Member, member: Member, name: str) -> None:
    with as_member(me):
        if member != me:
            require_organiser(me)
        _require_free(me.club, name, but=_current(member))
        Member.objects.filter(pk=member.pk).update(name=name)


def _current(member: Member) -> Member:
    if not reread(member).is_current:
        raise RefusedError(NOT_A_MEMBER)
    return member


def set_organiser(me: Member, member: Member, organiser: bool) -> None:
    with as_organiser(me):
        if not _current(member).visitor_id:
            raise RefusedError(NEEDS_A_DEVICE)
        Member.objects.filter(pk=member.pk).update(organiser=organiser)
        _require_an_organiser(me.club)


def _require_an_organiser(club: Club) -> None:
    if not club.members.filter(organiser=True).exists():
        raise RefusedError(LAST_ORGANISER)


def free_place(me: Member, member: Member) -> None:
    """After a lost phone or a wrong claim: the place can be claimed again, with its results."""
    with as_organiser(me):
        table = sheets.open_table_of(_current(member))
        if table and table.medium != Medium.CARDS:
            raise RefusedError(PLAYING_ONLINE)
        Member.objects.filter(pk=member.pk).update(visitor=None, organiser=False)
        _require_an_organiser(me.club)


def remove(me: Member, member: Member) -> None:
    """Oneself, or as an organiser anyone."""
    if member == me and leaving.is_last(me):
        clubs.delete(me)
        return
    with as_member(me):
        if member != me:
            require_organiser(me)
        if reread(member).is_current:
            leaving.leave(member, Member.Status.LEFT if member == me else Member.Status.REMOVED)


def bring_back(me: Member, member: Member) -> None:
    """Only someone who was removed: whoever left of their own accord comes back by the link."""
    with as_organiser(me):
        if reread(member).status == Member.Status.REMOVED:
            if member.visitor_id and clubs.is_in_too_many(member.visitor_id):
                member.visitor = None
            member.status = CURRENT
            member.save(update_fields=["status", "visitor"])
            _require_room(me.club)
