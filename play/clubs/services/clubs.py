"""Starting a club, changing it, and deleting it."""

from django.utils.translation import gettext_lazy as _

from engine.rules import Rules
from play.clubs import MOST_CLUBS
from play.clubs.queries import access, sheets
from play.clubs.services import results
from play.clubs.services.locking import as_organiser, require_organiser
from play.models import Club, ClubTable, Member, Night, Visitor, new_token
from play.models.tokens import token_for
from play.site.refusals import TooManyError, unless_overtaken
from play.site.services import visitors
from play.site.storage.locks import one_slice
from play.table.storage import conversions

TOO_MANY_CLUBS = _("You have reached the limit of %(most)s clubs, so leave some first.")


def start(visitor: Visitor, name: str, own_name: str, rules: Rules, press: str) -> str:
    """One press starts one club, however often it is sent."""
    club_id = token_for("clubs", repr((visitor.pk, press, name)))
    with unless_overtaken():
        visitors.hold(visitor.pk)
        if not Club.objects.filter(pk=club_id).exists():
            require_room_for_a_club(visitor.pk)
            club = Club.objects.create(pk=club_id, name=name, rules=conversions.rules_json(rules))
            club.members.create(visitor=visitor, name=own_name, organiser=True)
            club.seasons.create(number=1)
    return club_id


def is_in_too_many(visitor_id: str) -> bool:
    return access.memberships(visitor_id).count() >= MOST_CLUBS


def require_room_for_a_club(visitor_id: str) -> None:
    if is_in_too_many(visitor_id):
        raise TooManyError(TOO_MANY_CLUBS, most=MOST_CLUBS)


def rename(me: Member, name: str) -> None:
    with as_organiser(me):
        Club.objects.filter(pk=me.club_id).update(name=name)


def change_rules(me: Member, rules: Rules) -> None:
    """From the next round on."""
    with as_organiser(me):
        Club.objects.filter(pk=me.club_id).update(rules=conversions.rules_json(rules))


def replace_link(me: Member, old: str) -> None:
    """Those who were removed need be kept out no longer, so any with no results are forgotten."""
    with as_organiser(me):
        if Club.objects.filter(pk=me.club_id, link=old).update(link=new_token()):
            removed = me.club.members.filter(status=Member.Status.REMOVED)
            removed.filter(attendances=None, corrections=None).delete()


def delete(me: Member) -> None:
    require_organiser(me)
    empty(me.club_id)
    with as_organiser(me):
        delete_locked(me.club_id)


def empty(club_id: str) -> None:
    """Past nights go one at a time, so that nobody's tap waits long."""
    past = Night.objects.filter(season__club=club_id, ended_at__isnull=False)
    for night_id in list(past.values_list("pk", flat=True)):
        with one_slice():
            past.filter(pk=night_id).delete()


def delete_locked(club_id: str) -> None:
    """Its members keep their own online matches."""
    if night := sheets.open_night(club_id):
        results.void_open(night.pk, ClubTable.objects.filter(round__night=night))
    Club.objects.filter(pk=club_id).delete()
