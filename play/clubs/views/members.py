"""A club's roster, and one member's page."""

from django.http import HttpResponse
from django.urls import reverse

from play.clubs import MOST_MEMBERS
from play.clubs.forms import NamesForm
from play.clubs.presenters import people
from play.clubs.queries import access, sheets
from play.clubs.services import leaving, members
from play.clubs.views.clubs import invitation, members_page, rules_context
from play.clubs.views.common import club_page, deleted_by, handle, pressed, read_or_write
from play.models import Member
from play.site.forms import NameForm
from play.site.refusals import MissingError, RefusedError
from play.site.views.request import Request, visitor_id


def add_names(request: Request, me: Member) -> None:
    members.add(me, **NamesForm(request.POST).values())


@read_or_write
def roster(request: Request, token: str) -> HttpResponse:
    me = access.me_in(visitor_id(request), token)

    def show(refusal: RefusedError | None) -> HttpResponse:
        everyone = sheets.members_of(token)
        context = rules_context(me.club) | {
            "roster": people.roster(everyone, me),
            "removed": people.roster(everyone, me, Member.Status.REMOVED) if me.organiser else [],
            "invitation": invitation(request, me),
            "most": MOST_MEMBERS,
        }
        return club_page(request, me, "members", context, refusal)

    return handle(request, {"add": lambda: add_names(request, me)}, request.path, show)


@read_or_write
@deleted_by("remove", "free")
def one_member(request: Request, token: str) -> HttpResponse:
    me, member = access.member(visitor_id(request), token)
    if member.status not in (Member.Status.CURRENT, Member.Status.REMOVED):
        raise MissingError
    actions = {
        "rename": lambda: members.rename(me, member, NameForm(request.POST).values()["name"]),
        "promote": lambda: members.set_organiser(me, member, True),
        "demote": lambda: members.set_organiser(me, member, False),
        "free": lambda: members.free_place(me, member),
        "remove": lambda: members.remove(me, member),
        "bring back": lambda: members.bring_back(me, member),
    }

    def show(refusal: RefusedError | None) -> HttpResponse:
        context = {"member": member, "is_last": member == me and leaving.is_last(me)}
        return club_page(request, me, "member", context, refusal)

    gone = member == me and pressed(request) in ("remove", "free")
    return handle(request, actions, reverse("clubs") if gone else members_page(me), show)
