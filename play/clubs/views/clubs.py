"""The list of one's clubs, starting and joining one, and its settings."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from engine.rules import Rules
from play.clubs import MOST_AT_A_NIGHT, MOST_CLUBS, MOST_MEMBERS
from play.clubs import wording as words
from play.clubs.forms import ClubNameForm, JoinForm, NewClubForm
from play.clubs.presenters import people
from play.clubs.queries import access, sheets
from play.clubs.services import clubs, members
from play.clubs.views.common import club_page, deleted_by, handle, pressed, read_or_write, subject
from play.house import views as house_views
from play.house.forms import valid_rules
from play.models import Club, Member, Visitor
from play.site.presenters.parts import Waiting
from play.site.presenters.qr import qr
from play.site.queries import paged
from play.site.refusals import MissingError, RefusedError
from play.site.services import limits
from play.site.views.addresses import is_local, public_address
from play.site.views.page import page, page_number, refused_page, rows_of
from play.site.views.request import Request, address, visitor_id
from play.site.views.visitors import admit_to_save, plain_press_of, reclaim
from play.table.wording import rules as rules_words


@read_or_write
def listing(request: Request) -> HttpResponse:
    found = paged(sheets.places(visitor_id(request)), page_number(request))
    context = rows_of(found, lambda place: place) | {
        "chooser": house_views.chooser(request),
        "back": request.path,
        "typed": request.POST or {"name": _own_name(request)} | request.GET.dict(),
        "most": {"clubs": MOST_CLUBS, "members": MOST_MEMBERS, "at_a_night": MOST_AT_A_NIGHT},
    }
    if request.method != "POST":
        return page(request, "clubs/list.html", context)
    try:
        typed, rules = NewClubForm(request.POST).values(), valid_rules(request.POST)
        visitor, own_name = admit_to_save(request), typed["name"] or words.organiser()
        limits.spend_start(visitor.pk, address(request))
        club_id = clubs.start(visitor, typed["club"], own_name, rules, plain_press_of(request))
    except RefusedError as refusal:
        return refused_page(request, "clubs/list.html", context, refusal)
    return redirect("club", club_id)


def _own_name(request: Request) -> str:
    return request.visitor.name if request.visitor else ""


def rules_context(club: Club) -> dict[str, str]:
    rules = Rules(**club.rules)
    return {"rules": rules_words.title(rules), "rules_in_full": rules_words.in_full(rules)}


def invitation(request: Request, me: Member) -> dict[str, Any] | None:
    """Only organisers are shown the link."""
    if not me.organiser:
        return None
    url = public_address(request, reverse("club-join", args=[me.club.link]))
    return {"url": url, "qr": qr(url), "local_only": is_local(url)}


@read_or_write
def join(request: Request, token: str) -> HttpResponse:
    """Only a POST joins: chat apps fetch a link to preview it."""
    reclaim(request, token)
    try:
        club = access.club_by_link(token)
    except MissingError:
        return page(request, "clubs/join.html", {}, 404)
    own = access.place_of(club, visitor_id(request))
    if own and own.is_current:
        return redirect("club", club.pk)
    roster = [] if own else people.roster(sheets.members_of(club.pk))
    context = rules_context(club) | {
        "club": club,
        "own": own,
        "unclaimed": [row for row in roster if not row.has_device],
        "typed": request.POST or {"name": _own_name(request)},
    }
    if request.method != "POST":
        return page(request, "clubs/join.html", context)
    try:
        typed = JoinForm(request.POST).values()
        members.join(club, admit_to_save(request, token), typed["name"], typed["claim"])
    except RefusedError as refusal:
        return refused_page(request, "clubs/join.html", context, refusal)
    return redirect("club", club.pk)


@read_or_write
@deleted_by("delete")
def settings(request: Request, token: str) -> HttpResponse:
    me = access.me_in(visitor_id(request), token)
    if request.method != "POST" and not me.organiser:
        return redirect("club", token)
    actions = {
        "rename": lambda: clubs.rename(me, ClubNameForm(request.POST).values()["club"]),
        "rules": lambda: clubs.change_rules(me, valid_rules(request.POST)),
        "link": lambda: clubs.replace_link(me, subject(request)),
        "delete": lambda: clubs.delete(me),
    }

    def show(refusal: RefusedError | None) -> HttpResponse:
        chooser = house_views.chooser_on(request, Rules(**me.club.rules))
        if "rules" in request.GET:  # They have just made house rules.
            chooser = house_views.chooser(request)
        context = rules_context(me.club) | {"chooser": chooser, "back": f"{request.path}?rules"}
        return club_page(request, me, "settings", context, refusal)

    gone = pressed(request) == "delete"
    return handle(request, actions, reverse("clubs") if gone else members_page(me), show)


def members_page(me: Member) -> str:
    return reverse("club-members", args=[me.club_id])


def waiting(visitor: Visitor, table_in_view: str) -> Waiting | None:
    if (night := sheets.nights_on(visitor.pk).first()) is None:
        return None
    club = night.season.club
    return Waiting("club", words.club_night(), club.name, reverse("club", args=[club.pk]))


def erasure_warnings(visitor: Visitor) -> Iterable[str]:
    last = sheets.last_places(visitor.pk).count()
    others = access.memberships(visitor.pk).count() - last
    return words.erasure_warnings(others, last, sheets.is_at_a_table(visitor.pk))


def merge_warnings(kept: Visitor, gone: Visitor) -> Iterable[str]:
    return words.merge_warnings(sheets.nights_shared(kept.pk, gone.pk))
